"""Have a service do a job: progress on standard error, the report on standard output."""

import json
from functools import partial
from pathlib import Path

import typer

from onnx_bisect.cli.local_refs import refuse_local_refs
from onnx_bisect.cli.progress import progress_display
from onnx_bisect.cli.request import Request
from onnx_bisect.cli.saving import prepare_folder, save
from onnx_bisect.cli.screens.session import Session
from onnx_bisect.cli.showing import show
from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.cases.folders import Sent
from onnx_bisect.kinds import KINDS
from service.api.client import Client


def upload(client: Client, sent: Sent) -> str:
    return client.store(sent.path, sent.inputs, sent.script)


def send(
    request: Request, server: str, token: str | None, wait: bool, timeout: float | None
) -> None:
    if not wait and (request.gate or request.output or timeout is not None):
        raise BadInput("--fail-on, --output and --timeout need --wait.")
    refuse_local_refs(request.local)
    if not wait and getattr(request, "junit", None):
        raise BadInput("--junit needs --wait.")
    if request.output:
        prepare_folder(Path(request.output))
    client = Client(server, token)
    request = request.with_repros(partial(upload, client))
    options = request.options.model_dump(mode="json", exclude_defaults=True)
    options |= {"with": list(request.packages)} if request.packages else {}
    job = client.submit(request.kind, request.model, request.inputs, options)
    url, page = client.job_url(job["id"]), client.dashboard_url(job["id"])
    if wait:
        typer.echo(f"Job {job['id']}: {url}", err=True)
    typer.echo(f"In the dashboard: {page}", err=True)
    if not wait:
        about = {**job, "url": url, "dashboard_url": page}
        typer.echo(json.dumps(about, indent=2) if request.as_json else url)
        return

    with progress_display() as display:
        answer = client.wait(job["id"], display.step, display.know, timeout)
    report = KINDS[request.kind].report.model_validate(answer)
    session = Session(request, whole=page, server=client.address)
    if request.output:
        session = session.having_saved(save(request.kind, report, Path(request.output), client))
    if request.as_json:
        about = {**report.model_dump(mode="json"), "dashboard_url": page}
        typer.echo(json.dumps(about, indent=2, ensure_ascii=False))
    else:
        show(report, session)
    request.hand_over(report)
    raise typer.Exit(request.exit_status(report))
