/// @file
/// A corner's normal is the mean of those of the faces around it. Where a file does not say which faces
/// belong together, three rules keep a machined part crisp while a teapot turns round:
/// - Faces that meet at a steep angle have a crease between them.
/// - Faces in one plane form a *panel*, and weigh as much as all of it, so a fillet does not dent its wall.
/// - A wide panel stays flat, however shallow the angle to its neighbor.

#include "io/smoothing.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "base/parallel.hpp"
#include "io/weld.hpp"
#include "raywick/math/box.hpp"

namespace raywick {
namespace {

/// The cosine of 40°: a chamfer of 45° stays crisp, and a pipe with ten sides turns round.
constexpr float creaseCosine = 0.766F;

/// The cosine of 20°. Faces that are all this near to their mean have no crease between them.
constexpr float halfCreaseCosine = 0.94F;

/// The cosine of a quarter of a degree, which allows for coordinates that were rounded to a few digits.
constexpr float coplanarCosine = 0.99999F;

/// A panel that is wider than this share of the whole model is no facet of a curve.
constexpr double widePanel = 0.125;

/// More faces than this around a vertex, as at the tip of a cone, are not compared in pairs.
constexpr std::size_t mostToCompare = 32;

/// Enough faces or vertices to be worth handing to a thread.
constexpr std::size_t runLength = 4096;

struct cFacet {
  cVector normal;
  float area;  ///< As a share of the square of the model's size, so that it fits in a float.
  std::int64_t group;
};

/// A corner of a face. Those that share a place and a group are a *fan*.
struct cBlade {
  cFacet facet;
  std::uint32_t face;
  std::uint32_t corner;
  cVector pull{};  ///< Its normal, weighed.
};

class cSmoother {
 public:
  cSmoother(cMesh& smoothed, std::span<const cSmoothingRun> runs) : mesh(smoothed), facets(mesh.faceCount()) {
    cBox box;
    for (const cVector& vertex : mesh.vertices) box.grow(vertex);
    modelSize = length(box.size().as<double>());
    parallelForEach(facets.size(), runLength, [&](std::size_t face) {
      const auto after = std::ranges::upper_bound(runs, face, {}, &cSmoothingRun::firstFace);
      facets[face] = facetOf(face, after == runs.begin() ? unknownGroup : std::prev(after)->group);
    });
  }

  void smooth() {
    if (std::ranges::count(facets, flatGroup, &cFacet::group) == std::ssize(facets)) return;
    gatherFans();
    panels.resize(facets.size());
    std::iota(panels.begin(), panels.end(), 0U);
    forEachFan(0, fanEnds.size(), [this](std::span<cBlade> fan) { joinPanels(fan); });
    measurePanels();

    mesh.cornerNormals.resize(mesh.corners.size());
    parallelForRuns(fanEnds.size(), runLength, [this](std::size_t first, std::size_t end) {
      forEachFan(first, end, [this](std::span<cBlade> fan) { blend(fan); });
    });
    parallelForEach(facets.size(), runLength, [this](std::size_t face) { finishFace(face); });
    if (std::ranges::none_of(mesh.cornerNormals, isSet)) mesh.cornerNormals = std::vector<cVector>{};
  }

 private:
  static bool isSet(const cVector& normal) { return normal != cVector::O; }

  cVectorD placeOf(std::size_t corner) const { return mesh.vertices[mesh.corners[corner]].as<double>(); }

  cFacet facetOf(std::size_t face, std::int64_t group) const {
    const std::size_t first = mesh.faceStart(face);
    cVectorD sum;  // Twice the area, along the normal. It is right for concave faces too.
    for (std::size_t corner = first + 2; corner < mesh.faceEnds[face]; ++corner) {
      sum += cross(placeOf(corner - 1) - placeOf(first), placeOf(corner) - placeOf(first));
    }
    const auto area = static_cast<float>(length(sum) / 2 / (modelSize * modelSize));
    const bool isLeftAlone = !(area > 0) || (!mesh.cornerNormals.empty() && isSet(mesh.cornerNormals[first]));
    return {normalize(sum).as<float>(), area, isLeftAlone ? flatGroup : group};
  }

