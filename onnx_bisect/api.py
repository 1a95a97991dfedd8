"""The public `find_fix`, and the loop that runs any job to its end on this machine."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from onnx_bisect.builds.prefetch import Prefetch
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value
from onnx_bisect.find_report import FindReport
from onnx_bisect.history.identity import configured_identity
from onnx_bisect.investigate.job import Job, Report, Settled
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.journal import Journal
from onnx_bisect.kinds import KINDS
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners import together
from onnx_bisect.search.evidence import Progress, Wanted
from onnx_bisect.workspace import Workspace


def find_fix(
    model: str | Path, options: FindOptions | None = None, settings: Settings | None = None
) -> FindReport:
    """What `onnx-bisect find` does. Raises BisectError where there is no answer."""
    workspace = Workspace(settings or Settings())
    report = complete(
        workspace, "find", workspace.repros.add(Path(model)), options or FindOptions()
    )
    assert isinstance(report, FindReport)
    return report


def complete(
    workspace: Workspace,
    kind: str,
    repro: Repro | None,
    options: Value,
    watch: Callable[[Progress], None] = lambda _: None,
) -> Report:
    """Each run is stored as it ends, so a job that is started again goes on where it stopped."""
    journal = Journal(workspace.settings.home)
    started = datetime.now(UTC).isoformat()
    # To `find`, earlier findings are only hints, and it is what makes a damaged one again.
    findings = partial(journal.findings, skip_damaged=kind == "find")
    user = cache(partial(configured_identity, workspace.settings.repo))
    edits = cache(journal.edits)
    with Prefetch(workspace.settings) as compiler:
        while True:
            evidence = workspace.evidence(journal.lookup)
            job = Job(workspace, evidence, repro, cache(findings), started, user=user, edits=edits)
            try:
                report = KINDS[kind].plan(job, options)
                break
            except Wanted as wanted:
                watch(wanted.progress)
                if _will_likely_build(workspace.settings, options, wanted):
                    compiler.start()
                try:
                    _perform(workspace, journal, wanted.requests)
                except (MachineError, BadInput) as error:
                    if not isinstance(wanted, Settled):
                        raise
                    return wanted.despite(error)
    if isinstance(report, FindReport) and (finding := report.finding()):
        journal.keep(finding, isinstance(options, FindOptions) and options.releases_only)
    return report


def _will_likely_build(settings: Settings, options: Value, wanted: Wanted) -> bool:
    """Whether a search is running ONNX's releases, on a model that is not known to be invalid."""
    if not isinstance(options, FindOptions) or options.releases_only:
        return False
    is_sweeping = bool(wanted.progress.releases) and wanted.requests[0].target.kind == "wheel"
    is_invalid = (wanted.progress.triage or {}).get("owner") in ("model", "inputs")
    return is_sweeping and not is_invalid and (options.patch or settings.repo != "published")


def _perform(workspace: Workspace, journal: Journal, requests: Sequence[RunRequest]) -> None:
    def some(group: Sequence[RunRequest]) -> list[RunRequest]:
        """Gives those that are left."""
        first, *others = group
        made = (
            workspace.perform_together(group) if others else {first.key: workspace.perform(first)}
        )
        for key, seen in made.items():
            journal.record(key, seen)
        return [request for request in group if request.key not in made]

    def build_of(request: RunRequest) -> str:
        return request.target.identity if request.target.is_build else ""

    # One build at a time, since each uses every core.
    for _, batch in groupby(sorted(requests, key=build_of), build_of):
        with ThreadPoolExecutor(workspace.settings.jobs) as pool:
            try:
                left = list(pool.map(some, together.groups([*batch], workspace.settings.jobs)))
                list(pool.map(some, ([request] for group in left for request in group)))
            except KeyboardInterrupt:
                workspace.sandbox.cancelled.set()
                raise
