#include "raywick/window/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <thread>

#include "raywick/image/draw.hpp"
#include "window/display.hpp"
#include "window/event_reader.hpp"

namespace raywick {
namespace {

using cClock = std::chrono::steady_clock;

constexpr int panelPadding = 4;               // Between a text and its panel's edge, in dots of the font.
constexpr int panelMargin = 8;                // Between a panel and the window's edge, in pixels.
constexpr cPixel panelBacking = 0xB010141CU;  // Dark, and two-thirds opaque, so text reads over anything.
constexpr cPixel panelInk = packPixel(235, 238, 245);

/// `text` on a backing: at twice the font's size if there is room for that in `picture`.
cImage panelOf(const std::string& text, const cImage& picture) {
  const cTextSize size = measureText(text);
  const int width = std::min(size.columns, picture.width()) * characterWidth + 2 * panelPadding;
  const int height = std::min(size.lines, picture.height()) * lineHeight + 2 * panelPadding;
  const int scale = 2 * (width + panelMargin) <= picture.width() && 8 * height <= picture.height() ? 2 : 1;
  cImage panel(std::min(width * scale, picture.width()), std::min(height * scale, picture.height()),
               panelBacking);
  drawText(panel, panelPadding * scale, panelPadding * scale, text, panelInk, scale);
  return panel;
}

/// Copies `picture` to (x, y) on `screen`. SDL blends it in if `format` has an opacity.
void copyTo(SDL_Surface* screen, int x, int y, cImage& picture, SDL_PixelFormatEnum format) {
  constexpr int bytesPerPixel = sizeof(cPixel);
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> source{
      SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels().data(), picture.width(), picture.height(),
                                         8 * bytesPerPixel, picture.width() * bytesPerPixel, format),
      SDL_FreeSurface};
  if (!source) throwSdlError("cannot show the picture");
  SDL_Rect place{x, y, 0, 0};
  if (SDL_BlitSurface(source.get(), nullptr, screen, &place) != 0) throwSdlError("cannot show the picture");
}

/// Cross hairs that leave the pixel itself free. They are white edged with black, to show over anything.
void drawMarker(SDL_Surface* screen, const cMouseOffset& place) {
  constexpr int gap = 4;
  constexpr int arm = 8;
  for (const int edge : {1, 0}) {
    const Uint8 level = edge == 0 ? 255 : 0;
    for (const int start : {gap, 1 - gap - arm}) {
      const SDL_Rect across{place.x + start - edge, place.y - edge, arm + 2 * edge, 1 + 2 * edge};
      const SDL_Rect down{place.x - edge, place.y + start - edge, 1 + 2 * edge, arm + 2 * edge};
      for (const SDL_Rect& bar : {across, down}) {
        SDL_FillRect(screen, &bar, SDL_MapRGB(screen->format, level, level, level));
      }
    }
  }
}

/// An open window.
class cWindow {
 public:
  explicit cWindow(const cWindowOptions& options) : display(options.closesOnInterrupt) {
    double shrink = 1;
    if (SDL_Rect room; SDL_GetDisplayUsableBounds(0, &room) == 0) {
      shrink = std::min({shrink, static_cast<double>(room.w) / options.width,
                         static_cast<double>(room.h) / options.height});
    }
    window.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  static_cast<int>(options.width * shrink),
                                  static_cast<int>(options.height * shrink), SDL_WINDOW_RESIZABLE));
    if (!window) throwSdlError("cannot open a window");
    // Keys are controls here, so holding one must not bring up a menu of accented letters.
    SDL_StopTextInput();
  }

  /// On X11, SDL wakes itself with a message to the window over a second connection. If the server gets to
  /// that only after the window is gone, Xlib ends the program with an error. SDL has no way to wait for it.
  ~cWindow() {
    constexpr std::chrono::milliseconds serversTurn{30};
    SDL_HideWindow(window.get());
    std::this_thread::sleep_for(serversTurn);
  }

  /// Gives `picture` the window's size.
  void fit(cImage& picture) const {
    const SDL_Surface* screen = surface();
    if (picture.width() == screen->w && picture.height() == screen->h) return;
    picture = cImage(screen->w, screen->h, packPixel(0, 0, 0));
  }

  void show(cFrame& frame) const {
    // SDL does nothing if that is no change. Where it cannot hold the mouse, the pointer only stays free.
    SDL_SetRelativeMouseMode(frame.holdsMouse ? SDL_TRUE : SDL_FALSE);
    SDL_Surface* screen = surface();
    copyTo(screen, 0, 0, frame.picture, SDL_PIXELFORMAT_XRGB8888);
    if (!frame.status.empty()) {
      cImage panel = panelOf(frame.status, frame.picture);
      copyTo(screen, panelMargin, panelMargin, panel, SDL_PIXELFORMAT_ARGB8888);
    }
    if (!frame.help.empty()) {
      cImage panel = panelOf(frame.help, frame.picture);
      copyTo(screen, panelMargin, screen->h - panelMargin - panel.height(), panel, SDL_PIXELFORMAT_ARGB8888);
    }
    if (frame.marker) drawMarker(screen, *frame.marker);
    if (SDL_UpdateWindowSurface(window.get()) != 0) throwSdlError("cannot show the picture");
  }

  /// The time from one of the screen's refreshes to the next. More frames than that would go unseen.
  cClock::duration refreshPeriod() const {
    constexpr int usualRate = 60;
    SDL_DisplayMode mode;
    const bool isKnown = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.get()), &mode) == 0 &&
                         mode.refresh_rate > 0;
    return cClock::duration{std::chrono::seconds{1}} / (isKnown ? mode.refresh_rate : usualRate);
  }

  bool isMinimized() const { return (SDL_GetWindowFlags(window.get()) & SDL_WINDOW_MINIMIZED) != 0; }

 private:
  /// A resize replaces the surface, so it is never kept.
  SDL_Surface* surface() const {
    SDL_Surface* screen = SDL_GetWindowSurface(window.get());
    if (screen == nullptr) throwSdlError("cannot draw in the window");
    return screen;
  }

  cDisplay display;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
};

