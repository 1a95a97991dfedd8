"""`reduce` on a real export with a failing call planted in its middle, at two sizes.

uv run --with huggingface_hub python -m benchmarks.reduce
"""

import tempfile
from pathlib import Path

import onnx
from huggingface_hub import hf_hub_download
from onnx import compose, helper

from benchmarks.measuring import ours
from examples import EXAMPLES


def planted(export: onnx.ModelProto, copies: int) -> onnx.ModelProto:
    """Further copies of the graph share its inputs and weights."""
    model = onnx.ModelProto()
    model.CopyFrom(export)
    graph = model.graph
    for number in range(1, copies):
        bare = helper.make_graph(export.graph.node, "copy", export.graph.input, export.graph.output)
        bare = compose.add_prefix_graph(bare, f"copy{number}/", rename_inputs=False)
        shared = {each.name for each in graph.initializer} | {each.name for each in graph.input}
        for node in bare.node:
            plain = [name.removeprefix(f"copy{number}/") for name in node.input]
            node.input[:] = [
                p if p in shared else n for p, n in zip(plain, node.input, strict=True)
            ]
        graph.node.extend(bare.node)
        graph.output.extend(bare.output)
    index = next(
        i
        for i in range(len(graph.node) // 2, len(graph.node))
        if graph.node[i].op_type == "Softmax"
    )
    value, graph.node[index].output[0] = graph.node[index].output[0], "unlimited"
    graph.node.insert(
        index + 1, helper.make_node("Limit", ["unlimited", "", "ceiling"], [value], domain="demo")
    )
    graph.initializer.append(helper.make_tensor("ceiling", onnx.TensorProto.FLOAT, [], [1.0]))
    function = model.functions.add()
    function.CopyFrom(onnx.parser.parse_model(EXAMPLES[0].path.read_text()).functions[0])
    function.opset_import[0].version = model.opset_import[0].version
    model.opset_import.append(helper.make_opsetid("demo", 1))
    model.ir_version = max(model.ir_version, 8)
    return model


def main(folder: Path) -> None:
    export = onnx.load(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    ours(folder / "fetching", "find", EXAMPLES[0].path, "--releases-only")
    seconds = []
    for copies in (1, 10):
        onnx.save(planted(export, copies), file := folder / "planted.onnx")
        cost = ours(folder / "home", "reduce", file, "-o", folder / "small.onnx", "--json")
        print(f"{cost.report['nodes_before']} nodes to {cost.report['nodes_after']}: {cost}")
        seconds.append(cost.wall)
    print(f"ten times the nodes take {seconds[1] / seconds[0]:.1f} times as long")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
