// The program that check.sh builds. RAYWICK_CHECK names a lesson's check, and RAYWICK_LESSON its function.
#include <cstdio>
#include <fstream>

#include RAYWICK_CHECK

// While the learner's function runs, the file `argv[1]` holds its input. If that file is left over, the
// function never came back.
int main(int argc, char** argv) {
  using namespace raywick::checks;
  if (argc != 2) return 2;
  // What the learner prints must get out before a crash.
  std::cout << std::unitbuf;
  const auto exercise = RAYWICK_LESSON();
  const cVerdict verdict = exercise.check(exercise.function).judge([&](const std::string& input) {
    std::ofstream{argv[1]} << input;
  });
  std::remove(argv[1]);
  std::cout << verdict.report;
  return verdict.outcome == cOutcome::solved ? 0 : 1;
}
