/// @file
/// Choosing a scene's origin, so that what was read in doubles loses no detail in floats.
#pragma once

#include <utility>

#include "base/line_reader.hpp"
#include "raywick/math/box.hpp"

namespace raywick {

/// Keeps track of how far the places in a file reach, as they are read.
class cExtent {
 public:
  /// An extent for the places that @p source reads.
  explicit cExtent(const cLineReader& source) : file(source.path()), reader(&source) {}

  /// An extent for the places in the file at @p path, which no reader walks through line by line.
  explicit cExtent(std::filesystem::path path) : file(std::move(path)) {}

  /// Says which line the places that follow are on, if there is no reader to ask.
  void blameLine(std::size_t line) { lineAtHand = line; }

  /// Notes a vertex of the model.
  void addModel(const cVectorD& vertex) {
    model.grow(vertex);
    noteReach(magnitude(vertex));
  }

  /// Notes a part of the model that is a ball.
  void addModel(const cVectorD& center, double radius) {
    const cVectorD reach{radius, radius, radius};
    model.grow(cBoxD{center - reach, center + reach});
    noteReach(magnitude(center) + radius);
  }

  /// Notes a place that may be far from the model without making it large, such as a light or the eye.
  void addSurrounding(const cVectorD& place) {
    surroundings.grow(place);
    noteReach(magnitude(place));
  }

  /// Whether @p place is far from the model, for the size of that.
  bool isFar(const cVectorD& place) const;

  /// What to subtract from each place: zero, unless the model is far from there for its size.
  /// @throws cError if some place would still be past ::maxInputCoordinate.
  cVectorD origin() const;

 private:
  void noteReach(double reach) {
    if (reach <= farthest) return;
    farthest = reach;
    farthestLine = reader != nullptr ? reader->lineNumber() : lineAtHand;
  }

  std::filesystem::path file;
  const cLineReader* reader = nullptr;
  std::size_t lineAtHand = 0;
  cBoxD model;
  cBoxD surroundings;
  double farthest = 0;
  std::size_t farthestLine = 0;
};

}  // namespace raywick
