from onnx_bisect.cli import main

main()
