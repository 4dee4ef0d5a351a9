"""Pure tensor functions, replayed as graphs once they are in steady use.

A search step is about two hundred small operations, and calling them from Python costs more than their
arithmetic. The function is written once, in torch. On a CPU it is exported to ONNX Runtime, and on a GPU
it is captured in a CUDA graph.
"""

from nlg.graphs.graph import Graph, at_once

__all__ = ["Graph", "at_once"]
