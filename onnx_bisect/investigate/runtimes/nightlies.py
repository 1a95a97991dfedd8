"""Nightly wheels of ONNX Runtime narrow a range of its commits. They guide, and prove nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.markup import counted
from onnx_bisect.history.history import Commit
from onnx_bisect.investigate.bisecting import Group, bisect
from onnx_bisect.investigate.chains import WheelChain
from onnx_bisect.investigate.runtimes.commit_prober import CommitProber
from onnx_bisect.runners.built_from import built_from_request
from onnx_bisect.runtime.targets import runtime_wheel

# As in 1.22.0.dev20250301001.
DAY = re.compile(r"\.dev(\d{4})(\d\d)(\d\d)")
# A commit's date and a wheel's are in other time zones, and a night's build can start late.
MARGIN = timedelta(days=1)


@dataclass(frozen=True)
class Narrowed:
    commits: Sequence[str]
    note: str | None = None


def by_nightlies(prober: CommitProber, commits: Sequence[str], to_fix: bool) -> Narrowed:
    wheels = prober.job.workspace.wheels
    if len(commits) <= 2 or not prober.job.workspace.settings.runtime_nightly_index:
        return Narrowed(commits)
    try:
        published = wheels.nightlies()
    except MachineError:
        note = "ONNX_BISECT_RUNTIME_NIGHTLY_INDEX could not be read, so no nightly wheel was tried."
        return Narrowed(commits, note)
    described = prober.history.describe(commits)
    days = {each: "-".join(day.groups()) for each in published if (day := DAY.search(each))}
    within = [each for each, day in days.items() if described[0].date < day <= described[-1].date]
    if not within:
        return Narrowed(commits, "The index has no nightly wheel from the days of these commits.")
    within.sort(key=days.__getitem__)
    chain = WheelChain(within, {v: runtime_wheel(wheels, v) for v in within}, "ORT", "runtimes")
    found = bisect(replace(prober, skip=frozenset()), chain, to_fix=to_fix)

    def place(nightly: Group, margin: timedelta) -> int:
        request = built_from_request(chain.target(version := nightly.commits[0]))
        named = prober.evidence.need_one(request, f"Reading ORT {version}").answer.get("commit")
        own = (at for at, commit in enumerate(commits) if named and commit.startswith(named))
        return next(own, _last_of_day(described, days[version], margin))

    start = place(found.low, -2 * MARGIN) if found.low else 0
    stop = place(found.high, MARGIN) if found.high else len(commits) - 1
    if not 0 < stop - start < len(commits) - 1:
        return Narrowed(commits)
    ends = (("after", found.low), ("by", found.high))
    when = " and ".join(f"{word} {nightly.commits[0]}" for word, nightly in ends if nightly)
    note = (
        f"In the nightly wheels it {'went' if to_fix else 'came'} {when}, which left "
        f"{stop - start} of {counted(len(commits) - 1, 'commit')}."
    )
    return Narrowed(commits[start : stop + 1], note)


def _last_of_day(commits: Sequence[Commit], day: str, margin: timedelta) -> int:
    """The place of the last commit up to that day, for a wheel that names no commit."""
    limit = (date.fromisoformat(day) + margin).isoformat()
    return max((at for at, commit in enumerate(commits) if commit.date <= limit), default=0)
