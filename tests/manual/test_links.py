"""Links within the manual, and from the code to it, lead somewhere."""

import re

import pytest

from tests.support.manual.pages import PAGES, ROOT

# Tests and benchmarks are left out: the repositories that they make up have docs of their own.
CODE = ("onnx_bisect", "service", "workers", "build_scripts", "migrations", "scripts")
NAMED_PAGE = re.compile(r"(?<![\w/])docs/([\w-]+\.md)(?:#([\w-]+))?")


@pytest.mark.parametrize("name", PAGES)
def test_every_link_resolves(name):
    page = PAGES[name]
    for link in (each for each in page.links if "://" not in each):
        path, _, anchor = link.partition("#")
        target = (page.path.parent / path).resolve() if path else page.path
        assert target.exists(), link
        assert not anchor or anchor in PAGES[target.name].anchors, link


def test_the_readme_lists_every_page():
    assert {f"docs/{name}" for name in PAGES if name != "README.md"} <= {*PAGES["README.md"].links}


def test_the_code_names_only_pages_that_exist():
    files = [*ROOT.glob("[!.]*"), *(each for name in CODE for each in (ROOT / name).rglob("*"))]
    texts = (f.read_text(errors="replace") for f in files if f.is_file() and f.suffix != ".pyc")
    named = {found for text in texts for found in NAMED_PAGE.findall(text)}
    assert named
    for name, anchor in named:
        assert name in PAGES
        assert not anchor or anchor in PAGES[name].anchors, name
