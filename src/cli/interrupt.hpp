/// @file
/// Ctrl-C: the first asks the work to stop and save, and the second ends the program.
#pragma once

#include <filesystem>
#include <string_view>

namespace raywick::cli {

/// From now on, the first Ctrl-C only makes wasInterrupted() true.
void catchInterrupts();

/// Whether there has been a Ctrl-C since catchInterrupts().
bool wasInterrupted();

/// As writeFile(), but a second Ctrl-C waits for it, since ending halfway would leave its draft behind.
void writeUninterrupted(const std::filesystem::path& path, std::string_view bytes);

/// Ends the program by SIGINT. Unlike an exit status, that also stops the shell script that runs it.
void endAsInterrupted();

}  // namespace raywick::cli
