"""The training loop, and the export of its result."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F  # noqa: N812

from field_delineation.core.segment.features import COARSE_CHANNELS, FINE_CHANNELS

from .disguise import disguised
from .examples import example
from .model import CELLS, BoundaryNet, Probabilities
from .optimiser import PRECISION, Muon
from .tiles import Tile

_BATCH = 9


@dataclass(frozen=True)
class Round:
    size: float
    """Its scenes and steps, as a share of the first round's."""
    real_share: float
    rate: float
    dropout: bool


# Dropout costs some use of the wider land. A short round without it is too short to learn by heart.
ROUNDS = Round(1, 0.34, 1, dropout=True), Round(0.14, 0.2, 0.25, dropout=False)


@dataclass(frozen=True)
class Batches(torch.utils.data.Dataset):
    simulated: Sequence[Tile]
    real: Sequence[Tile]
    steps: int
    seed: int
    round: Round

    def __len__(self) -> int:
        return self.steps

    def __getitem__(self, step: int) -> tuple[dict[str, torch.Tensor], torch.Tensor]:
        rng = np.random.default_rng([self.seed, 1, step])
        real = int(_BATCH * self.round.real_share + rng.random())
        pairs = rng.integers(len(self.real), size=(real, 2))
        tiles = [disguised(rng, self.real[i], self.real[j]) for i, j in pairs]
        tiles += [self.simulated[i] for i in rng.integers(len(self.simulated), size=_BATCH - real)]
        inputs, targets = zip(*(example(rng, tile) for tile in tiles), strict=True)
        joined = {name: np.concatenate([one[name] for one in inputs]) for name in inputs[0]}
        return {
            name: torch.from_numpy(values).to(PRECISION, memory_format=torch.channels_last)
            for name, values in joined.items()
        }, F.pixel_unshuffle(torch.from_numpy(np.stack(targets)), CELLS)


def fit(batches: Batches, network: BoundaryNet | None) -> BoundaryNet:
    """Train a new network, or one further, on one core while another prepares the batches."""
    torch.set_num_threads(1)
    torch.manual_seed(batches.seed)
    steps, rate = len(batches), batches.round.rate
    network = (network or BoundaryNet()).train()
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    network.dropout = batches.round.dropout
    parameters = list(network.parameters())
    kernels = [p for p in parameters[:-2] if p.ndim == 4]
    others = [p for p in parameters[:-2] if p.ndim < 4] + parameters[-2:]
    optimisers = [
        Muon(kernels, 0.01 * rate, 0.04),
        torch.optim.AdamW(others, 0.004 * rate, weight_decay=0),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(o, lambda i: min((i + 1) / 60, 1, 1.3 * (1 - i / steps)))
        for o in optimisers
    ]
    started, losses = time.monotonic(), []
    loader = torch.utils.data.DataLoader(batches, None, num_workers=1, prefetch_factor=8)
    for step, (inputs, targets) in enumerate(loader, 1):
        with torch.autocast("cpu", enabled=PRECISION is torch.bfloat16):
            logits = network(**inputs)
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
    """The boundary has most of the say: telling fields from woods would take up the network."""
    boundary, field, known, emphasis = targets.split(CELLS**2, 1)
    (lines, fields), weight = logits.split(CELLS**2, 1), known * emphasis * 2
    bce, chance = F.binary_cross_entropy_with_logits, lines.sigmoid()
    drawn = ((chance**2 + boundary**2) * weight).sum()
    dice = ((chance - boundary) ** 2 * weight).sum() / (drawn + 1)
    return bce(lines, boundary, weight) + 0.6 * dice + 0.2 * bce(fields, field, known)


def export(network: BoundaryNet, path: Path) -> None:
    """Write the network as ONNX, giving the probabilities of boundary and of field."""
    inputs, outputs = ["fine", "coarse"], ["probabilities"]
    torch.onnx.export(
        Probabilities(network).eval(),
        (torch.zeros(1, FINE_CHANNELS, 64, 64), torch.zeros(1, COARSE_CHANNELS, 32, 32)),
        path,
        input_names=inputs,
        output_names=outputs,
        dynamic_axes={name: {2: f"{name}_y", 3: f"{name}_x"} for name in inputs + outputs},
        opset_version=13,
        dynamo=False,
    )
