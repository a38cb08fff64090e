"""Each link of the manual leads to a file, and to a heading that it has."""

import re

import pytest

from frodov.host import paths

pytestmark = pytest.mark.quick

PAGES = [*paths.ROOT.glob("*.md"), *paths.ROOT.glob("docs/*.md"), paths.LIBRARY / "README.md"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#\s]*)(?:#([^)]+))?\)", page.read_text()):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{name}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(paths.ROOT)))
def test_no_link_is_broken(page):
    assert list(broken_links(page)) == []


def test_a_broken_one_is_found(tmp_path):
    (tmp_path / "a.md").write_text("# Here\n[1](#here) [2](a.md#gone) [3](b.md)")
    assert list(broken_links(tmp_path / "a.md")) == ["a.md#gone", "b.md#"]
