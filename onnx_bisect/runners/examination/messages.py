"""Read ONNX's and ONNX Runtime's error texts: which node, and what is wrong in plain words."""

import re
from typing import TYPE_CHECKING

from onnx_bisect.runners.examination.findings import Node

if TYPE_CHECKING:
    from onnx_bisect.core.observation import Observation

MAX_REASON = 400
NODE_PATTERNS = (
    r"\(op_type: ?(?P<operator>\w+)(?:, node name: (?P<name>.*?))?\):",
    r"\b[Nn]ame: (?P<name>.*?) OpType: (?P<operator>\w+)",
    r"Node \((?P<name>.*?)\) Op \((?P<operator>\w+)\)",
    r"running (?P<operator>\w+) node\. Name:'(?P<name>.*?)' Status",
    r'In Node, \("(?P<name>.*?)", (?P<operator>\w+),',
    r"(?:Optype|operator) \((?P<operator>\w+)\).* in node \((?P<name>.*?)\)",
    r"implementation for (?P<operator>\w+)\(\d+\) node with name '(?P<name>.*)'",
    r"No (?:Op|Schema) registered for (?P<operator>\w+)",
    r"(?P<operator>\w+)\(-?\d+\) is not a registered function/op",
)
# Wrapping that says where an error passed through, and nothing of its cause.
WRAPPING = (
    r"\[ONNXRuntimeError\] : \d+ : \w+ : ",
    r"Load model from \S+ failed:",
    r"\[(?:Shape|Type)InferenceError\] ",
    r"(?:Shape i|I)nference error\(s\): ",
    r"\(op_type: ?\w+(?:, node name: .*?)?\): ",
    r"Node \(.*?\) Op \(\w+\) ",
    r"Non-zero status code returned while running \w+ node\. Name:'.*?' Status Message: ",
    r"This is an invalid model\. (?:In Node, .*? , Error )?",
    r"Exception during initialization: |Fatal error: |Type Error: ",
    r"\S+\.(?:cc|h):\d+ .*?\)(?: const)?(?: \[with [^\]]*\])? (?:.*? was false\. )?",
    r"==> Context: .*| in (?:node \w*)?(?=\.$)",
)
REWORDINGS = (
    (
        r"Unrecognized attribute: (\S+) for operator (\w+)",
        r"\2 has no attribute named '\1' at this opset",
    ),
    (r"Required attribute '(.*?)' is missing", r"The node lacks its required attribute '\1'"),
    (
        r"must be topologically sorted, however input '(.*?)' of node",
        r"'\1' is read before any node makes it: the nodes are out of order, or one is missing",
    ),
    (
        r"single static assignment \(SSA\) form, however '(.*?)' has been",
        r"'\1' is defined more than once",
    ),
    (
        r"Input (\d+) expected to have rank (\d+) but has rank (\d+)",
        r"Input \1 (counting from 0) has rank \3, and must have rank \2",
    ),
    (
        r"Input (\d+) expected to have type but instead is null",
        r"Input \1 (counting from 0) has no known type",
    ),
    (
        r"(\w+) has inconsistent type tensor\((\w+)\)",
        r"\1 is \2, and must have the same type as the node's other operands",
    ),
    (
        r"bound to different types \(tensor\((\w+)\) and tensor\((\w+)\)",
        r"Operands that must have one type are \1 and \2",
    ),
    (
        r"(\w+) typestr: \w+, has unsupported type: (\S+)",
        r"\1 is a \2, which the operator does not take at this opset",
    ),
    (
        r"Inferred shape and existing shape differ in dimension (\d+): \((\S+)\) vs \((\S+)\)",
        r"Dimension \1 of a result is inferred as \2, and declared as \3",
    ),
    (
        r"Inferred shape and existing shape differ in rank: \((\d+)\) vs \((\d+)\)",
        r"A result is inferred to have rank \1, and declared to have rank \2",
    ),
    (
        r"Dimension mismatch in unification between (\d+) and (\d+)",
        r"Two sizes that must be equal are \1 and \2",
    ),
    (r"indices must be in \[-rank, rank-1\]", "An index is out of range"),
    (
        r"No Op registered for (\w+) with domain_version of (\d+)",
        r"Opset \2 has no operator named \1",
    ),
    (
        r"Could not find an implementation for (\w+)\((\d+)\)",
        r"ONNX Runtime has no CPU kernel for \1 of opset \2 with these types",
    ),
    (
        r"(\S*):(\w+)\(-?\d+\) is not a registered function/op",
        r"ONNX Runtime knows no operator \2 in the domain '\1'",
    ),
)


def node_in(message: str | None) -> Node | None:
    matches = (re.search(pattern, message or "") for pattern in NODE_PATTERNS)
    first = min(filter(None, matches), key=lambda match: match.start(), default=None)
    return first and Node(operator=first["operator"], name=first.groupdict().get("name") or "")


def node_of(seen: "Observation") -> Node | None:
    """A crash has no message, but an operator's code is named for its schema."""
    schemas = (re.search(r"\b([A-Z]\w+?)_Onnx(?:ML)?_ver\d+", each.function) for each in seen.stack)
    schema = next(filter(None, schemas), None)
    return Node(operator=schema[1]) if schema else node_in(seen.message)


def plain_words(message: str) -> str:
    # Inference goes on after an error, and its later ones only follow from the first.
    text = " ".join(message.split("\n(op_type:")[0].split())
    for pattern, template in REWORDINGS:
        if match := re.search(pattern, text):
            return match.expand(template)[:MAX_REASON] + "."
    bare = text
    for pattern in WRAPPING:
        bare = re.sub(pattern, "", bare)
    return (bare.strip() or text)[:MAX_REASON].rstrip(". ") + "."


def reason_of(seen: "Observation") -> str | None:
    if seen.outcome == "crash":
        where = f" in {seen.stack[0]}" if seen.stack else ""
        return f"It dies of {seen.signal}{where}" + (f": {seen.message}." if seen.message else ".")
    return plain_words(seen.message) if seen.message else None
