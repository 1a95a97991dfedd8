"""The command `warm`."""

from typing import Annotated

import typer

from onnx_bisect.cli.common import FlavourOption, Home, Json, Repo
from onnx_bisect.cli.request import Request

Range = Annotated[str, typer.Argument(metavar="RANGE", help="OLD..NEW, or one REF.")]


def ends_of(commits: str) -> tuple[str, str]:
    start, _, end = commits.partition("..")
    return start, end or start


def warm(
    commits: Range,
    flavour: FlavourOption = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Build a range of commits ahead of the searches that need them."""
    from onnx_bisect.jobs.warm.plan import WarmOptions

    start, end = ends_of(commits)
    options = WarmOptions.model_validate({"start": start, "end": end, "flavour": flavour})
    return Request("warm", options, settings={"repo": repo, "home": home}, as_json=as_json)
