#include "raywick/scene/mesh.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "raywick/base/error.hpp"
#include "scene/ear_clipper.hpp"

namespace raywick {
namespace {

std::uint32_t asIndex(std::size_t count) {
  if (count > std::numeric_limits<std::uint32_t>::max()) throw cError("a mesh is too large to index");
  return static_cast<std::uint32_t>(count);
}

[[noreturn]] void refuseVertex(const std::string& user, std::uint32_t vertex, std::size_t count) {
  throw cError(user + " uses vertex " + std::to_string(vertex) + " of a mesh that has only " +
               std::to_string(count));
}

/// Unlike `std::ranges::max`, a loop over values is one that the compiler does in SIMD.
std::uint32_t highestOf(std::span<const std::uint32_t> indices) {
  std::uint32_t highest = 0;
  for (const std::uint32_t index : indices) highest = std::max(highest, index);
  return highest;
}

/// Ends the face whose corners were just added.
void closeFace(cMesh& mesh, std::uint32_t material) {
  mesh.faceEnds.push_back(asIndex(mesh.corners.size()));
  mesh.faceMaterials.push_back(material);
  if (!mesh.cornerNormals.empty()) mesh.cornerNormals.resize(mesh.corners.size());
  if (!mesh.cornerUvs.empty()) mesh.cornerUvs.resize(mesh.corners.size());
}

}  // namespace

void cMesh::addFace(std::span<const std::uint32_t> indices, std::uint32_t material) {
  corners.insert(corners.end(), indices.begin(), indices.end());
  closeFace(*this, material);
}

void cMesh::addPolygon(std::span<const cVector> places, std::uint32_t material,
                       std::span<const cVector> normals) {
  if (!normals.empty()) {
    if (normals.size() != places.size()) throw cError("a polygon needs one normal for each corner, or none");
    cornerNormals.resize(corners.size());  // Zeros keep the faces before this one flat.
    cornerNormals.insert(cornerNormals.end(), normals.begin(), normals.end());
  }
  for (const cVector& place : places) {
    corners.push_back(asIndex(vertices.size()));
    vertices.push_back(place);
  }
  if (!vertexColors.empty()) vertexColors.resize(vertices.size(), unpaintedVertex);
  closeFace(*this, material);
}

void cMesh::checkIndices() const {
  if (!std::ranges::is_sorted(faceEnds) || faceStart(faceCount()) != corners.size()) {
    throw cError("a mesh's faceEnds must rise to the number of its corners");
  }
  const auto checkVertex = [this](const char* user, std::uint32_t vertex) {
    if (vertex >= vertices.size()) refuseVertex(user, vertex, vertices.size());
  };
  if (!corners.empty()) checkVertex("a face", highestOf(corners));
  for (const cMeshEdge& line : lines) checkVertex("a line", std::max(line.from, line.to));
  if (!points.empty()) checkVertex("a point", highestOf(points));
}

void cMesh::check() const {
  checkIndices();
  if (faceMaterials.size() != faceCount()) throw cError("a mesh needs one of faceMaterials for each face");
  const auto fitsCorners = [this](std::size_t count) { return count == 0 || count == corners.size(); };
  if (!fitsCorners(cornerNormals.size()) || !fitsCorners(cornerUvs.size())) {
    throw cError("a mesh's cornerNormals and cornerUvs must each be empty, or as long as its corners");
  }
  if (!vertexColors.empty() && vertexColors.size() != vertices.size()) {
    throw cError("a mesh's vertexColors must be empty, or as long as its vertices");
  }
  if (!std::ranges::all_of(vertices, [](const cVector& vertex) { return isFinite(vertex); })) {
    throw cError("a mesh has a vertex that is infinite or NaN");
  }
}

std::vector<cFaceTriangle> triangulate(const cMesh& mesh) {
  mesh.check();
  return cutFaces(mesh, 0, asIndex(mesh.faceCount()));
}

}  // namespace raywick