  /// For each vertex, a number that it shares with those at the same place.
  std::vector<std::uint32_t> numberPlaces() const {
    std::vector<std::uint32_t> numbers;
    cWelder welder{numbers};
    for (const cVector& vertex : mesh.vertices) welder.add(vertex.as<double>());
    welder.finish(cVectorD::O);
    return numbers;
  }

  /// Sorts the corners by their place, by counting. Going by place, not by vertex, closes the seams of a
  /// model that was made in patches.
  void gatherFans() {
    const std::vector<std::uint32_t> placeAt = numberPlaces();
    fanEnds.resize(mesh.vertices.size());
    for (const std::uint32_t vertex : mesh.corners) ++fanEnds[placeAt[vertex]];
    std::exclusive_scan(fanEnds.begin(), fanEnds.end(), fanEnds.begin(), 0U);
    fans.resize(mesh.corners.size());
    for (std::uint32_t face = 0, corner = 0; face < facets.size(); ++face) {
      for (; corner < mesh.faceEnds[face]; ++corner) {
        fans[fanEnds[placeAt[mesh.corners[corner]]]++] = {face, corner};
      }
    }
  }

  /// Calls @p visit with each fan at the places from @p first up to @p end.
  void forEachFan(std::size_t first, std::size_t end, const auto& visit) const {
    const auto groupOf = [](const cBlade& blade) { return blade.facet.group; };
    std::vector<cBlade> blades;
    for (std::size_t place = first; place < end; ++place) {
      const std::uint32_t start = place == 0 ? 0 : fanEnds[place - 1];
      blades.clear();
      for (const auto& [face, corner] : std::span{fans}.subspan(start, fanEnds[place] - start)) {
        if (facets[face].group != flatGroup) blades.push_back({facets[face], face, corner});
      }
      if (!std::ranges::is_sorted(blades, {}, groupOf)) std::ranges::sort(blades, {}, groupOf);
      for (std::span rest{blades}; !rest.empty();) {
        const auto isOther = [&](const cBlade& blade) { return groupOf(blade) != groupOf(rest.front()); };
        const std::span fan{rest.begin(), std::ranges::find_if(rest, isOther)};
        visit(fan);
        rest = rest.subspan(fan.size());
      }
    }
  }

  std::uint32_t panelOf(std::uint32_t face) {
    while (panels[face] != face) face = panels[face] = panels[panels[face]];
    return face;
  }

  void joinPanels(std::span<const cBlade> fan) {
    if (fan.front().facet.group != unknownGroup) return;
    for (std::size_t one = 1; one < fan.size(); ++one) {
      for (std::size_t other = one - std::min(one, mostToCompare); other < one; ++other) {
        if (dot(fan[one].facet.normal, fan[other].facet.normal) < coplanarCosine) continue;
        const std::uint32_t a = panelOf(fan[one].face);
        const std::uint32_t b = panelOf(fan[other].face);
        // Judging by the panels' first faces keeps a finely divided curve from creeping into one panel.
        if (dot(facets[a].normal, facets[b].normal) >= coplanarCosine)
          panels[std::max(a, b)] = std::min(a, b);
      }
    }
  }

