"""Refuse a version or REF that does not exist before any work is done for it."""

from collections.abc import Sequence

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.values import Value
from onnx_bisect.core.versions import VERSION_LIKE, is_wheel_file, newest_of_line, normal_version
from onnx_bisect.history.pulls import pull_ref
from onnx_bisect.investigate.options import FindOptions, RuntimeOptions
from onnx_bisect.runtime.repository import NO_REPOSITORY
from onnx_bisect.runtime.targets import runtime_releases, runtime_wheel
from onnx_bisect.workspace import Workspace

# The options, of any kind of job, that name an ONNX; and those that name an ONNX Runtime.
ONNX_OPTIONS = ("at", "base", "bad", "good", "skip", "fix", "from_ref", "to_ref")
RUNTIME_OPTIONS = ("runtime", "new_runtime", "baseline")
FOR_THE_RUNTIME = (
    "--good and --bad name ONNX. For ONNX Runtime, give the release that works to --baseline, and "
    "the one that fails to --runtime."
)


def refuse_unknown_refs(workspace: Workspace, options: Value) -> None:
    takes_commits = isinstance(options, RuntimeOptions) and options.takes_runtime_commits
    for version in _values(options, RUNTIME_OPTIONS):
        if takes_commits and runtime_commit_of(workspace, version):
            continue
        if VERSION_LIKE.fullmatch(version):
            runtime_wheel(workspace.wheels, version)
    for ref in _values(options, ONNX_OPTIONS):
        if workspace.targets.wheel_version(ref):
            continue
        if pull_ref(ref):
            workspace.sandbox.require_for("A pull request")
        # A sweep skips releases only, and opens no repository for the commits in the list.
        is_unread = ref in getattr(options, "skip", ()) and not VERSION_LIKE.fullmatch(ref)
        try:
            if not is_unread:
                workspace.history.resolve(ref)
        except BadInput as error:
            if ref in _values(options, ("good", "bad")) and is_runtime_release(workspace, ref):
                message = f"{ref} is a release of ONNX Runtime, and not of ONNX. {FOR_THE_RUNTIME}"
                raise BadInput(message) from error
            raise


def runtime_commit_of(workspace: Workspace, ref: str) -> str | None:
    """The commit that a REF of ONNX Runtime names. None for a wheel, which needs no build.

    As for ONNX, 1.21.0 is the released wheel and v1.21.0 the tag, if the repository has that.
    """
    is_bare_version = VERSION_LIKE.fullmatch(ref) and ref[0].isdigit()
    if is_wheel_file(ref) or (is_bare_version and is_runtime_release(workspace, ref)):
        return None
    if not (repository := workspace.runtime_sources.repository):
        return None
    return repository.find(ref) if VERSION_LIKE.fullmatch(ref) else repository.resolve(ref)


def names_runtime_commit(workspace: Workspace, options: FindOptions) -> bool:
    """Refuses a branch or commit of ONNX Runtime that cannot be built."""
    refs = _values(options, RUNTIME_OPTIONS)
    if not options.releases_only and any(runtime_commit_of(workspace, ref) for ref in refs):
        return True
    for ref in (each for each in refs if not (VERSION_LIKE.fullmatch(each) or is_wheel_file(each))):
        cure = "Leave out --releases-only." if options.releases_only else NO_REPOSITORY
        raise BadInput(
            f"{ref} is not a release of ONNX Runtime, and a branch or a commit has to be built. "
            + cure
        )
    return False


def onnx_skips(workspace: Workspace, refs: Sequence[str]) -> frozenset[str]:
    """The commits of ONNX that --skip names, which may name those of ONNX Runtime too."""
    commits = set()
    for ref in refs:
        try:
            commits.add(workspace.history.resolve(ref))
        except BadInput:
            if not ((runtime := workspace.runtime_sources.repository) and runtime.find(ref)):
                raise
    return frozenset(commits)


def unused_refs(options: Value) -> list[str]:
    """A note on --good and --bad, for a job that tried only releases of ONNX Runtime."""
    flags = [f"--{name} {ref}" for name in ("good", "bad") for ref in _values(options, (name,))]
    return [f"{' and '.join(flags)} had no effect. {FOR_THE_RUNTIME}"] if flags else []


def is_runtime_release(workspace: Workspace, ref: str) -> bool:
    releases = runtime_releases(workspace.wheels) if VERSION_LIKE.fullmatch(ref) else []
    return bool(normal_version(ref) in releases or newest_of_line(ref, releases))


def repository_refs(options: Value) -> list[str]:
    """The REFs that only a repository can resolve: all but versions."""
    others = ("branches", "start", "end", "branch", "since", "until")
    refs = _values(options, (*set(ONNX_OPTIONS) - {"skip"}, *others))
    return sorted(ref for ref in refs if ref.startswith("v") or not normal_version(ref))


def _values(options: Value, names: tuple[str, ...]) -> list[str]:
    given = [getattr(options, name, None) or () for name in names]
    return [ref for each in given for ref in ((each,) if isinstance(each, str) else each)]
