/// @file
/// Drawing wires into a picture, or as the strokes of a pen.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "raywick/wire/drawing.hpp"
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

/// What becomes of the lines that are behind a surface.
enum class cHiddenLines : std::uint8_t {
  show,    ///< They are drawn like any other.
  remove,  ///< They are left out.
  dash,    ///< They are dashed.
};

/// The name of each cHiddenLines, in order.
inline constexpr std::array<std::string_view, 3> hiddenLinesNames{"show", "remove", "dash"};

/// Which lines are drawn.
enum class cEdges : std::uint8_t {
  all,      ///< All wires.
  feature,  ///< Outlines, creases, borders, loose lines, and the seams where surfaces pass through each
            ///< other.
};

/// The name of each cEdges, in order.
inline constexpr std::array<std::string_view, 2> edgesNames{"all", "feature"};

/// The most that cWireOptions::pens may be.
inline constexpr int maxPens = 256;

/// How wires look.
struct cWireOptions {
  cLineStyle lines = cLineStyle::smooth;  ///< Sharp or smooth.
  /// What is behind them. With none, a picture is black, and a cDrawing is made for white paper.
  std::optional<cPixel> background{};
  cColoring coloring = cColoring::file;      ///< Where their colors come from.
  float phase = 0;                           ///< How far the rainbow has moved. At 1 it is back at its start.
  cHiddenLines hidden = cHiddenLines::show;  ///< What becomes of those behind a surface.
  cEdges edges = cEdges::all;                ///< Which are drawn.
  float creaseAngle = radians(30);           ///< Two faces make a crease if they bend by more. From 0 to π.
  int pens = 16;  ///< The most colors that a cDrawing has. Similar ones share a pen.
  /// Whether a depth test hides lines, which is right only to about a pixel, but faster. It suits a window.
  bool isDraft = false;
};

/// Draws frame after frame of one set of wires.
///
/// The same calls give the same pixels, however many threads it has. Call it from one thread at a time.
/// Its functions throw cError for a shot that cannot see, or an option that is out of range.
class cWireRenderer {
 public:
  /// A renderer for @p scene as it is now, on at most @p threads threads, or on all cores if that is 0.
  /// @throws cError as wiresOf() does, or if @p threads is not from 0 to 1,024.
  explicit cWireRenderer(const cScene& scene, int threads = 0);

  /// A renderer for bare @p wires. With no surfaces, none is hidden and all are features.
  /// @throws cError as cWires::check() does, or if @p threads is not from 0 to 1,024.
  explicit cWireRenderer(cWires wires, int threads = 0);

  cWireRenderer(cWireRenderer&&) noexcept;             ///< Takes over another renderer.
  cWireRenderer& operator=(cWireRenderer&&) noexcept;  ///< Takes over another renderer. @return This one.
  ~cWireRenderer();                                    ///< Frees its memory.

  /// Fills @p picture, at the size that it has, with the background and the wires that @p shot sees.
  void draw(const cShot& shot, cImage& picture, const cWireOptions& options = {});

  /// The lines that @p shot sees in a picture of @p width × @p height, each cut exactly where it passes
  /// behind a surface or through one. Hidden ones are included only for cHiddenLines::dash.
  std::vector<cSegment> segments(const cShot& shot, int width, int height, const cWireOptions& options = {});

  /// The segments() as strokes for a pen: each once, joined where they touch, and sorted by color and place.
  /// A gradient becomes a few steps of flat color. On a light background, pale colors are darkened.
  cDrawing drawing(const cShot& shot, int width, int height, const cWireOptions& options = {});

  std::size_t vertexCount() const;  ///< How many vertices its wires have. @return That number.
  std::size_t edgeCount() const;    ///< How many edges its wires have. @return That number.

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
