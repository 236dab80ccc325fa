/// @file
/// Reading a file that a test has just written.
#pragma once

#include <gmock/gmock.h>

#include "raywick/io/load_scene.hpp"
#include "support/scratch.hpp"

namespace raywick {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

inline const cGeometry& geometryOf(const cScene& scene) { return *scene.objects.at(0).geometry(); }

/// A file's text, and how its error begins.
using cRefusals = std::vector<std::pair<std::string, std::string>>;

class cReaderTest : public cScratchTest {
 protected:
  cSceneFile read(const std::string& name, const std::string& text) const {
    return readSceneFile(put(name, text));
  }

  void expectRefused(const std::string& name, const cRefusals& refusals) const {
    for (const auto& refusal : refusals) {
      EXPECT_THAT(errorOf([&] { read(name, refusal.first); }), StartsWith(refusal.second)) << refusal.first;
    }
  }
};

}  // namespace raywick
