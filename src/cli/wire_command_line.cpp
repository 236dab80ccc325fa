#include "cli/wire_command_line.hpp"

#include <array>
#include <charconv>
#include <initializer_list>
#include <string_view>

namespace raywick::cli {
namespace {

/// @p file as one word that a shell passes on as it is, and that cannot be taken for an option.
std::string shellWord(const std::filesystem::path& file) {
  std::string name = (file.string().starts_with('-') ? "." / file : file).string();
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
  if (name.find_first_not_of(plain) == std::string::npos) return name;
  std::string word = "'";
  for (const char letter : name) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + '\'';
}

/// @p values with commas between them, each in the fewest digits that read back as the same number.
template <class Number>
std::string listOf(std::initializer_list<Number> values) {
  std::string list;
  for (const Number value : values) {
    std::array<char, 32> digits{};
    if (!list.empty()) list += ',';
    // Adding 0 turns -0 into 0.
    list.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0).ptr);
  }
  return list;
}

template <class Number>
std::string listOf(const tVector<Number>& vector) {
  return listOf({vector.x, vector.y, vector.z});
}

std::string placeText(const cVector& place, const cVectorD& origin) {
  return origin == cVectorD::O ? listOf(place) : listOf(place.as<double>() + origin);
}

constexpr float degree = radians(1.0F);

std::string viewOptions(const cSubject& subject, const cViewerSettings& settings) {
  std::string text;
  std::optional<cVector> up = subject.up;
  if (const std::optional<cView>& view = settings.view) {
    text += " --eye " + placeText(view->eye, subject.origin);
    // `--at` would center a view that is off center. Such a view does not fly, so its point is the file's.
    if (view->shiftRight == 0 && view->shiftUp == 0) text += " --at " + placeText(view->at, subject.origin);
    text += " --fov " + listOf({view->fov / degree});
    if (settings.pose.projection == cViewpoint::perspective) up = view->up;
  }
  return up ? text + " --up " + listOf(*up) : text;
}

std::string poseOptions(const cPose& pose) {
  std::string text = " --projection ";
  text += viewpointNames.at(static_cast<std::size_t>(pose.projection));
  if (pose.turn != cVector::O) text += " --rotate " + listOf(pose.turn / degree);
  if (pose.heightScale != 1) text += " --height-scale " + listOf({pose.heightScale});
  if (pose.zoom != 1) text += " --zoom " + listOf({pose.zoom});
  if (pose.pan != cPan{}) text += " --pan " + listOf({pose.pan.right, pose.pan.down});
  return text;
}

std::string lookOptions(const cWireOptions& look) {
  std::string text = look.lines == cLineStyle::sharp ? " --lines sharp" : "";
  if (look.coloring != cColoring::file) {
    text.append(" --color ").append(coloringNames.at(static_cast<std::size_t>(look.coloring)));
  }
  if (look.coloring == cColoring::rainbow) text += " --phase " + listOf({look.phase});
  if (const std::optional<cPixel> color = look.background) {
    text += " --background " + listOf({redOf(*color), greenOf(*color), blueOf(*color)});
  }
  if (look.hidden != cHiddenLines::show) {
    text.append(" --hidden ").append(hiddenLinesNames.at(static_cast<std::size_t>(look.hidden)));
  }
  if (look.edges == cEdges::feature) text += " --edges feature";
  if (look.creaseAngle != cWireOptions{}.creaseAngle)
    text += " --crease " + listOf({look.creaseAngle / degree});
  return text;
}

}  // namespace

std::string wireCommandLine(const cSubject& subject, const cViewerSettings& settings) {
  std::string text = "raywick wire";
  if (subject.file) text.append(" ").append(shellWord(*subject.file));
  if (subject.isSticks) text += " --style sticks";
  text += " --size " + std::to_string(settings.width) + 'x' + std::to_string(settings.height);
  return text + viewOptions(subject, settings) + poseOptions(settings.pose) + lookOptions(settings.look);
}

}  // namespace raywick::cli
