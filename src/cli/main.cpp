/// @file
/// The `raywick` program.

#include <csignal>
#include <iostream>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace raywick::cli {
namespace {

constexpr int success = 0;
constexpr int failure = 1;  ///< Bad input or a failed write.
constexpr int wrongCall = 2;

void run(const cArguments& arguments) {
  switch (arguments.command) {
    case cCommand::render:
      return runRender(arguments);
    case cCommand::explain:
      return runExplain(arguments);
    case cCommand::wire:
      return runWire(arguments);
    case cCommand::view:
      return runView(arguments);
    case cCommand::info:
      return runInfo(arguments);
    case cCommand::exportMesh:
      return runExport(arguments);
    case cCommand::play:
      return runPlay(arguments);
  }
}

int runProgram(int count, const char* const* words) {
  // Past `ulimit -f`, a write then fails with a message, and its draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    if (const std::optional<cArguments> arguments = parseArguments(count, words)) run(*arguments);
    if (std::cout.flush()) return success;
    say("cannot write to standard output");
  } catch (const cUsageError& error) {
    say(error.what());
    say("run it with --help for how to call it");
    return wrongCall;
  } catch (const std::bad_alloc&) {
    say("out of memory");
  } catch (const std::exception& error) {
    say(error.what());
  }
  return failure;
}

}  // namespace
}  // namespace raywick::cli

int main(int count, char** words) { return raywick::cli::runProgram(count, words); }
