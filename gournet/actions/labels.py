"""Label leaves, and take labels back."""

from collections.abc import Mapping

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import audits, labels, leaves, models, settings
from gournet.db.database import Connection
from gournet.db.figures import known_conditions
from gournet.domain.labels import choices, conditions_in, read_label
from gournet.runtime.errors import UsageError


def label_leaves(
    site: Installation, given: Mapping[int, str], author: str, *, may_be_new: bool = False
) -> int | None:
    """Return the number by which to undo it. `may_be_new` admits conditions of the user's own."""
    if not given:
        return None
    with site.database.write() as connection:
        if leaves.existing(connection, given) != given.keys():
            raise UsageError("no such leaf")
        read = {text: checked_label(connection, text, may_be_new) for text in set(given.values())}
        action = labels.add_labels(connection, {i: read[text] for i, text in given.items()}, author)
    refresh_reports(site)
    return action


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


def label_choices(connection: Connection) -> list[str]:
    own = [*settings.policy(connection).conditions, *labels.conditions_named(connection)]
    return choices(models.active_classes(connection), own)
