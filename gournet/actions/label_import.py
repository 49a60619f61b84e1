"""Bring in people's labels from a spreadsheet. A refused file changes nothing."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.actions.photo_names import PhotoNames
from gournet.actions.publish import refresh_reports
from gournet.db import labels, settings
from gournet.db.figures import known_conditions
from gournet.db.labels import LeafLabel
from gournet.db.selection import Selection
from gournet.domain.labels import conditions_in, read_label
from gournet.reports.exports import leaf_table
from gournet.runtime.csv_tables import read_table
from gournet.runtime.errors import UsageError

_COLUMNS = ("label", "path", "sha256", "leaf")
_ALSO_EXPORTED = ("label_to_place",)
_SHOWN_FAULTS = 20
_MOST_NEW_CONDITIONS = 20  # more than that is a column of notes


@dataclass(frozen=True)
class Imported:
    stored: int
    unchanged: int
    new_conditions: Counter[str]  # with their numbers of leaves
    unread: list[str]  # the user's own columns


def import_labels(site: Installation, path: Path, author: str) -> Imported:
    wanted = "`label`, and `path` or `sha256`"
    header: list[str] = []

    def is_header(columns: Collection[str]) -> bool:
        header[:] = columns
        return "label" in columns and ("path" in columns or "sha256" in columns)

    rows = dict(read_table(path, is_header, wanted, _COLUMNS, filled="label"))
    faults: dict[int, str] = {}  # only the words: an exception would keep its frames in memory
    with site.database.read() as connection:
        known = known_conditions(connection, settings.policy(connection))
        paths, hashes = ({row.get(c, "") for row in rows.values()} for c in ("path", "sha256"))
        names, photo_ids = PhotoNames(connection, paths, hashes), {}
        for line, cells in rows.items():
            try:
                photo_ids[line] = names.one(cells.get("path", ""), cells.get("sha256", ""))
            except UsageError as fault:
                faults[line] = str(fault)
        leaves = labels.leaves_of(connection, set(photo_ids.values()))
    reader, given = _LabelReader(known), dict[LeafLabel, tuple[str, int]]()
    for line, photo_id in photo_ids.items():
        try:
            label = reader.read(rows[line]["label"])
            leaf = _leaf(leaves[photo_id], rows[line].get("leaf", ""))
            other, other_line = given.setdefault(leaf, (label, line))
            if other != label:
                raise UsageError(f"line {other_line} labels the same leaf {other}")
        except UsageError as fault:
            faults[line] = str(fault)
    if faults:
        raise _refusal(path, faults)
    new = {leaf.id: label for leaf, (label, _) in given.items() if leaf.label != label}
    with site.database.write() as connection:
        labels.add_labels(connection, new, author)
    refresh_reports(site)
    own = Counter(name for label in new.values() for name in conditions_in(label) - set(known))
    exported = {*_COLUMNS, *leaf_table(site.database, Selection()).columns, *_ALSO_EXPORTED}
    unread = [name for name in header if name and name not in exported]
    return Imported(len(new), len(given) - len(new), own, unread)


class _LabelReader:
    """Each new condition is known from then on, so that a later slip in its name is caught."""

    def __init__(self, known: list[str]) -> None:
        self._known, self._limit = list(known), len(known) + _MOST_NEW_CONDITIONS
        self._read: dict[str, str] = {}

    def read(self, text: str) -> str:
        if text not in self._read:
            label = read_label(text, self._known)
            new = conditions_in(label).difference(self._known)
            if len(self._known) + len(new) > self._limit:
                raise UsageError(
                    f"{text!r} is over the limit of {_MOST_NEW_CONDITIONS} new conditions"
                )
            self._known += sorted(new)
            self._read[text] = label
        return self._read[text]


def _leaf(leaves: list[LeafLabel], number: str) -> LeafLabel:
    # In a table of single leaves, a column `leaf` may be the user's own.
    if len(leaves) == 1:
        return leaves[0]
    numbered = {str(n): leaf for n, leaf in enumerate(leaves, 1)}
    if leaf := numbered.get(number.removesuffix(".0")):
        return leaf
    advice = f"none is number {number}" if number else "give its number in a column `leaf`"
    raise UsageError(f"the photo has {len(leaves)} leaves; {advice}")


def _refusal(path: Path, faults: dict[int, str]) -> UsageError:
    lines = [f"line {line}: {faults[line]}" for line in sorted(faults)[:_SHOWN_FAULTS]]
    more = [f"and {len(faults) - _SHOWN_FAULTS} more"] if len(faults) > _SHOWN_FAULTS else []
    return UsageError("\n  ".join([f"{path} was refused, and nothing changed:", *lines, *more]))
