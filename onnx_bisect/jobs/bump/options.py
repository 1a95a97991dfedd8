"""What a user can ask of `bump`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from onnx_bisect.investigate.options import Options, Ref
from onnx_bisect.jobs.bump.ort_files import parse_filters, parse_tolerances

MAX_FILE_CHARACTERS = 1 << 20
FileText = Annotated[str, Field(max_length=MAX_FILE_CHARACTERS)]


class BumpOptions(Options):
    from_ref: Ref
    to_ref: Ref
    # ONNX Runtime releases. With neither: ORT built against each end where its source is
    # configured, and otherwise its newest release.
    runtime: Ref | None = None
    new_runtime: Ref | None = None
    # Build the new runtime from the configured source, although `runtime` names the old one.
    build: bool = False
    # The text of ORT's onnx_backend_test_series_filters.jsonc and ..._overrides.jsonc.
    filters: FileText | None = None
    tolerances: FileText | None = None
    # Regressions that those two files hide do not fail the gate.
    allow_hidden: bool = False
    # Only the tests and schemas of these operators. Empty is all.
    operators: tuple[Annotated[str, Field(max_length=200)], ...] = Field(default=(), max_length=500)
    # Node tests to store as repros, besides the regressions.
    export: tuple[Annotated[str, Field(max_length=300)], ...] = Field(default=(), max_length=100)
    # Search ONNX's history for the cause of each regression that ONNX caused.
    origins: bool = True

    @model_validator(mode="after")
    def _has_one_new_runtime(self) -> Self:
        if self.build and self.new_runtime:
            raise ValueError("the new runtime is a release or a build of the source, not both")
        return self

    @model_validator(mode="after")
    def _files_are_readable(self) -> Self:
        if self.filters is not None:
            parse_filters(self.filters)
        if self.tolerances is not None:
            parse_tolerances(self.tolerances)
        return self
