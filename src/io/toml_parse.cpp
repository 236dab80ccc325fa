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
constexpr std::ptrdiff_t mostDotsInKey = 64;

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

bool hasEndlessKey(std::string_view line) {
  std::ptrdiff_t dots = 0;
  for (std::size_t at = 0; at + 1 < line.size() && dots <= mostDotsInKey && line.front() != '#'; ++at) {
    if (line[at] == ',' || line[at] == '=') dots = 0;
    if (line[at] == '.' && line[at + 1] != '.') ++dots;
  }
  return dots > mostDotsInKey;
}

}  // namespace

cTomlValue parseToml(const std::filesystem::path& path) {
  // Going by lines gives a scene the line ends and the errors of every other text format.
  cLineReader reader{path};
  std::string text;
  std::vector<std::size_t> lineStarts;
  while (reader.nextLine()) {
    if (hasEndlessKey(reader.restOfLine())) throw reader.error("a key has too many parts");
    lineStarts.push_back(text.size());
    text.append(reader.restOfLine()).append("\n");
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
