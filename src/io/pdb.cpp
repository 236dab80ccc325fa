/// @file
/// Protein Data Bank files: `ATOM` and `HETATM` records, whose values are found by their columns.

#include <algorithm>
#include <array>
#include <utility>

#include "io/molecule.hpp"
#include "io/readers.hpp"

namespace raywick {
namespace {

/// A place in a record. Columns count from 1, as in the format's description.
struct cColumns {
  std::size_t first;
  std::size_t last;

  /// What @p record has there, which is less or nothing if it ends early.
  std::string_view of(std::string_view record) const {
    return record.substr(std::min(first - 1, record.size()), last - first + 1);
  }
};

constexpr cColumns kindColumns{1, 6};
constexpr cColumns nameColumns{13, 16};
constexpr cColumns alternativeColumn{17, 17};
constexpr cColumns residueColumns{18, 20};
constexpr cColumns elementColumns{77, 78};

/// Ions under the names that the CHARMM force field gives them, and their symbols.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> ionNames{
    {{"SOD", "Na"}, {"POT", "K"}, {"CAL", "Ca"}, {"CLA", "Cl"}}};

/// Whether @p record is of this @p kind. A serial number past 99999 may run into its columns.
bool isKind(std::string_view record, std::string_view kind) {
  return equalIgnoringCase(lettersOf(kindColumns.of(record)), kind) &&
         equalIgnoringCase(record.substr(0, kind.size()), kind);
}

bool isAtom(std::string_view record) { return isKind(record, "ATOM") || isKind(record, "HETATM"); }

/// Pasted text can have unseen bytes before a record's name. Passing over that line would lose an atom.
bool hidesAtom(std::string_view record) {
  return !isPrintable(record.front()) &&
         (record.find("ATOM ") != std::string_view::npos || record.find("HETATM") != std::string_view::npos);
}

double readCoordinate(const cLineReader& reader, std::string_view axis, cColumns columns) {
  const std::string_view record = reader.restOfLine();
  const std::string_view field = trimmed(columns.of(record));
  const bool isWhole = record.size() >= columns.last;
  double value = 0;
  if (isWhole && !field.empty() && readLeadingNumber(field, value) == field.size()) return value;
  throw reader.error("expected a number for an atom's " + std::string{axis} + " in columns " +
                     std::to_string(columns.first) + " to " + std::to_string(columns.last) + ", but " +
                     (isWhole ? "found " + inQuotes(columns.of(record)) : "the line ends"));
}

cVectorD readCenter(const cLineReader& reader) {
  const std::string_view record = reader.restOfLine();
  if (trimmed(record).find('\t') != std::string_view::npos) {
    throw reader.error("an atom's values are found by their columns, so its line must have spaces, not tabs");
  }
  // If x has slid to the left, what remains of it could still pass for a number.
  if (!trimmed(cColumns{30, 30}.of(record)).empty()) {
    throw reader.error("the columns are out of place: an atom's x must be within columns 31 to 38 of " +
                       inQuotes(record));
  }
  return {readCoordinate(reader, "x", {31, 38}), readCoordinate(reader, "y", {39, 46}),
          readCoordinate(reader, "z", {47, 54})};
}

/// The element that an atom's name stands for, or null. By the standard, a symbol ends in column 14, so
/// " CA " is an alpha carbon and "CA  " is calcium. That helps only in a file whose @p namesAreAligned.
const cElement* elementFromName(std::string_view record, bool namesAreAligned) {
  const std::string_view name = nameColumns.of(record);
  const std::string_view letters = lettersOf(name);
  const cElement* const twoLetter = elementWithSymbol(letters.substr(0, 2));

  // A lone ion is a residue of its own, with the same name.
  if (equalIgnoringCase(letters, lettersOf(residueColumns.of(record)))) {
    for (const auto& [ionName, symbol] : ionNames) {
      if (equalIgnoringCase(letters, ionName)) return elementWithSymbol(symbol);
    }
    if (twoLetter != nullptr) return twoLetter;
  }

  const cElement* const organic = organicElementOf(letters);
  if (organic == nullptr) return twoLetter != nullptr ? twoLetter : elementWithSymbol(letters.substr(0, 1));
  if (equalIgnoringCase(letters, "CL") || equalIgnoringCase(letters, "SE")) return twoLetter;
  // A name of four letters, such as HG11, starts in column 13 whatever its element.
  const bool standsLeft = name.starts_with(letters) && name.ends_with(' ');
  return twoLetter != nullptr && namesAreAligned && standsLeft && isKind(record, "HETATM") ? twoLetter
                                                                                           : organic;
}

/// The line of an atom with no element, kept until the whole model shows how its names are laid out.
struct cRecord {
  std::string text;
  std::size_t line;
  std::size_t atom;
};

void warnOfMoreModels(cLineReader& reader) {
  while (reader.nextFilledLine()) {
    if (!isAtom(reader.restOfLine())) continue;
    reader.warn("the file has more models, and only the first is read");
    return;
  }
}

}  // namespace

cSceneFile readPdb(const std::filesystem::path& path, const cLoadOptions& options) {
  cLineReader reader{path};
  cExtent extent{reader};
  std::vector<cAtom> atoms;
  atoms.reserve(reader.size() / elementColumns.last);  // A whole record is at least that long.
  std::vector<cRecord> records;
  bool namesAreAligned = false;
  while (reader.nextFilledLine()) {
    const std::string_view record = reader.restOfLine();
    if (isAtom(record)) {
      const cElement* const element = elementWithSymbol(trimmed(elementColumns.of(record)));
      const cVectorD center = readCenter(reader);
      if (element == nullptr) records.push_back({std::string{record}, reader.lineNumber(), atoms.size()});
      atoms.push_back({center, element, alternativeColumn.of(record).front()});
      namesAreAligned = namesAreAligned || nameColumns.of(record).starts_with(' ');
      extent.addModel(center, unknownElement.radius);
    } else if (hidesAtom(record)) {
      throw reader.expected("ATOM or HETATM at the start of the line");
    } else if (!atoms.empty() &&
               (isKind(record, "ENDMDL") || isKind(record, "MODEL") || isKind(record, "END"))) {
      break;
    }
  }

  for (const auto& [record, line, index] : records) {
    const cElement* const element = elementFromName(record, namesAreAligned);
    if (element == nullptr) reader.warnOn(line, unknownElementWarning(trimmed(nameColumns.of(record))));
    atoms[index].element = element != nullptr ? element : &unknownElement;
  }
  warnOfMoreModels(reader);
  return moleculeScene(atoms, extent, reader, options.style);
}

}  // namespace raywick
