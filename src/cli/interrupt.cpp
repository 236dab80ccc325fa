#include "cli/interrupt.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

#include "raywick/base/file.hpp"

namespace raywick::cli {
namespace {

using cTime = std::chrono::steady_clock::time_point;

/// `timeout` and other wrappers pass one Ctrl-C on twice. No finger is as quick as this.
constexpr std::chrono::milliseconds echoTime{100};

// A handler can reach nothing but globals, and may run on any thread.
std::atomic<cTime> firstInterrupt{};
std::atomic<bool> mustEnd = false;
std::atomic<bool> isWriting = false;

void onInterrupt(int /*signal*/) {
  const cTime now = std::chrono::steady_clock::now();
  cTime first{};
  if (firstInterrupt.compare_exchange_strong(first, now) || now - first < echoTime) return;
  mustEnd = true;
  if (!isWriting) endAsInterrupted();
}

}  // namespace

void catchInterrupts() {
  // A shell has its background jobs ignore Ctrl-C, which is meant for the job in front.
  if (std::signal(SIGINT, onInterrupt) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
}

bool wasInterrupted() { return firstInterrupt.load() != cTime{}; }

void writeUninterrupted(const std::filesystem::path& path, std::string_view bytes) {
  // Each side sets its own flag before it reads the other's, so one of them is sure to notice.
  isWriting = true;
  if (!mustEnd) writeFile(path, bytes);
  isWriting = false;
  if (mustEnd) endAsInterrupted();
}

void endAsInterrupted() {
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
}

}  // namespace raywick::cli
