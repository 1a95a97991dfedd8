"""The pages of the manual, and the commands in them. docs/development.md says how to write one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).parents[3]
MARKDOWN = MarkdownIt("commonmark").enable("table")
PROMPT = "$ "
# The comments that may stand before a block of commands. One with none runs in the suite.
SUITE, SLOW, COMPILES, BUILDS_ORT, BENCHMARK = "", "slow", "compiles", "builds ORT", "benchmark"
NOT_TRIED, RUN_BY, FILE = "not tried", "run by ", "file: "
RUN_HERE = (SUITE, SLOW, COMPILES, BUILDS_ORT, BENCHMARK)


@dataclass
class Command:
    text: str
    # The index, among the page's lines, of the line after the command.
    end: int
    # What the page shows of its output. None in a `sh` block, which shows only commands.
    shown: list[str] | None


@dataclass
class Block:
    language: str
    mark: str
    content: str
    # The index of its first line among the page's lines.
    start: int
    # The prose of the section that it stands in.
    section: list[str] = field(repr=False)

    @property
    def file(self) -> str | None:
        """The name that the reader is told to save it under."""
        return self.mark.removeprefix(FILE) if self.mark.startswith(FILE) else None

    @cached_property
    def commands(self) -> list[Command]:
        if self.language not in ("console", "sh") or self.file:
            return []
        has_output, found = self.language == "console", []
        for end, line in enumerate(self.content.splitlines(), self.start + 1):
            if found and found[-1].text.endswith("\\"):
                found[-1].text, found[-1].end = f"{found[-1].text}\n{line}", end
            elif has_output and not line.startswith(PROMPT):
                assert found, f"Line {end} is output with no command before it."
                found[-1].shown.append(line)
            elif line.strip() and not line.startswith("#"):
                found.append(Command(line.removeprefix(PROMPT), end, [] if has_output else None))
        return found


@dataclass
class Page:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    @cached_property
    def text(self) -> str:
        return self.path.read_text(encoding="utf-8")

    @cached_property
    def tokens(self) -> list[Token]:
        return MARKDOWN.parse(self.text)

    @cached_property
    def blocks(self) -> list[Block]:
        found, section, mark = [], [], SUITE
        for token in self.tokens:
            if token.type == "heading_open":
                section = []
            elif token.type == "inline":
                section.append(" ".join(token.content.split()))
            elif token.type in ("fence", "code_block"):
                found.append(Block(token.info, mark, token.content, token.map[0] + 1, section))
            comment = token.type == "html_block" and re.fullmatch(r"<!--(.*)-->\s*", token.content)
            mark = comment[1].strip() if comment else SUITE
        return found

    def has(self, *marks: str) -> bool:
        return any(block.commands and block.mark in marks for block in self.blocks)

    def inline(self, *types: str) -> Iterator[Token]:
        return (
            each for token in self.tokens for each in token.children or () if each.type in types
        )

    @property
    def links(self) -> list[str]:
        return [t.attrs.get("href") or t.attrs["src"] for t in self.inline("link_open", "image")]

    @property
    def anchors(self) -> set[str]:
        """As GitHub makes them from headings."""
        pairs = zip(self.tokens, self.tokens[1:], strict=False)
        titles = (title.content for opening, title in pairs if opening.type == "heading_open")
        return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


PAGES = {path.name: Page(path) for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def pages_with(*marks: str) -> list[str]:
    return [name for name, page in PAGES.items() if page.has(*marks)]