  /// Gives each face the area of its panel, and finds the wide panels.
  void measurePanels() {
    for (std::uint32_t face = 0; face < facets.size(); ++face) {
      panels[face] = panelOf(face);
      if (panels[face] != face) facets[panels[face]].area += facets[face].area;
    }
    std::map<std::uint32_t, cBox> boxes;
    for (std::uint32_t face = 0; face < facets.size(); ++face) {
      facets[face].area = facets[panels[face]].area;
      // A panel is at least as long as it is wide, so most are too small to measure.
      if (facets[face].group != unknownGroup || facets[face].area < widePanel * widePanel) continue;
      cBox& box = boxes[panels[face]];
      for (const std::uint32_t vertex : mesh.face(face)) box.grow(mesh.vertices[vertex]);
    }
    for (const auto& [panel, box] : boxes) {
      if (facets[panel].area * modelSize / length(box.size().as<double>()) > widePanel)
        widePanels.insert(panel);
    }
  }

  /// The angle of a face at a corner. Weighing by it makes it all the same how a face is cut up.
  float angleAt(std::uint32_t face, std::uint32_t corner) const {
    const std::uint32_t first = mesh.faceStart(face);
    const std::uint32_t last = mesh.faceEnds[face] - 1;
    const cVectorD back = placeOf(corner == first ? last : corner - 1) - placeOf(corner);
    const cVectorD on = placeOf(corner == last ? first : corner + 1) - placeOf(corner);
    const double lengths = std::sqrt(dot(back, back) * dot(on, on));
    return lengths > 0 ? std::acos(static_cast<float>(limited(dot(back, on) / lengths, -1, 1))) : 0;
  }

  /// The mean normal of those of @p blades that @p counts.
  static cVector meanOf(std::span<const cBlade> blades, const auto& counts) {
    cVector sum;
    for (const cBlade& blade : blades) {
      if (counts(blade.facet)) sum += blade.pull;
    }
    return normalize(sum.as<double>()).as<float>();
  }

  /// Sets the normal of each corner in @p fan that is bent away from its face.
  void blend(std::span<cBlade> fan) {
    const bool isGuessed = fan.front().facet.group == unknownGroup;
    for (auto& [facet, face, corner, pull] : fan) {
      pull = facet.normal * (angleAt(face, corner) * (isGuessed ? facet.area : 1));
    }
    const cVector ofAll = meanOf(fan, [](const cFacet& /*any*/) { return true; });
    const bool hasCreases =
        isGuessed && fan.size() <= mostToCompare && std::ranges::any_of(fan, [&](const cBlade& blade) {
          return dot(blade.facet.normal, ofAll) < halfCreaseCosine;
        });
    for (const cBlade& own : fan) {
      const auto isAlike = [&](const cFacet& other) {
        return dot(own.facet.normal, other.normal) > creaseCosine;
      };
      const cVector mean = hasCreases ? meanOf(fan, isAlike) : ofAll;
      const float agreement = dot(mean, own.facet.normal);
      if (agreement > (isGuessed ? creaseCosine : 0) && agreement < coplanarCosine) {
        mesh.cornerNormals[own.corner] = mean;
      }
    }
  }

  /// A face that is bent needs a normal at every corner. The others are quicker to shade with none.
  void finishFace(std::size_t face) {
    if (facets[face].group == flatGroup) return;
    const auto normals = std::span{mesh.cornerNormals}.subspan(mesh.faceStart(face), mesh.face(face).size());
    if (widePanels.contains(panels[face])) std::ranges::fill(normals, cVector::O);
    if (std::ranges::any_of(normals, isSet)) std::ranges::replace(normals, cVector::O, facets[face].normal);
  }

  cMesh& mesh;
  double modelSize = 0;
  std::vector<cFacet> facets;
  /// The face and the number of every corner, with those at one place together.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> fans;
  std::vector<std::uint32_t> fanEnds;  ///< For each place, where its corners end in #fans.
  /// For each face, one in the same panel. Following these leads to the panel's first, which stands for it.
  std::vector<std::uint32_t> panels;
  std::set<std::uint32_t> widePanels;
};

}  // namespace

void smoothNormals(cMesh& mesh, int threads, std::span<const cSmoothingRun> runs) {
  cThreads{threads}.run([&] { cSmoother{mesh, runs}.smooth(); });
}

}  // namespace raywick
