#include "raywick/wire/mesh_header.hpp"

#include <array>
#include <charconv>

#include "raywick/base/error.hpp"
#include "raywick/base/words.hpp"
#include "raywick/wire/wire_model.hpp"

namespace raywick {
namespace {

/// The letters and digits of @p name in camelCase. Each use adds a word, so it never is a keyword.
std::string identifierOf(std::string_view name) {
  const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
  std::string identifier;
  bool startsWord = false;
  for (const char letter : lowercase(name)) {
    const bool isLetter = letter >= 'a' && letter <= 'z';
    if (isLetter) identifier += startsWord ? static_cast<char>(letter - 'a' + 'A') : letter;
    if (isDigit(letter)) identifier += letter;
    startsWord = !isLetter && !isDigit(letter) && !identifier.empty();
  }
  return identifier.empty() || isDigit(identifier.front()) ? "model" + identifier : identifier;
}

/// The shortest text that reads back as exactly @p value, in any locale.
template <class Number>
std::string digitsOf(Number value) {
  std::array<char, 32> digits{};  // The longest double takes 24.
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string literalOf(float value) {
  std::string text = digitsOf(value);
  return text.append(text.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}

std::string literalOf(std::uint32_t value) { return digitsOf(value); }

std::string literalOf(const cVector& v) {
  return '{' + literalOf(v.x) + ", " + literalOf(v.y) + ", " + literalOf(v.z) + '}';
}

std::string literalOf(const tEdge<std::uint32_t>& edge) {
  return '{' + literalOf(edge.from) + ", " + literalOf(edge.to) + '}';
}

/// The definition of a `std::array` of @p type, called @p name, that holds @p values.
template <class Value>
std::string arrayOf(const std::string& type, const std::string& name, std::span<const Value> values) {
  constexpr std::size_t lineWidth = 110;
  std::string text =
      "inline constexpr std::array<" + type + ", " + digitsOf(values.size()) + "> " + name + "{{";
  std::size_t column = lineWidth;
  for (const Value& value : values) {
    const std::string item = ' ' + literalOf(value) + ',';
    if (column + item.size() > lineWidth) {
      text += "\n ";
      column = 1;
    }
    text += item;
    column += item.size();
  }
  return text + "\n}};\n\n";
}

void checkCounts(const cWires& wires, const std::filesystem::path& source) {
  if (wires.edges.empty()) throw cError(source, 0, "there are no edges to export");
  if (std::max(wires.vertices.size(), wires.edges.size()) <= cWireMesh::maxCount) return;
  throw cError(source, 0,
               "it has " + digitsOf(wires.vertices.size()) + " points and " + digitsOf(wires.edges.size()) +
                   " edges, but an exported mesh has 16-bit indices, which allow " +
                   digitsOf(cWireMesh::maxCount) + " of each: simplify the model first");
}

}  // namespace

std::string meshHeader(const cScene& scene, const std::filesystem::path& source) {
  const cWires wires = wiresOf(scene);
  checkCounts(wires, source);
  const cWireModel model{wires};
  cBox bounds;
  for (const cVector& point : wires.vertices) bounds.grow(point);
  const std::string name = identifierOf(source.stem().string());

  // In quotes, a name can neither end the comment's line nor continue it.
  std::string text = "// Written by `raywick export` from " + inQuotes(source.filename().string()) + ".\n";
  if (scene.origin != cVectorD::O) {
    text += "// For the file's own coordinates, add (" + digitsOf(scene.origin.x) + ", " +
            digitsOf(scene.origin.y) + ", " + digitsOf(scene.origin.z) + ") to each point.\n";
  }
  text += "// clang-format off\n#pragma once\n\n#include <raywick/math.hpp>\n\n";
  text += arrayOf("raywick::cVector", name + "Points", model.mesh().points);
  text += arrayOf("raywick::cEdge", name + "Edges", model.mesh().edges);
  text += arrayOf("std::uint16_t", name + "EdgeTable", model.mesh().edgeTable);
  text += "inline constexpr raywick::cWireMesh " + name + "Mesh{" + name + "Points, " + name + "Edges, " +
          name + "EdgeTable};\n";
  text += "inline constexpr raywick::cBox " + name + "Bounds{" + literalOf(bounds.min) + ", " +
          literalOf(bounds.max) + "};\n";
  text += "inline constexpr raywick::cVector " + name + "Up" + literalOf(wires.up) + ";\n";
  return text + "// clang-format on\n";
}

}  // namespace raywick
