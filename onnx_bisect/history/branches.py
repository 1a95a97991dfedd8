"""Which commit a branch's name means in a clone, where several refs can have that name."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from onnx_bisect.core.markup import counted
from onnx_bisect.history.trees import Trees

BRANCH_REF = re.compile(r"refs/(?:heads|remotes/[^/]+)/(.+)")


@dataclass(frozen=True)
class Tip:
    commit: str
    # Which ref was taken and why, where the refs of this name disagree.
    note: str | None


class Branches:
    def __init__(self, trees: Trees, refs: Mapping[str, str], official: Sequence[str]) -> None:
        """`official` are the remotes that are known to be ONNX's own repository."""
        self._trees = trees
        self._refs = refs
        self._remotes = sorted({r.split("/")[2] for r in refs if r.startswith("refs/remotes/")})
        # Any other remote may be a colleague's fork, which serves only where these have nothing.
        self._upstreams = list(dict.fromkeys([*official, "upstream", "origin"]))
        self._tips: dict[str, Tip | None] = {}

    def names(self) -> list[str]:
        return sorted({match[1] for ref in self._refs if (match := BRANCH_REF.fullmatch(ref))})

    def tip(self, name: str) -> Tip | None:
        """The local branch, unless it is merely behind its upstream or its release's tag."""
        if name not in self._tips:
            rivals = self._rivals(name)
            self._tips[name] = self._choose(name, rivals) if rivals else None
        return self._tips[name]

    def _rivals(self, name: str) -> list[str]:
        def on(remotes: Sequence[str]) -> list[str]:
            return [ref for each in remotes if (ref := f"refs/remotes/{each}/{name}") in self._refs]

        local = [ref for ref in [f"refs/heads/{name}"] if ref in self._refs]
        has_upstream = not set(self._upstreams).isdisjoint(self._remotes)
        others = [] if local and has_upstream else on(self._remotes)[:1]
        branches = local + (on(self._upstreams) or others)
        if not branches or not name.startswith("rel-"):
            return branches
        tag = re.compile(rf"refs/tags/v{re.escape(name.removeprefix('rel-'))}(\.\d+)?")
        return branches + [ref for ref in self._refs if tag.fullmatch(ref)]

    def _choose(self, name: str, rivals: list[str]) -> Tip:
        first = chosen = rivals[0]
        for rival in rivals[1:]:
            if not self._ahead(chosen, rival) and self._ahead(rival, chosen):
                chosen = rival
        why = []
        if chosen != first:
            why.append(f"{_called(first)} is {self._commits(chosen, first)} behind it")
        is_local = chosen.startswith("refs/heads/")
        if is_local and len(rivals) > 1 and self._ahead(chosen, rivals[1]):
            why.append(f"it has {self._commits(chosen, rivals[1])} that {_called(rivals[1])} lacks")
        for rival in rivals:
            if self._ahead(rival, chosen):
                why.append(f"it lacks {self._commits(rival, chosen)} of {_called(rival)}")
        commit = self._refs[chosen]
        note = f"{name} means {_called(chosen)} ({commit[:9]}): {'; '.join(why)}."
        return Tip(commit, note if why else None)

    def _commits(self, ref: str, other: str) -> str:
        return counted(self._ahead(ref, other), "commit")

    def _ahead(self, ref: str, other: str) -> int:
        """How many commits `ref` has that `other` lacks."""
        ours, theirs = self._refs[ref], self._refs[other]
        if ours == theirs:
            return 0
        return int(self._trees.run("rev-list", "--count", f"{theirs}..{ours}"))


def _called(ref: str) -> str:
    _, kind, name = ref.split("/", 2)
    return {"heads": f"the local {name}", "tags": f"the tag {name}"}.get(kind, name)
