#include "window/event_reader.hpp"

#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

namespace raywick {
namespace {

constexpr auto namedKeys = std::to_array<std::pair<SDL_Scancode, cKey>>({
    {SDL_SCANCODE_LEFT, cKey::left},
    {SDL_SCANCODE_RIGHT, cKey::right},
    {SDL_SCANCODE_UP, cKey::up},
    {SDL_SCANCODE_DOWN, cKey::down},
    {SDL_SCANCODE_PAGEUP, cKey::pageUp},
    {SDL_SCANCODE_PAGEDOWN, cKey::pageDown},
    {SDL_SCANCODE_SPACE, cKey::space},
    {SDL_SCANCODE_RETURN, cKey::enter},
    {SDL_SCANCODE_KP_ENTER, cKey::enter},
    {SDL_SCANCODE_TAB, cKey::tab},
    {SDL_SCANCODE_ESCAPE, cKey::escape},
    {SDL_SCANCODE_LSHIFT, cKey::shift},
    {SDL_SCANCODE_RSHIFT, cKey::shift},
    {SDL_SCANCODE_LCTRL, cKey::control},
    {SDL_SCANCODE_RCTRL, cKey::control},
    {SDL_SCANCODE_EQUALS, cKey::plus},
    {SDL_SCANCODE_KP_PLUS, cKey::plus},
    {SDL_SCANCODE_MINUS, cKey::minus},
    {SDL_SCANCODE_KP_MINUS, cKey::minus},
    {SDL_SCANCODE_LEFTBRACKET, cKey::leftBracket},
    {SDL_SCANCODE_RIGHTBRACKET, cKey::rightBracket},
});

/// A hand that clicks moves the mouse by up to this many pixels, and means no drag by it.
constexpr int mostWobble = 3;

std::optional<cKey> keyOf(const SDL_Keysym& symbol) {
  // Many people move Esc to another key, and it is the way out.
  if (symbol.sym == SDLK_ESCAPE) return cKey::escape;
  // SDL has the letters and then the digits in one run, as cKey does.
  static_assert(SDL_SCANCODE_0 - SDL_SCANCODE_A == static_cast<int>(cKey::digit0));
  if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_0) {
    return static_cast<cKey>(symbol.scancode - SDL_SCANCODE_A);
  }
  for (const auto& [code, key] : namedKeys) {
    if (code == symbol.scancode) return key;
  }
  return std::nullopt;
}

}  // namespace

void cEventReader::read(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      readKey(event.key);
      break;
    case SDL_MOUSEMOTION:
      readMotion(event.motion);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button == SDL_BUTTON_LEFT) readButton(event.button);
      break;
    case SDL_MOUSEWHEEL:
      gathered.wheel += event.wheel.preciseY;
      news = true;
      break;
    case SDL_WINDOWEVENT:
      gathered.lostFocus = gathered.lostFocus || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
      news = news || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
             event.window.event == SDL_WINDOWEVENT_EXPOSED;
      break;
    case SDL_QUIT:
      closed = true;
      break;
    default:
      break;
  }
}

cInput cEventReader::take() {
  news = false;
  return std::exchange(
      gathered, {.held = gathered.held, .pointer = gathered.pointer, .isClicking = gathered.isClicking});
}

void cEventReader::readKey(const SDL_KeyboardEvent& event) {
  const std::optional<cKey> key = keyOf(event.keysym);
  if (!key || event.repeat != 0) return;
  news = true;
  if (event.state == SDL_PRESSED) {
    gathered.presses.push_back(*key);
    gathered.held.push_back(*key);
  } else if (const auto one = std::ranges::find(gathered.held, *key); one != gathered.held.end()) {
    // Only one, because its twin may be down too.
    gathered.held.erase(one);
  }
}

void cEventReader::readButton(const SDL_MouseButtonEvent& event) {
  gathered.isClicking = event.state == SDL_PRESSED;
  if (gathered.isClicking) {
    gathered.clicked = true;
    pressedAt = cMouseOffset{event.x, event.y};
    wobble = {};
  } else if (pressedAt) {
    gathered.tap = std::exchange(pressedAt, std::nullopt);
  }
  news = news || gathered.clicked || gathered.tap;
}

void cEventReader::readMotion(const SDL_MouseMotionEvent& event) {
  gathered.pointer = {event.x, event.y};
  gathered.motion = {gathered.motion.x + event.xrel, gathered.motion.y + event.yrel};
  if ((event.state & (SDL_BUTTON_LMASK | SDL_BUTTON_MMASK | SDL_BUTTON_RMASK)) == 0) return;
  cMouseOffset step{event.xrel, event.yrel};
  if (pressedAt) {
    step = wobble = {wobble.x + step.x, wobble.y + step.y};
    if (std::abs(wobble.x) <= mostWobble && std::abs(wobble.y) <= mostWobble) return;
    pressedAt.reset();
  }
  cMouseOffset& drag = (event.state & SDL_BUTTON_LMASK) != 0 ? gathered.leftDrag : gathered.rightDrag;
  drag = {drag.x + step.x, drag.y + step.y};
  news = true;
}

}  // namespace raywick
