"""A form as a page shows it: what was typed, and what is wrong with each field."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self, get_origin

from onnx_bisect.core.errors import BadInput
from onnx_bisect.kinds import KINDS
from service.api.submitting import options_from
from service.dashboard.labels import FLAG, OPTION_OF_FLAG, without_flags
from service.db.tables import JobRow, Json

# Every form carries these two: proof that it is ours, and the page that it is on.
CSRF, BACK = "csrf", "back"
# The fault of a form as a whole is filed under this name.
WHOLE = ""
FILES = {"the filter file": "filters", "the tolerance file": "tolerances"}
PLAINER = {"Field required": "Fill this in"}
LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]*")


@dataclass
class Form:
    # Where it was sent.
    action: str = ""
    typed: Mapping[str, str] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)

    @classmethod
    def refused(cls, action: str, typed: Mapping[str, str], faults: Mapping[str, str]) -> Self:
        """`faults` are by option, such as `expect.0`, or under WHOLE."""
        placed = {}
        for place, message in faults.items():
            name = place.partition(".")[0]
            placed[name or _field_meant(message, typed)] = _sentence(message)
        return cls(action, typed, placed)

    @classmethod
    def of_job(cls, job: JobRow | None) -> Self:
        """The form that asks for this job, with its fault if the job refused its options."""
        typed = {name: _as_typed(value) for name, value in (job.options if job else {}).items()}
        if job and job.state == "failed" and job.exit_status == BadInput.exit_status:
            faults = cls.refused("", typed, {WHOLE: job.error or ""}).faults
            return cls("", typed, {name: faults[name] for name in faults if name != WHOLE})
        return cls("", typed)

    def at(self, action: str, hidden: Mapping[str, object] | None = None) -> "Form | None":
        """This form, if it is the one with that action and those hidden fields."""
        same = all(self.typed.get(name) == str(value) for name, value in (hidden or {}).items())
        return self if action == self.action and same else None

    def take(self, name: str) -> str | None:
        """A field's fault. Each is given out once, so that none is shown twice."""
        return self.faults.pop(name, None)

    def take_rest(self) -> list[str]:
        return [self.faults.pop(name) for name in list(self.faults)]


def typed_options(kind: str, typed: Mapping[str, str]) -> Json:
    """The options of a job among a form's fields. A list has one value on each line."""
    known = KINDS[kind].options.model_fields if kind in KINDS else {}
    fields = [
        (name, text)
        for name, option in known.items()
        if (whole := typed.get(name))
        for text in (whole.splitlines() if get_origin(option.annotation) is tuple else [whole])
    ]
    return options_from(kind, fields)


def local_path(path: str | None) -> str | None:
    """`path` if it stays on this site. Browsers read //name and /\\name as another host."""
    return path if path and LOCAL_PATH.fullmatch(path) else None


def _field_meant(message: str, typed: Mapping[str, str]) -> str:
    """The field that a message names, by its flag or else by what was typed into it."""
    filled = {name: text.split() for name, text in typed.items() if name not in (CSRF, BACK)}
    words = [word.strip("'\".,:;()") for word in message.split()]
    named = [
        *(OPTION_OF_FLAG.get(flag, WHOLE) for flag in FLAG.findall(message)),
        *(name for phrase, name in FILES.items() if phrase in message),
    ]
    versions = (word for word in words if not word.isalpha() or f"'{word}'" in message)
    named += [name for word in versions for name in filled if word in filled[name][:1000]]
    return next((name for name in named if filled.get(name)), WHOLE)


def _sentence(message: str) -> str:
    text = without_flags(PLAINER.get(message, message))
    first, space, rest = text.partition(" ")
    text = (first.capitalize() if first.isalpha() and first.islower() else first) + space + rest
    return text if text.endswith((".", "?")) or "\n" in text else f"{text}."


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "\n".join(value) if isinstance(value, list) else str(value)
