/// @file
/// The numbered lists of an OBJ file, and the indices that refer to them.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "base/line_reader.hpp"

namespace raywick {

/// The values of all `v` lines, all `vt` lines or all `vn` lines.
template <class Value>
class tObjList {
 public:
  /// A list of what @p source reads after the keyword @p name.
  tObjList(const cLineReader& source, const char* name) : reader(source), keyword(name) {}

  /// Sets memory aside for @p expected values.
  void reserve(std::size_t expected) { values.reserve(expected); }

  /// Adds the value of the next line.
  void add(const Value& value) {
    values.push_back(value);
    ++count;
  }

  /// How many values there are so far.
  std::size_t size() const { return count; }

  /// The place in the list that an @p index means: 1 is the first, and -1 the last so far. It may be of a
  /// value that comes later in the file. @throws cError if it cannot be right.
  std::uint32_t placeOf(std::int64_t index) {
    // Without a sign, a place before the first is a huge one.
    auto place = static_cast<std::uint64_t>(index - 1);
    if (place >= count) [[unlikely]] {
      if (index < 0) place += count + 1;
      if (place >= count) awaitValue(index);
    }
    return static_cast<std::uint32_t>(place);
  }

  /// At the end of the file. @return The values. @throws cError if an index has been left without its value.
  std::vector<Value> finish() {
    if (std::cmp_greater(highestAwaited, count)) {
      throw outOfRange(highestAwaited, awaitingLine, "the file has");
    }
    return std::move(values);
  }

 protected:
  std::vector<Value> values;

 private:
  [[gnu::noinline]] void awaitValue(std::int64_t index) {
    if (index == 0) throw reader.error("the index 0 is out of range: '" + keyword + "' lines count from 1");
    if (index < 0 || index > std::numeric_limits<std::uint32_t>::max()) {
      throw outOfRange(index, reader.lineNumber(), "so far there are");
    }
    if (index <= highestAwaited) return;
    highestAwaited = index;
    awaitingLine = reader.lineNumber();
  }

  cError outOfRange(std::int64_t index, std::size_t line, const std::string& counted) const {
    return reader.errorOn(line, "the index " + std::to_string(index) + " is out of range: " + counted + " " +
                                    std::to_string(count) + " '" + keyword + "' lines");
  }

  const cLineReader& reader;
  std::string keyword;
  std::size_t count = 0;  ///< The size of #values, which a vector would work out anew for each index.
  std::int64_t highestAwaited = 0;
  std::size_t awaitingLine = 0;
};

/// Normals or texture coordinates: a list, and a copy of one of its values for each corner of each face.
template <class Value>
class tCornerValues : public tObjList<Value> {
 public:
  using tObjList<Value>::tObjList;

  /// Gives the newest of @p corners the value with this @p index.
  RAYWICK_INLINE void attach(const std::vector<std::uint32_t>& corners, std::int64_t index) {
    const std::uint32_t place = this->placeOf(index);
    if (place < this->size() && corners.size() == cornersIfNoGap) [[likely]] {
      copies.push_back(this->values[place]);
    } else {
      attachLater(corners, place);
    }
    cornersIfNoGap = corners.size() + 1;
  }

  /// At the end of the file. @return A value for each of @p cornerCount corners, or none if none has one.
  /// @throws cError as finish() does.
  std::vector<Value> finishCorners(std::size_t cornerCount) {
    const std::vector<Value> all = this->finish();
    if (!copies.empty()) copies.resize(cornerCount);
    for (const auto& [corner, place] : postponed) copies[corner] = all[place];
    return std::move(copies);
  }

 private:
  /// For the first corner with a value, one after corners without, and one whose value is yet to come.
  [[gnu::noinline]] void attachLater(const std::vector<std::uint32_t>& corners, std::uint32_t place) {
    copies.reserve(corners.capacity());
    copies.resize(corners.size());
    postponed.emplace_back(corners.size() - 1, place);
  }

  std::vector<Value> copies;
  std::size_t cornersIfNoGap = 0;  ///< How many corners there are when the very next one is given a value.
  std::vector<std::pair<std::size_t, std::uint32_t>> postponed;
};

}  // namespace raywick
