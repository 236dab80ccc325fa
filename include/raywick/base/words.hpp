/// @file
/// Words and numbers in text, read the same way in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace raywick {

/// Whether @p letter is a space or a tab.
constexpr bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }

/// Whether @p letter is plain ASCII that shows, or a space.
constexpr bool isPrintable(char letter) { return letter >= ' ' && letter <= '~'; }

/// @p text without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

/// @p text with A to Z as a to z.
std::string lowercase(std::string_view text);

/// Whether @p a and @p b are equal but for the case of A to Z.
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// @p text in quotes, fit for a message: cut short if it is long, and with every byte that is not plain
/// ASCII spelled as `\xNN`, so that an invisible one shows and none can steer a terminal.
std::string inQuotes(std::string_view text);

/// The finite number that all of @p word spells, with a decimal point or a decimal comma.
std::optional<double> toNumber(std::string_view word);

/// The whole number that all of @p word spells in digits, perhaps after a sign.
std::optional<std::int64_t> toInteger(std::string_view word);

}  // namespace raywick
