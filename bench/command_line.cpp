#include "command_line.hpp"

#include <hwy/targets.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <filesystem>

namespace raywick::bench {

/// Each benchmark defines this. It returns the exit status.
int run(cCommandLine& line);

void cCommandLine::addSceneNames(std::vector<std::string>& chosen, const std::vector<std::string>& names) {
  app.add_option("scenes", chosen, "Only these scenes")->check(CLI::IsMember(names));
}

void cCommandLine::addFiles(const char* name, std::vector<std::string>& paths, const char* help) {
  app.add_option(name, paths, help)->check(CLI::ExistingFile);
}

void cCommandLine::addFlag(const char* name, bool& value, const char* help) {
  app.add_flag(name, value, help);
}

void cCommandLine::addCount(const char* name, int& count, const char* help, int most) {
  app.add_option(name, count, help)->check(CLI::Range(1, most));
}

void cCommandLine::addSeed(unsigned& seed, const char* help) { app.add_option("--seed", seed, help); }

void cCommandLine::addSize(std::pair<int, int>& size) {
  app.add_option("--size", size, "The picture's size, as WxH")->delimiter('x');
}

void cCommandLine::addOnly(std::string& chosen, const std::vector<std::string>& contenders) {
  app.add_option("--only", chosen, "Only this contender, as for a profiler")
      ->check(CLI::IsMember(contenders));
}

void cCommandLine::addPictureFolder(std::string& folder) {
  app.add_option("--save", folder, "Write the last picture of each contender into this folder")
      ->each([](const std::string& path) { std::filesystem::create_directories(path); });
}

void cCommandLine::addAvx2Flag() {
  app.add_flag_callback(
      "--avx2", [] { hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL); },
      "Run everything as on a processor without AVX-512");
}

void cCommandLine::parse(const char* purpose) { app.description(purpose)->parse(wordCount, words); }

}  // namespace raywick::bench

int main(int argc, char** argv) try {
  CLI::App app;
  raywick::bench::cCommandLine line{app, argc, argv};
  try {
    return raywick::bench::run(line);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s: %s\n", argv[0], error.what());
  return 1;
}
