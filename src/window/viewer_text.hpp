// What the viewer writes over its picture.
#pragma once

#include <string>

#include "raywick/window/viewer.hpp"

namespace raywick {

/// The mean of a time over the last several frames, steady enough to read.
struct cRecentMean {
  double seconds = 0;

  void add(double latest) {
    constexpr double weight = 0.1;
    seconds += (latest - seconds) * (seconds == 0 ? 1 : weight);
  }
};

/// What decides which keys do something just now.
struct cKeysInUse {
  bool flies;
  bool showsWires;
  bool canPause;
  bool canDescribe;
};

std::string helpText(const cKeysInUse& keys);

std::string speedText(double frameSeconds, double drawSeconds, bool showsWires);
std::string modeText(cViewerMode mode, int samples, float exposure);
std::string lookText(const cWireOptions& look);
std::string poseText(const cPose& pose);

/// A pixel's color, and what its first sample met, in a few lines.
std::string summaryText(const cExplanation& explanation);

/// `text` broken at its spaces into lines that fit a window `width` pixels wide.
std::string wrapped(std::string text, int width);

}  // namespace raywick
