"""Opens each page of the built site in headless Chromium, from files and with no network, and tries both searches."""

import argparse
import base64
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE_SECONDS = 20  # It only keeps a failure from hanging.

PAGE_FAULTS = """Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]).then(() => [
  ...[...document.images].filter((image) => !image.naturalWidth).map((image) => `${image.src} does not show`),
  ...[...document.querySelectorAll(".formula")].filter((formula) => !formula.querySelector(".katex")
    || formula.querySelector(".katex-error, mstyle[mathcolor='#cc0000']"))
    .map((formula) => `not typeset: ${formula.textContent}`),
  ...[...document.fonts].filter((font) => font.status === "error").map((font) => `the font ${font.family} is missing`),
])"""


class Browser:
    """Speaks the DevTools protocol, which Chromium reads from descriptor 3 and answers on 4."""

    def __init__(self, profile):
        # Chromium refuses to start its sandbox as root.
        options = ["--no-sandbox"] if os.geteuid() == 0 else []
        options += ["--headless", "--remote-debugging-pipe", f"--user-data-dir={profile}"]
        options += ["--host-resolver-rules=MAP * ~NOTFOUND"]
        command = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *options]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.unread, self.calls, self.session, self.faults = b"", 0, {}, []
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ["Page", "Runtime", "Log"]:
            self.call(f"{domain}.enable")
        self.call("Emulation.setDeviceMetricsOverride", width=1400, height=1000, deviceScaleFactor=1, mobile=False)

    def close(self):
        self.process.stdin.close()
        self.process.wait()

    def next_message(self):
        while b"\0" not in self.unread:
            self.unread += self.process.stdout.read1() or sys.exit("Chromium ended early")
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.next_message()).get("id") != self.calls:
            if message.get("method") == "Runtime.exceptionThrown":
                details = message["params"]["exceptionDetails"]
                self.faults.append(details.get("exception", {}).get("description", details["text"]))
            elif message.get("method") == "Log.entryAdded" and message["params"]["entry"]["level"] == "error":
                self.faults.append("{text} {url}".format_map({"url": "", **message["params"]["entry"]}))
        return message.get("result", {})

    def value(self, script, **where):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True, **where)
        return answer.get("result", {}).get("value")

    def expect(self, what, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                self.faults.append(f"never happened: {what}")
                return
            time.sleep(0.02)

    def open(self, page):
        self.call("Page.navigate", url=page.as_uri())
        loaded = f"location.href === {json.dumps(page.as_uri())} && document.readyState === 'complete'"
        self.expect("it loads", lambda: self.value(loaded))
        # Doxygen fetches the tree's scripts only now, so the sidebar is empty for a moment.
        self.expect("the sidebar fills", lambda: self.value("document.querySelector('#nav-tree .item') !== null"))

    def press(self, *keys):
        for key in keys:
            code = 13 if key == "Enter" else ord(key.upper())
            text = {} if key == "Enter" else {"text": key}
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=code, **text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)

    def text_of_frames(self):
        frames = self.call("Page.getFrameTree")["frameTree"].get("childFrames", [])
        worlds = [self.call("Page.createIsolatedWorld", frameId=child["frame"]["id"]) for child in frames]
        contexts = [world["executionContextId"] for world in worlds if world]
        return "".join(self.value("document.body?.innerText", contextId=context) or "" for context in contexts)

    def photograph(self, file):
        file.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))


def enter_search_box(browser, page):
    browser.open(page)
    # A script makes the box after the page has loaded.
    focus = "document.getElementById('MSearchField')?.focus(), document.activeElement.id"
    browser.expect("there is a search box", lambda: browser.value(focus) == "MSearchField")


def try_searches(browser, site):
    enter_search_box(browser, site / "index.html")
    browser.press(*"transformp")
    browser.expect("the box suggests transformPoints", lambda: "transformPoints" in browser.text_of_frames())

    enter_search_box(browser, site / "manual.html")
    browser.press(*"lambert law", "Enter")
    found = "document.querySelector(\"#found a[href^='lessons-07']\") !== null"
    browser.expect("Enter finds Lambert's law in lesson 07", lambda: browser.value(found))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder with index.html")
    parser.add_argument("--screenshots", type=Path, help="a folder for a picture of each page")
    options = parser.parse_args()
    site, faults, formulas = options.site.resolve(), [], 0
    pages = sorted(site.glob("*.html"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = Browser(profile)
        try:
            for page in pages:
                browser.open(page)
                formulas += browser.value("document.querySelectorAll('.katex').length")
                shown = browser.value(PAGE_FAULTS)
                faults += [f"{page.name}: {fault}" for fault in shown + browser.faults]
                browser.faults.clear()
                if options.screenshots:
                    options.screenshots.mkdir(parents=True, exist_ok=True)
                    browser.photograph(options.screenshots / f"{page.stem}.png")
            try_searches(browser, site)
            faults += [f"search: {fault}" for fault in browser.faults]
        finally:
            browser.close()
    if faults or not formulas:
        sys.exit("\n".join(faults) or "No formula was typeset")
    print(f"{len(pages)} pages open without a fault, {formulas} formulas are typeset, and both searches work")


if __name__ == "__main__":
    main()
