// The start of every benchmark program.

#include <cstdio>
#include <exception>

namespace raywick::bench {

/// Each benchmark defines this. It returns the exit status.
int run(int argc, char** argv);

}  // namespace raywick::bench

int main(int argc, char** argv) {
  try {
    return raywick::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", argv[0], error.what());
    return 1;
  }
}
