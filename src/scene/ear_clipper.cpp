#include "scene/ear_clipper.hpp"

namespace raywick {

void cEarClipper::cut(std::uint32_t index) {
  face = index;
  flatten();
  if (isConvexQuad()) {
    const std::uint32_t first = mesh.faceStart(face);
    triangles.push_back({{first + 3, first, first + 1}, face});
    triangles.push_back({{first + 1, first + 2, first + 3}, face});
    return;
  }
  tree.build(points);
  const auto count = static_cast<std::uint32_t>(points.size());
  ring.clear();
  queue.clear();
  for (std::uint32_t corner = 0; corner < count; ++corner) {
    ring.push_back({.before = (corner + count - 1) % count, .after = (corner + 1) % count});
  }
  cornersLeft = count;
  for (std::uint32_t corner = 0; corner < count; ++corner) removeIdleFrom(corner);

  while (cornersLeft >= 3) {
    // Only a polygon that crosses itself runs out of ears. It has no true inside, so any cut will do.
    if (!cutEars() && !removeStraightCorners()) cutAsFan();
  }
}

/// Looks at the face along the axis that it faces most. Dropping a coordinate rounds nothing, so corners
/// that were equal or in line still are.
void cEarClipper::flatten() {
  points.clear();
  for (const std::uint32_t vertex : mesh.face(face)) points.push_back(mesh.vertices[vertex].as<double>());
  cVectorD normal;
  for (std::size_t corner = 2; corner < points.size(); ++corner) {
    normal += cross(points[corner - 1] - points[0], points[corner] - points[0]);
  }
  int along = 0;
  for (const int axis : {1, 2}) {
    if (abs(normal[axis]) > abs(normal[along])) along = axis;
  }
  const double mirror = normal[along] < 0 ? -1 : 1;
  for (cVectorD& point : points) point = {point[(along + 1) % 3] * mirror, point[(along + 2) % 3], 0};
}

/// Nearly every face that is no triangle is one of these, and each of its corners is an ear.
bool cEarClipper::isConvexQuad() const {
  const auto bulges = [this](std::size_t corner) {
    return turn(points[(corner + 3) % 4], points[corner], points[(corner + 1) % 4]) > 0;
  };
  return points.size() == 4 && bulges(0) && bulges(1) && bulges(2) && bulges(3);
}

/// Tries each corner, and again whenever it loses a neighbor. Sending it to the back of the queue then
/// trims the polygon evenly all round, which makes plumper triangles than eating on from one place.
/// @return Whether there was any ear.
bool cEarClipper::cutEars() {
  const std::size_t cornersBefore = cornersLeft;
  queue.clear();
  for (std::uint32_t corner = 0; corner < ring.size(); ++corner) enqueue(corner);
  for (std::size_t place = 0; place < queue.size() && cornersLeft >= 3; ++place) {
    const std::uint32_t corner = queue[place];
    if (ring[corner].removed || ring[corner].placeInQueue != place || !isEar(corner)) continue;
    addTriangleAt(corner);
    remove(corner);
    removeIdleFrom(ring[corner].before);
    removeIdleFrom(ring[corner].after);
  }
  return cornersLeft < cornersBefore;
}

/// A corner amid a straight side is kept as long as possible, since the face next door may use it and a
/// crack could open there. But where two sides touch, such corners can block each other's ears.
/// @return Whether there was any.
bool cEarClipper::removeStraightCorners() {
  const std::size_t cornersBefore = cornersLeft;
  for (std::uint32_t corner = 0; corner < ring.size(); ++corner) {
    if (!ring[corner].removed && turnAt(corner) == 0) removeFlat(corner);
  }
  return cornersLeft < cornersBefore;
}

void cEarClipper::cutAsFan() {
  for (std::uint32_t corner = 0; cornersLeft >= 3; ++corner) {
    if (ring[corner].removed) continue;
    addTriangleAt(corner);
    remove(corner);
  }
}

cTriangleD cEarClipper::triangleAt(std::uint32_t corner) const {
  return {points[ring[corner].before], points[corner], points[ring[corner].after]};
}

double cEarClipper::turnAt(std::uint32_t corner) const {
  const auto [before, here, after] = triangleAt(corner);
  return turn(before, here, after);
}

/// Whether the corner adds nothing to the outline: it repeats a neighbor, or tips a spike of no width.
bool cEarClipper::isIdle(std::uint32_t corner) const {
  const auto [before, here, after] = triangleAt(corner);
  return turn(before, here, after) == 0 && dot(here - before, after - here) <= 0;
}

/// A corner that bulges out is an ear unless the outline reaches into its triangle, and wherever it does,
/// there is a corner that does not bulge out.
bool cEarClipper::isEar(std::uint32_t corner) const {
  if (turnAt(corner) <= 0) return false;
  const cTriangleD ear = triangleAt(corner);
  const auto isWithinAngle = [&](const cVectorD& point) {
    return turn(ear.a, ear.b, point) >= 0 && turn(ear.b, ear.c, point) >= 0;
  };
  return !tree.anyIn(ear, [&](std::uint32_t other) {
    if (ring[other].removed || turnAt(other) > 0) return false;
    // A polygon with a keyhole comes through some places twice, and that alone is no obstacle.
    const auto [before, here, after] = triangleAt(other);
    if (here == ear.b) return isWithinAngle(before) && isWithinAngle(after);
    return here != ear.a && here != ear.c;
  });
}

void cEarClipper::enqueue(std::uint32_t corner) {
  ring[corner].placeInQueue = queue.size();
  queue.push_back(corner);
}

void cEarClipper::addTriangleAt(std::uint32_t corner) {
  const std::uint32_t first = mesh.faceStart(face);
  triangles.push_back({{first + ring[corner].before, first + corner, first + ring[corner].after}, face});
}

void cEarClipper::remove(std::uint32_t corner) {
  cLink& link = ring[corner];
  link.removed = true;
  ring[link.before].after = link.after;
  ring[link.after].before = link.before;
  --cornersLeft;
  enqueue(link.before);
  enqueue(link.after);
}

/// Removes a corner whose triangle looks flat. On a twisted face, such as a steep square of terrain, it may
/// only be seen edge on, and leaving it out would make a hole.
void cEarClipper::removeFlat(std::uint32_t corner) {
  const auto placeOf = [this](std::uint32_t which) {
    return mesh.vertices[mesh.face(face)[which]].as<double>();
  };
  const cVectorD here = placeOf(corner);
  const cVectorD across = cross(placeOf(ring[corner].before) - here, placeOf(ring[corner].after) - here);
  if (cornersLeft >= 3 && across != cVectorD::O) addTriangleAt(corner);
  remove(corner);
}

/// Removes the corner if it is idle, and then those beside the gap for as long as they are.
void cEarClipper::removeIdleFrom(std::uint32_t corner) {
  if (ring[corner].removed) return;
  while (cornersLeft >= 3 && isIdle(corner)) {
    removeFlat(corner);
    corner = isIdle(ring[corner].before) ? ring[corner].before : ring[corner].after;
  }
}

std::vector<cFaceTriangle> cutFaces(const cMesh& mesh, std::uint32_t first, std::uint32_t count) {
  std::vector<cFaceTriangle> triangles;
  // A face of n corners becomes n - 2 triangles.
  const std::size_t corners = mesh.faceStart(first + count) - mesh.faceStart(first);
  triangles.reserve(corners - std::min(corners, 2 * std::size_t{count}));
  cEarClipper clipper{mesh, triangles};
  for (std::uint32_t face = first; face < first + count; ++face) {
    const std::uint32_t corner = mesh.faceStart(face);
    const std::uint32_t size = mesh.faceEnds[face] - corner;
    if (size == 3) triangles.push_back({{corner, corner + 1, corner + 2}, face});
    if (size > 3) clipper.cut(face);
  }
  return triangles;
}

}  // namespace raywick
