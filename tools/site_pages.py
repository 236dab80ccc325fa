"""Turns the repository's Markdown into Doxygen pages.

cmark-gfm, which GitHub uses, renders the prose, so it reads alike in both places. Doxygen gets that as finished
HTML, and only the C++ listings as its own, to color them and link their names.
"""

import html
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

from excerpt import Fault

ROOT = Path(__file__).resolve().parent.parent
PICTURES = {".png", ".svg"}
CODE = {".cpp", ".hpp"}
ENTRANCES = """\
<nav class="neighbors entrances">
<a href="lessons.html">The lessons<small>One idea and one program each</small></a>
<a href="manual.html">The manual<small>Library, commands and formats</small></a>
<a href="modules.html">The API<small>Each public name, by layer</small></a>
</nav>"""

BLOCK = re.compile(
    r"(?:<!-- from (?P<source>[^\n]*?) -->\n)?"
    r'<pre><code(?: class="language-(?P<language>[^"]*)")?>(?P<text>.*?)</code></pre>',
    re.DOTALL,
)
INLINE_MATH = re.compile(r"\$<code>([^<]*)</code>\$|(?<![\w$])\$(?=\S)([^$<\n]*[^$<\s])\$(?![\w$])|<code>.*?</code>", re.DOTALL)


def plain(markup):
    return " ".join(html.unescape(re.sub(r"<!--.*?-->|<[^>]*>", "", markup)).split())


def page_name(path):
    """The name of the page for a file or a folder, which is also that of its HTML file."""
    parts = path.relative_to(ROOT).parts
    if parts == ("README.md",):
        return "index"
    name = "-".join(parts).removesuffix("-README.md").removesuffix(".md")
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")


def as_page(name, title, body, children=()):
    # With an ordinary space, Doxygen takes "18. " for the start of a list.
    title = re.sub(r"[\\@&$#<>%]", r"\\\g<0>", title).replace(". ", ".\N{NO-BREAK SPACE}")
    lines = [f"@mainpage {title}" if name == "index" else f"@page {name} {title}", "", "@details", *body.splitlines()]
    if children:
        lines += ['<div class="subpages">', *(f"@subpage {child}" for child in children), "</div>"]
    return "".join(f"/// {line}\n" for line in lines) + "\n"


class Site:
    """What the pages refer to: `texts` are Markdown files, and the other files become pages as they are linked."""

    def __init__(self, folder, texts):
        self.folder, self.texts = folder, set(texts)
        self.sources = set()
        self.passages = []
        self.part_count = 0

    def part(self, text, suffix):
        """Doxygen reads each part from a file of its own, so nothing in it is taken for a command."""
        self.part_count += 1
        path = self.folder / f"parts/{self.part_count}{suffix}"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return f'"{path}"'

    def html(self, markup):
        return f"@htmlinclude[block] {self.part(markup, '.html')}\n" if markup else ""

    def listing(self, text, is_code):
        if is_code:
            return f"@include {self.part(text, '.cpp')}\n"
        return self.html(f'<pre class="fragment">{html.escape(text)}</pre>')

    def address(self, base, link):
        """Where a link in the folder `base` leads on the site."""
        if re.match(r"[a-z]+:|#", link):
            return link
        file, sign, anchor = link.partition("#")
        path = (base / unquote(html.unescape(file))).resolve()
        if not path.exists() or not path.is_relative_to(ROOT):
            raise Fault(f"the link to {link} leads nowhere")
        if path / "README.md" in self.texts:
            path /= "README.md"
        if path.suffix in PICTURES:
            # They keep their folders, since each lesson has a picture.png.
            copy = self.folder / "html" / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            return path.relative_to(ROOT).as_posix()
        if path not in self.texts:
            self.sources.add(path)
            self.sources.update(files_in(path))
        return f"{page_name(path)}.html{sign}{anchor}"

    def source_page(self, path):
        if path.is_dir():
            links = (f'<li><a href="{page_name(file)}.html">{html.escape(file.name)}</a></li>' for file in files_in(path))
            body = self.html(f"<ul>{''.join(links)}</ul>")
        else:
            body = self.listing(path.read_text(encoding="utf-8", errors="replace"), path.suffix in CODE)
        return as_page(page_name(path), path.relative_to(ROOT).as_posix(), body)


def files_in(path):
    return sorted(file for file in path.rglob("*") if file.is_file() and file.suffix not in PICTURES)


