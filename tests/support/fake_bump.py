"""The fake builder, with node tests for a bump. Git, the plan and its searches stay real.

A tree has the test NAME of Relu where DATA/node/NAME/model.onnx exists. That file's text is the
test's outcome on any runtime. A runtime that is built against a tree with crash(all) crashes.
"""

import json
from types import SimpleNamespace

from onnx_bisect.core.observation import Observation, Target
from onnx_bisect.core.values import digest
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.options import BumpOptions
from onnx_bisect.jobs.bump.plan import plan_bump
from onnx_bisect.runners.node_tests.suites import DATA
from tests.support.driving import drive
from tests.support.fake import INFER, FakeWorkspace

RELU = {"name": "Relu", "domain": "", "since_version": 14, "constraints": {}}
SCHEMAS = {"schemas": [{**RELU, "deprecated": False, "has_function": False}], "proto": ""}
# Outcomes with more to them than a name.
RESULTS = {
    "rounding": {"outcome": "wrong_value", "message": "It is 0, not 3e-08", "atol_needed": 3e-8},
    "wrong_value": {"outcome": "wrong_value", "message": "<b>1</b>, not 2", "atol_needed": 1},
    "pass": {"outcome": "pass", "atol_needed": 0},
}


def ending(**outcomes):
    """The changes of a commit that gives tests these outcomes. None removes one."""
    return {f"{DATA}/node/{name}/model.onnx": each for name, each in outcomes.items()}


class BumpWorkspace(FakeWorkspace):
    @property
    def runtime_builds(self):
        targets = SimpleNamespace(
            build=self._runtime_build, source=SimpleNamespace(text=lambda _: "")
        )
        return SimpleNamespace(targets=lambda: targets)

    def _runtime_build(self, commit):
        label = f"ORT 1.0.0 on ONNX {commit[:9]}"
        identity = digest(self._text(commit, INFER))
        return Target(kind="runtime-build", identity=identity, ref=commit, label=label)

    def _text(self, commit, path):
        trees = self.history.trees
        return trees.run("show", f"{commit}:{path}") if trees.run("ls-tree", commit, path) else ""

    def _tests(self, request):
        source = json.loads(request.options["suite"])
        commit = source["commit"] or self.history.release(source["release"])
        folders = self.history.trees.run("ls-tree", "--name-only", commit, f"{DATA}/node/").split()
        return {each.split("/")[-1]: self._text(commit, f"{each}/model.onnx") for each in folders}

    def run(self, request):
        if request.repro:
            return super().run(request)
        return Observation(outcome="ok", answer=self._answer(request))

    def _answer(self, request):
        items = json.loads(request.options.get("items", "[]"))
        library = self._text(request.target.ref, INFER) if request.target.is_build else ""
        match request.action:
            case "list-schemas":
                return SCHEMAS
            case "list-kernels":
                return {"kernels": []}
            case "list-build-errors":
                return {"error": "planted" * ("#error" in library), "errors": [], "hunks": []}
            case "list-tests":
                about = {"operators": ["Relu"], "opsets": {}, "random": False, "plain": True}
                listed = [
                    {**about, "name": name, "case": name + text, "model": "", "data": text}
                    for name, text in self._tests(request).items()
                ]
                return {"tests": listed, "notes": [], "others": []}
            case "run-tests":
                tests = self._tests(request)
                ends = ("crash" if "crash(all)" in library else tests[name] for name in items)
                return {"results": [RESULTS.get(each, {"outcome": each}) for each in ends]}
            case "export-test":
                self.repros.publish(repro := self.store(request.options["test"]))
                return {"repro": repro.id}

    def bump(self, **options):
        asked = BumpOptions(**{"from_ref": "1.1.0", "to_ref": "1.2.0", **options})
        return drive(lambda evidence: plan_bump(Job(self, evidence), asked), self.perform)
