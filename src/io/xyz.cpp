/// @file
/// XYZ molecules: a count, a comment line, and then `element x y z` for each atom.

#include <algorithm>

#include "io/molecule.hpp"
#include "io/readers.hpp"

namespace raywick {
namespace {

constexpr std::size_t shortestAtom = std::string_view{"H 0 0 0\n"}.size();

/// Whether @p line is three or more numbers and nothing else, as a laser scanner saves a point.
bool isPoint(std::string_view line) {
  constexpr std::string_view separators = " \t,;";
  int numbers = 0;
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(separators));
    if (!word.empty() && !toNumber(word)) return false;
    numbers += word.empty() ? 0 : 1;
    line.remove_prefix(std::min(word.size() + 1, line.size()));
  }
  return numbers >= 3;
}

cError pointCloudError(const cLineReader& reader) {
  return reader.error(
      "this seems to be a point cloud, not a molecule: an XYZ molecule has a count of atoms, a comment line, "
      "and then an element with x, y and z on each line");
}

/// Whether the rest of the line is a word and then three numbers.
bool readsAsAtom(cLineReader& reader) {
  reader.word();
  return toNumber(reader.word()) && toNumber(reader.word()) && toNumber(reader.word());
}

std::size_t readAtomCount(cLineReader& reader) {
  if (isPoint(reader.restOfLine())) throw pointCloudError(reader);
  if (toInteger(reader.peekWord())) return reader.count("the count of atoms", shortestAtom);
  const cError noCount = reader.expected("the count of atoms");
  // A point cloud may begin with the names of its columns.
  if (reader.nextFilledLine() && isPoint(reader.restOfLine())) throw pointCloudError(reader);
  throw cError{noCount};
}

/// Extended XYZ names its columns in the comment, as in `Properties=species:S:1:pos:R:3`.
void checkColumns(const cLineReader& reader) {
  const std::string comment = lowercase(reader.restOfLine());
  const std::size_t list = comment.find("properties=");
  const std::size_t position = comment.find("pos:r:3", list);
  if (position == std::string::npos) return;
  constexpr int colonsPerColumn = 3;
  if (std::ranges::count(comment.substr(list, position - list), ':') != colonsPerColumn) {
    throw reader.error(
        "the columns must begin with the element and then its position: Properties=species:S:1:pos:R:3");
  }
}

/// Reads a symbol, an atomic number, or a label that begins with a symbol, such as C12 or OW.
const cElement* readElement(cLineReader& reader) {
  const std::string_view label = reader.peekWord();
  const cElement* element = nullptr;
  if (const std::optional<double> number = toNumber(label)) {
    const auto whole = static_cast<std::int64_t>(std::clamp(*number, 0.0, 1000.0));
    if (static_cast<double>(whole) != *number) throw pointCloudError(reader);
    element = elementWithNumber(whole);
  } else {
    const std::string_view letters = lettersOf(label);
    if (letters.size() > 3) throw reader.expected("an element's symbol or atomic number");
    element = elementWithSymbol(letters);
    if (element == nullptr) {
      element = organicElementOf(letters);
      if (element != nullptr) reader.warn(inQuotes(letters) + " is taken for " + inQuotes(element->symbol));
    }
  }
  if (element == nullptr) reader.warn(unknownElementWarning(label));
  reader.word();
  return element != nullptr ? element : &unknownElement;
}

void checkWhatFollows(cLineReader& reader, std::size_t count) {
  if (!reader.nextFilledLine()) return;
  const std::string_view first = reader.peekWord();
  const bool isElement = toInteger(first) || elementWithSymbol(lettersOf(first)) != nullptr;
  if (readsAsAtom(reader) && isElement) {
    throw reader.error("there are more atoms than the count of " + std::to_string(count) + " says");
  }
  reader.warn(toInteger(first) ? "the file has more frames, and only the first is read"
                               : "what follows the atoms is skipped");
}

}  // namespace

cSceneFile readXyz(const std::filesystem::path& path, const cLoadOptions& options) {
  cLineReader reader{path};
  const std::size_t count = reader.nextFilledLine() ? readAtomCount(reader) : 0;
  const std::size_t countLine = reader.lineNumber();
  reader.nextLine();
  checkColumns(reader);
  const bool commentIsAtom = readsAsAtom(reader);

  cExtent extent{reader};
  std::vector<cAtom> atoms;
  atoms.reserve(count);
  while (atoms.size() < count) {
    if (!reader.nextFilledLine()) {
      throw reader.errorOn(countLine, "the count of atoms is " + std::to_string(count) +
                                          ", but the file has " + std::to_string(atoms.size()) +
                                          (commentIsAtom ? ": a comment line must follow the count" : ""));
    }
    const cElement* const element = readElement(reader);
    const cVectorD center{reader.number("an atom's x"), reader.number("an atom's y"),
                          reader.number("an atom's z")};
    extent.addModel(center, element->radius);
    atoms.push_back({center, element});
  }
  checkWhatFollows(reader, count);
  return moleculeScene(atoms, extent, reader, options.style);
}

}  // namespace raywick
