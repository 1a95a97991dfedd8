"""An answer depends on the repro, the question and the code under test, and on nothing else."""

import random
from contextlib import closing, suppress
from functools import partial

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.warm.plan import WarmOptions
from tests.support.fake import INFER, STALL, FakeWorkspace, code
from tests.support.repository import Repo

ANSWER = {
    *("status", "owner", "headline", "signature", "affected_releases", "first_fixed_release"),
    *("fix_commit", "candidates", "before_fix", "after_fix", "confirmed", "patch"),
    *("introduced_commit", "introduced_candidates"),
}


class Troubled(FakeWorkspace):
    """A machine whose disk fills, whose process is killed, and whose runs stall."""

    def __init__(self, settings, chance, width, stalls_in_a_row):
        super().__init__(settings)
        self.evidence = partial(self.evidence, width=width)
        self._chance, self._stalls_in_a_row = chance, stalls_in_a_row

    def run(self, request):
        luck = self._chance.random()
        if luck < 0.04:
            raise MachineError("No space left on device")
        if luck < 0.08:
            raise KeyboardInterrupt
        if luck < 0.25 and self._stalls_in_a_row(request):
            return STALL
        return super().run(request)


def grow(repo, chance, state, commits, releases):
    """Each commit may break or mend either model, so failures end and come back."""
    for _ in range(commits):
        number = len(repo._marks)
        if chance.random() < 0.35:
            state ^= set(chance.choice(["a", "b", "b", "ab"]))
        statements = [f"crash({model});" for model in sorted(state)]
        statements += chance.choices(["", "#error", "other(all);"], [18, 1, 1])
        repo.commit({INFER: code(*statements), "onnx/misc.cc": code(f"step({number});")})
        if releases and chance.random() < 0.2:
            repo.release(f"1.{number}.0", repo.tips["main"])
    repo.save()


def find(open_workspace, model, **options):
    """Started again until it ends, as a user would."""
    while True:
        with suppress(MachineError, KeyboardInterrupt):
            workspace = open_workspace()
            asked = FindOptions(action="infer", **options)
            return complete(workspace, "find", workspace.store(model), asked)


def begin(repo):
    start = repo.commit({INFER: code("crash(a);", "crash(b);")})
    repo.release("1.0.0", start)
    return start


@pytest.mark.parametrize("seed", range(10))
def test_history_cache_width_and_trouble_change_no_answer(tmp_path, seed):
    chance, state = random.Random(seed), {"a", "b"}
    with closing(Repo(tmp_path / "onnx")) as repo:
        fresh, used = (
            Settings(home=tmp_path / home, repo=str(repo.path), jobs=1) for home in ("new", "used")
        )
        start = begin(repo)
        grow(repo, chance, state, 12, releases=seed % 3)
        for model in "ab":
            find(partial(FakeWorkspace, used), model, patch=False)
        grow(repo, chance, state, 10, releases=seed % 2)
    if seed % 2:
        warming = FakeWorkspace(used)
        warming.repros.add = lambda _: warming.store()
        complete(warming, "warm", None, WarmOptions(start=start, end="main"))
    find(partial(FakeWorkspace, used), "a")
    options = {"introduced": True, "bad": chance.choice([None, "1.0.0"])}
    width = chance.randint(2, 8)
    troubled = partial(Troubled, used, chance, width, lambda request: not request.rerun)
    first = find(partial(FakeWorkspace, fresh), "b", **options)
    second = find(troubled, "b", **options)
    assert second.model_dump(include=ANSWER) == first.model_dump(include=ANSWER)


@pytest.mark.parametrize("seed", range(8))
def test_stalls_that_repeat_on_builds_only_widen_the_answer(repo, tmp_path, seed):
    chance = random.Random(seed)
    begin(repo)
    fixed_at = chance.randrange(12)
    commits = [
        repo.commit({INFER: code("crash(b);" * (number < fixed_at), f"step({number});")})
        for number in range(12)
    ]
    repo.release("1.1.0", commits[-1])
    settings = Settings(home=tmp_path / "home", repo=str(repo.save()), jobs=1)
    unlucky = set(chance.sample(commits[:-1], 4))

    class Stalling(Troubled):
        def run(self, request):
            return STALL if request.target.ref in unlucky else super().run(request)

    troubled = partial(Stalling, settings, chance, 3, lambda request: request.target.is_build)
    report = find(troubled, "b", bad="1.0.0", patch=False)
    assert commits[fixed_at] in (report.fix_commit, *report.candidates)
