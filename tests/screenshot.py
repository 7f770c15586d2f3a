"""Retake the README's picture: `python -m tests.screenshot`."""

from playwright.sync_api import sync_playwright

from tests.browser.driver import Demo
from tests.browsers import find_chromium
from tests.hosting import ROOT, serving

with serving(ROOT) as url, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=find_chromium())
    demo = Demo(browser.new_page(device_scale_factor=1.5), url)
    demo.page.screenshot(path=ROOT / "docs" / "screenshot.png")
