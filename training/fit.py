"""The training loop, and the export of its result."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F  # noqa: N812

from field_delineation.core.segment.features import CHANNELS

from .examples import example
from .model import BoundaryNet
from .optimiser import Muon
from .tiles import Tile

_BATCH, _REAL = 9, 3


@dataclass(frozen=True)
class Batches(torch.utils.data.Dataset):
    simulated: Sequence[Tile]
    real: Sequence[Tile]
    steps: int
    seed: int

    def __len__(self) -> int:
        return self.steps

    def __getitem__(self, step: int) -> tuple[torch.Tensor, torch.Tensor]:
        rng = np.random.default_rng([self.seed, 1, step])
        pools = [self.real if self.real and i < _REAL else self.simulated for i in range(_BATCH)]
        batch = [example(rng, pool[int(rng.integers(len(pool)))]) for pool in pools]
        inputs, targets = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
        return inputs.to(torch.bfloat16, memory_format=torch.channels_last), F.pixel_unshuffle(
            targets, 2
        )


def fit(batches: Batches) -> BoundaryNet:
    """Train on one core, while another prepares the batches."""
    torch.set_num_threads(1)
    torch.manual_seed(batches.seed)
    steps = len(batches)
    network = BoundaryNet().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    parameters = list(network.parameters())
    kernels = [p for p in parameters[:-2] if p.ndim == 4]
    others = [p for p in parameters[:-2] if p.ndim < 4] + parameters[-2:]
    optimisers = [Muon(kernels, 0.008, 0.04), torch.optim.AdamW(others, 0.004, weight_decay=0)]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(o, lambda i: min((i + 1) / 60, 1, 1.3 * (1 - i / steps)))
        for o in optimisers
    ]
    started, losses = time.monotonic(), []
    loader = torch.utils.data.DataLoader(batches, None, num_workers=1, prefetch_factor=8)
    for step, (inputs, targets) in enumerate(loader, 1):
        with torch.autocast("cpu", torch.bfloat16):
            logits = network(inputs)
        loss = _loss(logits.float().contiguous(), targets / 255)
        network.zero_grad()
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            seconds = time.monotonic() - started
            print(f"step {step}: loss {np.mean(losses[-500:]):.4f}, {seconds:.0f} s", flush=True)
    return network.eval()


def _loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    boundary, field, weight = targets.split(4, 1)
    bce = F.binary_cross_entropy_with_logits
    return bce(logits[:, :4], boundary, weight) + 0.4 * bce(logits[:, 4:], field, weight)


def export(network: BoundaryNet, path: Path) -> None:
    """Write the network as ONNX, giving the probabilities of boundary and of field."""
    whole = torch.nn.Sequential(network, torch.nn.Sigmoid(), torch.nn.PixelShuffle(2)).eval()
    torch.onnx.export(
        whole,
        (torch.zeros(1, CHANNELS, 64, 64),),
        path,
        input_names=["features"],
        output_names=["probabilities"],
        dynamic_axes={"features": {2: "rows", 3: "columns"}, "probabilities": {2: "y", 3: "x"}},
        opset_version=13,
        dynamo=False,
    )
