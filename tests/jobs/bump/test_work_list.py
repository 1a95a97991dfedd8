"""The report as a pull request's text: what is folded away, what is exported, and its length."""

import pytest

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.settings import Settings
from onnx_bisect.jobs.bump.exports import folder_of
from onnx_bisect.jobs.bump.markdown import MAX_CHARACTERS, render
from onnx_bisect.jobs.bump.report import BumpReport
from tests.support.fake_bump import BumpWorkspace, ending

ENDS = {"from_ref": "1", "to_ref": "2", "runtime": "3", "new_runtime": "4"}


@pytest.fixture
def bump(repo, tmp_path):
    def run(old, new, **options):
        repo.release("1.1.0", repo.commit(ending(**old)))
        repo.release("1.2.0", repo.commit(ending(**new)))
        settings = Settings(home=tmp_path / "home", repo=str(repo.save()))
        return BumpWorkspace(settings).bump(**options)

    return run


def test_rounding_is_folded_away(bump):
    report = bump({"test_a": "pass"}, {"test_near": "rounding", "test_far": "wrong_value"})
    assert (report.counts["new_failing"], report.counts["noise"]) == (1, 1)
    assert "; 1 new test failing; " in report.headline
    assert [(item.operator, item.tests) for item in report.work] == [("Relu", ("test_far",))]
    assert "test_near" not in render(report)
    assert "test_near" in report.files()["details.md"]


def test_a_stricter_tolerance_file_makes_it_work_again(bump):
    strict = '{"rtol_default": 1e-3, "atol_default": 1e-9}'
    report = bump({"test_a": "pass"}, {"test_near": "rounding"}, tolerances=strict)
    assert report.work[0].tests == ("test_near",)


def test_a_regression_gates_however_small_it_is(bump):
    report = bump({"test_a": "pass"}, {"test_a": "rounding"})
    assert (report.exit_status(), report.regressed) == (1, ("test_a",))
    assert "The difference is within ORT's tolerance." in render(report)


def test_regressions_are_exported_and_so_is_what_was_asked_for(bump):
    new = {"test_a": "wrong_value", "test_b": "no_kernel", "test_c": "crash"}
    report = bump({"test_a": "pass"}, new, export=["test_b_cpu"])
    assert [(row.test, row.options["action"]) for row in report.exports] == [
        ("test_b", "ort-load"),
        ("test_a", "ort-run"),
    ]
    command = "onnx-bisect find repros/test_a --action ort-run --runtime 1.20.1 --rtol 0.001"
    assert command in render(report)


def test_an_unknown_test_is_refused_with_a_hint(bump):
    with pytest.raises(BadInput, match=r"named 'test_rleu'\. Did you mean test_relu\?"):
        bump({"test_relu": "pass"}, {}, export=["test_rleu"])


@pytest.mark.parametrize(("name", "folder"), [("..", "_."), ("/a/../b", "_a_.._b")])
def test_no_name_leads_out_of_the_folder(name, folder):
    assert folder_of(name) == f"repros/{folder}"


def repro(number, change="same", **rest):
    about = {"action": "infer", "before": "ok", "after": "ok", "change": change}
    return {"repro": f"{number:08}cafe", "name": f"model{number}.onnx", **about, **rest}


def test_every_repro_that_ran_is_named():
    text = render(BumpReport(**ENDS, repros=[repro(1), repro(2, compared=False)]))
    assert "| `model1.onnx` | `00000001` | `infer` | same |" in text
    assert "| `model2.onnx` | `00000002` | `infer` | not compared |" in text


@pytest.mark.parametrize("count", [40, 700])
def test_the_text_stays_short_and_the_file_has_the_rest(count):
    long = "@everyone <b>x</b> " * 30
    runs = dict.fromkeys(("before", "after", "old_test_new_runtime", "new_test_old_runtime"))
    failing = {"cause": "run_error", "message": long, "test_change": "same", **runs}
    numbers = range(count)
    report = BumpReport(
        **ENDS,
        tests=[
            {"name": f"test_{group}_{n}", "group": group, "operators": [f"Op{n}"], **failing}
            for group in ("regressed", "new_failing", "noise", "too_new")
            for n in numbers
        ],
        schemas=[
            {"operator": f"New{n}", "version": 2, "change": "new_version", "changes": [str(n) * 50]}
            for n in numbers
        ],
        repros=[repro(n, "unknown", message=long) for n in numbers],
        builds=[{"onnx": "2", "built": False, "errors": [long] * 50}],
        filters_to_add=[long] * count,
        notes=[f"Note {n}." for n in numbers],
    )
    text, rest = render(report), report.files()["details.md"]
    assert len(text) < MAX_CHARACTERS == 30_000
    assert "`test_regressed_0`" in text
    assert "`details.md` has" in text
    last = count - 1
    for name in (f"test_regressed_{last}", f"test_noise_{last}", f"New{last}(2)", f"model{last}"):
        assert name in rest
