"""Conversation to reply: corpora, models, search, knowledge, training and evaluation."""

import os

# torch's idle threads would spin for milliseconds, on cores that ONNX Runtime needs next. torch reads this
# when it is imported, so a program that imports it first is about a tenth slower in batches.
os.environ.setdefault("GOMP_SPINCOUNT", "10000")
