"""The job `warm`: build a range of commits ahead of need."""

from itertools import pairwise

from examples import EXAMPLES
from onnx_bisect.core.markup import counted
from onnx_bisect.core.observation import Flavour, RunRequest
from onnx_bisect.history.published import Published
from onnx_bisect.history.trees import BUILD_INPUT
from onnx_bisect.investigate.job import Job, Report
from onnx_bisect.investigate.options import Options, Ref
from onnx_bisect.investigate.suspects import changes_of


class WarmOptions(Options):
    start: Ref
    end: Ref
    flavour: Flavour | None = None


class WarmReport(Report):
    commits: int
    builds: int
    unbuildable: tuple[str, ...]


def plan_warm(job: Job, options: WarmOptions) -> WarmReport:
    """Full builds, which serve every model and action."""
    workspace, history = job.workspace, job.workspace.history
    commits = history.between(history.resolve(options.start), history.resolve(options.end))
    targets = [workspace.targets.build(commit, flavour=options.flavour) for commit in commits]
    distinct = list({target.identity: target for target in reversed(targets)}.values())[::-1]
    repro = workspace.repros.add(EXAMPLES[0].path)
    broken = []
    # Oldest first, since a commit shares most of its objects with its parent.
    for done, target in enumerate(distinct):
        job.evidence.note(builds_left=len(distinct) - done)
        request = RunRequest(repro=repro.id, action="check", target=target)
        if job.evidence.need_one(request, f"Building {target.label}").outcome == "unbuildable":
            broken.append(target.label)
    if not isinstance(history, Published):
        # A search weighs each commit by its changes, which this leaves on disk too.
        changes_of(history, tuple(pairwise(commits)), BUILD_INPUT)
    headline = f"{counted(len(commits), 'commit')} made {counted(len(distinct), 'build')}"
    return WarmReport(
        headline=headline + (f"; these do not build: {', '.join(broken)}." if broken else "."),
        commits=len(commits),
        builds=len(distinct),
        unbuildable=tuple(broken),
    )
