"""The leaf finder's network: a U-Net on MobileNetV4-S, which also sees the photo as a whole."""

import timm
import torch
from torch import nn
from torch.nn import functional

_ENCODER = "mobilenetv4_conv_small.e2400_r224_in1k"
_SKIPS = 96, 64, 32, 32  # the encoder's widths, from a sixteenth of the size to a half
_WIDTHS = 96, 64, 48, 32, 16
_MAPS = 5


def _layer(inputs, outputs, kernel):
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Step(nn.Module):
    """To twice the size."""

    def __init__(self, deep, skip, width):
        super().__init__()
        self.deep, self.skip = nn.Conv2d(deep, width, 1), nn.Conv2d(skip, width, 1, bias=False)
        self.mix = _layer(width, width, 3)

    def forward(self, deep, skip):
        x = functional.interpolate(self.deep(deep), scale_factor=2.0) + self.skip(skip)
        return x + self.mix(x.relu())


class FinderNetwork(nn.Module):
    def __init__(self, pretrained=False):
        super().__init__()
        whole = timm.create_model(_ENCODER, pretrained=pretrained)
        self.encoder = nn.ModuleList([nn.Sequential(whole.conv_stem, whole.bn1), *whole.blocks[:4]])
        self.deepest, self.context = _layer(128, _WIDTHS[0], 3), nn.Conv2d(128, _WIDTHS[0], 1)
        self.steps = nn.ModuleList(map(_Step, _WIDTHS[:-1], _SKIPS, _WIDTHS[1:], strict=True))
        self.out = nn.Conv2d(_WIDTHS[-1], 4 * _MAPS, 1)
        nn.init.constant_(self.out.bias, -3)  # most pixels are background

    def forward(self, pixels):
        """From bytes, channels last, to logits, channels first."""
        x, skips = pixels.permute(0, 3, 1, 2).to(torch.float32) / 58 - 2, []
        for stage in self.encoder:
            skips.append(x := stage(x))
        x = self.deepest(skips.pop()) + self.context(x.mean((2, 3), keepdim=True))
        for step in self.steps:
            x = step(x, skips.pop())
        return functional.pixel_shuffle(self.out(x), 2)
