"""Train the leaf finder on composed sheets, or go on training it.

python -m benchmarks.sheets.train RUNS MINUTES
"""

import math
import os
import random
import sys
import time
from collections import deque
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn import functional

from benchmarks.sheets import stock
from benchmarks.sheets.examples import Examples
from benchmarks.sheets.network import FinderNetwork
from gournet.runtime.memory import keep_freed_memory

_FRESH = 4  # composing is slower than learning, so each step also repeats recent examples
_REPEATS = {"cpu": 2, "cuda": 11}
_RATE, _ENCODER_SHARE = 2e-3, 0.25


class _Stream(torch.utils.data.IterableDataset):
    def __init__(self, examples):
        self.examples = examples

    def __iter__(self):
        rng = np.random.default_rng(torch.utils.data.get_worker_info().seed)
        while True:
            yield np.dstack(self.examples(rng))


def _loss(logits, truth):
    entropy = functional.binary_cross_entropy_with_logits
    foliage = entropy(logits[:, 4], truth[:, 4])
    on_sheet = truth[:, 4, 0, 0] == 0  # nothing says where the leaves are in foliage
    logits, truth = logits[on_sheet, :4], truth[on_sheet, :4]
    chances = logits.sigmoid()
    shared, total = (chances * truth).sum((0, 2, 3)), (chances + truth).sum((0, 2, 3))
    dice = 1 - (2 * shared + 1) / (total + 1)  # seams are too few pixels to count otherwise
    return 6 * entropy(logits, truth).nan_to_num() + dice.mean() + 0.2 * foliage, dice


def main(runs, minutes):
    cv2.setNumThreads(0)
    torch.set_num_threads(min(4, os.cpu_count()))
    keep_freed_memory(2**30)
    device, saved = "cuda" if torch.cuda.is_available() else "cpu", runs / "finder.pt"
    network = FinderNetwork(pretrained=not saved.exists())
    if saved.exists():
        network.load_state_dict(torch.load(saved, "cpu"))
    stream = _Stream(Examples(stock.load(runs, "train")))
    # Forked, so that the workers share the stock.
    workers = {"num_workers": os.cpu_count() - 1, "multiprocessing_context": "fork"}
    batches = iter(torch.utils.data.DataLoader(stream, _FRESH, in_order=False, **workers))
    network.to(device, memory_format=torch.channels_last)
    own = [value for name, value in network.named_parameters() if "encoder" not in name]
    groups = [{"params": own}, {"params": network.encoder.parameters()}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.03, fused=True)
    recent, began, torch.backends.cudnn.benchmark = deque(maxlen=1000), time.monotonic(), True
    for step, fresh in enumerate(batches):
        if (done := (time.monotonic() - began) / (60 * minutes)) >= 1:
            break
        rate = _RATE * min(step / 100, math.cos(done * math.pi / 2) ** 2)
        for group, share in zip(optimiser.param_groups, (1, _ENCODER_SHARE), strict=True):
            group["lr"] = rate * share
        recent.append(fresh.to(device))
        batch = torch.cat([recent[-1], *random.choices(recent, k=_REPEATS[device])])
        batch = batch.flip([axis for axis in (1, 2) if random.random() < 0.5])
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            logits = network(batch[..., :3])
        loss, dice = _loss(logits.float(), batch[..., 3:].permute(0, 3, 1, 2) / 255)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        if step % 250 == 0:
            print(
                f"step {step}, {done:.0%}: {loss:.3f}",
                dice.detach().cpu().numpy().round(3),
                flush=True,
            )
            torch.save(network.state_dict(), saved)
    torch.save(network.state_dict(), saved)


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
