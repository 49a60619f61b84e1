"""Pick the leaves that are most worth labelling before the model adapts. This only reads."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from gournet.actions.installation import Installation
from gournet.db import labels, models, orchards
from gournet.db.database import Connection
from gournet.db.leaves import Leaf, find_leaves, verdicts, with_features
from gournet.db.selection import Selection
from gournet.domain.conditions import HEALTHY, title
from gournet.domain.labels import as_class
from gournet.domain.model_changes import ChangeKind
from gournet.domain.reasons import MENDED_BY_A_RETAKE
from gournet.domain.teaching import ENOUGH_LABELS, guess, lacking
from gournet.model.training.suggestions import Chooser
from gournet.reports import wording
from gournet.reports.exports import Table

_SAMPLE = 400
_HEALTHY_DOUBT = 0.15  # the model is seldom wrong about those


@dataclass(frozen=True)
class Needs:
    labelled: int
    new: int  # since the model last adapted
    aim: int  # for the new ones
    lacking: dict[str, int]  # more leaves to label, by what the model takes them for

    @property
    def are_met(self) -> bool:
        return self.new >= self.aim and not self.lacking

    @property
    def asked_for(self) -> str:
        kinds = (f"{title(name).lower()} ({count})" for name, count in self.lacking.items())
        return f"leaves that the model takes for {wording.listed(kinds)}" if self.lacking else ""


def needs(site: Installation) -> Needs:
    with site.database.read() as connection:
        return read_needs(connection, Selection())


def read_needs(connection: Connection, which: Selection) -> Needs:
    classes, counted = models.active_classes(connection), replace(which, labelled=True)
    labelled, unlabelled = (
        find_leaves(connection, replace(which, labelled=side), _SAMPLE, "spread")
        for side in (True, False)
    )
    adapted = [c.changed_at for c in models.switches(connection, 1) if c.kind is ChangeKind.ADAPTED]
    ids = {leaf_id for leaf_id, _ in verdicts(connection, counted)}
    count, new = (
        len(ids),
        len(ids & labels.labelled_since(connection, *adapted) if adapted else ids),
    )
    taught = [(as_class(x.outcome, classes, x.leaning), _guess(x)) for x in labelled]
    lacks = lacking(taught, map(_guess, filter(_can_teach, unlabelled)))
    return Needs(count, new, min(ENOUGH_LABELS, new + len(unlabelled)), lacks)


def most_useful(
    connection: Connection, which: Selection, needs: Needs, skipped: Collection[int], count: int
) -> list[Leaf]:
    """First the kinds that are lacking, and then whatever stands for the most unlabelled leaves."""
    lacks = dict(needs.lacking)
    unlabelled = replace(which, labelled=False)
    pool = with_features(connection, unlabelled, _SAMPLE)
    pool = [(leaf, row) for leaf, row in pool if leaf.id not in skipped and _can_teach(leaf)]
    # GourNet settles most healthy leaves, and those have no features to choose by.
    plain = find_leaves(connection, unlabelled, _SAMPLE, "spread")
    plain = [leaf for leaf in plain if leaf.id not in skipped and _can_teach(leaf)]
    chosen = [leaf for leaf in plain if leaf.verdict == HEALTHY][: lacks.pop(HEALTHY, 0)]
    if pool:
        known = with_features(connection, replace(which, labelled=True), _SAMPLE)
        doubt = np.array([_doubt(leaf) for leaf, _ in pool], np.float32)
        chooser = Chooser([row for _, row in pool], [row for _, row in known], doubt)
        left = [i for i, (leaf, _) in enumerate(pool) if leaf not in chosen]
        while left and len(chosen) < count:
            wanted = [i for i in left if lacks.get(_guess(pool[i][0]), 0) > 0]
            left.remove(best := chooser.choose(wanted or left))
            chosen.append(leaf := pool[best][0])
            lacks[_guess(leaf)] = lacks.get(_guess(leaf), 0) - 1
    return list(dict.fromkeys([*chosen, *plain]))[:count]


def suggestions(site: Installation, orchard: str | None, count: int) -> Table:
    """A table to fill in, which `labels import` takes back."""
    with site.database.read() as connection:
        which = Selection(orchards.find_orchard(connection, orchard).id if orchard else None)
        leaves = most_useful(connection, which, read_needs(connection, which), (), count)
    rows = ({"path": x.path, "sha256": x.sha256, "leaf": x.number} for x in leaves)
    return Table(["path", "label", "leaf", "sha256"], rows)


def _guess(leaf: Leaf) -> str:
    return guess(leaf.verdict, leaf.leaning)


def _can_teach(leaf: Leaf) -> bool:
    return leaf.reason not in MENDED_BY_A_RETAKE


def _doubt(leaf: Leaf) -> float:
    return _HEALTHY_DOUBT if leaf.verdict == HEALTHY else 1.5 - leaf.confidence
