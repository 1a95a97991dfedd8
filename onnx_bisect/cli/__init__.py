"""The command line. Commands import what they need when they run, so that --help is quick."""


def main() -> None:
    from onnx_bisect.cli.app import app

    app(prog_name="onnx-bisect")
