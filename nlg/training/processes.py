"""One process, or several under torchrun."""

import ctypes
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import distributed, nn

from nlg.arrays import choose_device

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
KEPT_KERNELS = 96


@dataclass(frozen=True)
class Processes:
    device: torch.device
    rank: int = 0
    count: int = 1

    def joined(self, module: nn.Module) -> nn.Module:
        if self.count == 1:
            return module
        # Decoders take turns, so each step leaves some weights unused.
        return nn.parallel.DistributedDataParallel(
            module, find_unused_parameters=True, broadcast_buffers=False
        )

    def agreed(self, value: float) -> float:
        """The first process's value. Clocks and rounding differ, and all must stop at the same step."""
        if self.count == 1:
            return value
        shared = torch.tensor(value, dtype=torch.float64, device=self.device)
        distributed.broadcast(shared, 0)
        return shared.item()


@contextmanager
def processes(device_name: str) -> Iterator[Processes]:
    device = choose_device(device_name)
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield Processes(device)
        return
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield Processes(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()


def keep_freed_memory() -> None:
    """By default glibc hands a step's large tensors back to the kernel, which then has to clear them anew."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, 32 << 20)  # the most that it allows
        libc.mallopt(M_TRIM_THRESHOLD, 1 << 30)


def keep_few_kernels() -> None:
    """oneDNN compiles a bf16 kernel for each size of product, and would keep gigabytes of them.

    Most sizes come up in one batch only. It reads these variables at its first product.
    """
    for name in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(name, str(KEPT_KERNELS))


def has_bf16(device: torch.device) -> bool:
    """In hardware: emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
