"""The boundary network: a small U-Net whose output has twice the resolution of its input."""

import torch
from torch import nn
from torch.nn import functional as F  # noqa: N812

from field_delineation.core.segment.features import CHANNELS


def _layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride) // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs))


class _Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first, self.second = _layer(channels, channels), _layer(channels, channels)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return F.relu(x + self.second(F.relu(self.first(x))))


def _down(inputs: int, outputs: int, kernel: int = 2) -> nn.Sequential:
    return nn.Sequential(_layer(inputs, outputs, kernel, 2), nn.ReLU(), _Residual(outputs))


def _joined(fine: torch.Tensor, coarse: torch.Tensor) -> torch.Tensor:
    return F.relu(fine + F.interpolate(coarse, scale_factor=2.0))


class BoundaryNet(nn.Module):
    """Gives eight logits per pixel: boundary, then field, for each of its four quarters.

    Channel counts are multiples of 16, which is what onnxruntime's fast convolutions take.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(_layer(CHANNELS, 32, 1), nn.ReLU())
        self.down2, self.down4, self.down8 = _down(32, 32, 4), _down(32, 64), _down(64, 96)
        self.up4 = _layer(96, 64, 1)
        self.up2 = nn.Sequential(_layer(64, 64), nn.ReLU(), _layer(64, 32, 1))
        self.up1 = nn.Sequential(_Residual(32), _layer(32, 16, 1))
        self.skip = _layer(32, 16, 1)
        self.head = nn.Sequential(_layer(16, 16), nn.ReLU(), nn.Conv2d(16, 8, 3, padding=1))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        full = self.stem(inputs)
        half = self.down2(full)
        quarter = self.down4(half)
        quarter = _joined(quarter, self.up4(self.down8(quarter)))
        half = _joined(half, self.up2(quarter))
        return self.head(_joined(self.skip(full), self.up1(half)))
