"""The parts of a bump's report besides its operators, in words that every view shares."""

import shlex
from collections.abc import Sequence

from onnx_bisect.core.markup import code, counted, names
from onnx_bisect.investigate.arguments import option_arguments
from onnx_bisect.jobs.bump.rows import DataTypeRow, ExportRow, IrVersionRow, PinRow

LOADS = {True: " The runtime loads it.", False: " **The runtime refuses it.**", None: ""}


def about_ir_version(row: IrVersionRow) -> str:
    adds = f": {code(row.adds.removesuffix('.'), 300)}" if row.adds else ""
    return f"IR version {row.version}{adds}.{LOADS[row.loads]}"


def about_data_type(row: DataTypeRow) -> str:
    takers = counted(len(row.operators), "operator")
    takers = f"for {takers}: {names(row.operators, 4)}" if row.operators else "for no operator yet"
    said = f"Data type {code(row.name)} ({row.number}), {takers}."
    if row.kernels is None:
        return said
    if not row.kernels:
        return f"{said} **No kernel of the runtime takes it.**"
    return f"{said} The runtime has kernels with it for {counted(len(row.kernels), 'operator')}."


def pins_as_diff(pins: Sequence[PinRow]) -> str:
    lines, file = [], None
    for pin in pins:
        if pin.file != file or pin.number:
            lines.append(f"# {pin.file}" + (f":{pin.number}" if pin.number else ""))
        lines += [f"- {pin.was}"] * bool(pin.was) + [f"+ {pin.line}"] * bool(pin.line)
        file = pin.file
    return "\n".join(lines)


def about_missing_hashes(pins: Sequence[PinRow]) -> str:
    """Plain text, which leads up to `hash_commands`. Empty where every hash is known."""
    if not (reasons := [pin.why_no_hash for pin in pins if pin.command]):
        return ""
    why = "; ".join(dict.fromkeys(reasons))
    if reasons[1:]:
        return f"The archives were not fetched: {why}. These commands compute their hashes:"
    return f"One archive was not fetched: {why}. This command computes its hash:"


def hash_commands(pins: Sequence[PinRow]) -> str:
    return "\n".join(pin.command for pin in pins if pin.command)


def export_commands(rows: Sequence[ExportRow]) -> str:
    """`find` for each test that was exported, and `reduce` for the first."""

    def command(job: str, row: ExportRow, *rest: str) -> str:
        return shlex.join(["onnx-bisect", job, row.folder, *option_arguments(row.options), *rest])

    made = [row for row in rows if row.repro]
    reducible = [row for row in made if "runtime_src" not in row.options][:1]
    lines = [command("find", row) for row in made]
    return "\n".join(lines + [command("reduce", row, "-o", "small.onnx") for row in reducible])
