// Typesets the formulas, and searches the texts. Doxygen's own box, which this joins, knows only names.
"use strict";

const maxResults = 50;
const charactersBefore = 60;
const charactersAfter = 140;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// `passages` comes from passages.js: a title, an address and a text for each section and each name.
function showResults(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const count = (text) => words.filter((word) => text.toLowerCase().includes(word)).length;
  const found = passages.filter(({ title, text }) => words.length > 0 && count(`${title} ${text}`) === words.length);
  found.sort((a, b) => count(b.title) - count(a.title));
  const results = found.slice(0, maxResults).map(({ title, address, text }) => {
    const at = text.toLowerCase().indexOf(words[0]);
    const [from, to] = at < 0 ? [0, 0] : [at, at + words[0].length];
    const before = (from > charactersBefore ? "…" : "") + text.slice(Math.max(0, from - charactersBefore), from);
    const after = text.slice(to, to + charactersAfter) + (to + charactersAfter < text.length ? "…" : "");
    return element("p", {}, element("a", { href: address }, title), before, element("b", {}, text.slice(from, to)), after);
  });
  const summary = found.length > maxResults ? `The first ${maxResults} of ${found.length}` : `${found.length} found`;
  document.getElementById("found").replaceChildren(element("p", {}, words.length > 0 ? summary : ""), ...results);
}

document.addEventListener("DOMContentLoaded", () => {
  for (const formula of document.querySelectorAll(".formula")) {
    katex.render(formula.textContent, formula, { displayMode: formula.tagName === "DIV", throwOnError: false });
  }
  const query = document.getElementById("query");
  if (!query) return;
  query.value = new URLSearchParams(location.search).get("for") ?? "";
  query.addEventListener("input", () => showResults(query.value));
  showResults(query.value);
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.id === "MSearchField") location.href = `find.html?for=${encodeURIComponent(target.value)}`;
});
