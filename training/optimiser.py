"""Muon (momentum, orthogonalised) for convolution kernels, which torch's own does not take."""

from collections.abc import Iterable

import torch

_PROCESSOR = torch.cpu.get_capabilities()  # type: ignore[attr-defined]
# A processor without bfloat16 emulates it, ten times as slowly as it works in 32 bits.
PRECISION = torch.bfloat16 if _PROCESSOR.get("avx512_bf16") else torch.float32


class Muon(torch.optim.Optimizer):
    def __init__(self, kernels: Iterable[torch.Tensor], lr: float, decay: float) -> None:
        super().__init__(kernels, {"lr": lr, "decay": decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for kernel in group["params"]:
                momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
                momentum.lerp_(kernel.grad, 0.07)
                update = _orthogonal(kernel.grad.lerp(momentum, 0.93).flatten(1))
                kernel.mul_(1 - group["lr"] * group["decay"])
                kernel.sub_(update.view(kernel.shape), alpha=group["lr"])


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Push all singular values towards one, by Newton-Schulz steps."""
    matrix = (matrix / (matrix.norm() + 1e-9)).to(PRECISION)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix.float()
