"""Builds the site, with the course, the manual and the API, in FOLDER/html, and checks its links."""

import argparse
import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from check_links import broken_links
from excerpt import Fault
from site_pages import ROOT, Site, Text, as_page, page_name, plain

THEME = Path(os.environ.get("RAYWICK_THEME_DIR", "/usr/share/doxygen-awesome-css"))
KATEX = Path(os.environ.get("RAYWICK_KATEX_DIR", "/usr/share/javascript/katex"))

# Enumerations whose values need no comment: cKey::a is the A key.
SELF_EVIDENT = {"cKey"}

HEAD = """\
<link rel="icon" href="logo.svg"/>
<link rel="stylesheet" href="katex/katex.min.css"/>
<script src="katex/katex.min.js"></script>
<script src="site.js"></script>
"""
SEARCH = """\
<input id="query" type="search" placeholder="Words from the course, the manual or the API" aria-label="Search" autofocus/>
<div id="found"></div>
<script src="passages.js"></script>"""


def manual_files():
    """In the order of the README's table, and then the rest."""
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    listed = [ROOT / link for link in re.findall(r"^\| \[[^]]*\]\((docs/[^)#]*)\)", readme, re.MULTILINE)]
    return list(dict.fromkeys([*listed, *sorted(ROOT.glob("docs/*.md")), ROOT / "CHANGELOG.md"]))


def chapter(site, texts):
    return [text.page(site, before, after) for before, text, after in zip([None, *texts], texts, [*texts[1:], None])]


def manual_page(site, manual):
    def row(text):
        sections = " · ".join(html.escape(plain(title)) for title in re.findall("<h2>(.*?)</h2>", text.markup))
        return f'<tr><td nowrap><a href="{text.name}.html">{html.escape(text.title)}</a></td><td>{sections}</td></tr>'

    table = f'<div class="wide"><table><tr><th>Page</th><th>Sections</th></tr>{"".join(map(row, manual))}</table></div>'
    return as_page("manual", "The manual", site.html(table), [*(text.name for text in manual), "sources"])


def write_pages(folder):
    """Writes pages.dox and copies the pictures. Returns the passages to search."""
    front, course = Text(ROOT / "README.md"), Text(ROOT / "lessons/README.md")
    lessons = [Text(path) for path in sorted(ROOT.glob("lessons/[0-9]*/README.md"))]
    manual = [Text(path) for path in manual_files()]
    site = Site(folder, [text.path for text in [front, course, *lessons, *manual]])
    pages = [
        front.page(site),
        course.page(site, after=lessons[0], children=[lesson.name for lesson in lessons]),
        *chapter(site, lessons),
        manual_page(site, manual),
        *chapter(site, manual),
        as_page("find", "Search the text", site.html(SEARCH)),
    ]
    sources = sorted(site.sources)
    links = "".join(f'<li><a href="{page_name(path)}.html">{path.relative_to(ROOT)}</a></li>' for path in sources)
    pages.append(as_page("sources", "Quoted files", site.html(f"<ul>{links}</ul>"), map(page_name, sources)))
    pages += map(site.source_page, sources)
    (folder / "pages.dox").write_text("".join(pages), encoding="utf-8")
    return site.passages


def run_doxygen(folder):
    header = folder / "header.html"
    subprocess.run(["doxygen", "-w", "html", header, os.devnull, os.devnull], cwd=folder, check=True)
    header.write_text(header.read_text().replace("</head>", HEAD + "</head>"))
    environment = {**os.environ, "SITE": str(folder), "THEME": str(THEME)}
    if subprocess.run(["doxygen", "docs/site/Doxyfile"], cwd=ROOT, env=environment).returncode != 0:
        raise Fault("Doxygen has warnings")


def check_comments(folder):
    """Doxygen 1.9.4 has no warning for an enumerator or an empty struct without a comment."""
    bare = []
    for path in [*folder.glob("xml/group*.xml"), *folder.glob("xml/struct*.xml"), *folder.glob("xml/class*.xml")]:
        tree = ElementTree.parse(path)
        members = tree.findall(".//memberdef[@prot='public']")
        members = [member for member in members if member.findtext("name") not in SELF_EVIDENT]
        enumerators = [value for member in members for value in member.findall("enumvalue")]
        for thing in tree.findall("compounddef[@prot='public']") + enumerators:
            if thing.find("briefdescription/*") is None and thing.find("detaileddescription/*") is None:
                bare.append(f"{thing.findtext('name') or thing.findtext('compoundname')} is not documented")
    if bare:
        raise Fault("\n".join(bare))


def public_names(folder):
    """The address of each class, function, constant and member, by its name."""
    names = {}
    for compound in ElementTree.parse(folder / "names.xml").getroot():
        if compound.get("kind") not in ("group", "class", "struct"):
            continue
        scope = "" if compound.get("kind") == "group" else compound.findtext("name")
        if scope:
            names[scope] = compound.findtext("filename")
        for member in compound.findall("member"):
            name = (f"{scope}::" if scope else "") + member.findtext("name")
            names.setdefault(name, f"{member.findtext('anchorfile')}#{member.findtext('anchor')}")
    # A reader who looks up cVector wants tVector's page, and not the one line that defines the alias.
    aliases = [name for name in names if re.match("c[A-Z]", name) and f"t{name[1:]}" in names]
    return names | {alias: names[f"t{alias[1:]}"] for alias in aliases}


def link_names(page, names):
    """Links the public names in a page's prose. A name such as `length` may mean something else, and stays."""

    def linked(match):
        name = (match[1] or "").removesuffix("()")
        is_ours = name in names and re.search("[a-z][A-Z]", name)
        return f'<a href="{names[name]}">{match[0]}</a>' if is_ours else match[0]

    markup = page.read_text(encoding="utf-8")
    # Doxygen takes a variable such as `height` for the enumerator of that name.
    markup = re.sub(r'<a class="code hl_enumvalue"[^>]*>(\w+)</a>', r"\1", markup)
    page.write_text(re.sub(r"<a\b.*?</a>|<code>([\w:()]+)</code>", linked, markup, flags=re.DOTALL), encoding="utf-8")


def build(folder):
    pages = folder / "html"
    for made in [pages, folder / "parts", folder / "xml"]:
        shutil.rmtree(made, ignore_errors=True)
    (pages / "katex").mkdir(parents=True)
    for name in ["katex.min.css", "katex.min.js"]:
        shutil.copyfile(KATEX / name, pages / "katex" / name)
    shutil.copytree(KATEX / "fonts", pages / "katex/fonts")

    passages = write_pages(folder)
    run_doxygen(folder)
    check_comments(folder)
    names = public_names(folder)
    for page in [pages / "index.html", *pages.glob("lessons*.html"), *pages.glob("docs-*.html")]:
        link_names(page, names)
    passages += [{"title": name, "address": address, "text": ""} for name, address in sorted(names.items())]
    (pages / "passages.js").write_text(f"const passages = {json.dumps(passages)};\n")
    if broken := broken_links(pages, [passage["address"] for passage in passages]):
        raise Fault("\n".join(broken))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    try:
        build(parser.parse_args().folder.resolve())
    except (Fault, OSError) as fault:
        sys.exit(str(fault))
