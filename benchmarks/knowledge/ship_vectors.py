"""Store the bundled answers' vectors in the package: python -m benchmarks.knowledge.ship_vectors LOGS...

LOGS are the English model's training data. Run it after tuning the encoder, and before a release if many
answers changed. A text without a stored vector is embedded at first use.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.knowledge.fitting import vectors_of
from benchmarks.knowledge.labelled import labelled_questions
from benchmarks.knowledge.trials import bundled_entries
from nlg.knowledge.embedding import SHIPPED, text_key
from nlg.knowledge.encoder import DEFAULT_ENCODERS, Encoder, load_encoder
from nlg.knowledge.entries import Entry
from nlg.knowledge.usage import shipped_usage, usage_key
from nlg.knowledge.words import gist


def store(path: Path, keys: Sequence[int], vectors: np.ndarray, **further: np.ndarray) -> None:
    """In 8 bits. Only a vector's direction matters, so no scale is kept."""
    scaled = np.rint(vectors * (127 / np.abs(vectors).max(axis=1, keepdims=True))).astype(np.int8)
    np.savez_compressed(path, allow_pickle=False, keys=np.array(keys), vectors=scaled, **further)
    print(f"{path}: {len(keys):,} vectors, {path.stat().st_size / 2**20:.1f} MiB")


def ship_usage(entries: Sequence[Entry], logs: Sequence[Path], encoder: Encoder) -> None:
    places = {entry.id: place for place, entry in enumerate(entries)}
    questions = [each for each in labelled_questions(logs) if each.ids and not each.held_out]
    sums, counts = np.zeros((len(entries), encoder.size)), np.zeros(len(entries), np.float32)
    for question, vector in zip(
        questions, vectors_of([each.text for each in questions], encoder), strict=True
    ):
        answers = [places[name] for name in question.ids if name in places]
        sums[answers] += vector / len(question.ids)
        counts[answers] += 1 / len(question.ids)
    asked = np.flatnonzero(counts).tolist()
    store(shipped_usage(encoder), [usage_key(entries[at]) for at in asked], sums[asked], counts=counts[asked])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", type=Path, nargs="+")
    logs = parser.parse_args().logs
    for language, name in DEFAULT_ENCODERS.items():
        encoder, entries = load_encoder(name), bundled_entries(language)
        texts = sorted({text for entry in entries for text in (*entry.questions, entry.answer)})
        keys = [text_key(gist(text)) for text in texts]
        store(SHIPPED / f"{encoder.fingerprint}.npz", keys, vectors_of(texts, encoder))
        if language == "en":
            ship_usage(entries, logs, encoder)


if __name__ == "__main__":
    main()
