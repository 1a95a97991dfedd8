"""What to run, and the raw result of running it. Verdicts are derived elsewhere."""

from functools import lru_cache
from typing import Any, Literal

from pydantic import ByteSize, Field, computed_field

from onnx_bisect.core.probes import probes_for
from onnx_bisect.core.values import Value, digest

# A build is ONNX's C++ core with our probe, and a package an importable `onnx` that we built. An
# overlay is a commit's Python on a wheel's native part. A helper is ours, with our own onnx.
TargetKind = Literal[
    "wheel", "build", "package", "overlay", "runtime-wheel", "runtime-build", "helper"
]
Flavour = Literal["hardened", "plain", "asan"]
Outcome = Literal[
    "ok", "wrong", "error", "crash", "timeout", "not_applicable", "unbuildable", "tool_error"
]


class Scope(Value):
    """The part of ONNX that a slim build compiles."""

    # "infer", "check", "convert" or "inline": which entry points the probe links. `+` joins some.
    # "kernels" is a reduced build of ONNX Runtime.
    family: str
    # None compiles every operator.
    operators: tuple[str, ...] | None
    # Every unit that includes one of these files is compiled whole, to prove that a patch builds.
    changed: tuple[str, ...] = ()


# All of ONNX, with its bindings and its Python.
PACKAGE = Scope(family="package", operators=None)


# The option of a run on a whole build that stands in for a slim one: that one's Scope, as JSON.
AS_SLIM = "as-slim"


class Target(Value):
    """What a model runs on. `identity` names its content: equal identities, equal programs."""

    kind: TargetKind
    identity: str
    # A package version for wheels, and an ONNX commit of the history for builds.
    ref: str
    # Its name in reports.
    label: str
    patch: str = ""
    flavour: Flavour = "hardened"
    # None is a full build.
    scope: Scope | None = None
    # PATH or URL[@REF] of ONNX Runtime, for a runtime build.
    runtime_source: str | None = None
    # The commit of that repository. None is the source as it stands.
    runtime_commit: str | None = None
    # The release whose native part an overlay runs on.
    wheel: str | None = None

    @property
    def is_build(self) -> bool:
        return self.kind in ("build", "package", "runtime-build")


class RunLimits(Value):
    seconds: float
    memory: int

    def __str__(self) -> str:
        memory = ByteSize(self.memory).human_readable(separator=" ")
        return f"{self.seconds:g} s (ONNX_BISECT_RUN_SECONDS) and {memory} (ONNX_BISECT_RUN_MEMORY)"


class RunRequest(Value):
    repro: str
    action: str
    target: Target
    options: dict[str, str] = Field(default_factory=dict)
    attempt: int = 0
    # Why each earlier run of this attempt did not count; see search/reruns.py.
    rerun: tuple[Literal["retracted", "limit"], ...] = ()
    # Set where the result may depend on them. Otherwise those of the machine that runs it apply.
    limits: RunLimits | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def probes(self) -> str:
        """Stored with a request, so that a worker can tell one that another release planned."""
        return probes_for(self.target.kind, self.action)

    @property
    def key(self) -> str:
        what = self.repro, self.action, self.target.identity, self.probes
        return _key(what, self.attempt, self.rerun, self.limits, *self.options.items())


@lru_cache(maxsize=1 << 14)
def _key(
    what: tuple[str, ...],
    attempt: int,
    rerun: tuple[str, ...],
    limits: RunLimits | None,
    *options: tuple[str, str],
) -> str:
    """Remembered, since a plan asks for the same keys each time that it is run."""
    which = repr((attempt, rerun, limits and limits.model_dump_json()))
    return digest(*what, which, *(f"{name}={value}" for name, value in sorted(options)))


class Frame(Value):
    function: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.function} at {self.file}:{self.line}" if self.file else self.function

    @property
    def is_in_project(self) -> bool:
        return (self.file or "").startswith(("onnx/", "onnxruntime/"))

    @property
    def is_generated(self) -> bool:
        """By protoc, so that no commit has the file."""
        return (self.file or "").endswith((".pb.h", ".pb.cc"))

    @property
    def is_in_script(self) -> bool:
        """For a frame of a traceback, where other packages' files are in angle brackets."""
        return bool(self.file and not self.file.startswith("<") and not self.is_in_project)


class Produced(Value):
    """A summary of the model that an action returned, to hold `--expect` against."""

    # Value name to its type in ONNX text.
    types: dict[str, str] = Field(default_factory=dict)
    operators: tuple[str, ...] = ()
    # Why the full check refuses it; None when it passes.
    invalid: str | None = None
    # Why our helper could not read it. Then nothing is known of it.
    unread: str | None = None


class Observation(Value):
    """One run's raw result. Never changed once stored.

    `wrong` here means that a runtime's outputs differed from the expected ones; the user's
    `--expect` is applied later. `tool_error` means that our own probe failed.
    """

    outcome: Outcome
    stage: str | None = None
    signal: str | None = None
    message: str | None = None
    stack: tuple[Frame, ...] = ()
    # For a script: the class of its exception, and its Python frames, innermost first. A frame
    # without a file is a call of native code.
    exception: str | None = None
    traceback: tuple[Frame, ...] = ()
    # What to do about it, where the exception looks like a mistake of the script's own.
    own_fault: str | None = None
    # The script held a model whose IR or opset the target does not know, and may not have cared.
    newer_model: bool = False
    produced: Produced | None = None
    # The model's IR or opset is newer than the target knows.
    too_new: bool = False
    # Where the request asked for a trace: ONNX's functions that were entered, and for a script
    # each line of its Python that ran.
    executed: tuple[Frame, ...] = ()
    # What the actions `examine` and `reduce` found: an Examination or a Reduction, as JSON.
    answer: dict[str, Any] = Field(default_factory=dict)
    log: str = ""
    seconds: float = 0
    # The limits that it ran under, where it hit one.
    limits: RunLimits | None = None
    # Where a slim build may have failed only for what it left out: the scope to try next.
    wider_scope: Scope | None = None
    # Set by the store on the way out, when a later record says that this one is not to be used.
    retracted: bool = False
    # The key that it is stored under. Set by `Evidence`.
    key: str | None = Field(default=None, exclude=True)

    @property
    def native_call(self) -> str | None:
        """The call into ONNX's or ONNX Runtime's native code within which a script failed."""
        return next((frame.function for frame in self.traceback if frame.file is None), None)
