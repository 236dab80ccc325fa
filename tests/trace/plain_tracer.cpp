#include "plain_tracer.hpp"

#include "raywick/math/optics.hpp"

namespace raywick {
namespace {

cVectorD rgb(const cColor& color) { return {color.r, color.g, color.b}; }

template <class Work>
void withShape(const cObject& object, const Work& work) {
  std::visit(
      [&](const auto& shape) {
        if constexpr (requires { shape.template as<double>(); }) work(shape.template as<double>());
      },
      object.shape);
}

}  // namespace

cPlainTracer::cPlainTracer(const cScene& traced, double size) : scene(traced), lift(1e-9 * size) {
  for (const cObject& object : scene.objects) {
    toLocal.push_back(object.transform.as<double>().inverse().value());
  }
}

cPlainTracer::cPlainHit cPlainTracer::nearest(const cRayD& ray) const {
  cPlainHit hit;
  for (std::size_t index = 0; index < scene.objects.size(); ++index) {
    const cRayD local = ray.transformed(toLocal[index]);
    withShape(scene.objects[index], [&](const auto& shape) {
      const double distance = shape.intersect(local);
      if (distance * local.distmult >= hit.distance) return;
      hit = {distance * local.distmult, index,
             scene.objects[index].transform.as<double>().normal(shape.normalAt(local.at(distance)))};
    });
  }
  return hit;
}

cVectorD cPlainTracer::shade(const cRayD& ray, int bounces) const {
  const cPlainHit hit = nearest(ray);
  if (hit.distance == infinity) return rgb(scene.sky.horizon);
  const cMaterial& material = scene.materials[scene.objects[hit.object].material];
  const cVectorD normal = facing(ray.dir, hit.normal);
  const cVectorD point = ray.at(hit.distance) + normal * lift;
  const cVectorD mirrored = reflect(ray.dir, normal);

  cVectorD light = rgb(scene.ambient) * rgb(material.color);
  for (const cLight& lamp : scene.lights) {
    const cVectorD way = lamp.position.as<double>() - (lamp.isDirectional ? cVectorD::O : point);
    const cRayD toLight{point, way};
    if (dot(normal, way) <= 0 || nearest(toLight).distance < (lamp.isDirectional ? infinity : length(way))) {
      continue;
    }
    const double glint =
        material.highlight * std::pow(maximum(dot(mirrored, toLight.dir), 0), material.shine);
    light +=
        rgb(lamp.color) * (rgb(material.color) * dot(normal, toLight.dir) + cVectorD{glint, glint, glint});
  }
  if (bounces == 0) return light;

  cVectorD mirror = rgb(material.mirror);
  if (material.transmission != cColor{}) {
    const double index = material.refractiveIndex;
    const tRefraction<double> bent = refract(ray.dir, normal, normal == hit.normal ? 1 / index : index);
    const double turnedBack = material.fresnel || !bent.passes ? bent.reflectance : 0;
    mirror += rgb(material.transmission) * turnedBack;
    if (bent.passes) {
      light += rgb(material.transmission) * shade({point - normal * (2 * lift), bent.dir}, bounces - 1) *
               (1 - turnedBack);
    }
  }
  if (mirror != cVectorD::O) light += mirror * shade({point, mirrored}, bounces - 1);
  return light;
}

}  // namespace raywick
