// How every benchmark program starts. The option parser is slow to compile, so only one file includes it.
#pragma once

#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace CLI {
class App;  // NOLINT(readability-identifier-naming)
}

namespace raywick::bench {

/// Each option writes to the variable that it is given, when parse() is called.
class cCommandLine {
 public:
  cCommandLine(CLI::App& parser, int argc, char** argv) : app(parser), wordCount(argc), words(argv) {}

  /// `rows` are what can be chosen. Each has a `name`.
  template <class Rows>
  void addScenes(std::vector<std::string>& chosen, const Rows& rows) {
    std::vector<std::string> names;
    names.reserve(rows.size());
    for (const auto& row : rows) names.emplace_back(row.name);
    addSceneNames(chosen, names);
  }

  void addFiles(const char* name, std::vector<std::string>& paths, const char* help);
  void addFlag(const char* name, bool& value, const char* help);
  void addCount(const char* name, int& count, const char* help, int most = std::numeric_limits<int>::max());
  void addRounds(int& rounds) { addCount("--rounds", rounds, "How many turns each contender gets"); }
  void addFrames(int& frames) { addCount("--frames", frames, "How many frames a turn has"); }
  void addSeed(unsigned& seed, const char* help);
  void addSize(std::pair<int, int>& size);
  void addOnly(std::string& chosen, const std::vector<std::string>& contenders);
  void addPictureFolder(std::string& folder);

  /// The option that lets one machine stand in for an older one.
  void addAvx2Flag();

  /// Throws to end the program after --help or a mistake.
  void parse(const char* purpose);

 private:
  void addSceneNames(std::vector<std::string>& chosen, const std::vector<std::string>& names);

  CLI::App& app;
  int wordCount;
  char** words;
};

}  // namespace raywick::bench
