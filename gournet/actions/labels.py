"""Label leaves, and take labels back."""

from collections.abc import Mapping
from dataclasses import dataclass

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.crops import mango
from gournet.db import audits, labels, leaves, models, orchards, settings
from gournet.db.database import Connection
from gournet.db.figures import known_conditions
from gournet.db.labels import Label
from gournet.domain.labels import choices, conditions_in, read_label
from gournet.runtime.errors import UsageError


@dataclass(frozen=True)
class Labelled:
    action: int | None  # the number by which to undo it
    overtaken: list[Label]  # others' labels, which were left as they are


@dataclass(frozen=True)
class Undoable:
    action: int
    leaves: int
    labels: list[str]
    orchards: list[str]


def label_leaves(
    site: Installation,
    given: Mapping[int, str],
    author: str,
    *,
    may_be_new: bool = False,
    seen: int | None = None,
) -> Labelled:
    """`may_be_new` admits conditions of the user's own.

    `seen` is the newest label that the author can know of. No later one is replaced.
    """
    with site.database.write() as connection:
        if leaves.existing(connection, given) != given.keys():
            raise UsageError("no such leaf")
        read = {text: checked_label(connection, text, may_be_new) for text in set(given.values())}
        wanted = {leaf_id: read[text] for leaf_id, text in given.items()}
        unseen = [] if seen is None else labels.given_after(connection, seen, given)
        overtaken = [label for label in unseen if wanted.pop(label.leaf_id) != label.label]
        action = labels.add_labels(connection, wanted, author) if wanted else None
    refresh_reports(site)
    return Labelled(action, overtaken)


def undoable(site: Installation, action: int) -> Undoable | None:
    with site.database.read() as connection:
        given, policy = labels.of_action(connection, action), settings.policy(connection)
        theirs = orchards.all_orchards(connection, {i for _, i in given}, removed=True)
    names = sorted({label for label, _ in given})
    return Undoable(action, len(given), names, [o.title(policy) for o in theirs]) if given else None


def undo_labels(site: Installation, action: int) -> list[int]:
    """Return the leaves that it had labelled. An audit asks about its leaf again."""
    with site.database.write() as connection:
        undone = labels.undo(connection, action)
        for label in undone:
            if label.audit_id:
                audits.set_answered(connection, label.audit_id, label.leaf_id, answered=False)
    refresh_reports(site)
    return [label.leaf_id for label in undone]


def checked_label(connection: Connection, text: str, may_be_new: bool) -> str:
    known = known_conditions(connection, settings.policy(connection))
    label = read_label(text, known)
    if not may_be_new and not conditions_in(label) <= set(known):
        raise UsageError(f"{text!r} is not a label")
    return label


def signs(choices: list[str]) -> dict[str, str]:
    """What to look for."""
    return {name: advice.look_for for name in choices if (advice := mango().about(name).advice)}


def label_choices(connection: Connection) -> list[str]:
    own = [*settings.policy(connection).conditions, *labels.conditions_named(connection)]
    return choices(models.active_classes(connection), own)
