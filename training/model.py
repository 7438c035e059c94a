"""The boundary network: a small U-Net whose output has twice the resolution of its input."""

from functools import partial

import torch
from torch import nn
from torch.nn import functional as F  # noqa: N812

from field_delineation.core.segment.features import COARSE_CHANNELS, FINE_CHANNELS

CELLS = 4
"""Outputs each way, for a square of two by two pixels."""


def _layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride) // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs))


class _Residual(nn.Module):
    def __init__(self, channels: int, second_kernel: int) -> None:
        super().__init__()
        self.first = _layer(channels, channels)
        self.second = _layer(channels, channels, second_kernel)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return F.relu(x + self.second(F.relu(self.first(x))))


def _down(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(_layer(inputs, outputs, 2, 2), nn.ReLU(), _Residual(outputs, 3))


def _joined(fine: torch.Tensor, coarse: torch.Tensor) -> torch.Tensor:
    return F.relu(fine + F.interpolate(coarse, scale_factor=2.0))


class BoundaryNet(nn.Module):
    """Gives the logits of boundary, then of field, for the sixteen cells of each square of pixels.

    No layer works on single pixels: there, moving the data would cost more than the arithmetic.
    """

    def __init__(self) -> None:
        super().__init__()
        self.dropout = True
        self.fine, self.coarse = _layer(FINE_CHANNELS, 48, 2, 2), _layer(COARSE_CHANNELS, 48, 1)
        self.stem = nn.Sequential(_Residual(48, 1), _Residual(48, 1))
        self.down4, self.down8 = _down(48, 64), _down(64, 96)
        self.up4 = _layer(96, 64, 1)
        self.up2 = nn.Sequential(_layer(64, 64), nn.ReLU(), _layer(64, 48, 1))
        self.refine = nn.Sequential(_Residual(48, 1), _Residual(48, 1))
        self.head = nn.Sequential(_layer(48, 32), nn.ReLU(), nn.Conv2d(32, 2 * CELLS**2, 1))

    def forward(self, fine: torch.Tensor, coarse: torch.Tensor) -> torch.Tensor:
        half = self.stem(F.relu(self.fine(fine) + self.coarse(coarse)))
        # The layers that see furthest are those that could learn the real land by heart.
        drop = partial(F.dropout2d, training=self.training and self.dropout)
        quarter = self.down4(drop(half, 0.05))
        eighth = self.down8(drop(quarter, 0.15))
        quarter = _joined(quarter, self.up4(drop(eighth, 0.25)))
        return self.head(self.refine(_joined(half, self.up2(drop(quarter, 0.1)))))


class Probabilities(nn.Module):
    """The network as it is shipped."""

    def __init__(self, network: BoundaryNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, fine: torch.Tensor, coarse: torch.Tensor) -> torch.Tensor:
        return F.pixel_shuffle(self.network(fine, coarse).sigmoid(), CELLS)
