"""Finds a built site's broken links, anchors and pictures, and whatever it would load from the network."""

import os
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.anchors, self.links, self.loads = set(), set(), set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id" or (tag, name) == ("a", "name"):
                self.anchors.add(value)
            elif name in ("href", "src") and not value.startswith("javascript:"):
                (self.links if tag in ("a", "area") else self.loads).add(value)


def broken_links(folder, addresses=()):
    """A line for each fault. `addresses` are further links, as if from the front page."""
    pages = {os.path.normpath(path): Page(path) for path in folder.rglob("*.html")}
    front = pages[os.path.normpath(folder / "index.html")]
    front.links.update(addresses)
    # The tree at the side is built from these scripts.
    for script in folder.glob("*.js"):
        if script.read_text(encoding="utf-8").startswith("var ") or script.name == "navtreedata.js":
            front.links.update(re.findall(r'"([\w-]+\.html(?:#\w+)?)"', script.read_text(encoding="utf-8")))

    faults = []
    for path, page in sorted(pages.items()):
        for link in sorted(page.links | page.loads):
            parts = urlsplit(link)
            target = os.path.normpath(os.path.join(os.path.dirname(path), unquote(parts.path))) if parts.path else path
            if parts.scheme or parts.netloc:
                fault = "needs the network" if link in page.loads else None
            elif not os.path.isfile(target) or not target.startswith(os.path.join(folder, "")):
                fault = "is not in the site"
            elif parts.fragment and target in pages and unquote(parts.fragment) not in pages[target].anchors:
                fault = "has no such anchor"
            else:
                fault = None
            if fault:
                faults.append(f"{os.path.relpath(path, folder)}: {link} {fault}")
    return faults
