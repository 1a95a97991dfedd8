"""A service with the fake builder and a few solved models, for the dashboard's tests to share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from onnx_bisect.core.observation import Observation
from tests.support import fake
from tests.support.fake import INFER, RIGHT, code
from tests.support.in_process import running
from tests.support.repository import Repo
from tests.support.stack import Api

HEADER = '<ir_version: 8, opset_import: ["" : 15]>'
# As ONNX's checker words it.
REFUSAL = (
    "Unrecognized attribute: slope for operator Neg\n\n"
    "==> Context: Bad node spec for node. Name:  OpType: Neg"
)


def model_of(*operators: str) -> bytes:
    names = ["x", *(f"v{place}" for place in range(1, len(operators))), "y"]
    nodes = (f"{names[at + 1]} = {each}({names[at]})" for at, each in enumerate(operators))
    return f"{HEADER}\ng (float[2] x) => (float[2] y) {{ {' '.join(nodes)} }}".encode()


def plant_history(repo: Repo) -> str:
    """`model` crashes and `skewed` is wrong in 1.17 alone. Returns the fix of the crash."""

    def commit(crash: str, wrong: str) -> str:
        parts = {INFER: crash, "onnx/wrong.cc": wrong, "onnx/rules.cc": "refuse(invalid);"}
        return repo.commit({path: code(text) for path, text in parts.items()}, "A change")

    repo.release("1.1.0", commit("", ""))
    repo.release("1.17.0", commit("crash(model);", "wrong(skewed);"))
    fix = commit("", "wrong(skewed);")
    repo.release("1.18.0", commit("", ""))
    return fix


@contextmanager
def refusing_as_onnx_does() -> Iterator[None]:
    behave = fake.behave

    def with_real_words(text: str, model: str, attempt: int) -> Observation:
        seen = behave(text, model, attempt)
        return seen.model_copy(update={"message": REFUSAL}) if model == "invalid" else seen

    with patch.object(fake, "behave", with_real_words):
        yield


@dataclass(frozen=True)
class Site:
    api: Api
    # What a second service on the same database needs.
    settings: dict
    fix: str
    # The search of each model.
    jobs: dict[str, int]

    def open(self, page, path: str):
        return page.goto(self.api.url + path)

    def open_job(self, page, name: str):
        return self.open(page, f"/jobs/{self.jobs[name]}")


@contextmanager
def populated(folder: Path) -> Iterator[Site]:
    with closing(Repo(folder / "onnx")) as repo:
        fix = plant_history(repo)
        settings = {"home": folder / "home", "repo": str(repo.save()), "branches": "1.17"}
    with running(backports_after_find=True, **settings) as api:
        jobs = {}
        with refusing_as_onnx_does():
            for key, name, content, options in (
                ("crash", "model", model_of("Softplus"), {}),
                ("twin", "model", model_of("Sigmoid", "Relu"), {}),
                ("wrong", "skewed", model_of("Tanh"), {"expect": RIGHT}),
                ("invalid", "invalid", model_of("Relu", "Neg"), {}),
            ):
                jobs[key] = api.search(name, content=content, **options)
                api.idle()
        yield Site(api, settings, fix, jobs)
