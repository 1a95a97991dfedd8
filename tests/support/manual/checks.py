"""Whether a page shows the output that came, and whether something runs each of its commands."""

import re
from collections.abc import Iterator

from tests.support.manual.pages import NOT_TRIED, ROOT, RUN_BY, RUN_HERE, Page

ELISION = "…"
DURATION = re.compile(r"\b\d[\d,.]* (?:ms|s|seconds?|minutes?)\b")
# Blocks in these languages are read, and not run.
DATA = ("text", "json", "diff", "yaml", "toml", "ini")
OUR_COMMAND = re.compile(r"^\s*(?:\$ \S.*|(?:- run: )?((?:scripts/)?onnx-bisect [a-z].*))", re.M)
CANNOT_RUN_HERE = re.compile(r"\b(docker|sudo|wsl|brew|limactl)\b")
SAYS_NOT_TRIED = re.compile(r"\b(not|never) (been )?tried\b")


def is_shown(shown: str, real: str) -> bool:
    """`…` stands for any text. Durations, and where lines break, do not count."""
    shown, real = (DURATION.sub("some time", " ".join(each.split())) for each in (shown, real))
    pieces = (re.escape(piece.strip()) for piece in shown.split(ELISION))
    return bool(re.fullmatch(".*?".join(pieces), real))


def not_run(page: Page, manual: list[Page]) -> Iterator[str]:
    """Each place on the page where a command stands that nothing runs."""
    blocks = [block for each in manual for block in each.blocks]
    known = [_one_line(command.text) for block in blocks for command in block.commands]
    mentions = [each.content for each in page.inline("code_inline")]
    for block in page.blocks:
        place = f"{page.name}:{block.start}"
        commands = [command.text for command in block.commands]
        if block.file:
            if not any(block.file in c.text for each in page.blocks for c in each.commands):
                yield f"{place}: no command uses {block.file}"
        elif block.language in DATA:
            mentions.append(block.content)
        elif not commands:
            yield f"{place}: make this a `console` or `sh` block, a file, or one of {DATA}"
        elif block.mark == NOT_TRIED:
            if not CANNOT_RUN_HERE.search(" ".join(commands)):
                yield f"{place}: a test could run this"
            if not SAYS_NOT_TRIED.search(" ".join(block.section)):
                yield f"{place}: its section must say that this was not tried"
        elif block.mark.startswith(RUN_BY):
            runner = (ROOT / block.mark.removeprefix(RUN_BY)).read_text()
            yield from (
                f"{place}: {each} is not {block.mark}" for each in commands if each not in runner
            )
        elif block.mark not in RUN_HERE:
            yield f"{place}: nothing runs a block that is marked {block.mark!r}"
    for found in (found for text in mentions for found in OUR_COMMAND.finditer(text)):
        if not (found[1] and any(each.startswith(_one_line(found[1])) for each in known)):
            yield f"{page.name}: no block runs {found[0].strip()!r}"


def _one_line(command: str) -> str:
    return " ".join(command.replace("\\\n", " ").split())
