// Scenes that each lean on another part of the renderer.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "raywick/scene/scene.hpp"

namespace raywick::bench {

/// A scene, and how to take frames of it.
struct cShoot {
  cScene scene;
  int width = 1280;
  int height = 720;
  int samples = 1;
  bool isParallel = false;
  std::function<void(cScene&, float step)> move{};  ///< Called before each frame but the first.
};

struct cVariety {
  std::string name;
  std::function<cShoot()> make;
  bool isHuge = false;  ///< It takes gigabytes, and runs only when it is named.
};

std::vector<cVariety> allVarieties();

}  // namespace raywick::bench
