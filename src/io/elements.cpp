#include "io/elements.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "raywick/base/words.hpp"

namespace raywick {
namespace {

/// By atomic number. Radii are Bondi's (1964) where he gives one, else those of Mantina and others (2009) for
/// the main groups and of Alvarez (2013) for the other metals, and 2 where none is known. Colors are the CPK
/// colors as Jmol has them, which end at meitnerium: the elements after it share its color.
constexpr std::array<cElement, 118> periodicTable{{
    {"H", 1.20F, 0xFFFFFF},  {"He", 1.40F, 0xD9FFFF}, {"Li", 1.82F, 0xCC80FF}, {"Be", 1.53F, 0xC2FF00},
    {"B", 1.92F, 0xFFB5B5},  {"C", 1.70F, 0x909090},  {"N", 1.55F, 0x3050F8},  {"O", 1.52F, 0xFF0D0D},
    {"F", 1.47F, 0x90E050},  {"Ne", 1.54F, 0xB3E3F5}, {"Na", 2.27F, 0xAB5CF2}, {"Mg", 1.73F, 0x8AFF00},
    {"Al", 1.84F, 0xBFA6A6}, {"Si", 2.10F, 0xF0C8A0}, {"P", 1.80F, 0xFF8000},  {"S", 1.80F, 0xFFFF30},
    {"Cl", 1.75F, 0x1FF01F}, {"Ar", 1.88F, 0x80D1E3}, {"K", 2.75F, 0x8F40D4},  {"Ca", 2.31F, 0x3DFF00},
    {"Sc", 2.58F, 0xE6E6E6}, {"Ti", 2.46F, 0xBFC2C7}, {"V", 2.42F, 0xA6A6AB},  {"Cr", 2.45F, 0x8A99C7},
    {"Mn", 2.45F, 0x9C7AC7}, {"Fe", 2.44F, 0xE06633}, {"Co", 2.40F, 0xF090A0}, {"Ni", 1.63F, 0x50D050},
    {"Cu", 1.40F, 0xC88033}, {"Zn", 1.39F, 0x7D80B0}, {"Ga", 1.87F, 0xC28F8F}, {"Ge", 2.11F, 0x668F8F},
    {"As", 1.85F, 0xBD80E3}, {"Se", 1.90F, 0xFFA100}, {"Br", 1.85F, 0xA62929}, {"Kr", 2.02F, 0x5CB8D1},
    {"Rb", 3.03F, 0x702EB0}, {"Sr", 2.49F, 0x00FF00}, {"Y", 2.75F, 0x94FFFF},  {"Zr", 2.52F, 0x94E0E0},
    {"Nb", 2.56F, 0x73C2C9}, {"Mo", 2.45F, 0x54B5B5}, {"Tc", 2.44F, 0x3B9E9E}, {"Ru", 2.46F, 0x248F8F},
    {"Rh", 2.44F, 0x0A7D8C}, {"Pd", 1.63F, 0x006985}, {"Ag", 1.72F, 0xC0C0C0}, {"Cd", 1.58F, 0xFFD98F},
    {"In", 1.93F, 0xA67573}, {"Sn", 2.17F, 0x668080}, {"Sb", 2.06F, 0x9E63B5}, {"Te", 2.06F, 0xD47A00},
    {"I", 1.98F, 0x940094},  {"Xe", 2.16F, 0x429EB0}, {"Cs", 3.43F, 0x57178F}, {"Ba", 2.68F, 0x00C900},
    {"La", 2.98F, 0x70D4FF}, {"Ce", 2.88F, 0xFFFFC7}, {"Pr", 2.92F, 0xD9FFC7}, {"Nd", 2.95F, 0xC7FFC7},
    {"Pm", 2.00F, 0xA3FFC7}, {"Sm", 2.90F, 0x8FFFC7}, {"Eu", 2.87F, 0x61FFC7}, {"Gd", 2.83F, 0x45FFC7},
    {"Tb", 2.79F, 0x30FFC7}, {"Dy", 2.87F, 0x1FFFC7}, {"Ho", 2.81F, 0x00FF9C}, {"Er", 2.83F, 0x00E675},
    {"Tm", 2.79F, 0x00D452}, {"Yb", 2.80F, 0x00BF38}, {"Lu", 2.74F, 0x00AB24}, {"Hf", 2.63F, 0x4DC2FF},
    {"Ta", 2.53F, 0x4DA6FF}, {"W", 2.57F, 0x2194D6},  {"Re", 2.49F, 0x267DAB}, {"Os", 2.48F, 0x266696},
    {"Ir", 2.41F, 0x175487}, {"Pt", 1.75F, 0xD0D0E0}, {"Au", 1.66F, 0xFFD123}, {"Hg", 1.55F, 0xB8B8D0},
    {"Tl", 1.96F, 0xA6544D}, {"Pb", 2.02F, 0x575961}, {"Bi", 2.07F, 0x9E4FB5}, {"Po", 1.97F, 0xAB5C00},
    {"At", 2.02F, 0x754F45}, {"Rn", 2.20F, 0x428296}, {"Fr", 3.48F, 0x420066}, {"Ra", 2.83F, 0x007D00},
    {"Ac", 2.80F, 0x70ABFA}, {"Th", 2.93F, 0x00BAFF}, {"Pa", 2.88F, 0x00A1FF}, {"U", 1.86F, 0x008FFF},
    {"Np", 2.82F, 0x0080FF}, {"Pu", 2.81F, 0x006BFF}, {"Am", 2.83F, 0x545CF2}, {"Cm", 3.05F, 0x785CE3},
    {"Bk", 3.40F, 0x8A4FE3}, {"Cf", 3.05F, 0xA136D4}, {"Es", 2.70F, 0xB31FD4}, {"Fm", 2.00F, 0xB31FBA},
    {"Md", 2.00F, 0xB30DA6}, {"No", 2.00F, 0xBD0D87}, {"Lr", 2.00F, 0xC70066}, {"Rf", 2.00F, 0xCC0059},
    {"Db", 2.00F, 0xD1004F}, {"Sg", 2.00F, 0xD90045}, {"Bh", 2.00F, 0xE00038}, {"Hs", 2.00F, 0xE6002E},
    {"Mt", 2.00F, 0xEB0026}, {"Ds", 2.00F, 0xEB0026}, {"Rg", 2.00F, 0xEB0026}, {"Cn", 2.00F, 0xEB0026},
    {"Nh", 2.00F, 0xEB0026}, {"Fl", 2.00F, 0xEB0026}, {"Mc", 2.00F, 0xEB0026}, {"Lv", 2.00F, 0xEB0026},
    {"Ts", 2.00F, 0xEB0026}, {"Og", 2.00F, 0xEB0026},
}};

/// In picometers, by atomic number, from Cordero and others (2008). Their table ends at curium.
constexpr std::array<int, 96> covalentRadii{
    31,  28,  128, 96,  84,  76,  71,  66,  57,  58,  166, 141, 121, 111, 107, 105, 102, 106, 203, 176,
    170, 160, 153, 139, 139, 132, 126, 124, 132, 122, 122, 120, 119, 120, 120, 116, 220, 195, 190, 175,
    164, 154, 147, 146, 142, 139, 145, 144, 142, 139, 139, 138, 139, 140, 244, 215, 207, 204, 203, 201,
    199, 198, 198, 196, 194, 192, 192, 189, 190, 187, 187, 175, 170, 162, 151, 144, 141, 136, 136, 132,
    145, 146, 148, 140, 150, 150, 260, 221, 215, 206, 200, 196, 190, 187, 180, 169};

bool isLetter(char letter) { return (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z'); }

}  // namespace

const cElement* elementWithSymbol(std::string_view symbol) {
  if (equalIgnoringCase(symbol, "D") || equalIgnoringCase(symbol, "T")) symbol = "H";
  for (const cElement& element : periodicTable) {
    if (equalIgnoringCase(symbol, element.symbol)) return &element;
  }
  return nullptr;
}

const cElement* elementWithNumber(std::int64_t atomicNumber) {
  if (atomicNumber < 1 || atomicNumber > std::ssize(periodicTable)) return nullptr;
  return &periodicTable[static_cast<std::size_t>(atomicNumber - 1)];
}

double covalentRadiusOf(const cElement& element) {
  const cElement& listed = &element == &unknownElement ? *elementWithSymbol("C") : element;
  const auto index = static_cast<std::size_t>(&listed - periodicTable.data());
  return covalentRadii[std::min(index, covalentRadii.size() - 1)] / 100.0;
}

std::string_view lettersOf(std::string_view name) {
  const std::string_view::iterator first = std::ranges::find_if(name, isLetter);
  return {first, std::find_if_not(first, name.end(), isLetter)};
}

const cElement* organicElementOf(std::string_view letters) {
  const std::string first = lowercase(letters.substr(0, 1));
  return first.find_first_of("hcnops") == 0 ? elementWithSymbol(first) : nullptr;
}

}  // namespace raywick
