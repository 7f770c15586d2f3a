"""The examples in the docs run as written, and their links lead somewhere."""

import doctest
import re

import pytest

from tests.hosting import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_links():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([\w./]+)[#)]", page.read_text(encoding="utf-8"))
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []
