"""The manual's slow commands. test_runtime.py runs those that build ONNX Runtime."""

import pytest

from tests.support.manual.pages import BENCHMARK, COMPILES, PAGES, SLOW, SUITE, pages_with
from tests.support.manual.reader import follow

pytestmark = pytest.mark.proof


@pytest.mark.parametrize("name", pages_with(SLOW, COMPILES))
def test_a_page_can_be_followed(name, request):
    follow(PAGES[name], [SUITE, SLOW, COMPILES], request)


@pytest.mark.parametrize("name", pages_with(BENCHMARK))
def test_the_benchmarks_run(name, request):
    follow(PAGES[name], [BENCHMARK], request)