class Text:
    """One Markdown file."""

    def __init__(self, path):
        self.path, self.name = path, page_name(path)
        command = ["cmark-gfm", "--unsafe", "--extension", "table", "--extension", "autolink", path]
        markup = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
        title = re.match(r"<h1>(.*?)</h1>\n", markup)
        if not title:
            raise Fault(f"{path}: it should start with its title")
        self.title, self.markup = plain(title[1]), markup[title.end() :]

    def page(self, site, before=None, after=None, children=()):
        try:
            # A lesson's own last line of links gives way to the site's.
            markup = re.sub(r"<p>(?=[^\n]*>All lessons</a>)[^<]*<a(?:(?!<p>).)*</p>\n\Z", "", self.markup, flags=re.DOTALL)
            markup, sections = with_anchors(markup)
            self.add_passages(site, markup)
            body, end = site.html(ENTRANCES if self.name == "index" else contents(sections)), 0
            for block in BLOCK.finditer(markup):
                body += self.prose(site, markup[end : block.start()]) + self.block(site, block)
                end = block.end()
            body += self.prose(site, markup[end:]) + site.html(neighbors(before, after))
        except Fault as fault:
            raise Fault(f"{self.path}: {fault}") from None
        return as_page(self.name, self.title, body, children)

    def prose(self, site, markup):
        def typeset(match):
            tex = match[1] or match[2]
            return f'<span class="formula">{tex}</span>' if tex else match[0]

        markup = re.sub(r"<!--.*?-->", "", markup, flags=re.DOTALL)
        markup = re.sub(r'\b(href|src)="([^"]*)"', lambda m: f'{m[1]}="{site.address(self.path.parent, m[2])}"', markup)
        markup = markup.replace("<table>", '<div class="wide"><table>').replace("</table>", "</table></div>")
        return site.html(INLINE_MATH.sub(typeset, markup.replace("<p><img", '<p class="picture"><img')))

    def block(self, site, block):
        if block["language"] == "math":
            return site.html(f'<div class="formula">{block["text"]}</div>')
        caption = ""
        if block["source"] and re.match("output|errors", block["source"]):
            command = re.search('"(.*?)"', block["source"])
            caption = f"output of {html.escape(command[1])}" if command else "output"
        elif block["source"]:
            file = block["source"].partition(":")[0]
            shown = (self.path.parent / file).resolve().relative_to(ROOT)
            caption = f'<a href="{site.address(self.path.parent, file)}">{shown}</a>'
        listing = site.listing(html.unescape(block["text"]), block["language"] == "cpp")
        return (site.html(f'<div class="listed-from">{caption}</div>') if caption else "") + listing

    def add_passages(self, site, markup):
        markup = re.sub(r'<code class="language-math">.*?</code>', "", markup, flags=re.DOTALL)
        lead, *rest = re.split(r'<h\d class="heading" id="([^"]*)">(.*?)</h\d>', markup)
        site.passages.append({"title": self.title, "address": f"{self.name}.html", "text": plain(lead)})
        for anchor, heading, text in zip(rest[::3], rest[1::3], rest[2::3]):
            title = f"{self.title} › {plain(heading)}"
            site.passages.append({"title": title, "address": f"{self.name}.html#{anchor}", "text": plain(text)})


def with_anchors(markup):
    """Gives each heading the anchor that GitHub gives it. Also returns the anchor and title of each section."""
    stems, sections = [], []

    def anchored(heading):
        stem = re.sub(r"[^\w\- ]", "", plain(heading[2]).lower()).replace(" ", "-")
        anchor = f"{stem}-{stems.count(stem)}" if stem in stems else stem
        stems.append(stem)
        if heading[1] == "2":
            sections.append((anchor, plain(heading[2])))
        return f'<h{heading[1]} class="heading" id="{anchor}">{heading[2]}</h{heading[1]}>'

    return re.sub(r"<h([2-6])>(.*?)</h\1>", anchored, markup), sections


def contents(sections):
    links = "".join(f'<a href="#{anchor}">{html.escape(title)}</a>' for anchor, title in sections)
    return f'<nav class="on-this-page">{links}</nav>' if len(sections) > 2 else ""


def neighbors(before, after):
    def link(text, relation, word):
        if not text:
            return "<span></span>"
        return f'<a rel="{relation}" href="{text.name}.html"><small>{word}</small>{html.escape(text.title)}</a>'

    links = link(before, "prev", "Previous") + link(after, "next", "Next")
    return f'<nav class="neighbors">{links}</nav>' if before or after else ""
