/// @file
/// Values that several formats share, in which line breaks do not matter. Each function throws cError for
/// a value that is missing or wrong, and `what` names it in the message.
#pragma once

#include "base/line_reader.hpp"
#include "raywick/scene/view.hpp"

namespace raywick {

/// Reads the next number, on this line or a later one.
double nextNumber(cLineReader& reader, std::string_view what);

/// Reads the next three numbers.
cVectorD nextVector(cLineReader& reader, std::string_view what);

/// Reads how many corners a polygon has.
std::size_t nextCornerCount(cLineReader& reader);

/// Reads a picture's width and height into @p view.
void readResolution(cLineReader& reader, cView& view);

/// The unit vector along @p v, however long or short that is. Zero stays zero.
cVectorD directionOf(const cVectorD& v);

}  // namespace raywick
