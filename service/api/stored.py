"""The list of repros that gates run."""

import shutil
import tempfile
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from onnx_bisect.investigate.cases import folders
from onnx_bisect.investigate.cases.case import LONGEST_NAME, Case
from service.api.common import TheService, serves
from service.api.repros import ZIP
from service.storage import stored
from service.storage.repros import SharedRepros

router = APIRouter(tags=["repros"])


@router.get("/stored-repros")
def list_stored_repros(service: TheService) -> list[Case]:
    """Each repro that failed in a `find`, plus those that were added, less those removed."""
    return stored.cases(service)


@router.post("/stored-repros", status_code=201)
def add_stored_repro(case: Case, service: TheService) -> Case:
    """List a repro that was uploaded. If another one has its name, it gets a longer one."""
    return stored.add(service, case)


@router.delete("/stored-repros")
def remove_stored_repro(
    name: Annotated[str, Query(max_length=LONGEST_NAME)], service: TheService
) -> Case:
    """Take a repro off the list. Its model, jobs and findings stay."""
    return stored.remove(service, name)


@router.get("/stored-repros.zip", **serves(ZIP))
def export_stored_repros(service: TheService) -> Response:
    """The folder that `onnx-bisect repros export` writes."""
    # One that a failed request leaves is swept with the store's other litter.
    scratch = Path(tempfile.mkdtemp(dir=service.store.scratch))
    (folder := scratch / "repros").mkdir()
    folders.write(stored.cases(service), SharedRepros(service), folder)
    archive = shutil.make_archive(str(folder), "zip", folder)
    cleaning = BackgroundTask(shutil.rmtree, scratch, ignore_errors=True)
    return FileResponse(archive, media_type=ZIP, filename="repros.zip", background=cleaning)
