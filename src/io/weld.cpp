#include "io/weld.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace raywick {

void weldCorners(cMesh& mesh, std::span<const cVectorD> places, const cVectorD& origin) {
  // Sorting brings equal places together, each led by the first corner that is there.
  std::vector<std::pair<std::array<double, 3>, std::uint32_t>> sorted;
  sorted.reserve(places.size());
  for (const auto& [x, y, z] : places)
    sorted.push_back({{x, y, z}, static_cast<std::uint32_t>(sorted.size())});
  std::ranges::sort(sorted);
  std::vector<std::uint32_t> firstThere(places.size());
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const bool repeats = i > 0 && sorted[i].first == sorted[i - 1].first;
    firstThere[sorted[i].second] = repeats ? firstThere[sorted[i - 1].second] : sorted[i].second;
  }

  mesh.vertices.clear();
  for (std::size_t corner = 0; corner < places.size(); ++corner) {
    if (firstThere[corner] == corner) {
      mesh.corners[corner] = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back((places[corner] - origin).as<float>());
    } else {
      mesh.corners[corner] = mesh.corners[firstThere[corner]];
    }
  }
  mesh.vertices.shrink_to_fit();
}

}  // namespace raywick
