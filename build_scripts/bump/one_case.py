"""Load one case, feed it, and compare what comes out."""

from typing import Any, Union

from build_scripts.bump.c_api import CApi
from build_scripts.bump.cases import Case, NotFed
from build_scripts.bump.compare import Difference, compare, worst
from build_scripts.bump.python_api import PythonApi

MAX_MESSAGE = 2000


def run_case(api: Union[CApi, PythonApi], case: Case, ort_rtol: float) -> dict[str, Any]:
    failure = "load_error"
    differences = []
    try:
        # An optimizer may remove the very node whose kernel a load is asking about.
        session = api.load(case.model, optimize=bool(case.data_sets))
        if case.unreadable:
            raise NotFed(case.unreadable)
        failure = "run_error"
        produced = [api.run(session, inputs, outputs) for inputs, outputs in case.data_sets]
    except NotFed as error:
        return {"outcome": "not_fed", "message": str(error)[:MAX_MESSAGE]}
    except Exception as error:
        return {"outcome": failure, "message": str(error)[:MAX_MESSAGE] or repr(error)}
    for values, (_, outputs) in zip(produced, case.data_sets):
        for actual, (name, expected) in zip(values, outputs.items()):
            found = compare(actual, expected, case.rtol, case.atol, ort_rtol)
            message = found.message and f"Output {name} {found.message}"
            differences.append(Difference(message, found.atol_needed))
    found = worst(differences)
    return {
        "outcome": "wrong_value" if found.message else "pass",
        "message": found.message[:MAX_MESSAGE],
        "atol_needed": found.atol_needed if found.atol_needed < float("inf") else None,
    }


def open_api(library: Union[str, None]) -> Union[CApi, PythonApi]:
    return CApi(library) if library else PythonApi()
