#include <iostream>
#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  cScene scene;
  const std::size_t egg = scene.add(cSphere{}, {}, cTransform::scale({1, 2, 1}));
  scene.add(cLight::point({0, 9, 0}));
  cTracer tracer{scene};
  if (const std::optional<cHit> hit = tracer.nearest(cRay{{0, 0, 5}, {0, 0, -1}})) {
    const cVector toLight = scene.lights[0].position - hit->position;
    const bool isInShadow = tracer.occluded(hit->spawnRay(toLight), length(toLight));
    std::cout << "Object " << hit->object << " is " << hit->distance << " away, and "
              << (isInShadow ? "in shadow" : "lit") << '\n';
  }

  std::vector<cRay> rain;
  for (int drop = 0; drop < 1000; ++drop) rain.push_back({{0.002F * float(drop), 9, 0}, -cVector::Y});
  for (const cHit& hit : tracer.nearest(rain)) {
    if (hit && hit.position.x == 0) std::cout << "Its top is at " << hit.position.y << '\n';
  }

  cScene yard;
  yard.add(cBox{{0, 0, 0}, {1, 1, 1}});
  for (int index = 1; index < 20000; ++index) {
    cObject crate = yard.objects[0];  // Shares the mesh.
    crate.transform = cTransform::translate({2 * float(index % 200), 0, 2 * float(index / 200)});
    yard.objects.push_back(crate);
  }
  std::cout << "Crate " << cTracer{yard}.closestPoint({6.5F, 3, 2.5F}).value().object << " is closest\n";

  scene.objects[egg].transform.offset.z -= 1;
  tracer.update(scene);
}
