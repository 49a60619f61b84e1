"""Audits: the order in which to check a survey's photos, and the rates that the answers give."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from gournet.domain.conditions import UNUSABLE
from gournet.domain.intervals import assumed_size

MIN_ANSWERS = 30  # before an audit replaces the model's figures
_DRAWS = 2000

Strata = Mapping[str, int]  # photos per verdict
Answers = Mapping[tuple[str, str], int]  # by verdict and the person's answer


def audit_order(photos: Sequence[tuple[int, str]], seed: int) -> list[tuple[int, str]]:
    """Shuffle (photo, verdict) pairs so that any first part samples each verdict at random."""
    chance = random.Random(seed)
    strata = defaultdict(list)
    for photo in photos:
        strata[photo[1]].append(photo)
    keyed = []
    for _, members in sorted(strata.items()):
        chance.shuffle(members)
        # Small verdicts get more than their share, as they hold most of the disease. The jitter
        # keeps a photo's place from giving its verdict away.
        pace = len(members) ** 0.7
        for i, photo in enumerate(members):
            keyed.append(((i + chance.random()) / pace if i else chance.random() - 1, photo))
    return [photo for _, photo in sorted(keyed)]


def is_sufficient(strata: Strata, answers: Answers) -> bool:
    enough = sum(answers.values()) >= min(MIN_ANSWERS, sum(strata.values()))
    return enough and {verdict for verdict, _ in answers} == set(strata)


def estimated_photos(strata: Strata, answers: Answers) -> dict[tuple[str, str], float]:
    """The answers, scaled up from the audited photos of each verdict to all of them."""
    asked: dict[str, int] = defaultdict(int)
    for (verdict, _), count in answers.items():
        asked[verdict] += count
    return {pair: count * strata[pair[0]] / asked[pair[0]] for pair, count in answers.items()}


def corrected_rate(
    condition: str, strata: Strata, answers: Answers, tree_sizes: Sequence[int]
) -> tuple[float, float, float, float]:
    """Estimated leaves, the rate, and its 95% interval for the orchard.

    The interval allows both for auditing only some photos and for photographing only some trees.
    """
    scaled = estimated_photos(strata, answers)
    leaves = sum(count for (_, answer), count in scaled.items() if answer != UNUSABLE)
    rate = sum(count for (_, answer), count in scaled.items() if answer == condition) / (
        leaves or 1
    )
    seen = np.zeros((len(strata), 3))  # with the condition, without it, unusable
    for (verdict, answer), count in answers.items():
        seen[
            list(strata).index(verdict),
            0 if answer == condition else 2 if answer == UNUSABLE else 1,
        ] += count
    sizes = np.array(list(strata.values()), float)
    size = assumed_size(leaves or sizes.sum(), tree_sizes)
    generator = np.random.default_rng(0)
    bounds = []
    for side, level in ((1, 0.025), (0, 0.975)):
        # A small audit often sees no error. As in Clopper and Pearson's interval, each bound
        # supposes a little more evidence against it, shared out so that many verdicts add no bias.
        prior = np.full_like(seen, 0.01)
        prior[:, side] += 0.5 * sizes / sizes.max()
        weights = generator.gamma(seen + prior, size=(_DRAWS, *seen.shape)) + 1e-300
        unseen = weights / weights.sum(axis=2, keepdims=True) * (sizes - seen.sum(axis=1))[:, None]
        affected, clear, _ = (seen + unseen).sum(axis=1).T
        share = affected / np.maximum(affected + clear, 1e-9)
        extra = (0.3, 0.7) if side else (0.7, 0.3)
        in_orchard = generator.beta(share * size + extra[0], (1 - share) * size + extra[1])
        bounds.append(float(np.quantile(in_orchard, level)))
    return leaves, rate, min(rate, bounds[0]), max(rate, bounds[1])


def agreement(
    strata: Strata, answers: Answers, undecided: Sequence[str]
) -> tuple[float | None, int]:
    """How often the model's diagnoses in this survey were the person's, and on how many photos."""
    scaled = {
        pair: n for pair, n in estimated_photos(strata, answers).items() if pair[0] not in undecided
    }
    right = sum(count for (verdict, answer), count in scaled.items() if verdict == answer)
    return right / sum(scaled.values()) if scaled else None, sum(answers[pair] for pair in scaled)
