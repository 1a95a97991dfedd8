"""Headlines of whole searches with the fake builder. Letters: support/fake.py."""

from onnx_bisect.api import complete
from onnx_bisect.investigate.options import FindOptions
from tests.support.fake import released


def headline(workspace):
    asked = FindOptions(action="infer", releases_only=True)
    return complete(workspace, "find", workspace.store(), asked).headline


def test_it_names_every_window_of_the_failure(repo, fake):
    released(repo, "F|F|P|F|P|")
    assert headline(fake()).endswith(
        "in ONNX 1.4.0; fixed in ONNX 1.5.0. The same failure shows in ONNX 1.1.0 and 1.2.0."
    )


def test_it_leaves_out_a_window_of_another_failure(repo, fake):
    released(repo, "O|P|F|P|")
    assert headline(fake()).endswith("in ONNX 1.3.0; fixed in ONNX 1.4.0.")
