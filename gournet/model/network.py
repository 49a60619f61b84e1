"""GourNet in torch: four convolutions and two dense layers, as in Alam et al."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gournet.runtime.errors import UsageError

_CHANNELS = (3, 32, 64, 64, 64)
_SQUARE_GRID, _LEAF_GRID = (12, 12), (9, 16)  # after the convolutions. Both have 144 cells


class GourNet(nn.Module):
    """683,656 parameters with eight classes. `batch_norm` is for training: fold it to serve."""

    def __init__(self, classes: int = 8, *, batch_norm: bool = False) -> None:
        super().__init__()
        inputs, widths = _CHANNELS[:-1], _CHANNELS[1:]
        self.convs = nn.ModuleList(map(nn.Conv2d, inputs, widths, [3] * 4, strict=True))
        self.dense = nn.Linear(widths[-1] * 144, 64)
        self.out = nn.Linear(64, classes)
        self.norms = nn.ModuleList(
            [*map(nn.BatchNorm2d, widths), nn.BatchNorm1d(64)]
            if batch_norm
            else [nn.Identity() for _ in range(5)]
        )
        for name, parameter in self.named_parameters():
            if name.startswith("norms") and name.endswith("weight"):
                # Held at 1: only a positive scale can be folded back through max-pooling.
                parameter.requires_grad_(False)
            elif name.endswith("weight"):
                nn.init.xavier_uniform_(parameter)  # Keras's start, which the paper used
            else:
                nn.init.zeros_(parameter)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """From uint8 batch x RGB x height x width to logits, and the features the gate reads."""
        x = pixels.contiguous(memory_format=torch.channels_last) / 255
        features = []
        for conv, norm in zip(self.convs, self.norms, strict=False):
            # Pooling before ReLU gives the paper's result for a quarter of the work.
            x = norm(functional.max_pool2d(conv(x), 2)).relu()
            features.append(x.detach().mean((2, 3)))
        grid = _SQUARE_GRID if x.shape[-1] == x.shape[-2] else _LEAF_GRID
        if x.shape[-2:] != grid:  # early epochs train on smaller pictures
            x = functional.interpolate(x, grid, mode="bilinear")
        x = self.norms[-1](self.dense(x.flatten(1))).relu()
        return self.out(x), torch.cat([*features, x], dim=1)

    def folded_weights(self) -> dict[str, Tensor]:
        """The weights of a plain GourNet that computes the same as this one."""
        weights = {k: v for k, v in self.state_dict().items() if not k.startswith("norms")}
        layers = [*(f"convs.{i}" for i in range(len(self.convs))), "dense"]
        for layer, norm in zip(layers, self.norms, strict=True):
            if state := norm.state_dict():
                scale = (state["running_var"] + 1e-5).rsqrt()
                weight, bias = weights[f"{layer}.weight"], weights[f"{layer}.bias"]
                weights[f"{layer}.weight"] = weight * scale.view(-1, *[1] * (weight.ndim - 1))
                weights[f"{layer}.bias"] = (bias - state["running_mean"]) * scale + state["bias"]
        return {name: weight.contiguous() for name, weight in weights.items()}


def torch_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise UsageError("--device cuda: torch finds no CUDA GPU on this machine")
    return torch.device(name.removeprefix("torch-"))
