"""The search of ONNX Runtime's own commits, on real repositories with a fake builder."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BadInput, BisectError
from onnx_bisect.core.settings import Settings
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.options import FindOptions
from tests.support.fake import INFER, code, released
from tests.support.fake_commits import KERNEL, SESSION, Commits, pinning, plant, start

ORT = "onnxruntime"
DAY = 24 * 3600


@pytest.fixture
def find(repo, ort, tmp_path):
    released(repo, "P|")

    def found(fake=None, settings=None, **options):
        places = {"repo": str(repo.save()), "runtime_src": str(ort.save()), **(settings or {})}
        found.workspace = workspace = Commits(Settings(home=tmp_path / "home", **places))
        vars(workspace).update(fake or {})
        return complete(workspace, "find", workspace.store(), FindOptions(**options))

    return found


def test_a_fault_in_an_optimizer_is_ranked_first_and_confirmed(find, ort):
    commits = [start(ort), *plant(ort, "...cd..k...O..c.d...k.........")]
    report = find(baseline=commits[0], runtime="main")
    assert (report.runtime_commit, report.owner) == (commits[12], ORT)
    assert (report.status, report.culprit_optimizers) == ("still_failing", ("Fuse",))
    assert set(find.workspace.built) == {commits[0], commits[11], commits[12], commits[-1]}
    again = {r.options["again"] for r in find.workspace.performed if "again" in r.options}
    assert again == {commits[11], commits[12]}
    assert f"brought in by ORT's commit {commits[12][:9]}" in report.headline
    assert "+misfuse();" in report.markdown() and "<b>" not in report.markdown()
    assert FindReport.model_validate_json(report.model_dump_json()).markdown() == report.markdown()
    swept = {r.target.ref for r in find.workspace.performed if r.target.kind == "runtime-wheel"}
    assert len(swept) <= 1


def test_a_fault_in_a_kernel_is_ranked_first(find, ort):
    commits = [start(ort), *plant(ort, "..o....o...K..")]
    report = find(baseline=commits[0])
    assert (report.runtime_commit, report.culprit.place) == (commits[12], "kernel")
    assert len(find.workspace.built) == 4


@pytest.mark.parametrize(
    ("letters", "culprit"),
    [
        pytest.param("cdc.cdc!cdc", 8, id="among commits that are not built"),
        pytest.param("..cCd..", 4, id="in a file that was taken for another device's"),
        pytest.param("..cC", 4, id="and in the last commit"),
        pytest.param(".U..!.U.", 5, id="broken commits elsewhere"),
        pytest.param("...f..", 4, id="flaky"),
    ],
)
def test_the_cause_is_exact(find, ort, letters, culprit):
    commits = [start(ort), *plant(ort, letters)]
    assert find(baseline=commits[0]).runtime_commit == commits[culprit]


def test_commits_that_a_cpu_build_does_not_read_are_not_built(find, ort):
    commits = [start(ort), *plant(ort, "cccdccc.!cccdccc.")]
    report = find(baseline=commits[0])
    assert set(find.workspace.built) == {commits[at] for at in (0, 8, 9, 17)}
    assert "Of the range's 17 commits, 14 change nothing that a CPU build reads." in report.notes


@pytest.mark.parametrize("mending", "ke")
def test_a_later_baseline_gives_the_fix(find, ort, mending):
    commits = [start(ort), *plant(ort, f"!..{mending}..")]
    report = find(runtime=commits[1], baseline="main")
    assert (report.status, report.runtime_commit) == ("fixed", commits[4])
    assert report.fix_commit is None and "fixed by ORT's commit" in report.headline


@pytest.mark.parametrize(
    ("trunk", "topic", "role", "culprit"), [(".", ".!.", "cause", "!"), ("!", "...", "fix", "k")]
)
def test_two_branches_are_told_apart_where_they_fork(find, ort, trunk, topic, role, culprit):
    start(ort)
    ort.branch("topic", plant(ort, trunk)[-1])
    planted = dict(zip(topic + ".k.", plant(ort, topic, "topic") + plant(ort, ".k."), strict=True))
    (change,) = find(baseline="main", runtime="topic").runtime_changes
    assert (change.role, change.commit) == (role, planted[culprit])


def test_no_commit_is_named_across_those_that_cannot_be_tried(find, ort):
    commits = [start(ort), *plant(ort, ".U!..")]
    report = find(baseline=commits[0])
    (change,) = report.runtime_changes
    assert (report.runtime_commit, change.candidates) == (None, tuple(commits[2:5]))
    assert "2 do not build" in " ".join(report.notes) and "Confirmed" not in report.markdown()
    assert find(baseline=commits[0], skip=(commits[1][:9],)).runtime_changes[0].before == commits[0]


def test_a_commit_whose_onnx_is_missing_is_stepped_around(find, ort):
    commits = [start(ort), ort.commit(pinning("f" * 40)), *plant(ort, "!")]
    commits += [ort.commit(pinning("1.1.0")), *plant(ort, ".")]
    report = find(baseline=commits[0])
    assert report.runtime_changes[0].candidates == tuple(commits[1:4])
    assert f"asks for ONNX {'f' * 40}" in " ".join(report.notes)
    with pytest.raises(BadInput, match="Give --repo a git repository of ONNX that has it"):
        find(baseline=commits[1])


def onnx_commits(repo, *statements):
    texts = (code(each, f"step({at});") for at, each in enumerate(statements))
    return [repo.commit({INFER: text}) for text in texts]


@pytest.mark.parametrize("adapts", [False, True])
def test_a_bump_leads_on_to_the_commit_of_onnx(find, repo, ort, adapts):
    onnx = onnx_commits(repo, "", "", "misrun();", "misrun();", "misrun(); define(api);")
    first = start(ort, onnx[0])
    plant(ort, "..")
    bump = ort.commit(pinning(onnx[-1]) | ({KERNEL: "needs(api);"} if adapts else {}))
    plant(ort, "..")
    report = find(baseline=first)
    assert (report.runtime_commit, report.introduced_commit) == (bump, onnx[2])
    assert (report.owner, report.proven_in_runtime) == ("onnx", True)
    assert f"a bump of ONNX, where {onnx[2][:9]} brought it in" in report.headline


def test_a_bump_that_fixes_it_gives_onnxs_fix_and_patch(find, repo, ort):
    onnx = onnx_commits(repo, "crash(all);", "crash(all);", "", "")
    first, bump = start(ort, onnx[0]), ort.commit(pinning(onnx[-1]))
    report = find(runtime=first, baseline=bump)
    assert (report.status, report.runtime_commit, report.fix_commit) == ("fixed", bump, onnx[2])
    assert "-  crash(all);" in report.patch


@pytest.mark.parametrize(
    ("before", "after", "owner", "said"),
    [
        ("", "misrun();", ORT, "that alone is not the change"),
        ("needs(old);", "needs(new); misrun();", None, "could not be told apart"),
    ],
)
def test_onnx_is_not_blamed_for_the_rest_of_a_bump(find, repo, ort, before, after, owner, said):
    onnx = onnx_commits(repo, "define(old);", "define(new);")
    start(ort, onnx[0])
    first = ort.commit({SESSION: before})
    bump = ort.commit({SESSION: after} | pinning(onnx[1]))
    report = find(baseline=first)
    assert (report.runtime_commit, report.owner, report.introduced_commit) == (bump, owner, None)
    assert said in " ".join(report.notes)


def with_releases(ort, *parts):
    """Release 2.N.0 forks after part N, and the last part is not released."""
    commits = [start(ort)]
    for minor, part in enumerate(parts):
        commits += plant(ort, part)
        if minor < len(parts) - 1:
            ort.release(f"2.{minor}.0", commits[-1])
    return commits


@pytest.mark.parametrize(
    ("options", "found"),
    [
        ({}, {"fix": 6}),
        ({"introduced": True}, {"fix": 6, "cause": 3}),
        ({"baseline": "2.0.0", "runtime": "2.1.0"}, {"cause": 3}),
        ({"baseline": "2.0.0", "runtime": "v2.1.0"}, {"cause": 3}),
        ({"releases_only": True}, {}),
    ],
)
def test_releases_lead_on_to_the_commits_between_their_tags(find, ort, options, found):
    commits = with_releases(ort, ".", ".O.", ".o.", "")
    report = find({"letters": "ABA", "plain": "AAA"}, action="ort-run", **options)
    changes = {each.role: commits.index(each.commit) for each in report.runtime_changes}
    assert (changes, report.owner) == (found, ORT)
    assert report.runtime_commit == next((commits[at] for at in found.values()), None)


@pytest.mark.parametrize(("unreleased", "role", "culprit"), [(".o", "fix", 5), ("..", "cause", 3)])
def test_a_failure_in_the_newest_release_is_tried_on_main(find, ort, unreleased, role, culprit):
    commits = with_releases(ort, ".", ".O", unreleased)
    (change,) = find({"letters": "AB", "plain": "AA"}, action="ort-run").runtime_changes
    assert (change.role, change.commit) == (role, commits[culprit])


def test_a_failure_that_our_builds_lack_names_no_commit(find, ort):
    with_releases(ort, ".", "..", "")
    report = find({"letters": "AB", "plain": "AA"}, baseline="2.0.0")
    assert report.runtime_changes == () and "were not searched" in " ".join(report.notes)


def test_without_a_baseline_the_release_before_is_the_witness(find, ort):
    commits = with_releases(ort, ".", ".O.")
    report = find(runtime="main")
    assert (report.runtime_commit, report.owner) == (commits[3], ORT)
    assert report.compared_with == "releases"
    assert find(runtime=commits[2]).headline.startswith("Not reproduced")


def test_a_change_that_no_witness_calls_wrong_has_a_commit_and_no_owner(find, ort):
    commits = with_releases(ort, ".", ".K.")
    report = find(runtime="main")
    assert (report.runtime_commit, report.owner) == (commits[3], None)
    assert "no run shows which are right" in report.headline


def test_a_commit_that_fails_as_its_release_does_is_followed_there(find, ort):
    with_releases(ort, ".", "!", "")
    ort.commit({"VERSION_NUMBER": "2.2.0"})
    report = find({"letters": "A!"}, runtime="main")
    assert report.affected_runtimes == ("2.1.0",) and report.runtime_commit


def nightly_history(ort):
    """Four commits a day from 2023-11-15 on, of which the 22nd brings the failure in."""
    commits = [start(ort)]
    for letters in [*["...."] * 5, ".K..", *["...."] * 4]:
        ort.clock += DAY
        commits += plant(ort, letters)
    return commits


@pytest.mark.parametrize(
    ("first_bad", "is_named", "said"),
    [
        (5, True, "came after 2.1.0.dev20231119001 and by 2.1.0.dev20231120001, which left 4 of"),
        (5, False, "which left 16 of 40 commits"),
        (1, True, "Our builds disagree with that"),
    ],
)
def test_nightly_wheels_narrow_the_range_and_never_decide(find, ort, first_bad, is_named, said):
    commits = nightly_history(ort)
    nightlies = {
        f"2.1.0.dev202311{15 + day}001": ("AB"[day >= first_bad], last[:7] * is_named)
        for day, last in enumerate(commits[4::4])
    }
    index = {"runtime_nightly_index": "http://127.0.0.1/never-asked"}
    report = find({"nightlies": nightlies}, index, baseline=commits[0])
    assert report.runtime_commit == commits[22] and said in " ".join(report.notes)
    if first_bad == 5 and is_named:
        assert set(find.workspace.built) <= {commits[0], *commits[20:25], commits[-1]}


def test_ends_that_cannot_be_used_are_refused(find, ort):
    commits = [start(ort), *plant(ort, "!U.")]
    for options, said in [
        ({"runtime": "nowhere"}, "no release, tag, branch or commit 'nowhere'"),
        ({"baseline": "main"}, "the same commit"),
        ({"baseline": commits[1]}, "has the failure too"),
        ({"baseline": "2.0.0", "runtime": "main"}, "no release, tag, branch or commit '2.0.0'"),
        ({"runtime": "main", "skip": ("main",)}, "an end of the range"),
        ({"runtime": "main", "releases_only": True}, "Leave out --releases-only"),
        ({"runtime": "main", "settings": {"runtime_src": None}}, "Give --runtime-src"),
    ]:
        with pytest.raises(BadInput, match=said):
            find(**options)
    with pytest.raises(BisectError, match="does not build") as raised:
        find(baseline=commits[2])
    assert raised.value.exit_status == 3
