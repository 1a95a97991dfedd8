"""The manual's quick commands print what it shows. tests/proofs/test_manual.py runs the others."""

import pytest

from tests.support.manual.checks import not_run
from tests.support.manual.pages import PAGES, SUITE, pages_with
from tests.support.manual.reader import follow


@pytest.mark.parametrize("name", PAGES)
def test_something_runs_every_command(name):
    assert list(not_run(PAGES[name], list(PAGES.values()))) == []


@pytest.mark.parametrize("name", pages_with(SUITE))
def test_the_quick_commands_print_what_the_page_shows(name, request):
    follow(PAGES[name], [SUITE], request)
