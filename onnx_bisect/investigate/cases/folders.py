"""Cases as plain files, fit to commit: a folder for each, with its repro and a case.json."""

import difflib
import json
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import ValidationError

from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.cases.case import LONGEST_NAME, Case, Question
from onnx_bisect.repro.forms.files import inner_path, is_litter
from onnx_bisect.repro.repro import (
    FACTS_FILE,
    LOADED_FILE,
    SCRIPT_FOLDER,
    Repro,
    ScriptChoice,
)
from onnx_bisect.repro.store import ReproStore

CASE_FILE = "case.json"
CASE_BYTES = 1 << 20
MOST_CASES = 1000
REPRO_NAME = re.compile(r"(?i).*\.(onnx(\.txt|te?xt|json)?|textproto|txtpb|pbtxt|py|zip|tar|t?gz)")
DATA_SET = re.compile(r"test_data_set_\d+")


class CaseFile(Question):
    # Default: the folder's name.
    name: str | None = None
    # FILE or FILE::TEST, within the folder. Default: the only model or script there.
    script: str | None = None
    packages: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sent:
    """A repro that is still a file or folder."""

    name: str
    path: Path
    inputs: Path | None = None
    script: ScriptChoice = field(default_factory=ScriptChoice)
    # None where no case.json came with it.
    question: Question | None = None

    def store_in(self, store: ReproStore) -> Repro:
        return store.add(self.path, self.inputs, script=self.script)

    def case(self, store: Callable[["Sent"], str]) -> Case:
        name = self.name.encode(errors="replace").decode()[-LONGEST_NAME:]
        asked = self.question.asked() if self.question else {}
        return Case.model_validate({**asked, "name": name, "repro": store(self)})


def members_of(path: Path) -> list[Path] | None:
    """The repros in a folder of many; None where `path` is one repro."""
    if not path.is_dir() or (path / CASE_FILE).exists():
        return None
    entries = _entries(path)
    members = [each for each in entries if _is_repro(each)]
    if len(members) > MOST_CASES:
        raise BadInput(f"{path} holds more than {MOST_CASES:,} repros, the limit.")
    is_one = len(members) == 1 and not any(members[0].rglob(CASE_FILE))
    if is_one or (not members and any(each.suffix.lower() != ".md" for each in entries)):
        return None
    return [found for each in members for found in _members_within(each)]


def read(path: Path) -> Sent:
    """One repro, with what its case.json says if it has one."""
    name = Path(os.path.abspath(path)).name  # noqa: PTH100 (`..` has a name; a link keeps its own)
    if not (path / CASE_FILE).exists():
        return Sent(name, path)
    said = _case_file(path / CASE_FILE)
    sent = Sent(said.name or name, path, question=said)
    entry, _, test = (said.script or "").partition("::")
    choice = ScriptChoice(test=test or None, packages=said.packages)
    others = [each for each in _entries(path) if each.name != CASE_FILE]
    if not entry:
        is_alone = len(others) == 1 and others[0].is_file()
        return replace(sent, path=others[0] if is_alone else path, script=choice)
    if not (inside := inner_path(entry)) or not (path / inside).is_file():
        raise BadInput(f"{path / CASE_FILE} names the script {entry!r}, which is not beside it.")
    if inside.parts[0] != SCRIPT_FOLDER:
        return replace(sent, path=path / inside, script=choice)
    within = choice.model_copy(update={"entry": str(inside.relative_to(SCRIPT_FOLDER))})
    return replace(sent, path=path / SCRIPT_FOLDER, script=within)


def write(cases: Sequence[Case], store: ReproStore, folder: Path) -> None:
    """Write each case into a new folder of its own."""
    taken: set[str] = set()
    for case in cases:
        repro = store.get(case.repro)
        place = folder / _folder_name(case, taken)
        files, said = _layout(repro)
        for name, source in files.items():
            (place / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, place / name)
        said = {"name": case.name} | case.asked() | said
        text = json.dumps(said, indent=2, ensure_ascii=False)
        (place / CASE_FILE).write_text(f"{text}\n", encoding="utf-8")


