/// @file
/// A corner's normal is the mean of those of the faces around it. Where a file does not say which faces
/// belong together, three rules keep a machined part crisp while a teapot turns round:
/// - Faces that meet at a steep angle have a crease between them.
/// - Faces in one plane form a *panel*, and weigh as much as all of it, so a fillet does not dent its wall.
/// - A wide panel stays flat, however shallow the angle to its neighbor.

#include "io/smoothing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "io/weld.hpp"
#include "raywick/math/box.hpp"

namespace raywick {
namespace {

/// The cosine of 40°: a chamfer of 45° stays crisp, and a pipe with ten sides turns round.
constexpr float creaseCosine = 0.766F;

/// The cosine of a quarter of a degree, which allows for coordinates that were rounded to a few digits.
constexpr float coplanarCosine = 0.99999F;

/// A panel that is wider than this share of the whole model is no facet of a curve.
constexpr double widePanel = 0.125;

/// More faces than this around a vertex, as at the tip of a cone, are not compared in pairs.
constexpr std::size_t mostToCompare = 32;

struct cFacet {
  cVector normal;
  float area;           ///< As a share of the square of the model's size, so that it fits in a float.
  std::uint32_t panel;  ///< A face in the same panel. Following these leads to the one that stands for it.
  bool isWide;
  std::int64_t group;
};

class cSmoother {
 public:
  cSmoother(cMesh& smoothed, std::span<const cSmoothingRun> runs) : mesh(smoothed) {
    cBox box;
    for (const cVector& vertex : mesh.vertices) box.grow(vertex);
    modelSize = length(box.size().as<double>());
    facets.reserve(mesh.faceCount());
    std::int64_t group = unknownGroup;
    for (std::uint32_t face = 0; face < mesh.faceCount(); ++face) {
      for (; !runs.empty() && runs.front().firstFace <= face; runs = runs.subspan(1))
        group = runs.front().group;
      addFacet(face, group);
    }
  }

  void smooth() {
    if (std::ranges::count(facets, flatGroup, &cFacet::group) == std::ssize(facets)) return;
    gatherFans();
    forEachFan([this](std::span<const std::uint32_t> fan) { joinPanels(fan); });
    measurePanels();
    forEachFan([this](std::span<const std::uint32_t> fan) { blend(fan); });
  }

 private:
  cVectorD placeOf(std::size_t corner) const { return mesh.vertices[mesh.corners[corner]].as<double>(); }
  const cFacet& facetAt(std::uint32_t corner) const { return facets[faceOfCorner[corner]]; }

  void addFacet(std::uint32_t face, std::int64_t group) {
    const std::size_t first = mesh.faceStart(face);
    cVectorD sum;  // Twice the area, along the normal. It is right for concave faces too.
    for (std::size_t corner = first + 2; corner < mesh.faceEnds[face]; ++corner) {
      sum += cross(placeOf(corner - 1) - placeOf(first), placeOf(corner) - placeOf(first));
    }
    const auto area = static_cast<float>(length(sum) / 2 / (modelSize * modelSize));
    const bool isLeftAlone =
        !(area > 0) || (!mesh.cornerNormals.empty() && mesh.cornerNormals[first] != cVector::O);
    facets.push_back({normalize(sum).as<float>(), area, face, false, isLeftAlone ? flatGroup : group});
  }

  /// Lists the corners by their place, and then by their group. Going by place, not by vertex, closes the
  /// seams of a model that was made in patches.
  void gatherFans() {
    const std::vector<std::uint32_t> firstThere = firstAtSamePlace<float>(mesh.vertices);
    faceOfCorner.reserve(mesh.corners.size());
    for (std::uint32_t face = 0; face < mesh.faceCount(); ++face)
      faceOfCorner.resize(mesh.faceEnds[face], face);
    fanEnds.resize(mesh.vertices.size());
    for (const std::uint32_t vertex : mesh.corners) ++fanEnds[firstThere[vertex]];
    std::exclusive_scan(fanEnds.begin(), fanEnds.end(), fanEnds.begin(), 0U);
    fans.resize(mesh.corners.size());
    for (std::uint32_t corner = 0; corner < fans.size(); ++corner) {
      fans[fanEnds[firstThere[mesh.corners[corner]]]++] = corner;
    }
  }

  /// Calls @p visit with the corners that share a place and a group.
  template <class Visit>
  void forEachFan(const Visit& visit) {
    const auto groupOf = [this](std::uint32_t corner) { return facetAt(corner).group; };
    auto next = fans.begin();
    for (const std::uint32_t fanEnd : fanEnds) {
      const auto end = fans.begin() + fanEnd;
      if (!std::ranges::is_sorted(next, end, {}, groupOf)) std::ranges::sort(next, end, {}, groupOf);
      while (next != end) {
        const auto first = next;
        next = std::ranges::upper_bound(first, end, groupOf(*first), {}, groupOf);
        if (groupOf(*first) != flatGroup) visit(std::span{first, next});
      }
    }
  }

