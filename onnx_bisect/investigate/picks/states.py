"""How a branch stands toward a fix."""

from typing import Literal

State = Literal[
    "not_affected", "already_fixed", "needs_pick", "conflict", "pick_does_not_fix", "unbuildable"
]
STATES: dict[str, str] = {
    "not_affected": "not affected",
    "already_fixed": "already fixed",
    "needs_pick": "needs the pick",
    "conflict": "conflict",
    "pick_does_not_fix": "the pick does not fix it",
    "unbuildable": "does not build",
}
