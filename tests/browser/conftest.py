"""Browser tests run the real page, with real Pyodide, in this machine's Chromium."""

import pytest

from tests.browsers import find_chromium


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # With no path, Playwright uses the Chromium that it installed itself.
    return {**browser_type_launch_args, "executable_path": find_chromium()}


@pytest.fixture
def page(page):
    """Playwright's page, but any uncaught error in it fails the test."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    yield page
    assert not errors, "uncaught in the page:\n" + "\n".join(errors)
