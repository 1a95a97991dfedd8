"""The command `warm`."""

from typing import Annotated

import typer

from onnx_bisect.cli.common import FlavourOption, Home, Json, Repo
from onnx_bisect.cli.request import Request


def warm(
    commits: Annotated[str, typer.Argument(metavar="RANGE", help="OLD..NEW, or one REF.")],
    flavour: FlavourOption = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Build a range of commits ahead of the searches that need them."""
    from onnx_bisect.jobs.warm.plan import WarmOptions

    start, _, end = commits.partition("..")
    options = WarmOptions.model_validate({"start": start, "end": end or start, "flavour": flavour})
    return Request("warm", options, settings={"repo": repo, "home": home}, as_json=as_json)
