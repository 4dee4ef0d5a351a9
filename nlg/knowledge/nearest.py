"""The nearest rows of a memory-mapped matrix of 16-bit unit vectors.

A small matrix is scanned whole. A large one is clustered, and only the nearest clusters are scanned.
"""

import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

SCAN_ALL_ROWS = 64_000
SCANNED_ROWS = 12_000
SCANNED_SHARE = 0.025
MANY_ROWS = 20  # a search for fewer scans fewer, down to a quarter
CHUNK_ROWS = 8192


def mapped(path: Path) -> np.ndarray:
    """Copy-on-write, because torch warns of arrays that are read-only."""
    return np.asarray(np.load(path, mmap_mode="c"))


class Nearest:
    def __init__(self, folder: Path, name: str) -> None:
        self.vectors = torch.from_numpy(mapped(folder / f"{name}.npy"))
        self._clusters: list[Tensor] = []
        if (folder / f"{name}-centres.npy").exists():
            self._centres, members, self._sizes = (
                torch.from_numpy(mapped(folder / f"{name}-{part}.npy"))
                for part in ("centres", "members", "sizes")
            )
            self._clusters = list(members.split(self._sizes.tolist()))

    def rows(self, query: Tensor, count: int) -> list[int]:
        if not self._clusters:
            scores = (self.vectors @ query.half()).float()
            return scores.topk(min(count, len(scores))).indices.tolist()
        order = (self._centres @ query).argsort(descending=True)
        budget = max(SCANNED_ROWS, SCANNED_SHARE * len(self.vectors)) * np.clip(count / MANY_ROWS, 0.25, 1)
        enough = int((self._sizes[order].cumsum(0) < budget).sum()) + 1
        rows = torch.cat([self._clusters[cluster] for cluster in order[:enough].tolist()])
        scores = torch.cat([self.vectors.index_select(0, part) @ query.half() for part in rows.split(1024)])
        return rows[scores.float().topk(min(count, len(rows))).indices].tolist()


def write_clusters(folder: Path, name: str) -> None:
    """Spherical k-means on a sample, then every row joins its nearest centre."""
    vectors = torch.from_numpy(mapped(folder / f"{name}.npy"))
    if len(vectors) <= SCAN_ALL_ROWS:
        return
    count = math.isqrt(len(vectors))
    shuffled = torch.randperm(len(vectors), generator=torch.Generator().manual_seed(0))
    sample = vectors[shuffled[: 40 * count]].float()
    centres = sample[:count]
    for _ in range(8):
        centres = F.normalize(centres.index_add(0, (sample @ centres.T).argmax(1), sample), dim=1)
    cluster = torch.cat([(chunk.float() @ centres.T).argmax(1) for chunk in vectors.split(CHUNK_ROWS)])
    np.save(folder / f"{name}-centres.npy", centres.numpy())
    np.save(folder / f"{name}-members.npy", cluster.argsort(stable=True).int().numpy())
    np.save(folder / f"{name}-sizes.npy", cluster.bincount(minlength=count).numpy())
