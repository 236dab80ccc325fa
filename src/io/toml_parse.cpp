/// @file
/// From toml++'s tree to ours. No other file includes its header, which is slow to compile.

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>
#include <utility>

#include "base/line_reader.hpp"
#include "io/toml_value.hpp"

namespace raywick {
namespace {

using cKind = cTomlValue::cKind;

/// toml++ goes a call deeper for each part of a key like a.b.c, and a scene needs three.
constexpr std::ptrdiff_t mostDotsInKey = 15;

cTomlValue convert(const toml::node& node, std::string_view key, const std::filesystem::path& path) {
  cTomlValue value{
      .kind = cKind::date, .file = &path, .line = node.source().begin.line, .key = std::string{key}};
  if (const toml::table* const table = node.as_table()) {
    value.kind = cKind::table;
    for (const auto& [name, item] : *table) value.items.push_back(convert(item, name.str(), path));
    std::ranges::stable_sort(value.items, {}, &cTomlValue::line);
  } else if (const toml::array* const list = node.as_array()) {
    value.kind = cKind::list;
    value.items.reserve(list->size());
    for (const toml::node& item : *list) value.items.push_back(convert(item, key, path));
  } else if (node.is_number()) {
    value.kind = cKind::number;
    value.amount =
        node.is_integer() ? static_cast<double>(node.as_integer()->get()) : node.as_floating_point()->get();
  } else if (node.is_boolean()) {
    value.kind = cKind::truth;
    value.amount = node.as_boolean()->get() ? 1 : 0;
  } else if (node.is_string()) {
    value.kind = cKind::text;
    value.letters = node.as_string()->get();
  }
  return value;
}

/// The likely fix for the slips that people make most, given what toml++ @p says of their @p line.
std::string fixFor(std::string_view says, std::string_view line) {
  const auto has = [](std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  const std::string_view value = trimmed(line.substr(line.find('=') + 1));
  if (has(says, "nested")) return "";
  if (has(says, "utf-8")) return "save the file as UTF-8";
  if (has(says, "\\u")) return "retype the line: it has a special space, quote or letter, as pasted text may";
  if (has(says, "redefine") && line.starts_with('['))
    return "for several of a kind, give each double brackets, as in [[sphere]]";
  if (has(says, "redefine")) return "is a heading such as [[sphere]] missing above it?";
  if (has(line, "\\")) return "write / in a file's name";
  if (has(says, "'.'") || has(says, "decimal digit"))
    return "a decimal point needs a digit on each side, as in 0.5";
  if (has(says, "','")) return "a decimal mark is a point, and a list goes in brackets, as in [0, 1.5, -2]";
  if (has(says, "array") || value.starts_with('(')) return "write a list as in [0, 1.5, -2]";
  if (has(says, "inline table")) return "what is in braces must be on one line, with commas between";
  if (!has(line, "=")) return "a line is a [heading] or key = value, and a comment starts with #";
  return has(value, "\"")
             ? ""
             : "names and \"#RRGGBB\" colors go in plain quotes, and true and false are lowercase";
}

/// Where the last quote is of the text that opens at @p start.
std::size_t endOfQuoted(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const std::string_view mark = text.substr(start, text.substr(start).starts_with(triple) ? 3 : 1);
  std::size_t at = start + mark.size();
  for (; at < text.size() && !text.substr(at).starts_with(mark); ++at) {
    if (quote == '"' && text[at] == '\\') ++at;
  }
  // Three quotes may be followed by more, which then belong to the text.
  return mark.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
}

/// The first place in @p text at which a key has too many parts, if there is one. @p text ends in LF.
std::optional<std::size_t> findEndlessKey(std::string_view text) {
  std::ptrdiff_t dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '#') at = text.find('\n', at);
    const char letter = text[at];
    if (letter == '"' || letter == '\'') at = endOfQuoted(text, at);
    if (letter == ',' || letter == '=' || letter == '\n') dots = 0;
    if (letter == '.' && text[at + 1] != '.' && ++dots > mostDotsInKey) return at;
  }
  return std::nullopt;
}

}  // namespace

cTomlValue parseToml(const std::filesystem::path& path) {
  // Going by lines gives a scene the line ends and the errors of every other text format.
  cLineReader reader{path};
  std::string text;
  std::vector<std::size_t> lineStarts;
  while (reader.nextLine()) {
    lineStarts.push_back(text.size());
    text.append(reader.restOfLine()).append("\n");
  }
  if (const std::optional<std::size_t> place = findEndlessKey(text)) {
    const auto line = std::ranges::upper_bound(lineStarts, *place) - lineStarts.begin();
    throw reader.errorOn(static_cast<std::size_t>(line), "a key has too many parts");
  }
  try {
    return convert(toml::parse(text), "scene", path);
  } catch (const toml::parse_error& error) {
    const std::size_t number = std::min<std::size_t>(error.source().begin.line, lineStarts.size());
    const std::string_view rest = std::string_view{text}.substr(number > 0 ? lineStarts[number - 1] : 0);
    std::string_view says = error.description();
    const std::string fix = fixFor(says, rest.substr(0, rest.find('\n')));
    if (says.starts_with("Error while parsing")) says.remove_prefix(says.find(": ") + 2);
    throw cError(path, number,
                 std::string{"this is not TOML ("}.append(says).append(fix.empty() ? ")" : "): ") + fix);
  }
}

}  // namespace raywick
