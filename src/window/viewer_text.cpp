#include "window/viewer_text.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "raywick/image/draw.hpp"

namespace raywick {

std::string helpText(const cKeysInUse& keys) {
  std::string text = keys.flies ? "WASD fly   Q E sink, rise   Shift faster   Arrows look\n"
                                  "Drag orbit   Right drag pan   Wheel zoom   R reset\n"
                                : "WASD pan   Q E height   X Y Z turn, with Shift back\n"
                                  "Drag, arrows orbit   Right drag pan   Wheel zoom   R reset\n";
  text += keys.showsWires ? "T ray trace   V projection   C colors   L lines"
                          : "T wires   V projection   Tab mode";
  if (keys.canPause) text += "   Space pause";
  text += keys.showsWires ? "\nB hidden lines   F feature edges" : "\nClick explain a pixel   [ ] exposure";
  text += "\nP screenshot   ";
  if (keys.canDescribe) text += "O print options   ";
  return text + "H help   Esc close";
}

std::string speedText(double frameSeconds, double drawSeconds, bool showsWires) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(0) << 1 / frameSeconds << " fps   " << std::setprecision(1)
       << drawSeconds * 1000 << (showsWires ? " ms to draw   " : " ms to trace   ");
  return text.str();
}

std::string modeText(cViewerMode mode, int samples, float exposure) {
  std::ostringstream text;
  text << viewerModeNames.at(static_cast<std::size_t>(mode));
  if (samples > 1) text << "   " << samples << " samples";
  if (exposure != 0 && showsLight(mode)) text << "   exposure " << std::showpos << exposure;
  return text.str();
}

std::string lookText(const cWireOptions& look) {
  std::string text = look.lines == cLineStyle::sharp ? "sharp   colors: " : "smooth   colors: ";
  text.append(coloringNames.at(static_cast<std::size_t>(look.coloring)));
  if (look.hidden != cHiddenLines::show) {
    text.append("   hidden: ").append(hiddenLinesNames.at(static_cast<std::size_t>(look.hidden)));
  }
  return look.edges == cEdges::feature ? text + "   feature edges" : text;
}

std::string poseText(const cPose& pose) {
  const auto whole = [](float angle) { return std::lround(angle / radians(1.0F)); };
  std::ostringstream text;
  text << viewpointNames.at(static_cast<std::size_t>(pose.projection)) << "   turn " << whole(pose.turn.x)
       << ',' << whole(pose.turn.y) << ',' << whole(pose.turn.z) << std::fixed << std::setprecision(2)
       << "   zoom " << pose.zoom << "   height " << pose.heightScale;
  return text.str();
}

std::string summaryText(const cExplanation& explanation) {
  std::ostringstream text;
  text << "pixel " << explanation.place.x << ',' << explanation.place.y << " is " << redOf(explanation.pixel)
       << ' ' << greenOf(explanation.pixel) << ' ' << blueOf(explanation.pixel) << '\n';
  const std::vector<cExplainedRay>& rays = explanation.samples.at(0).rays;
  const std::optional<cHit> hit = rays.empty() ? std::nullopt : rays.front().hit;
  if (!hit) return text.str() + "its first ray misses everything";
  const std::vector<cLightTerm>& lights = rays.front().lights;
  text << "its first ray hits object " << hit->object << ", primitive " << hit->primitive << ", at distance "
       << std::setprecision(4) << hit->distance
       << "\nlights: " << std::ranges::count(lights, cVisibility::lit, &cLightTerm::visibility) << " lit, "
       << std::ranges::count(lights, cVisibility::blocked, &cLightTerm::visibility)
       << " blocked   further rays: " << rays.size() - 1;
  return text.str();
}

std::string wrapped(std::string text, int width) {
  constexpr int marginColumns = 4;  // What a panel's margin and padding take.
  constexpr int mostColumns = 100;  // With more, a window of the usual size would show the small font.
  const auto room =
      static_cast<std::size_t>(std::clamp(width / characterWidth - marginColumns, 1, mostColumns));
  for (std::size_t start = 0; text.size() - start > room;) {
    const std::size_t space = text.rfind(' ', start + room);
    if (space == std::string::npos || space < start) break;
    text[space] = '\n';
    start = space + 1;
  }
  return text;
}

}  // namespace raywick