/// Asks for cWindowOptions::hasNews at a steady pace.
class cLookout {
 public:
  explicit cLookout(const cWindowOptions& options) : ask(options.hasNews) {}

  bool seesNews() {
    if (!ask || cClock::now() < nextLook) return false;
    const bool hasNews = ask();
    nextLook = cClock::now() + interval;
    return hasNews;
  }

  /// Sleeps until there is an event, or it is time for another look.
  void sleep() const {
    if (ask) {
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(nextLook - cClock::now());
      SDL_WaitEventTimeout(nullptr, std::max(static_cast<int>(left.count()), 1));
    } else if (SDL_WaitEvent(nullptr) == 0) {
      throwSdlError("cannot wait for input");
    }
  }

 private:
  /// About as long as it takes to look from one window to another.
  static constexpr std::chrono::milliseconds interval{400};

  const std::function<bool()>& ask;
  cClock::time_point nextLook;
};

/// Reads events until a frame is called for. Returns whether it had to sleep for that.
bool awaitFrame(const cWindow& window, cNextFrame next, cEventReader& events, cLookout& lookout) {
  SDL_Event event;
  for (bool slept = false;; slept = true) {
    while (SDL_PollEvent(&event) != 0) events.read(event);
    if (lookout.seesNews()) next = cNextFrame::soon;
    const bool isWanted = next == cNextFrame::soon || events.hasNews();
    if (events.isClosed() || (isWanted && !window.isMinimized())) return slept;
    lookout.sleep();
  }
}

}  // namespace

void runWindow(const cWindowOptions& options, const cFrameCallback& drawFrame) {
  checkedPixelCount(options.width, options.height);
  const cWindow window{options};
  const cClock::duration period = window.refreshPeriod();
  cEventReader events;
  cLookout lookout{options};
  cFrame frame;
  cNextFrame next = cNextFrame::soon;
  cClock::time_point lastStart = cClock::now() - period;
  while (true) {
    const bool slept = awaitFrame(window, next, events, lookout);
    if (events.isClosed()) return;
    const cClock::time_point start = cClock::now();
    cInput input = events.take();
    input.seconds = std::chrono::duration<float>(slept ? period : start - lastStart).count();
    lastStart = start;

    window.fit(frame.picture);
    next = drawFrame(input, frame);
    if (next == cNextFrame::never) return;
    window.show(frame);
    std::this_thread::sleep_until(start + period);
  }
}

}  // namespace raywick
