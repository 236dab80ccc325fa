"""Plants faults in a small site, and sees that the check of links names each."""

import tempfile
import unittest
from pathlib import Path

from check_links import broken_links
from site_pages import with_anchors


class Links(unittest.TestCase):
    def faults(self, markup, addresses=()):
        with tempfile.TemporaryDirectory() as name:
            site = Path(name) / "site"
            site.mkdir()
            (site / "index.html").write_text(markup)
            (site / "other.html").write_text('<h2 id="here"></h2><a name="there"></a>')
            (site / "a b.png").touch()
            (site.parent / "outside.png").touch()
            return broken_links(site, addresses)

    def test_sound_links_pass(self):
        links = ["other.html#here", "other.html#there", "#top", "https://example.org/"]
        markup = '<img id="top" src="a%20b.png">' + "".join(f'<a href="{link}"></a>' for link in links)
        self.assertEqual(self.faults(markup), [])

    def test_each_fault_is_named(self):
        for markup, fault in {
            '<a href="gone.html">': "gone.html is not in the site",
            '<a href="other.html#gone">': "other.html#gone has no such anchor",
            '<a href="#gone">': "#gone has no such anchor",
            '<img src="gone.png">': "gone.png is not in the site",
            '<img src="../outside.png">': "../outside.png is not in the site",
            '<script src="https://example.org/a.js"></script>': "https://example.org/a.js needs the network",
        }.items():
            self.assertEqual(self.faults(markup), [f"index.html: {fault}"])
        self.assertEqual(self.faults("", ["other.html#gone"]), ["index.html: other.html#gone has no such anchor"])

    def test_anchors_are_those_of_github(self):
        _, sections = with_anchors("<h2>Grid map, <code>.cub</code></h2><h2>Errors</h2><h2>Errors</h2>")
        self.assertEqual([anchor for anchor, _ in sections], ["grid-map-cub", "errors", "errors-1"])
