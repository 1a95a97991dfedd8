"""Stands between a script and native code: names each call, and can keep its model."""

import contextlib
import functools
import importlib
import json
import os
import shutil
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, Dict, Optional, Sequence

from .failures import NATIVE
from .tracing import Tracer

BINDINGS = "onnx.onnx_cpp2py_export"
SESSIONS = "onnxruntime.capi.onnxruntime_inference_collection"


def actions_of(function: str, arguments: Sequence[Any]) -> Sequence[str]:
    """Our actions that make this call, or nearly this call; the nearest first."""
    if function in ("check_model", "check_model_path"):
        return ["check-full"] if any(arguments[1:2]) else ["check"]
    if function in ("infer_shapes", "infer_shapes_path"):
        flags = [each for each in arguments if isinstance(each, bool)]
        check_type, strict, data_prop = [*flags, False, False, False][:3]
        wanted = {"infer-data-prop": data_prop, "infer-strict": strict or check_type, "infer": True}
        return [action for action, is_wanted in wanted.items() if is_wanted]
    if function == "convert_version" and len(arguments) > 1:
        return [f"convert:{arguments[1]}"]
    return ["inline"] if function == "inline_local_functions" else []


class Watcher:
    """An import hook, which wraps the native functions as their modules load."""

    def __init__(self, tracer: Optional[Tracer], caught: Optional[Path]) -> None:
        self._tracer = tracer
        self._caught = caught

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Optional[ModuleSpec]:
        wrap = {BINDINGS: self._wrap_bindings, SESSIONS: self._wrap_sessions}.get(name)
        spec = PathFinder.find_spec(name, path) if wrap else None
        if wrap and spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_wrap(module: ModuleType) -> None:
                execute(module)
                wrap(module)

            spec.loader.exec_module = execute_and_wrap  # type: ignore[method-assign]
        return spec

    def _wrap_bindings(self, bindings: ModuleType) -> None:
        modules = {name: v for name, v in vars(bindings).items() if isinstance(v, ModuleType)}
        for module_name, module in modules.items():
            for name, value in list(vars(module).items()):
                if callable(value) and not isinstance(value, type) and not name.startswith("_"):
                    label = f"onnx_cpp2py_export.{module_name}.{name}"
                    keep = functools.partial(self._keep_call, name)
                    setattr(module, name, self._wrapped(value, label, keep))

    def _wrap_sessions(self, module: ModuleType) -> None:
        def keep_load(session: Any, path_or_bytes: Any, *_: Any, **__: Any) -> None:
            session._probed_model = path_or_bytes
            self._keep(path_or_bytes, ["ort-load"])

        def keep_run(session: Any, output_names: Any, input_feed: Any, *_: Any, **__: Any) -> None:
            self._keep(session._probed_model, ["ort-run"], input_feed)

        made, base = module.InferenceSession, module.Session
        made.__init__ = self._wrapped(made.__init__, "onnxruntime.InferenceSession", keep_load)
        base.run = self._wrapped(base.run, "onnxruntime.InferenceSession.run", keep_run)

    def _wrapped(self, function: Any, label: str, keep: Callable[..., None]) -> Any:
        def call(*arguments: Any, **named: Any) -> Any:
            if self._tracer:
                self._tracer.called(label)
            if self._caught:
                shutil.rmtree(self._caught, ignore_errors=True)
                # Arguments that cannot be kept are for the function itself to refuse.
                with contextlib.suppress(Exception):
                    keep(*arguments, **named)
            return function(*arguments, **named)

        call.__code__ = call.__code__.replace(co_name=label, co_filename=NATIVE)
        return functools.wraps(function)(call)

    def _keep_call(self, function: str, *arguments: Any, **named: Any) -> None:
        if actions := actions_of(function, [*arguments, *named.values()]):
            self._keep(arguments[0], actions)

    def _keep(
        self, model: Any, actions: Sequence[str], feeds: Optional[Dict[str, Any]] = None
    ) -> None:
        """Written before the call, which may never return."""
        assert self._caught
        self._caught.mkdir()
        path = self._caught / "model.onnx"
        if isinstance(model, bytes):
            path.write_bytes(model)
        else:
            path = Path(os.fspath(model)).absolute()
        if feeds:
            importlib.import_module("numpy").savez(self._caught / "inputs.npz", **feeds)
        (self._caught / "call.json").write_text(
            json.dumps({"model": str(path), "actions": actions})
        )


def watch(tracer: Optional[Tracer], caught: Optional[Path]) -> None:
    """With `caught`, that folder holds the model of the latest native call, if it had one."""
    sys.meta_path.insert(0, Watcher(tracer, caught))
