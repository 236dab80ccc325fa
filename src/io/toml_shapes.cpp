#include "io/toml_shapes.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace raywick {
namespace {

/// The end of a cylinder is a polygon just around its rim. With this many sides it sticks out by 0.03% of the
/// radius.
constexpr int capSides = 128;

constexpr std::array<cUv, 4> unitSquare{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// The corners of each side of a box, as cBox::corner() numbers them, counterclockwise from its lower left.
constexpr std::array<std::array<std::uint32_t, 4>, 6> uprightSides{
    {{0, 4, 6, 2}, {5, 1, 3, 7}, {0, 1, 5, 4}, {6, 7, 3, 2}, {1, 0, 2, 3}, {4, 5, 7, 6}}};

cVector inFloats(const cVectorD& place, const cVectorD& anchor) { return (place - anchor).as<float>(); }

cShape shared(cGeometry geometry) { return std::make_shared<const cGeometry>(std::move(geometry)); }

double radiusOf(const cTomlValue& table) { return table.require("radius", "0.5").positive(); }

cExactShape sphereOf(const cTomlValue& table) {
  checkObjectKeys(table, {"center", "radius"});
  const cSphereD sphere{table.vectorOr("center", {}), radiusOf(table)};
  return {sphere.bounds(), [sphere](const cVectorD& anchor) {
            return cSphere{inFloats(sphere.center, anchor), static_cast<float>(sphere.radius)};
          }};
}

cExactShape planeOf(const cTomlValue& table) {
  checkObjectKeys(table, {"point", "normal"});
  const cVectorD point = table.vectorOr("point", {});
  const cVectorD normal = table.require("normal", "[0, 1, 0]").direction();
  return {{point, point},
          [=](const cVectorD& anchor) { return cPlane{inFloats(point, anchor), normal.as<float>()}; },
          normal};
}

cExactShape boxOf(const cTomlValue& table) {
  checkObjectKeys(table, {"center", "size", "min", "max"});
  table.exclude("min", {"center", "size"});
  table.exclude("max", {"center", "size"});
  const bool hasCorners = table.find("min") != nullptr || table.find("max") != nullptr;
  const cTomlValue& given = table.require(hasCorners ? "max" : "size", "[1, 1, 1]");
  const cVectorD center = table.vectorOr("center", {});
  const cBoxD box = hasCorners ? cBoxD{table.require("min", "[0, 0, 0]").vector(), given.vector()}
                               : cBoxD{center - given.vector() / 2, center + given.vector() / 2};
  if (box.min.x >= box.max.x || box.min.y >= box.max.y || box.min.z >= box.max.z) {
    throw given.error(hasCorners
                          ? "'max' must be above 'min' in each of x, y and z"
                          : "'size' must be above 0 in each of x, y and z; for a flat shape, use [[quad]]");
  }
  return {box, [box](const cVectorD& anchor) {
            cMesh mesh;
            for (int corner = 0; corner < 8; ++corner)
              mesh.vertices.push_back(inFloats(box.corner(corner), anchor));
            for (const std::array<std::uint32_t, 4>& side : uprightSides) {
              mesh.cornerUvs.insert(mesh.cornerUvs.end(), unitSquare.begin(), unitSquare.end());
              mesh.addFace(side);
            }
            return shared({.mesh = std::move(mesh)});
          }};
}

/// Adds a disc whose front is toward the unit vector @p outward.
void addCap(cMesh& mesh, const cVector& middle, float radius, const cVector& outward) {
  if (radius == 0) return;
  const cVector across = normalize(cross(outward, abs(outward.x) < 0.5F ? cVector::X : cVector::Y));
  const cVector upward = cross(outward, across);
  std::vector<cVector> rim;
  for (int side = 0; side < capSides; ++side) {
    const float angle = 2 * pi * static_cast<float>(side) / capSides;
    const cUv way{std::cos(angle), std::sin(angle)};
    rim.push_back(middle + (across * way.u + upward * way.v) * (radius / std::cos(pi / capSides)));
    mesh.cornerUvs.push_back({(way.u + 1) / 2, (way.v + 1) / 2});
  }
  mesh.addPolygon(rim);
}

cExactShape coneOf(const cTomlValue& table) {
  const bool isCone = table.key == "cone";
  cNames keys{"base", "top", "radius", "open"};
  if (isCone) keys.emplace_back("top_radius");
  checkObjectKeys(table, keys);
  const cTomlValue& top = table.require("top", "[0, 1, 0]");
  const double radius = radiusOf(table);
  const cConeD cone{table.vectorOr("base", {}), radius, top.vector(),
                    isCone ? table.numberOr("top_radius", 0, 0, maxInputCoordinate) : radius};
  if (length(cone.apex - cone.base) < 1 / maxInputCoordinate)
    throw top.error("'top' must differ from 'base'");
  return {cone.bounds(), [cone, isOpen = table.truthOr("open", false)](const cVectorD& anchor) -> cShape {
            const cCone wall =
                cConeD{cone.base - anchor, cone.baseRadius, cone.apex - anchor, cone.apexRadius}.as<float>();
            if (isOpen) return wall;
            const cVector axis = normalize(cone.apex - cone.base).as<float>();
            cGeometry solid{.cones = {{wall}}};
            addCap(solid.mesh, wall.base, wall.baseRadius, -axis);
            addCap(solid.mesh, wall.apex, wall.apexRadius, axis);
            return shared(std::move(solid));
          }};
}

cExactShape polygonOf(const cTomlValue& table) {
  checkObjectKeys(table, {"corners"});
  const bool isQuad = table.key == "quad";
  const std::string example =
      isQuad ? "[[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]" : "[[0, 0, 0], [1, 0, 0], [0, 1, 0]]";
  const cTomlValue& given = table.require("corners", example);
  std::vector<cVectorD> places;
  cBoxD bounds;
  for (const cTomlValue& corner :
       given.list(isQuad ? 4 : 3, (isQuad ? "four places, as in " : "three places, as in ") + example)) {
    bounds.grow(places.emplace_back(corner.vector()));
  }
  // Each corner turns one way or the other. Two of each make a bow tie.
  const auto turnAt = [&](std::size_t corner) {
    const auto place = [&](std::size_t step) { return places[(corner + step) % places.size()]; };
    return cross(place(1) - place(0), place(2) - place(1));
  };
  if (turnAt(0) == cVectorD::O && turnAt(1) == cVectorD::O) throw given.error("the corners are on one line");
  const auto opposes = [&](std::size_t a, std::size_t b) { return dot(turnAt(a), turnAt(b)) < 0; };
  if (isQuad && opposes(0, 2) && opposes(1, 3))
    throw given.error("the sides cross: list the corners in order around the quad");

  return {bounds, [places](const cVectorD& anchor) -> cShape {
            std::vector<cVector> corners(places.size());
            for (std::size_t index = 0; index < places.size(); ++index)
              corners[index] = inFloats(places[index], anchor);
            if (corners.size() == 3) return cTriangle{corners[0], corners[1], corners[2]};
            cMesh mesh{.cornerUvs = {unitSquare.begin(), unitSquare.end()}};
            mesh.addPolygon(corners);
            return shared({.mesh = std::move(mesh)});
          }};
}

cTransformD scaleOf(const cTomlValue& value) {
  if (value.kind == cTomlValue::cKind::number) return cTransformD::scale(value.positive());
  const cVectorD factors = value.vector();
  if (factors.x == 0 || factors.y == 0 || factors.z == 0)
    throw value.error("a scale of 0 leaves nothing: 1 keeps the size");
  return cTransformD::scale(factors);
}

/// The turn about @p axis by an angle in @p degrees. Right angles come out exact, so that walls meet.
cTransformD turnOf(int axis, double degrees) {
  cTransformD turn = cTransformD::rotate(axis, std::fmod(degrees, 360) * std::numbers::pi / 180);
  if (std::fmod(degrees, 90) != 0) return turn;
  for (cVectorD* const column : {&turn.xAxis, &turn.yAxis, &turn.zAxis}) {
    *column = {std::round(column->x), std::round(column->y), std::round(column->z)};
  }
  return turn;
}

cTransformD stepOf(const cTomlValue& table) {
  const cTomlValue* const scale = table.find("scale");
  const cVectorD angles = table.vectorOr("rotate", {});
  return compose({scale != nullptr ? scaleOf(*scale) : cTransformD{}, turnOf('x', angles.x),
                  turnOf('y', angles.y), turnOf('z', angles.z),
                  cTransformD::translate(table.vectorOr("translate", {}))});
}

}  // namespace

void checkObjectKeys(const cTomlValue& table, cNames own) {
  own.insert(own.end(), {"material", "scale", "rotate", "translate", "transform"});
  table.allowOnly(own, "a " + table.key);
}

cExactShape shapeOf(const cTomlValue& table) {
  if (table.key == "sphere") return sphereOf(table);
  if (table.key == "box") return boxOf(table);
  if (table.key == "plane") return planeOf(table);
  return table.key == "cone" || table.key == "cylinder" ? coneOf(table) : polygonOf(table);
}

cTransformD transformOf(const cTomlValue& table) {
  const cNames stepKeys{"scale", "rotate", "translate"};
  table.exclude("transform", stepKeys);
  const cTomlValue* const steps = table.find("transform");
  if (steps == nullptr) return stepOf(table);
  cTransformD all;
  for (const cTomlValue& step : steps->tables()) {
    step.allowOnly(stepKeys, "a step of a transform");
    all = stepOf(step) * all;
  }
  return all;
}

}  // namespace raywick
