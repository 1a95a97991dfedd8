"""The commit of ONNX Runtime that brought a failure in, or fixed it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from onnx_bisect.core.markup import counted
from onnx_bisect.core.observation import Target
from onnx_bisect.history.history import Commit
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.answering import MAX_DIFF
from onnx_bisect.investigate.boundary import Boundary, boundary_in
from onnx_bisect.investigate.chains import Chain
from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.runtime_parts import RuntimeChange
from onnx_bisect.investigate.runtimes.bumps import through_bump
from onnx_bisect.investigate.runtimes.commit_prober import CommitProber
from onnx_bisect.investigate.runtimes.nightlies import by_nightlies
from onnx_bisect.investigate.runtimes.ranking import Ranking
from onnx_bisect.investigate.runtimes.wording import does
from onnx_bisect.runtime.cpu_files import may_reach_cpu_build
from onnx_bisect.runtime.source import is_read
from onnx_bisect.search.failure import Verdict

# The diff of a commit that changes more files is not shown.
MOST_FILES = 200


@dataclass(frozen=True)
class RuntimeChain(Chain):
    prober: CommitProber
    ranking: Ranking
    # Whether to go by `may_reach_cpu_build`, or only by what a build is given.
    guesses: bool = True

    def target(self, ref: str) -> Target:
        return self.prober.target(ref)

    def label(self, ref: str) -> str:
        return self.prober.history.label(ref)

    def commit(self, ref: str) -> str:
        return ref

    def groups(self) -> list[list[str]]:
        first, *rest = self.prober.history.describe(self.refs)
        groups, is_guessed = [[first.id]], False
        for about in rest:
            is_guessed = is_guessed or any(map(is_read, about.paths))
            # The first of a group stands for it, but the far end must be tried as it is.
            if self.is_built(about) or (is_guessed and about is rest[-1]):
                groups.append([])
                is_guessed = False
            groups[-1].append(about.id)
        return groups

    def weights(self, groups: Sequence[Sequence[str]]) -> list[float]:
        steps = self.prober.history.describe([group[0] for group in groups[1:]])
        return [0.0, *(self.ranking.of_commit(about.paths) for about in steps)]

    def is_built(self, commit: Commit) -> bool:
        return any(map(may_reach_cpu_build if self.guesses else is_read, commit.paths))


@dataclass(frozen=True)
class CommitSearch:
    prober: CommitProber
    options: FindOptions

    def add_change(
        self, answer: Answer, ranges: Iterable[Sequence[str]], to_fix: bool, trust_end: bool = True
    ) -> Answer:
        """The answer with the change from the first range that has both sides, or with why not.

        `trust_end` says that the end of the first range was seen to differ from its start.
        """
        notes: list[str | None] = []
        for number, commits in enumerate(ranges):
            narrowed = by_nightlies(self.prober, commits, to_fix)
            for tried in dict.fromkeys(map(tuple, (narrowed.commits, commits))):
                is_trusted = trust_end and number == 0 and tried[-1] == commits[-1]
                found = self._in_range(answer, tried, to_fix, end_first=not is_trusted)
                if isinstance(found, Answer):
                    is_misled = len(tried) > len(narrowed.commits)
                    then = " Our builds disagree with that, so all were searched." * is_misled
                    return found.noting(*[f"{narrowed.note}{then}"] * bool(narrowed.note))
                why_not = found
            notes += [narrowed.note, why_not]
        return answer.noting(*filter(None, notes))

    def _in_range(
        self, answer: Answer, commits: Sequence[str], to_fix: bool, end_first: bool
    ) -> Answer | str:
        """The answer with the change, or else why it is not among these commits."""
        failing, other = (commits[0], commits[-1]) if to_fix else (commits[-1], commits[0])
        name, history = self.prober.name, self.prober.history
        if not (prober := cast(CommitProber | None, self.prober.reproduced_at(failing))):
            return (
                f"Our build of {name(failing)} {does(self.prober.observe(failing))}, so the "
                f"commits between it and {history.label(other)} were not searched."
            )
        operators = prober.repro.facts.operators
        ranking = Ranking(history, failing, prober.failure.seen, answer.culprit, operators)
        chain = RuntimeChain(commits, prober, ranking)
        if not (found := boundary_in(prober, chain, to_fix=to_fix, end_first=end_first)):
            return (
                f"Our build of {name(other)} {does(prober.observe(other))}, and no commit between "
                f"it and {history.label(failing)} was seen to be free of the failure."
            )
        if not found.confirmed and (closer := _among_the_unbuilt(chain, found, to_fix)):
            return self._with(answer, prober, closer, to_fix)
        unbuilt = [each for each in history.describe(commits[1:]) if not chain.is_built(each)]
        note = (
            f"Of the range's {counted(len(commits) - 1, 'commit')}, {len(unbuilt)} "
            f"change{'s' * (len(unbuilt) == 1)} nothing that a CPU build reads."
        )
        return self._with(answer, prober, found, to_fix).noting(*[note] * bool(unbuilt))

    def _with(self, answer: Answer, prober: CommitProber, found: Boundary, to_fix: bool) -> Answer:
        change = RuntimeChange(
            role="fix" if to_fix else "cause",
            before=found.before,
            after=found.after,
            commit=found.commit,
            candidates=() if found.commit else found.candidates,
            searched=found.points,
            diff=_diff(prober, found),
        )
        named = prober.history.info([found.before, found.after, *found.candidates])
        answer = replace(
            answer,
            status=("fixed" if found.commit else "range") if to_fix else answer.status,
            runtime_changes=(*answer.runtime_changes, change),
            commits=answer.commits | named,
            repeats=max(answer.repeats, prober.repeats),
        ).noting(*found.notes)
        prober.evidence.tell(headline(answer, is_final=False))
        return through_bump(answer, prober, self.options.patch)


def _among_the_unbuilt(chain: RuntimeChain, found: Boundary, to_fix: bool) -> Boundary | None:
    """The change, where it lies in a commit that was wrongly taken to be for another device."""
    prober = chain.prober
    group = next(each for each in chain.groups() if found.before in each)
    if len(group) == 1:
        return None
    seen = prober.observe(found.before)
    if prober.failure.is_gone(seen) if to_fix else prober.failure.verdict(seen) is Verdict.same:
        return boundary_in(prober, replace(chain, refs=group, guesses=False), to_fix=to_fix)
    return None


def _diff(prober: CommitProber, found: Boundary) -> str | None:
    """Without tests and their data, which are most of many a commit."""
    if not found.commit:
        return None
    paths = list(filter(is_read, prober.history.describe([found.commit])[0].paths))
    if not 0 < len(paths) <= MOST_FILES:
        return None
    diff = prober.history.trees.diff(found.before, found.commit, paths=paths)
    return diff.encode(errors="replace").decode() if len(diff) < MAX_DIFF else None