  std::uint32_t panelOf(std::uint32_t face) {
    while (facets[face].panel != face) face = facets[face].panel = facets[facets[face].panel].panel;
    return face;
  }

  void joinPanels(std::span<const std::uint32_t> fan) {
    if (facetAt(fan.front()).group != unknownGroup) return;
    for (std::size_t one = 1; one < fan.size(); ++one) {
      for (std::size_t other = one - std::min(one, mostToCompare); other < one; ++other) {
        if (dot(facetAt(fan[one]).normal, facetAt(fan[other]).normal) < coplanarCosine) continue;
        const std::uint32_t a = panelOf(faceOfCorner[fan[one]]);
        const std::uint32_t b = panelOf(faceOfCorner[fan[other]]);
        // Judging by the panels' first faces keeps a finely divided curve from creeping into one panel.
        if (dot(facets[a].normal, facets[b].normal) >= coplanarCosine)
          facets[std::max(a, b)].panel = std::min(a, b);
      }
    }
  }

  /// Gives each face the area of its panel. A panel's first face is the one that stands for it.
  void measurePanels() {
    std::vector<cBox> boxes(facets.size());
    for (std::uint32_t face = 0; face < facets.size(); ++face) {
      const std::uint32_t panel = panelOf(face);
      if (panel != face) facets[panel].area += facets[face].area;
      for (const std::uint32_t vertex : mesh.face(face)) boxes[panel].grow(mesh.vertices[vertex]);
    }
    for (std::uint32_t face = 0; face < facets.size(); ++face) {
      const std::uint32_t panel = panelOf(face);
      cFacet& facet = facets[face];
      facet.area = facets[panel].area;
      const double width = facet.area * modelSize / length(boxes[panel].size().as<double>());
      facet.isWide = facet.group == unknownGroup && width > widePanel;
    }
  }

  /// The angle of a face at @p corner. Weighing by it makes it all the same how a face is cut up.
  float angleAt(std::uint32_t corner) const {
    const std::uint32_t first = mesh.faceStart(faceOfCorner[corner]);
    const std::uint32_t last = mesh.faceEnds[faceOfCorner[corner]] - 1;
    const cVectorD back = placeOf(corner == first ? last : corner - 1) - placeOf(corner);
    const cVectorD on = placeOf(corner == last ? first : corner + 1) - placeOf(corner);
    const double lengths = std::sqrt(dot(back, back) * dot(on, on));
    return lengths > 0 ? std::acos(static_cast<float>(limited(dot(back, on) / lengths, -1, 1))) : 0;
  }

  void blend(std::span<const std::uint32_t> fan) {
    const bool hasCreases = facetAt(fan.front()).group == unknownGroup;
    pulls.clear();
    for (const std::uint32_t corner : fan) {
      pulls.push_back(facetAt(corner).normal * (angleAt(corner) * (hasCreases ? facetAt(corner).area : 1)));
    }
    const cVector ofAll = std::accumulate(pulls.begin(), pulls.end(), cVector::O);
    for (const std::uint32_t corner : fan) {
      const cFacet& own = facetAt(corner);
      cVector sum = ofAll;
      if (hasCreases && fan.size() <= mostToCompare) {
        sum = cVector::O;
        for (std::size_t other = 0; other < fan.size(); ++other) {
          if (dot(own.normal, facetAt(fan[other]).normal) > creaseCosine) sum += pulls[other];
        }
      }
      const cVector mean = normalize(sum.as<double>()).as<float>();
      const float agreement = dot(mean, own.normal);
      const bool isFlat = own.isWide || !(agreement > (hasCreases ? creaseCosine : 0));
      if (!isFlat && agreement < coplanarCosine) setNormal(corner, mean);
    }
  }

  /// Only a face that is bent gets normals: the others are quicker to shade without.
  void setNormal(std::uint32_t corner, const cVector& normal) {
    mesh.cornerNormals.resize(mesh.corners.size());
    const std::uint32_t face = faceOfCorner[corner];
    const auto all = std::span{mesh.cornerNormals}.subspan(mesh.faceStart(face), mesh.face(face).size());
    if (all.front() == cVector::O) std::ranges::fill(all, facets[face].normal);
    mesh.cornerNormals[corner] = normal;
  }

  cMesh& mesh;
  double modelSize = 0;
  std::vector<cFacet> facets;
  std::vector<std::uint32_t> faceOfCorner;
  std::vector<std::uint32_t> fans;     ///< All corners, with those at one place together.
  std::vector<std::uint32_t> fanEnds;  ///< For each vertex, where its corners end in #fans.
  std::vector<cVector> pulls;          ///< The weighed normals of the fan at hand.
};

}  // namespace

void smoothNormals(cMesh& mesh, std::span<const cSmoothingRun> runs) { cSmoother{mesh, runs}.smooth(); }

}  // namespace raywick
