"""What is typed into the search for findings, as a condition on their table."""

import re

from sqlalchemy import ColumnElement, and_, or_, select, true

from service.db.tables import FindingRow, ReproOperator, ReproRow, Upload

# A release or a release line, perhaps with its project: 1.17, v1.17.0, rel-1.17.0, ort 1.20.1.
RELEASE = re.compile(
    r"(?<!\S)(?:(?P<project>onnx ?runtime|ort|onnx)[ :=-]*)?(?:v|rel-)?"
    r"(?P<line>[0-9]+\.[0-9]+)(?:(?P<patch>\.[0-9]+(?:rc[0-9]+)?)|\.[x*]?)?(?!\S)"
)
MODEL_NUMBER = re.compile(r"#([0-9]{1,9})")
# As for git: fewer digits would match commits by chance.
SHORTEST_COMMIT = 4


def findings_matching(typed: str) -> ColumnElement[bool]:
    """Every word must match. A release or a line matches the findings that fail there."""
    text = " ".join(typed.lower().replace(",", " ").split())
    releases = map(_fails_in, RELEASE.finditer(text))
    return and_(true(), *releases, *map(_mentions, RELEASE.sub("", text).split()))


def _fails_in(release: re.Match[str]) -> ColumnElement[bool]:
    project = {None: "", "onnx": "onnx"}.get(release["project"], "ort")
    rest = f"{release['patch']} " if release["patch"] else "."
    return FindingRow.affected.contains(f"{project}:{release['line']}{rest}")


def _mentions(word: str) -> ColumnElement[bool]:
    if number := MODEL_NUMBER.fullmatch(word):
        return FindingRow.repro_id.in_(select(ReproRow.id).filter_by(number=int(number[1])))
    models = (
        select(ReproOperator.repro_id).where(
            ReproOperator.operator.startswith(word, autoescape=True)
        ),
        select(ReproRow.id).where(ReproRow.name.icontains(word, autoescape=True)),
        # The same model may have been sent again under another name.
        select(Upload.repro_id).where(Upload.name.icontains(word, autoescape=True)),
    )
    commits = (FindingRow.fix_commit, FindingRow.after_fix) if len(word) >= SHORTEST_COMMIT else ()
    return or_(
        FindingRow.signature.icontains(word, autoescape=True),
        *(FindingRow.repro_id.in_(each) for each in models),
        *(each.startswith(word, autoescape=True) for each in commits),
    )
