"""The sandboxed helper that reads a script: its code, its tests and the packages that it needs."""

import ast
import re
import textwrap
import tomllib
import warnings
from collections.abc import Iterable, Iterator
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.versions import RULES
from onnx_bisect.repro.forms.beside import UNDER_TEST
from onnx_bisect.repro.forms.files import files_in, listing, size_text
from onnx_bisect.repro.forms.sniffing import (
    FENCE_LINE,
    PYTHON,
    SCRIPT_BYTES,
    form_of,
    is_script,
    refusal,
)

MAX_REQUIREMENTS = 50
MAX_WORDS = 200
PYTHON_TAGS = ("python", "python3", "py", "py3", "pycon", "ipython")
# Reporters tag what Python printed as Python too.
PRINTED = re.compile(r"\A\s*(?:Traceback \(|File \"|[\w.]*(?:Error|Exception|Warning)\b ?:|\$ )")
PROMPT = re.compile(r"(?:>>>|\.\.\.)(?: |$)")
# The block of PEP 723.
METADATA = re.compile(r"^# /// script[ \t]*\n((?:#(?: .*)?\n)+?)# ///[ \t]*$", re.M)
USUAL_NAME = re.compile(r"(?i)(repro\w*|main|bug|issue\w*)\.py")
RUNTIME_TOOLS = re.compile(r"onnxruntime\.(quantization|tools|transformers)\b")
SUPPORT = ("__init__.py", "conftest.py", "setup.py")


def only_script(folder: Path, name: str) -> Path | None:
    """The script of a folder: the one that no other imports. None where there is none."""
    files = files_in(folder)
    found = [each for each in files if each.suffix.lower() == ".py" and each.name not in SUPPORT]
    if len(found) > 1:
        imported = {module for each in found for module in _imports_of(each)}
        parts = {part for module in imported for part in module.split(".")} - set(UNDER_TEST)
        found = [each for each in found if each.stem not in parts] or found
        found = [each for each in found if USUAL_NAME.fullmatch(each.name)] or found
    found = found or [each for each in files if each.suffix == ".md" and is_script(each, each.name)]
    if len(found) > 1:
        names = listing(each.relative_to(folder) for each in found)
        raise refusal(name, f"holds several scripts: {names}. Name the one to run.")
    return found[0] if found else None


def read_script(folder: Path, entry: str, test: str | None, packages: list[str]) -> dict[str, Any]:
    """The facts of the script `entry`. Where that is not plain Python, it writes its code too."""
    file = folder / entry
    code, tree, is_as_sent = _code_of(file, entry)
    program = file
    if not is_as_sent or file.suffix != ".py":
        program = file.with_name(re.sub(r"\W", "_", file.name) + ".py")
        # A coding declaration would now be wrong.
        program.write_text(re.sub(r"\A((?:.*\n)?#.*)coding[:=]", r"\1", code), encoding="utf-8")
    if test is not None:
        _check_test(tree, test, entry)
    elif _is_for_pytest(tree):
        test = ""
    others = [each for each in files_in(folder) if each.suffix == ".py" and each != program]
    imported = set(_imports(tree)).union(*map(_imports_of, others))
    own = {part.removesuffix(".py") for each in others for part in each.relative_to(folder).parts}
    implied = [
        package
        for module, needs in RULES["implied"].items()
        if module not in own and any(f"{each}.".startswith(f"{module}.") for each in imported)
        for package in needs
    ]
    asked = _requirements(
        [*_declared(code, entry), *packages, *implied, *["pytest"] * (test is not None)]
    )
    named = {canonicalize_name(each.name) for each in asked} | {m.split(".")[0] for m in imported}
    script = {
        "entry": entry,
        "program": str(program.relative_to(folder)),
        "test": test,
        "packages": sorted(set(packages)),
        "requirements": sorted({str(each) for each in asked if not _is_under_test(each)}),
        "uses_runtime": "onnxruntime" in named,
        "uses_runtime_tools": any(map(RUNTIME_TOOLS.match, imported)),
    }
    return {"ir_version": 0, "opsets": {}, "functions": [], "nodes": 0} | {
        "operators": _capitalised_words(tree),
        "script": script,
    }


def _code_of(file: Path, name: str) -> tuple[str, ast.Module, bool]:
    """Its Python, with every line where it was; and whether the file is just that."""
    if file.stat().st_size > SCRIPT_BYTES:
        limit = size_text(SCRIPT_BYTES)
        raise refusal(name, f"is larger than {limit}, the limit. Put its data in a file beside it.")
    try:
        text = decode_source(file.read_bytes())
    except (SyntaxError, UnicodeDecodeError) as error:
        form_of(file, name)
        raise refusal(name, "is not UTF-8. Save it as UTF-8.") from error
    if not text.strip() or "\0" in text:
        form_of(file, name)
    if tree := _parsed_or_none(text):
        return text, tree, True
    code = _from_markdown(text, name) if FENCE_LINE.search(text) else _as_pasted(text)
    try:
        return code, _parsed(code), False
    except SyntaxError as error:
        where = f" at line {error.lineno}" if error.lineno else ""
        raise refusal(name, f"has a syntax error{where}: {error.msg}. Correct it.") from error
    except (RecursionError, MemoryError, ValueError) as error:
        raise refusal(name, f"is more than Python can parse: {error}") from error


