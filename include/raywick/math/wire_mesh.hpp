/// @file
/// Points and the edges between them, as plain data that can stay in a microcontroller's flash.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "raywick/math/vector.hpp"

namespace raywick {

/// A line between two points of a mesh, by their numbers. From a point to itself, it is a dot.
template <std::unsigned_integral Index>
struct tEdge {
  Index from;  ///< Where it begins.
  Index to;    ///< Where it ends.

  /// Whether it runs between the points @p a and @p b, in either order.
  constexpr bool joins(std::size_t a, std::size_t b) const {
    return (from == a && to == b) || (from == b && to == a);
  }
};

/// How many slots an edge table needs for @p edges edges. Half stay empty, so that a search ends soon.
constexpr std::size_t edgeTableSize(std::size_t edges) { return 2 * edges + 1; }

/// A view of points and edges that are stored elsewhere. `raywick export` writes one as a header.
template <std::unsigned_integral Index = std::uint16_t>
struct tWireMesh {
  /// The most points, and the most edges, that an `Index` can number.
  static constexpr std::size_t maxCount = std::numeric_limits<Index>::max();

  std::span<const cVector> points{};      ///< Each point once.
  std::span<const tEdge<Index>> edges{};  ///< Each edge once.
  /// A hash table of the edges, with at least one empty slot. A slot holds an edge's number plus 1, or 0 if
  /// it is empty. Only hasEdge() reads it, so a mesh that is only drawn can leave it out.
  std::span<const Index> edgeTable{};

  /// Whether an edge joins the points @p a and @p b, in either order. With an #edgeTable, that takes the same
  /// time on average for a mesh of any size. Without one, it looks at every edge.
  constexpr bool hasEdge(std::size_t a, std::size_t b) const {
    if (!edgeTable.empty()) return edgeTable[slotOf(a, b)] != 0;
    return std::ranges::any_of(edges, [a, b](const tEdge<Index>& edge) { return edge.joins(a, b); });
  }

  /// The slot of #edgeTable that holds the edge between @p a and @p b, or else the empty one where it
  /// belongs.
  constexpr std::size_t slotOf(std::size_t a, std::size_t b) const {
    std::size_t slot = scramble(scramble(std::min(a, b)) + std::max(a, b)) % edgeTable.size();
    while (edgeTable[slot] != 0 && !edges[edgeTable[slot] - 1U].joins(a, b)) {
      if (++slot == edgeTable.size()) slot = 0;
    }
    return slot;
  }

 private:
  /// Sends neighboring numbers far apart. Exported tables are laid out by it, so it must never change, and
  /// it works in 32 bits to be the same on every processor.
  static constexpr std::uint32_t scramble(std::size_t number) {
    // 2^32 over the golden ratio, whose multiples spread evenly.
    constexpr std::uint32_t golden = 0x9E3779B9;
    const std::uint32_t product = static_cast<std::uint32_t>(number) * golden;
    return product ^ (product >> 16);
  }
};

using cEdge = tEdge<std::uint16_t>;          ///< An edge of a mesh with up to 65,535 points.
using cWireMesh = tWireMesh<std::uint16_t>;  ///< A mesh with up to 65,535 points and as many edges.

}  // namespace raywick
