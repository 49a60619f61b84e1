"""Train the second opinion on the backbone's tokens: its attention, and the head above that.

Attention names damage better, and pooled features tell it from health more safely. Each is trained
to answer alone, and the head takes a weighted mean.
"""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.linalg import block_diag
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, OTHER, conditions
from gournet.model.attention import FOREIGN, NAMES, UNHEALTHY, Attention
from gournet.model.graphs import Floats
from gournet.model.head import STEP, Features, Head, answers, compact
from gournet.model.training.fit import has_bfloat16
from gournet.model.training.sampling import chances
from gournet.model.training.views import View

_HIDDEN = 64
_BATCH = 48
_STEPS = range(100, 801)  # two passes over the views, within these limits
_PATCHES = 160  # of 240, drawn anew at each step, so that it cannot rest on a few
_LEARNING_RATE, _POOLED_RATE = 0.002, 0.001
_POOLED_STIFFNESS = 0.03
_POOLED_SAY = 1 / 3
_SMOOTHING = 0.05
_UNNAMED_WEIGHT = 0.3
_SHARES = {HEALTHY: 0.27, OTHER: 0.13, NOT_A_LEAF: 0.14}  # the diseases share the rest
_REMEMBERED = 1500
_NEVER = -4.0  # the logit of `other`, which only a user's labels teach


class _Network(nn.Module):
    def __init__(self, questions: int, sample: Tensor) -> None:
        super().__init__()
        patches, whole = sample[:, 1:].flatten(0, 1), _pooled(sample)
        self.patch_mean, self.patch_spread = patches.mean(0), patches.std(0) + 1
        self.pooled_mean, self.pooled_spread = whole.mean(0), whole.std(0) + 1
        self.hidden = nn.Linear(patches.shape[1], _HIDDEN)
        self.looks = nn.Linear(_HIDDEN, questions, bias=False)
        self.finds = nn.Linear(_HIDDEN, questions)
        self.pooled = nn.Linear(whole.shape[1], questions)
        for layer in (self.looks, self.finds, self.pooled):
            nn.init.zeros_(layer.weight)

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        """Two answers to each question."""
        some = tokens[:, 1 + torch.randperm(tokens.shape[1] - 1)[:_PATCHES]]
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16(tokens.device)):
            patches = self.hidden((some - self.patch_mean) / self.patch_spread).relu().float()
        attended = (self.looks(patches).softmax(1) * self.finds(patches)).sum(1)
        whole = (_pooled(tokens) - self.pooled_mean) / self.pooled_spread
        return attended, self.pooled(whole)


def fit_second_opinion(
    views: Sequence[View], classes: list[str], seed: int
) -> tuple[Attention, Head]:
    """Not yet calibrated."""
    torch.manual_seed(seed)
    diseases = conditions(classes)[:-1]
    shares = dict.fromkeys(diseases, (1 - sum(_SHARES.values())) / len(diseases)) | _SHARES
    cells = [(view.label, (view.example.source, view.example.label)) for view in views]
    draws = torch.from_numpy(chances(cells, shares))
    network = _Network(2 + len(diseases), _tokens(_drawn(views, draws, 256)))
    own = [p for name, p in network.named_parameters() if not name.startswith("pooled")]
    groups = [{"params": own}, {"params": list(network.pooled.parameters())}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05)
    steps = min(max(2 * len(views) // _BATCH, _STEPS[0]), _STEPS[-1])
    for step in range(steps):
        pace = min((step + 1) / 20, 1 - step / steps)
        for group, rate in zip(optimiser.param_groups, (_LEARNING_RATE, _POOLED_RATE), strict=True):
            group["lr"] = rate * pace
        batch = _drawn(views, draws, _BATCH)
        loss = _POOLED_STIFFNESS / 2 * network.pooled.weight.square().sum()
        for logits in network(_tokens(batch)):
            loss = loss + _loss(logits, batch, diseases)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
    kept = torch.multinomial(draws, min(_REMEMBERED, len(views))).tolist()
    with torch.no_grad():
        attention = _attention(network)
        return attention, _head(network, attention, [views[i] for i in kept], classes)


def features_in(views: Sequence[View], attention: Attention) -> Features:
    return compact(np.array([attention(view.tokens() * np.float32(STEP))[0] for view in views]))


def _drawn(views: Sequence[View], draws: Tensor, count: int) -> list[View]:
    return [views[i] for i in torch.multinomial(draws, count, replacement=True).tolist()]


def _tokens(views: Sequence[View]) -> Tensor:
    return torch.from_numpy(np.stack([view.tokens() for view in views])).float()


def _pooled(tokens: Tensor) -> Tensor:
    return torch.cat([tokens[:, 0], tokens[:, 1:].mean(1), tokens[:, 1:].amax(1)], 1)


def _loss(logits: Tensor, batch: Sequence[View], diseases: list[str]) -> Tensor:
    def yes_or_no(question: int, label: str, is_yes: bool, rows: Tensor) -> Tensor:
        wanted = torch.tensor([(view.label == label) == is_yes for view in batch]).float()
        wanted = wanted * (1 - _SMOOTHING) + _SMOOTHING / 2
        return binary_cross_entropy_with_logits(logits[:, question], wanted, rows)

    is_leaf = torch.tensor([view.label != NOT_A_LEAF for view in batch]).float()
    names = torch.tensor([[view.label == name for name in diseases] for view in batch]).float()
    # Real damage that nobody could name should get no confident name. Painted damage says nothing.
    names[[view.example.label == OTHER for view in batch]] = _UNNAMED_WEIGHT / len(diseases)
    names = names * (1 - _SMOOTHING) + _SMOOTHING * names.mean(1, keepdim=True)
    return (
        yes_or_no(FOREIGN, NOT_A_LEAF, True, torch.ones(len(batch)))
        + yes_or_no(UNHEALTHY, HEALTHY, False, is_leaf)
        + cross_entropy(logits[:, NAMES], names, reduction="sum") / names.sum().clamp(min=1)
    )


def _attention(network: _Network) -> Attention:
    """For tokens as the backbone gives them."""
    weight = network.hidden.weight / network.patch_spread
    bias = network.hidden.bias - weight @ network.patch_mean
    parts = weight.T / STEP, bias, network.looks.weight.T, network.finds.weight.T
    return Attention(*(part.detach().numpy() for part in parts))


def _head(network: _Network, attention: Attention, kept: list[View], classes: list[str]) -> Head:
    examples = features_in(kept, attention)
    mean, spread = examples.mean(0, dtype=np.float32), examples.std(0, dtype=np.float32) + 1
    pooled = network.pooled.weight / network.pooled_spread
    attended = block_diag(
        *network.finds.weight.detach().numpy() * STEP
    )  # each has its own features
    weights = np.hstack([_POOLED_SAY * pooled.numpy(), (1 - _POOLED_SAY) * attended]).T
    pooled_bias = network.pooled.bias - pooled @ network.pooled_mean
    bias = torch.lerp(network.finds.bias, pooled_bias, _POOLED_SAY).numpy()
    matrix = np.vstack([weights * spread[:, None], bias + mean @ weights])
    names = matrix[:, NAMES] - matrix[:, NAMES].mean(axis=1, keepdims=True)
    other = np.r_[np.zeros(len(mean)), _NEVER]

    def either(question: int) -> Floats:
        return np.stack([np.zeros(len(matrix), np.float32), matrix[:, question]], axis=1)

    numbers = np.array([answers(classes).index(view.label) for view in kept])
    all_names = np.c_[names, other].astype(np.float32)
    return Head(mean, spread, either(FOREIGN), either(UNHEALTHY), all_names, examples, numbers)
