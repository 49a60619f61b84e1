"""Which labels a model still lacks before it can learn an orchard evenly."""

from collections import Counter
from collections.abc import Iterable

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF

MIN_LABELS = 10
ENOUGH_LABELS = 40
_EACH = 3
_COMMON = 0.03  # of the unlabelled leaves


def guess(verdict: str, leaning: str) -> str:
    """The model's best answer, however unsure."""
    return verdict if verdict in (HEALTHY, NOT_A_LEAF) else leaning


def lacking(labelled: Iterable[tuple[str, str]], unlabelled: Iterable[str]) -> dict[str, int]:
    """How many more leaves to label, by what the model takes them for.

    `labelled` has each leaf's label and guess, and `unlabelled` the others' guesses.
    """
    pairs, others = list(labelled), Counter(unlabelled)
    labels, looked_at = Counter(x for x, _ in pairs), Counter(said for _, said in pairs)
    # A guess may always be wrong. But someone who labels one disease alone meets only those cases.
    enough_looks = _EACH if len(labels.keys() - {HEALTHY, NOT_A_LEAF}) > 1 else 3 * _EACH
    wanted = {
        said: min(_EACH - labels[said], enough_looks - looked_at[said], count)
        for said, count in others.most_common()
        if said != NOT_A_LEAF and count >= _COMMON * others.total()
    }
    return {said: count for said, count in wanted.items() if count > 0}
