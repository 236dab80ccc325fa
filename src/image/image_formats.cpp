#include "image/image_formats.hpp"

#include <png.h>

#include <bit>
#include <csetjmp>
#include <cstdint>
#include <new>
#include <string_view>

namespace raywick {
namespace {

/// Stores the red, green and blue of each of @p pixels, from @p out on.
void putLevels(std::span<const cPixel> pixels, char* out) {
  for (const cPixel pixel : pixels) {
    for (const int level : {redOf(pixel), greenOf(pixel), blueOf(pixel)}) *out++ = static_cast<char>(level);
  }
}

/// Stores @p value at @p out, with its lowest byte first. @return Where it ends.
char* putLittleEndian(float value, char* out) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  for (const int shift : {0, 8, 16, 24}) *out++ = static_cast<char>(bits >> shift);
  return out;
}

char* putLittleEndian(const cColor& color, char* out) {
  for (const float channel : {color.r, color.g, color.b}) out = putLittleEndian(channel, out);
  return out;
}

/// PPM and PFM both begin with three lines: their kind, the size, and the range of their values.
template <class Pixel>
std::string header(const std::string& kind, const tImage<Pixel>& picture, const std::string& range) {
  return kind + "\n" + std::to_string(picture.width()) + " " + std::to_string(picture.height()) + "\n" +
         range + "\n";
}

template <class Pixel>
std::string encodeFloats(const std::string& kind, const tImage<Pixel>& picture) {
  // The minus sign says little-endian, and a PFM's rows run from the bottom up.
  std::string bytes = header(kind, picture, "-1.0");
  const std::size_t headerSize = bytes.size();
  bytes.resize(headerSize + picture.pixels().size_bytes());
  char* out = &bytes[headerSize];
  for (int y = picture.height() - 1; y >= 0; --y) {
    for (int x = 0; x < picture.width(); ++x) out = putLittleEndian(picture.at(x, y), out);
  }
  return bytes;
}

void appendPngBytes(png_structp png, png_bytep data, std::size_t size) {
  try {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    return;
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it must not unwind through C code.
  }
  png_error(png, "out of memory");
}

/// libpng reports failure by jumping back to the setjmp, so nothing in here may need a destructor.
bool writePngRows(png_structp png, png_infop info, const cImage& picture, std::string& row) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const auto width = static_cast<png_uint_32>(picture.width());
  png_set_IHDR(png, info, width, static_cast<png_uint_32>(picture.height()), 8, PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // With libpng's defaults, packing a picture takes several times as long as ray tracing it.
  png_set_compression_level(png, 1);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_write_info(png, info);
  for (int y = 0; y < picture.height(); ++y) {
    putLevels({&picture.at(0, y), width}, row.data());
    png_write_row(png, reinterpret_cast<png_const_bytep>(row.data()));
  }
  png_write_end(png, info);
  return true;
}

}  // namespace

std::string encodePng(const cImage& picture) {
  std::string bytes;
  std::string row(3 * static_cast<std::size_t>(picture.width()), '\0');
  // Left to itself, libpng would print its errors and warnings.
  const auto onError = [](png_structp failed, png_const_charp /*text*/) { png_longjmp(failed, 1); };
  const auto onWarning = [](png_structp /*png*/, png_const_charp /*text*/) {};
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, onError, onWarning);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, &bytes, appendPngBytes, [](png_structp /*nothing to flush*/) {});
  const bool isWritten = info != nullptr && writePngRows(png, info, picture, row);
  png_destroy_write_struct(&png, &info);
  // Any cImage with pixels is a valid PNG, so only memory can have run out.
  if (!isWritten) throw std::bad_alloc();
  return bytes;
}

std::string encodePpm(const cImage& picture) {
  std::string bytes = header("P6", picture, "255");
  const std::size_t headerSize = bytes.size();
  bytes.resize(headerSize + 3 * picture.pixels().size());
  putLevels(picture.pixels(), &bytes[headerSize]);
  return bytes;
}

std::string encodePfm(const cFloatImage& picture) { return encodeFloats("PF", picture); }

std::string encodePfm(const cDepthImage& picture) { return encodeFloats("Pf", picture); }

}  // namespace raywick
