#include "cli/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iostream>

namespace raywick::cli {
namespace {

/// Work that is over sooner than this needs no bar.
constexpr std::chrono::milliseconds patience{500};

/// Often enough to look smooth, and seldom enough to cost nothing.
constexpr std::chrono::milliseconds redrawInterval{100};

constexpr std::size_t barWidth = 40;

}  // namespace

void say(std::string_view message) {
  std::string line = std::string{"raywick: "}.append(message);
  // A file's name may hold anything, and a terminal would obey the control characters in it.
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, '?');
  std::cerr << line << '\n';
}

void warn(const std::vector<cMessage>& warnings) {
  for (const auto& [where, line, cause] : warnings) say(cMessage{where, line, "warning: " + cause}.text());
}

std::string numberText(double value, int digits) {
  std::array<char, 32> text{};  // Room for a double's 17 digits, its signs and its exponent.
  return {
      text.data(),
      std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, digits).ptr};
}

std::string toText(const cSize& size) {
  return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

std::string toText(const cRegion& region) {
  return toText(region.size) + '+' + std::to_string(region.corner.x) + '+' + std::to_string(region.corner.y);
}

std::string jsonObject(const cFields& fields) {
  std::string json = "{";
  for (const auto& [name, value] : fields) {
    json.append(json.size() > 1 ? ", \"" : "\"").append(name).append("\": ").append(value);
  }
  return json + "}";
}

cProgressBar::cProgressBar()
    : isOnTerminal(isatty(STDERR_FILENO) != 0), nextDrawing(std::chrono::steady_clock::now() + patience) {}

cProgressBar::~cProgressBar() {
  if (drawnWidth > 0) std::cerr << '\r' << std::string(drawnWidth, ' ') << '\r';
}

void cProgressBar::show(double share) {
  const auto now = std::chrono::steady_clock::now();
  if (!isOnTerminal || now < nextDrawing) return;
  nextDrawing = now + redrawInterval;

  std::string bar(static_cast<std::size_t>(share * barWidth), '#');
  bar.resize(barWidth, '.');
  const std::string line = "[" + bar + "] " + std::to_string(static_cast<int>(share * 100)) + "%";
  drawnWidth = line.size();
  std::cerr << '\r' << line;
}

}  // namespace raywick::cli
