"""The command `submit`: `find`, done by a service."""

from typing import Annotated

import typer

from onnx_bisect.cli.common import ActionOption, Expect, FlavourOption, Inputs, Json, Model, Runtime
from onnx_bisect.cli.find import Bad, Good, Introduced, Patch, ReleasesOnly, Skip


def submit(
    model: Model,
    server: Annotated[
        str, typer.Option(envvar="ONNX_BISECT_SERVER", help="The service's URL.")
    ] = "http://127.0.0.1:8000",
    token: Annotated[
        str | None, typer.Option(envvar="ONNX_BISECT_TOKEN", help="An API token that may write.")
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Follow the job; print its report.")] = False,
    timeout: Annotated[
        float | None, typer.Option(min=0, help="Seconds to wait at most. The job goes on.")
    ] = None,
    fail_on: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STATUS",
            help="With --wait, exit with 1 on fixed, range, still_failing or not_reproduced.",
        ),
    ] = None,
    action: ActionOption = None,
    expect: Expect = None,
    bad: Bad = None,
    good: Good = None,
    introduced: Introduced = False,
    releases_only: ReleasesOnly = False,
    patch: Patch = True,
    skip: Skip = None,
    inputs: Inputs = None,
    flavour: FlavourOption = None,
    runtime: Runtime = None,
    as_json: Json = False,
) -> None:
    """Send a model to a service, which does what `find` does."""
    import json
    from typing import get_args

    from onnx_bisect.cli.drive import finish, printable
    from onnx_bisect.core.errors import BadInput
    from onnx_bisect.find_report import FindReport
    from onnx_bisect.investigate.answer import Status
    from onnx_bisect.investigate.options import FindOptions
    from service.api.client import Client

    if unknown := set(fail_on or ()) - set(get_args(Status)):
        raise BadInput(f"--fail-on takes {', '.join(get_args(Status))}; not {min(unknown)!r}.")
    if not wait and (fail_on or timeout is not None):
        raise BadInput("--fail-on and --timeout need --wait.")
    options = FindOptions.model_validate(
        {
            "action": action,
            "expect": expect or (),
            "bad": bad,
            "good": good,
            "introduced": introduced,
            "releases_only": releases_only,
            "patch": patch,
            "skip": skip or (),
            "flavour": flavour,
            "runtime": runtime,
        }
    )
    client = Client(server, token)
    job = client.submit(model, inputs, options.model_dump(mode="json", exclude_defaults=True))
    url = client.job_url(job["id"])
    if not wait:
        typer.echo(json.dumps({**job, "url": url}, indent=2) if as_json else url)
        return
    typer.echo(f"Job {job['id']}: {url}", err=True)
    answer = client.wait(job["id"], lambda line: typer.echo(printable(line), err=True), timeout)
    report = FindReport.model_validate(answer)
    try:
        finish(report, as_json)
    except typer.Exit as ending:
        raise typer.Exit(1 if report.status in (fail_on or ()) else ending.exit_code) from None
