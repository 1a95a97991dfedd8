"""The reference names all that there is, and nothing that there is not."""

import re

import pytest

from tests.compatibility.surface import surface
from tests.support.manual.pages import PAGES

# Variables that the command line reads, and that are no field of the settings.
OTHER_VARIABLES = {"SERVER", "TOKEN", "LAUNCHER"}


@pytest.fixture(scope="module")
def facts() -> str:
    return "\n".join(surface())


def code_in(text: str) -> set[str]:
    return {word for span in re.findall(r"`([^`\n]+)`", text) for word in span.split()}


def section(name: str, title: str) -> str:
    found = re.search(rf"^#+ {title}\n(.*?)(?=^#+ |\Z)", PAGES[name].text, re.M | re.S)
    assert found, f"{name} has no section {title!r}"
    return found[1]


def test_every_command_has_a_section_with_its_options(facts):
    shared = code_in(section("cli.md", "Options that several commands take"))
    commands = set(re.findall(r"^command onnx-bisect ([\w-]+)$", facts, re.M))
    assert "find" in commands
    for command in commands:
        flags = re.findall(rf"^command onnx-bisect {command}(?: \w+)?: (-\S+)", facts, re.M)
        # `submit` takes the options of the job that it sends.
        titles = [command, *["find"] * (command == "submit")]
        named = shared.union(*(code_in(section("cli.md", f"`{each}`")) for each in titles))
        assert set(flags) - named == set(), f"cli.md lacks these options of {command}"


def test_the_command_reference_names_no_option_that_is_gone(facts):
    named = {word for word in code_in(PAGES["cli.md"].text) if re.fullmatch(r"--[\w-]+", word)}
    assert named - {"--help", *re.findall(r"^command .*?: (-\S+)", facts, re.M)} == set()


def test_the_settings_page_has_a_row_for_each_setting_and_no_other(facts):
    settings = {name.upper() for name in re.findall(r"^setting (\w+)", facts, re.M)}
    first_cells = " ".join(re.findall(r"^\| (`[^|]*)", PAGES["settings.md"].text, re.M))
    assert code_in(first_cells) == settings | OTHER_VARIABLES
    for page in PAGES.values():
        named = set(re.findall(r"ONNX_BISECT_(\w+)", page.text))
        # The last is read by docker-compose.yml.
        assert named - settings - OTHER_VARIABLES - {"LISTEN"} == set(), page.name


def test_the_api_page_names_every_route_and_no_other(facts):
    def routes(pattern: str, text: str) -> set[str]:
        found = re.findall(pattern, text, re.M)
        return {re.sub(r"\{\w+\}|(?<=/)[A-Z]+", "*", each).replace("/api/v1", "") for each in found}

    assert routes(r"`([A-Z]+ /\S*)`", PAGES["api.md"].text) == routes(
        r"^route ([A-Z]+ [^\s:]+)$", facts
    )
