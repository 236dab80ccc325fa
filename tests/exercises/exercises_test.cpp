// Holds each exercise's check to its solution, its blank, and the mistakes of planted.cmake.
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "checks/checker.hpp"

enum class cKind { solution, blank, nonsense, planted };

struct cAttempt {
  std::string lesson;
  cKind kind;
  std::string mistakes;
  raywick::checks::cCheck (*check)();

  raywick::checks::cVerdict verdict() const {
    return check().judge([](const std::string&) {});
  }
};

#include "attempts.inc"

namespace raywick::checks {
namespace {

namespace fs = std::filesystem;

fs::path lessonsFolder() { return fs::path{RAYWICK_SOURCE_DIR} / "lessons"; }

std::vector<std::string> lessonNames() {
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator{lessonsFolder() / "solutions"}) {
    if (entry.path().extension() == ".cpp") names.insert(entry.path().stem().string());
  }
  return {names.begin(), names.end()};
}

std::string textOf(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

class cExercise : public testing::TestWithParam<std::string> {
 protected:
  static std::vector<cAttempt> attempts(cKind kind) {
    std::vector<cAttempt> some = allAttempts();
    std::erase_if(some, [&](const cAttempt& attempt) {
      return attempt.kind != kind || !GetParam().starts_with(attempt.lesson);
    });
    return some;
  }
};

TEST_P(cExercise, TheSolutionPassesAndTheBlankDoesNot) {
  const cVerdict solution = attempts(cKind::solution).at(0).verdict();
  EXPECT_EQ(solution.outcome, cOutcome::solved) << solution.report;
  EXPECT_EQ(attempts(cKind::blank).at(0).verdict().outcome, cOutcome::notStarted);
}

TEST_P(cExercise, EachMistakeGetsItsOwnHintAndNoOther) {
  const std::vector<cMistake> known = attempts(cKind::solution).at(0).check().mistakes;
  std::set<std::string_view> planted;
  for (const cAttempt& attempt : attempts(cKind::planted)) {
    const cVerdict verdict = attempt.verdict();
    std::string named;
    for (const std::string_view name : verdict.mistakes)
      named.append(named.empty() ? "" : " + ").append(name);
    EXPECT_EQ(verdict.outcome, cOutcome::wrong) << attempt.mistakes;
    EXPECT_EQ(named, attempt.mistakes) << verdict.report;
    for (const cMistake& mistake : known) {
      const bool isNamed = std::ranges::count(verdict.mistakes, mistake.name) > 0;
      EXPECT_EQ(verdict.report.find(mistake.hint) != std::string::npos, isNamed) << verdict.report;
    }
    if (verdict.mistakes.size() == 1) planted.insert(verdict.mistakes[0]);
  }
  for (const cMistake& mistake : known) EXPECT_TRUE(planted.contains(mistake.name)) << mistake.name;

  const cVerdict nonsense = attempts(cKind::nonsense).at(0).verdict();
  EXPECT_EQ(nonsense.outcome, cOutcome::wrong);
  EXPECT_TRUE(nonsense.mistakes.empty()) << nonsense.report;
}

TEST_P(cExercise, TheLearnersFileIsThatBlank) {
  const fs::path file = lessonsFolder() / GetParam() / "exercise.cpp";
  const std::string blank = textOf(fs::path{RAYWICK_BLANKS} / (GetParam() + ".cpp"));
  if (textOf(file) != blank && std::getenv("RAYWICK_EXPECT_BLANKS") == nullptr) {
    GTEST_SKIP() << file << " has been worked on";
  }
  EXPECT_EQ(textOf(file), blank);
  EXPECT_NE(textOf(file).find(attempts(cKind::blank).at(0).check().name), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(Each, cExercise, testing::ValuesIn(lessonNames()),
                         [](const auto& lesson) { return lesson.param; });

}  // namespace
}  // namespace raywick::checks
