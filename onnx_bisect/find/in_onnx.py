"""`find` for an action of ONNX itself: releases, then commits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from packaging.version import Version

from onnx_bisect.errors import BadInput
from onnx_bisect.find.answer import Answer
from onnx_bisect.find.chase import Chase
from onnx_bisect.find.commits import Boundary, find_origin, look_for_failure
from onnx_bisect.find.ends import Ends, request_at
from onnx_bisect.find.options import FindOptions
from onnx_bisect.find.routes import between, commit_of, is_ancestor, toward_fix, toward_origin
from onnx_bisect.find.solution import Solution, by_known_fix, by_reduction, search
from onnx_bisect.find.sweep import SIDES, is_good
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.verdict import Verdict


class OnnxSearch:
    def __init__(self, ends: Ends, options: FindOptions) -> None:
        self._ends = ends
        self._options = options
        self._job = ends.chase.job
        self._history = history = ends.chase.history
        self._notes = [history.note] if history.note else []
        releases = ends.sweep.requests
        skip = {
            commit_of(history, ref) if ref in releases else history.resolve(ref)
            for ref in options.skip
        }
        self._chase = replace(
            ends.chase, skip=frozenset(filter(None, skip)), on_wheels=history.is_published
        )
        # The user's --good, on whichever side of the bad end it lies.
        self._later_good: str | None = None
        self._earlier_good: str | None = None
        self._main_lacks_fix = False

    def answer(self) -> Answer:
        ends, options = self._ends, self._options
        self._place_good()
        witnesses = [ends.bad.target]
        witnesses += [ends.sweep.requests[ends.first_good].target] if ends.first_good else []
        solution = None
        if options.patch and not options.good:
            solution = by_known_fix(self._chase, witnesses, ends.first_good)
        solution = solution or by_reduction(self._chase, witnesses, self._solve)
        solution = solution or self._solve(self._chase)
        is_fixed = self._later_good or (ends.first_good and not self._main_lacks_fix)
        is_open = solution is None and not is_fixed
        wants_origin = options.introduced or self._earlier_good or is_open or self._main_lacks_fix
        origin = self._origin() if wants_origin else None
        notes = tuple(dict.fromkeys(self._notes))
        return Answer(self._chase, solution, origin, is_open, notes)

    def _place_good(self) -> None:
        if not (ref := self._options.good):
            return
        ends, history, chased = self._ends, self._history, self._chase.chased
        request = request_at(self._job, self._chase.action, self._options, ref)
        label = request.target.label
        is_release = label in ends.sweep.seen
        seen = ends.sweep.seen[label] if is_release else self._chase.observe(request.target.ref)
        if chased.verdict(seen) is Verdict.same:
            raise BadInput(f"--good {ref} has the failure too.")
        good = commit_of(history, label) if is_release else request.target.ref
        bad = ends.bad_commit or commit_of(history, ends.bad.target.label)
        if is_release and not ends.bad_commit:
            is_earlier = Version(label) < Version(ends.bad.target.label)
        elif good and bad:
            forks_before = is_ancestor(history, history.branch_point(good), bad)
            is_earlier = forks_before and not is_ancestor(history, bad, good)
        else:
            is_earlier = False
        if is_earlier:
            self._earlier_good = good
            return
        if chased.expect and chased.verdict(seen) is Verdict.other:
            said = message_of(seen, chased.expect) or seen.signal
            raise BadInput(f"--good {ref} does not give the expected result either: {said}")
        self._later_good, self._chase = good, self._chase.with_good_end(seen)

    def _solve(self, chase: Chase) -> Solution | None:
        if not (start := self._failing(chase, self._ends.window[::-1])):
            return None
        chase, failing, bad = start
        goods = self._goods(bad)
        if not goods:
            tip = chase.observe(self._history.main())
            chase = chase.with_good_end(tip) if is_good(chase.chased, tip) else chase
        found = search(chase, failing, self._chains(chase, bad, goods), self._options.patch)
        if not found and goods and chase.scope and not chase.on_wheels:
            # The fix may lie in what a slim build leaves out.
            whole = replace(chase, scope=None)
            if whole.chased.is_gone(whole.observe(goods[0])):
                found = search(whole, failing, self._chains(whole, bad, goods), self._options.patch)
        if not found:
            self._explain_no_fix(chase, goods)
        elif not self._history.is_published:
            after = found.boundary.after
            if self._history.branch_point(after) != after and not self._later_good:
                self._notes.append("The fix was found on a release branch, and not on main.")
                main = self._history.main()
                self._main_lacks_fix = chase.chased.verdict(chase.observe(main)) is Verdict.same
                if self._main_lacks_fix:
                    self._notes.append(f"Main ({self._history.label(main)}) has the failure still.")
        return found

    def _failing(self, chase: Chase, releases: Sequence[str]) -> tuple[Chase, str, str] | None:
        """The chase on this history; a commit seen to fail; and the bad end's own commit."""
        history = self._history
        tagged = filter(None, (commit_of(history, release) for release in releases))
        bad = self._ends.bad_commit or next(tagged, None)
        if bad and history.is_published:
            return chase, bad, bad
        chain = history.lineage(self._later_good or history.main())
        if bad:
            point = bad if self._ends.bad_commit else history.branch_point(bad)
            if point != bad and point not in chase.skip and (found := chase.anchored(point)):
                return found, point, bad
            if found := chase.calibrated(bad):
                return found, bad, bad
            tips = history.release_branches().values()
            chains = [
                between(history, bad, tip) for tip in tips if history.branch_point(tip) == point
            ]
            chain = max(chains, key=len, default=[bad])
        if not history.is_published and (located := look_for_failure(chase, chain)):
            return located[0], located[1], located[1]
        self._notes.append(
            f"No commit of {history.name} that was tried shows the failure of the "
            f"{self._ends.bad.target.label} wheel. Name one that does with --bad."
        )
        return None

    def _goods(self, bad: str) -> list[str]:
        """The commits of the later releases that are good."""
        ends, history = self._ends, self._history
        if self._later_good:
            return [self._later_good]
        versions = ends.sweep.after(ends.window[-1]) if ends.window else ends.sweep.seen
        tags = [
            tag
            for version in versions
            if is_good(self._chase.chased, ends.sweep.seen[version])
            if (tag := history.release(version)) and tag != bad
        ]
        if ends.window and history.is_published:
            return tags
        point = history.branch_point(bad) if ends.window else bad
        return [tag for tag in tags if is_ancestor(history, point, tag)]

    def _chains(self, chase: Chase, bad: str, goods: Sequence[str]) -> Iterator[Sequence[str]]:
        chains: Iterable[list[str]] = toward_fix(self._history, bad, goods)
        if self._later_good:
            chains = [between(self._history, bad, self._later_good)]
        for number, chain in enumerate(chains):
            # Only a wheel's word for the far end saves building it first.
            if (number or not goods) and chain[-1] not in chase.skip:
                chase.observe(chain[-1])
            yield chain

    def _explain_no_fix(self, chase: Chase, goods: Sequence[str]) -> None:
        main = self._history.main()
        tip, label = chase.observe(main), self._history.label(main)
        first_good, fails = self._ends.first_good, chase.chased.verdict(tip) is Verdict.same
        if first_good and fails and not goods:
            self._main_lacks_fix = True
            self._notes.append(
                f"Main ({label}) has the failure too. The {first_good} wheel does not, but this "
                "history lacks that release: fetch it, or search with --repo published."
            )
        elif goods or first_good:
            self._notes.append(
                "No commit that was built ends the failure. The fix may lie outside ONNX's C++ "
                "core, in how the wheel is built, or beyond the end of this history."
            )
        elif fails:
            self._notes.append(f"Main ({label}) has the failure too.")
        else:
            said = message_of(tip, chase.chased.expect) or tip.signal or tip.outcome
            self._notes.append(
                f"Main ({label}) neither passes nor has this failure, so a fix may be hidden: "
                f"{said}. If that is the right behaviour, name it with --good."
            )

    def _origin(self) -> Boundary | None:
        ends, history = self._ends, self._history
        if not (start := self._failing(self._chase, ends.window)):
            return None
        chase, failing, bad = start
        if history.is_published and ends.window:
            failing = bad = commit_of(history, ends.window[0]) or bad
        earlier = ends.sweep.before(ends.window[0]) if ends.window else list(ends.sweep.seen)
        sound, behaviour = self._earlier_good, None
        for version in reversed(earlier):
            seen, tag = ends.sweep.seen[version], history.release(version)
            if sound or chase.chased.verdict(seen) is Verdict.same:
                break
            is_behind = tag and is_ancestor(history, history.branch_point(tag), bad)
            if is_behind and (history.is_published or chase.chased.verdict(seen) in SIDES):
                sound, behaviour = tag, seen
                break
        for chain in toward_origin(history, failing, sound):
            before = behaviour or chase.observe(chain[0])
            if found := find_origin(chase.with_good_end(before), failing, chain):
                return found
        self._notes.append("The oldest code that could be tested has the failure already.")
        return None
