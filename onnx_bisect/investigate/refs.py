"""Refuse a version or REF that does not exist before any work is done for it."""

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.values import Value
from onnx_bisect.core.versions import VERSION_LIKE, newest_of_line, normal_version
from onnx_bisect.runtime.targets import runtime_releases, runtime_wheel
from onnx_bisect.workspace import Workspace

# The options, of any kind of job, that name an ONNX; and those that name an ONNX Runtime.
ONNX_OPTIONS = ("at", "bad", "good", "skip", "fix", "from_ref", "to_ref")
RUNTIME_OPTIONS = ("runtime", "new_runtime", "baseline")
FOR_THE_RUNTIME = (
    "--good and --bad name ONNX. For ONNX Runtime, give the release that works to --baseline, and "
    "the one that fails to --runtime."
)


def refuse_unknown_refs(workspace: Workspace, options: Value) -> None:
    for version in _values(options, RUNTIME_OPTIONS):
        if VERSION_LIKE.fullmatch(version):
            runtime_wheel(workspace.wheels, version)
    for ref in _values(options, ONNX_OPTIONS):
        if workspace.targets.wheel_version(ref):
            continue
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
