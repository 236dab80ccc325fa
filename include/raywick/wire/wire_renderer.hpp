/// @file
/// Drawing wires into a picture, or as the strokes of an SVG file.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "raywick/image/draw.hpp"
#include "raywick/wire/pose.hpp"
#include "raywick/wire/wires.hpp"

namespace raywick {

/// Where the colors of wires come from.
enum class cColoring : std::uint8_t {
  file,     ///< cWires::colors.
  height,   ///< As in an atlas: from blue at the lowest vertex through green and brown to white.
  rainbow,  ///< Once around the hues from one corner of the model to the other.
};

/// The name of each cColoring, in order.
inline constexpr std::array<std::string_view, 3> coloringNames{"file", "height", "rainbow"};

/// How wires look.
struct cWireOptions {
  cLineStyle lines = cLineStyle::smooth;   ///< Sharp or smooth.
  cPixel background = packPixel(0, 0, 0);  ///< What is behind them.
  cColoring coloring = cColoring::file;    ///< Where their colors come from.
  float phase = 0;                         ///< How far the rainbow has moved. At 1 it is back at its start.
};

/// Draws frame after frame of one set of wires.
///
/// The same calls give the same pixels, however many threads it has. Call it from one thread at a time.
/// Its functions throw cError for a shot that cannot see.
class cWireRenderer {
 public:
  /// A renderer for @p wires on @p threads threads, or on all cores if that is 0.
  /// @throws cError as cWires::check() does.
  explicit cWireRenderer(cWires wires, int threads = 0);

  cWireRenderer(cWireRenderer&&) noexcept;             ///< Takes over another renderer.
  cWireRenderer& operator=(cWireRenderer&&) noexcept;  ///< Takes over another renderer. @return This one.
  ~cWireRenderer();                                    ///< Frees its memory.

  /// Fills @p picture, at the size that it has, with the background and the wires that @p shot sees.
  void draw(const cShot& shot, cImage& picture, const cWireOptions& options = {});

  /// The text of an SVG file that shows what draw() would in a picture of @p width × @p height, as
  /// `<polyline>` strokes in pixel coordinates. A gradient becomes a few steps of flat color.
  std::string svg(const cShot& shot, int width, int height, const cWireOptions& options = {});

  /// How many threads it works on.
  int threads() const;

 private:
  struct cState;
  std::unique_ptr<cState> state;
};

/// How to make a still wireframe.
struct cWireStillOptions {
  int width = 0;        ///< 0 is the cView::width of the scene's view.
  int height = 0;       ///< 0 is the cView::height of the scene's view.
  cPose pose{};         ///< How the scene is held.
  cWireOptions look{};  ///< How its wires look.
  int threads = 0;      ///< 0 is all cores.
};

/// A wireframe of @p scene. For more than one, a cWireRenderer is faster.
cImage wireframe(const cScene& scene, const cWireStillOptions& options = {});

}  // namespace raywick
