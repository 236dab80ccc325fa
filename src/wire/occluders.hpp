// Finding exactly where lines pass behind a surface, or through one.
#pragma once

#include "wire/facets.hpp"
#include "wire/seen_line.hpp"

namespace raywick {

/// All that can hide a line, sorted by where it is in the picture.
class cOccluders {
 public:
  explicit cOccluders(const cSeenSolids& solids);

  /// Takes what is hidden of `line` from `visible`. `lastCover` is for remembering what hid the line before.
  void hide(const cSeenLine& line, cRemainder& visible, std::optional<std::uint32_t>& lastCover) const;

 private:
  cSpan coveredBy(const cFacet& facet, const cSeenLine& line) const;
  cSpan hiddenBy(const cFacet& facet, const cSeenLine& line) const;

  const cSeenSolids& seen;
  cFacets facets;
  cBoxTree tree;  ///< Of the facets and then the rounds, in pixels and with depth as z.
};

}  // namespace raywick