def copy_cases(source: Path, folder: Path) -> None:
    """Copy what `write` wrote over an earlier export. All else in `folder` stays as it is."""
    for case in _entries(source):
        place = folder / case.name
        ours = {each.relative_to(case) for each in case.rglob("*")}
        strays = (each for each in place.rglob("*") if each.relative_to(place) not in ours)
        stray = next((each for each in strays if _would_be_read(each)), None)
        if stray or (place.exists() and not (place / CASE_FILE).exists()):
            raise BadInput(
                f"{stray or place} is in the way of the repro {case.name!r}, and nothing was "
                "written. Move it, or export to another folder."
            )
    shutil.copytree(source, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)


def _would_be_read(path: Path) -> bool:
    return path.suffix.lower() != ".md" and not _is_hidden(path)


def _is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or is_litter(path.name) or "__pycache__" in path.parts


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(each for each in folder.iterdir() if not _is_hidden(each))
    except OSError as error:
        raise BadInput(f"Cannot read {str(folder)!r}: {error.strerror}.") from error


def _is_repro(path: Path) -> bool:
    if not path.is_dir():
        return bool(REPRO_NAME.fullmatch(path.name))
    names = (each.name for each in path.rglob("*") if not _is_hidden(each))
    holds_one = any(name == CASE_FILE or REPRO_NAME.fullmatch(name) for name in names)
    return holds_one and not DATA_SET.fullmatch(path.name)


def _members_within(path: Path) -> Iterator[Path]:
    """Cases may be sorted into folders, at any depth."""
    is_group = path.is_dir() and not path.is_symlink() and any(path.glob(f"*/**/{CASE_FILE}"))
    yield from (is_group and members_of(path)) or [path]


def _case_file(file: Path) -> CaseFile:
    try:
        with file.open(encoding="utf-8-sig") as content:
            said = json.loads(content.read(CASE_BYTES))
    except OSError as error:
        raise BadInput(f"Cannot read {str(file)!r}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{file} is not JSON in UTF-8: {error}.") from error
    if not isinstance(said, dict):
        raise BadInput(f'{file} must hold one JSON object, such as {{"action": "infer"}}.')
    known = list(CaseFile.model_fields)
    # Other keys are notes for people. A misspelt one would let a wrong result pass.
    for key in said.keys() - known:
        for meant in difflib.get_close_matches(key.lower(), known, n=1, cutoff=0.8):
            raise BadInput(f"{file} has the key {key!r}. Write {meant!r}, if that is meant.")
    said = {key: said[key] for key in known if said.get(key) is not None}
    for key in ("expect", "packages", "shape", "dim", "value"):
        if isinstance(said.get(key), str):
            said[key] = [said[key]]
    try:
        return CaseFile.model_validate(said)
    except ValidationError as error:
        first = error.errors()[0]
        place = f"{first['loc'][0]}: " if first["loc"] else ""
        raise BadInput(f"{file}: {place}{first['msg'].removeprefix('Value error, ')}.") from None


def _layout(repro: Repro) -> tuple[Mapping[str, Path], dict[str, object]]:
    """Its files by their new names, without those that we derived; and what case.json adds."""
    script = repro.script
    root = repro.files if script else repro.folder
    derived = {script.program} - {script.entry} if script else {FACTS_FILE, LOADED_FILE}
    every = {str(each.relative_to(root)): each for each in root.rglob("*") if each.is_file()}
    files = {name: file for name, file in every.items() if name not in derived}
    if not script:
        return files, {}
    inside = f"{SCRIPT_FOLDER}/" * (len(files) > 1)
    test = f"::{script.test}" if script.test else ""
    said: dict[str, object] = {"script": inside + script.entry + test}
    said |= {"packages": script.packages} if script.packages else {}
    return {inside + name: file for name, file in files.items()}, said


def _folder_name(case: Case, taken: set[str]) -> str:
    """A name that every file system takes, also one that ignores case."""
    stem = case.name.removesuffix(Path(case.name).suffix if REPRO_NAME.fullmatch(case.name) else "")
    name = re.sub(r"[^A-Za-z0-9_.-]+", "-", stem).strip("-._")[:100] or "repro"
    while name.lower() in taken:
        name += f"-{case.repro[:6]}"
    taken.add(name.lower())
    return name
