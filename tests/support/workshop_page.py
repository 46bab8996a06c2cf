"""The workshop's page in a browser, used as a person would."""

import io
from base64 import b64decode
from pathlib import Path

from PIL import Image

from support.editions import ROOT
from support.workshop import unzipped

AXE = ROOT / ".venv/node/node_modules/axe-core/axe.min.js"
LAPTOP, TABLET = {"width": 1280, "height": 800}, {"width": 768, "height": 1024}
# Only there to end a test that would otherwise hang.
PATIENCE_MS = 120_000
_OPEN_STEP = ".step:not([hidden])"


class Workshop:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE_MS)

    def settle(self):
        self.page.wait_for_selector(f"{_OPEN_STEP}:is([data-state=answered], [data-state=refused])")
        return self

    def go(self, step):
        self.page.click(f"#route [data-step={step}]")
        return self.settle()

    def pick(self, label):
        self.page.locator(_OPEN_STEP).get_by_role("radio", name=label).first.check()
        return self.settle()

    def choose(self, button, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.page.click(button)
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})

    def give_sheet(self, data, name="geography.csv"):
        """Drop a sheet on the page, and wait until it is taken."""
        self.drop(name, data)
        self.page.wait_for_selector("#step-questions[data-state=asking]")
        return self.settle()

    def drop(self, name, data):
        script = """([name, bytes]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }"""
        self.page.evaluate(script, [name, list(data)])

    def downloaded(self, button="#download"):
        with self.page.expect_download() as download:
            self.page.click(button)
        return Path(download.value.path()).read_bytes()

    def files(self, button="#download"):
        return unzipped(self.downloaded(button))

    def text(self, selector):
        return " ".join(self.page.locator(selector).inner_text().split())

    def trouble(self):
        self.page.wait_for_selector("#trouble:not([hidden])")
        return self.text("#trouble")

    def picture(self, selector):
        source = self.page.wait_for_selector(f"{selector} img[src]").get_attribute("src")
        return Image.open(io.BytesIO(b64decode(source.partition(",")[2])))

    def assert_usable(self):
        page = self.page
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        page.evaluate(AXE.read_text(encoding="utf-8"))
        violations = page.evaluate("axe.run({preload: false})")["violations"]
        assert [(v["id"], [node["target"] for node in v["nodes"]][:3]) for v in violations] == []
