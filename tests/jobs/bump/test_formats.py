"""New IR versions and data types, read from ONNX's own file."""

from pathlib import Path

import onnx
import pytest

from onnx_bisect.jobs.bump.formats import data_type_row, data_types_added, ir_versions_added
from onnx_bisect.jobs.bump.loads import Kernel
from onnx_bisect.jobs.bump.schemas import Schema
from onnx_bisect.jobs.bump.sentences import about_data_type

FILE = """
enum Version {
  // The first.
  IR_VERSION_2017 = 0x0000000000000009;
%s}
message TensorProto {
  enum DataType {
    FLOAT = 1;   // float
    // INT1 = 40;
%s  }
  enum DataLocation {
    DEFAULT = 0;
  }
}
"""
TENTH = """
  // IR VERSION 10 published on TBD
  // Added INT4,
  // and more.
  IR_VERSION = 0x0A;
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_what_is_new_is_listed(newline):
    old, new = FILE % ("", ""), (FILE % (TENTH, "    INT4 = 22;\n")).replace("\n", newline)
    assert ir_versions_added(old, new) == {10: "Added INT4, and more."}
    assert data_types_added(old, new) == {22: "INT4"}
    assert ir_versions_added(new, old) == data_types_added(new, old) == {}


def test_the_real_file_agrees_with_the_library():
    text = Path(onnx.__file__).with_name("onnx.in.proto").read_text()
    assert data_types_added("", text) == {n: name for name, n in onnx.TensorProto.DataType.items()}
    assert sorted(ir_versions_added("", text)) == list(range(onnx.IR_VERSION + 1))


def test_a_type_names_its_operators_and_counts_their_kernels():
    int4 = ["tensor(int4)"]
    about = {"domain": "", "deprecated": False, "has_function": False}
    schemas = [
        Schema(name=name, since_version=version, constraints={"T": types}, **about)
        for name, version, types in (("Cast", 21, int4), ("Cast", 19, []), ("Add", 14, []))
    ]
    contrib = [Kernel(operator="Cast", domain="com.microsoft", versions=(1, 1), types=int4)]
    assert about_data_type(data_type_row("INT4", 22, schemas, contrib)) == (
        "Data type `INT4` (22), for 1 operator: `Cast`. **No kernel of the runtime takes it.**"
    )
    assert data_type_row("INT4", 22, schemas, None).kernels is None
