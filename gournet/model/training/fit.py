"""GourNet's training loop. It saves after every epoch, and resumes to the same result."""

import copy
import logging
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
import xxhash
from torch.nn.functional import cross_entropy
from torch.optim.swa_utils import update_bn

from gournet.model.graphs import Floats
from gournet.model.network import GourNet
from gournet.model.training.recipes import BATCH, Recipe
from gournet.photos.pixels import Pixels
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import Progress

log = logging.getLogger(__name__)

_BATCH_NORM_BATCHES = 32


@dataclass(frozen=True)
class Inputs:
    pixels: Pixels  # pictures x height x width x RGB
    targets: Floats  # pictures x classes: the chances to learn
    draws: Floats | None = None  # how often an epoch shows each, on average. Without it, once


def fit_gournet(
    train: Inputs,
    val: Inputs,
    recipe: Recipe,
    seed: int,
    checkpoint: Path,
    progress: Progress,
    device: str = "cpu",
) -> tuple[dict[str, torch.Tensor], int]:
    """Return the plain network's weights, and the number of epochs that were run."""
    torch.manual_seed(seed)
    network = GourNet(train.targets.shape[1], batch_norm=recipe.batch_norm).to(device)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=recipe.weight_decay)
    digests = [xxhash.xxh3_64_hexdigest(part.data) for part in (train.pixels, train.targets)]
    job = f"{recipe} {seed} {digests}"
    state: dict[str, Any] = {"job": job, "losses": []}
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device)
        if state["job"] != job:
            raise UsageError(f"{checkpoint} is from other photos or settings; use another --out")
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
    losses = state["losses"]
    while not _finished(losses, recipe):
        torch.manual_seed(seed * 1000 + len(losses))
        _run_epoch(network, optimiser, train, recipe, len(losses), progress)
        if len(losses) + 1 == recipe.epochs:
            _measure_batch_norm(network, train, recipe)
        loss, accuracy = _validate(network, val)
        losses.append(loss)
        log.info("epoch %d: validation loss %.3f, accuracy %.3f", len(losses), loss, accuracy)
        if recipe.patience is None or loss == min(losses):
            state["kept"] = copy.deepcopy(network.folded_weights())
        state |= {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save(state, partial := checkpoint.with_suffix(".part"))
        partial.replace(checkpoint)
    return {name: weight.cpu() for name, weight in state["kept"].items()}, len(losses)


def _finished(losses: list[float], recipe: Recipe) -> bool:
    since_best = len(losses) - 1 - int(np.argmin(losses)) if losses else 0
    return len(losses) >= recipe.epochs or since_best == recipe.patience


def _run_epoch(
    network: GourNet,
    optimiser: torch.optim.Optimizer,
    train: Inputs,
    recipe: Recipe,
    epoch: int,
    progress: Progress,
) -> None:
    device = network.out.weight.device
    batches = _shuffled_batches(train)
    network.train()
    for step, batch in enumerate(batches):
        done = epoch * len(batches) + step + 1
        total = recipe.epochs * len(batches)
        optimiser.param_groups[0]["lr"] = _learning_rate(recipe, done / total)
        pixels = _augmented(train, batch, recipe, epoch)
        targets = torch.from_numpy(train.targets)[batch].to(device)
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device)):
            logits, _ = network(pixels.to(device))
        loss = cross_entropy(logits.float(), targets, label_smoothing=recipe.label_smoothing)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        progress("Training GourNet", done, total)


def _shuffled_batches(inputs: Inputs) -> tuple[torch.Tensor, ...]:
    """Of even sizes, because batch norm fails on a last batch of one photo."""
    order = torch.randperm(len(inputs.targets))
    if inputs.draws is not None:
        draws = torch.from_numpy(inputs.draws)
        order = torch.multinomial(draws, round(float(draws.sum())), replacement=True)
    return order.tensor_split(math.ceil(len(order) / BATCH))


def _augmented(inputs: Inputs, batch: torch.Tensor, recipe: Recipe, epoch: int) -> torch.Tensor:
    random = np.random.default_rng(int(torch.randint(2**31, ())))
    pictures = [recipe.augmented(inputs.pixels[i], epoch, random) for i in batch.tolist()]
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2)


def _measure_batch_norm(network: GourNet, train: Inputs, recipe: Recipe) -> None:
    """Replace the running statistics by those of the final weights.

    Running ones take some hundred steps to forget their starting values. A small training set
    gives fewer, and the served network would then call every photo one class.
    """
    batches = _shuffled_batches(train)[:_BATCH_NORM_BATCHES]
    # As the weights know them, and at full size.
    photos = (_augmented(train, batch, recipe, recipe.epochs) for batch in batches)
    update_bn(photos, network, network.out.weight.device)


def has_bfloat16(device: torch.device) -> bool:
    """It halves a step's time where the hardware has it, and is far slower where emulated."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def _learning_rate(recipe: Recipe, done: float) -> float:
    if recipe.patience is not None:
        return recipe.learning_rate
    return recipe.learning_rate * min(done / 0.1, (1 + math.cos(math.pi * done)) / 2)


@torch.inference_mode()
def _validate(network: GourNet, val: Inputs) -> tuple[float, float]:
    device = network.out.weight.device
    network.eval()
    batches = torch.split(torch.from_numpy(val.pixels).permute(0, 3, 1, 2), 8)
    logits = torch.cat([network(batch.to(device))[0] for batch in batches]).cpu()
    targets = torch.from_numpy(val.targets)
    right = logits.argmax(1) == targets.argmax(1)
    return float(cross_entropy(logits, targets)), float(right.float().mean())