def _parsed(code: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        # Some errors, such as a stray `return`, are found only by the compiler.
        compile(code, "script", "exec", dont_inherit=True)
        return ast.parse(code)


def _parsed_or_none(code: str) -> ast.Module | None:
    try:
        return _parsed(code)
    except (SyntaxError, RecursionError, MemoryError, ValueError):
        return None


def _as_pasted(code: str) -> str:
    """Without a common indentation, and without the prompts and answers of a session."""
    lines = textwrap.dedent(code).split("\n")
    if any(line.startswith(">>> ") for line in lines):
        lines = [line[4:] if PROMPT.match(line) else "" for line in lines]
    return "\n".join(lines)


def _from_markdown(text: str, name: str) -> str:
    """The Python blocks in their order, with blank lines in place of all else."""
    lines = [""] * (text.count("\n") + 2)
    for token in MarkdownIt("commonmark", {"html": False}).parse(text):
        if token.type != "fence" or not token.map or PRINTED.match(token.content):
            continue
        tag, code = (token.info.lower().split() or [""])[0], _as_pasted(token.content)
        imports = bool(PYTHON.search(code))
        # A block that imports is meant to run, so its syntax errors are reported.
        is_tagged = tag in PYTHON_TAGS and (imports or _parsed_or_none(code))
        if is_tagged or (not tag and imports):
            block = code.split("\n")[: token.map[1] - token.map[0] - 1]
            lines[token.map[0] + 1 : token.map[0] + 1 + len(block)] = block
    if not any(lines):
        raise refusal(name, "has no block of Python. Put the code between ```python and ```.")
    return "\n".join(lines).rstrip() + "\n"


def _tests(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
            yield node.name
        elif isinstance(node, ast.ClassDef) and (node.name.startswith("Test") or node.bases):
            methods = (each.name for each in node.body if isinstance(each, ast.FunctionDef))
            is_case = any("Test" in ast.unparse(each) for each in node.bases)
            if is_case or node.name.startswith("Test"):
                yield from (f"{node.name}::{each}" for each in methods if each.startswith("test"))


def _is_for_pytest(tree: ast.Module) -> bool:
    """Whether it has a test that it does not call itself."""
    used = {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)}
    used |= {each.attr for each in ast.walk(tree) if isinstance(each, ast.Attribute)}
    return any(test.rpartition("::")[2] not in used for test in _tests(tree))


def _check_test(tree: ast.Module, test: str, name: str) -> None:
    tests, wanted = list(_tests(tree)), test.partition("[")[0]
    # A class may inherit its tests, or have them made by a decorator.
    classes = [each.name for each in tree.body if isinstance(each, ast.ClassDef)]
    if wanted not in tests and wanted.partition("::")[0] not in classes:
        raise refusal(name, f"has no test {test!r}. Its tests: {listing(tests)}.")


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module or ''}.{each.name}".lstrip(".") for each in node.names)
        elif isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            called = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            if called in ("importorskip", "import_module"):
                yield str(node.args[0].value)


def _imports_of(file: Path) -> set[str]:
    with file.open(encoding="utf-8-sig", errors="replace") as content:
        tree = _parsed_or_none(content.read(SCRIPT_BYTES))
    return set(_imports(tree)) if tree else set()


def _declared(code: str, name: str) -> list[str]:
    if not (block := METADATA.search(code)):
        return []
    try:
        listed = tomllib.loads(re.sub(r"^# ?", "", block[1], flags=re.M)).get("dependencies", [])
    except tomllib.TOMLDecodeError as error:
        raise refusal(name, f"has a `# /// script` block that is not TOML: {error}.") from error
    if not isinstance(listed, list) or not all(isinstance(each, str) for each in listed):
        raise refusal(name, "has `dependencies` that are not a list of strings. Correct them.")
    return listed


def _requirements(texts: Iterable[str]) -> list[Requirement]:
    found = []
    for text in texts:
        try:
            found.append(Requirement(text))
        except InvalidRequirement as error:
            raise BadInput(f"{text!r} is not a package, such as scipy or 'scipy<1.14'.") from error
        # uv takes a name such as x.whl for a file.
        if found[-1].url or re.search(r"(?i)\.(whl|zip|tar|t?[gxb]z2?|zst)$", found[-1].name):
            raise BadInput(f"{text!r} is a URL or a file. Packages come only from the index.")
    if len(found) > MAX_REQUIREMENTS:
        raise BadInput(f"The script needs more than {MAX_REQUIREMENTS} packages, the limit.")
    return found


def _is_under_test(requirement: Requirement) -> bool:
    return canonicalize_name(requirement.name) in RULES["provided"]


def _capitalised_words(tree: ast.Module) -> list[str]:
    """Among them are the operators that the script uses."""
    values = (each.value for each in ast.walk(tree) if isinstance(each, ast.Constant))
    texts = (each for each in values if isinstance(each, str))
    words = (
        re.findall(r"\A[A-Z]\w{1,60}\Z|(?<== )[A-Z]\w{1,60}(?= ?[(<])", each) for each in texts
    )
    return sorted({word for found in words for word in found})[:MAX_WORDS]
