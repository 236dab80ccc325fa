// Tries an exercise's function on a few inputs, and says what is wrong with it.
//
// A mistake is recognized by its results. Each check can work out its answer with any of the usual mistakes
// made on purpose. If that gives just what the learner's function gives, for every input, the mistake is
// named.
#pragma once

#include <functional>
#include <string_view>
#include <tuple>

#include "checks/value.hpp"

namespace raywick::checks {

struct cMistake {
  std::string_view name;
  std::string_view hint;
  /// For a last step that is left out: the step. What comes out without it depends on how the rest was
  /// written, so such a mistake is recognized by taking the step for the learner.
  float (*missingStep)(float) = nullptr;
};

/// The mistakes to make on purpose: none, one or two.
struct cMade {
  std::string_view first{};
  std::string_view second{};

  bool operator()(std::string_view name) const { return name == first || name == second; }
};

/// One call of the function, with its types left behind.
struct cTrial {
  std::string_view about;
  std::vector<cValue> arguments;
  std::function<cValue()> attempt;
  std::function<cValue(const cMade&)> answer;
};

enum class cOutcome { notStarted, wrong, solved };

struct cVerdict {
  cOutcome outcome;
  std::string report;
  std::vector<std::string_view> mistakes{};  ///< The names of those that were recognized.
};

/// Is told of each input before it is tried, in case the function never comes back.
using cWitness = std::function<void(const std::string&)>;

struct cCheck {
  std::string_view name;
  std::vector<std::string_view> parameters;
  std::string_view firstStep;
  std::vector<cMistake> mistakes;
  float tolerance;
  std::vector<cTrial> trials{};

  cVerdict judge(const cWitness& witness) const {
    std::vector<cValue> results;
    results.reserve(trials.size());
    try {
      for (const cTrial& trial : trials) {
        witness(inputOf(trial));
        results.push_back(trial.attempt());
      }
    } catch (const cNotStarted&) {
      return {cOutcome::notStarted, std::string{name} + " is not started: it still calls notStarted().\n" +
                                        "Where to begin: " + std::string{firstStep} + '\n'};
    }
    if (gives({}, results)) {
      return {cOutcome::solved,
              std::string{name} + " is right for all " + std::to_string(trials.size()) + " inputs.\n"};
    }
    const std::vector<cMistake> found = recognize(results);
    cVerdict verdict{cOutcome::wrong, differences(results)};
    for (const cMistake& mistake : found) {
      verdict.mistakes.push_back(mistake.name);
      verdict.report.append("\nThis looks like a usual mistake: ").append(mistake.name).append(".\n");
      verdict.report.append(mistake.hint).append("\n");
    }
    if (found.empty()) {
      verdict.report +=
          "\nThis is none of the mistakes that the check knows. Work out that input on paper, and print "
          "your\n"
          "function's steps beside it: std::cout prints vectors, transforms and rays too.\n";
    }
    return verdict;
  }

 private:
  std::string inputOf(const cTrial& trial) const {
    std::string text = std::string{trial.about} + ":\n";
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      text.append("    ").append(parameters[index]).append(" = ").append(trial.arguments[index].text) += '\n';
    }
    return text;
  }

  bool gives(const cMade& made, const std::vector<cValue>& results) const {
    return std::ranges::equal(trials, results, [&](const cTrial& trial, cValue result) {
      for (const cMistake& mistake : mistakes) {
        if (mistake.missingStep == nullptr || !made(mistake.name)) continue;
        for (float& number : result.numbers) number = mistake.missingStep(number);
      }
      return areAlike(result, trial.answer(made), tolerance);
    });
  }

  /// The first wrong results, which are those of the simplest inputs.
  std::string differences(const std::vector<cValue>& results) const {
    constexpr int mostShown = 2;  // More would push the first off a small terminal.
    std::string shown;
    int wrong = 0;
    for (std::size_t index = 0; index < trials.size(); ++index) {
      const cValue expected = trials[index].answer({});
      if (areAlike(results[index], expected, tolerance)) continue;
      if (++wrong > mostShown) continue;
      shown += '\n' + inputOf(trials[index]);
      shown += "  gave     " + results[index].text + "\n  expected " + expected.text + '\n';
    }
    return std::string{name} + " is wrong for " + std::to_string(wrong) + " of " +
           std::to_string(trials.size()) + " inputs.\n" + shown;
  }

  std::vector<cMistake> recognize(const std::vector<cValue>& results) const {
    // A function that ignores its input has made no mistake in particular, though some would fit.
    const auto isLikeFirst = [&](const cValue& result) { return areAlike(result, results[0], 0); };
    if (std::ranges::all_of(results, isLikeFirst)) return {};
    std::vector<cMistake> found;
    for (const cMistake& mistake : mistakes) {
      if (gives({mistake.name}, results)) found.push_back(mistake);
    }
    if (!found.empty()) return found;
    for (auto first = mistakes.begin(); first != mistakes.end(); ++first) {
      for (auto second = first + 1; second != mistakes.end(); ++second) {
        if (gives({first->name, second->name}, results)) found.insert(found.end(), {*first, *second});
      }
    }
    // If several pairs fit, naming one would be a guess.
    if (found.size() > 2) found.clear();
    return found;
  }
};

/// What a lesson's check has to say.
template <class Result, class... Arguments>
struct tExercise {
  struct cInput {
    std::string_view about;
    std::tuple<std::decay_t<Arguments>...> arguments;
  };

  Result (*function)(Arguments...);  ///< The learner's.
  std::string_view name;
  std::vector<std::string_view> parameters;
  std::string_view firstStep{};
  std::vector<cInput> inputs{};                            ///< The simplest first.
  Result (*answer)(const cMade&, Arguments...) = nullptr;  ///< By another road than the solution's.
  std::vector<cMistake> mistakes{};
  float tolerance = 1e-3F;  ///< Far more than rounding, and far less than any mistake.

  /// The check of `attempt`.
  cCheck check(Result (*attempt)(Arguments...)) const {
    cCheck all{name, parameters, firstStep, mistakes, tolerance};
    for (const cInput& input : inputs) {
      const auto trialOf = [&](const auto&... values) {
        return cTrial{input.about,
                      {valueOf(values)...},
                      [=] { return valueOf(attempt(values...)); },
                      [=, model = answer](const cMade& made) { return valueOf(model(made, values...)); }};
      };
      all.trials.push_back(std::apply(trialOf, input.arguments));
    }
    return all;
  }
};

template <class Result, class... Arguments>
tExercise(Result (*)(Arguments...), std::string_view, std::vector<std::string_view>)
    -> tExercise<Result, Arguments...>;

}  // namespace raywick::checks
