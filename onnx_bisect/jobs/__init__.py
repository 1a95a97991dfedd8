"""One folder a job. None imports another; `onnx_bisect.kinds` lists them."""
