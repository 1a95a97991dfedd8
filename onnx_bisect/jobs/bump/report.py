"""A bump's report: its tables, the files that go with them, and the gate's verdict."""

from onnx_bisect.jobs.bump import details
from onnx_bisect.jobs.bump.tables import BumpTables


class BumpReport(BumpTables):
    def files(self) -> dict[str, str]:
        pasted = {
            "filters-to-add.jsonc": self.filters_to_add,
            "tolerances-to-add.jsonc": self.tolerances_to_add,
        }
        texts = {name: "".join(f"{line}\n" for line in lines) for name, lines in pasted.items()}
        texts[details.FILE] = details.render(self)
        return {name: text for name, text in texts.items() if text}

    def exit_status(self) -> int:
        if self.gate:
            return 1
        return 3 if self.unknown or not self.tests else 0
