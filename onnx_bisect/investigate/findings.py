"""What other jobs may learn from a finished search, and which such findings stand."""

from collections.abc import Iterable

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.core.observation import Flavour, Observation, Scope
from onnx_bisect.core.values import Value, digest


class Finding(Value):
    repro: str
    name: str
    action: str
    expect: tuple[str, ...] = ()
    status: str
    signature: str | None = None
    # How the bad end fails, and its REF.
    failure: Observation | None = None
    bad: str | None = None
    # The last failing and first passing commit of the history; versions where it is `published`.
    before_fix: str | None = None
    after_fix: str | None = None
    fix_commit: str | None = None
    patch: str | None = None
    patch_base: str | None = None
    patch_is_minimal: bool = False
    first_affected_release: str | None = None
    first_fixed_release: str | None = None
    confirmed: bool = False
    duplicate_of: str | None = None
    # The history that those commits belong to, and how they were built.
    history: str | None = None
    scope: Scope | None = None
    flavour: Flavour | None = None
    # Runs that must all pass before a pass is believed.
    repeats: int = 1
    # For an action of ONNX Runtime: the action on which ONNX fails by itself.
    onnx_action: str | None = None
    # For ort-run: its inputs, and what its outputs are held against. An Oracle, as JSON.
    oracle: str | None = None

    @property
    def topic(self) -> str:
        """Which failure this is about. One can come back: its first release tells which visit."""
        about = (self.signature or "", self.first_affected_release or "")
        return digest(self.repro, self.action, *about, *self.expect)

    @property
    def can_be_carried(self) -> bool:
        """Its fix is confirmed, and builds of ONNX alone can show whether a branch has it."""
        return self.confirmed and not is_runtime(self.onnx_action or self.action)


def replaces(rivals: Iterable[Finding], releases_only: bool) -> bool:
    """Whether a new finding replaces those on its topic. A mere sweep spares a confirmed one."""
    return not (releases_only and any(each.confirmed for each in rivals))


def standing(oldest_first: Iterable[Finding]) -> list[Finding]:
    """What plans may learn from: the newest finding of each repro and action."""
    return list({(each.repro, each.action): each for each in oldest_first}.values())
