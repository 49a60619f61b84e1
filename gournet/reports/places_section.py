"""The part of an orchard's report that says where the damage is."""

from collections.abc import Iterable
from dataclasses import replace

from gournet.db import photos
from gournet.db.database import Connection
from gournet.db.leaves import find_leaves
from gournet.db.selection import Selection
from gournet.domain.conditions import ANY_DAMAGE
from gournet.domain.folders import as_typed
from gournet.domain.layouts import Layout
from gournet.domain.leaves import Tally
from gournet.domain.proportions import wilson
from gournet.domain.surveys import Survey
from gournet.domain.uploads import as_sent
from gournet.reports.examples import Examples
from gournet.reports.languages import translated
from gournet.reports.maps import leaf_map
from gournet.reports.orchard_view import PlaceRow, PlacesView

_PLOTTED, _LISTED = 1000, 2000


def places_view(
    connection: Connection, which: Selection, survey: Survey, examples: Examples
) -> PlacesView:
    names = _Names(photos.a_path_by_place(connection, which))
    trees = [(names.tree(*key), tally) for key, tally in survey.trees.items()]
    trees += [(_sheet_name(key.path), tally) for key, tally in survey.sheets.items()]
    blocks = [(names.block(name), tally) for name, tally in survey.blocks.items()]
    placed = find_leaves(connection, replace(which, has_position=True), _PLOTTED, "spread")
    return PlacesView(
        blocks=_worst_first(blocks) if any(survey.blocks) else [],
        trees=_worst_first(trees)[:_LISTED],
        has_more_trees=len(trees) > _LISTED,
        doubled=[names.tree(*key) for key in survey.doubled_trees],
        sickest=examples.sickest_sheets() if survey.total.photos_of(Layout.SHEET) else [],
        map=leaf_map(placed),
    )


class _Names:
    """As the scout typed them."""

    def __init__(self, paths: dict[tuple[str, str], str]) -> None:
        self._paths = paths
        self._blocks = {block: as_typed(path, "block", block) for (block, _), path in paths.items()}

    def block(self, block: str) -> str:
        if not block:
            return translated("No block")
        return translated("Block %(block)s", block=self._blocks[block])

    def tree(self, block: str, tree: str) -> str:
        tree = as_typed(self._paths[block, tree], "tree", tree)
        if not block:
            return translated("Tree %(number)s", number=tree)
        return translated("Block %(block)s, tree %(tree)s", block=self._blocks[block], tree=tree)


def _sheet_name(path: str) -> str:
    """Without its orchard's folder."""
    return as_sent(path) if as_sent(path) != path else path.partition("/")[2] or path


def _worst_first(places: Iterable[tuple[str, Tally]]) -> list[PlaceRow]:
    """By the least that each share is likely to be, so that 8 of 9 ranks above 1 of 1."""
    rows = [
        PlaceRow(
            name=name,
            commonest=max(sorted(tally.conditions), key=tally.having, default=None),
            damaged=round(tally.expected(ANY_DAMAGE)),
            judged=tally.judged,
            share=tally.expected(ANY_DAMAGE) / tally.judged if tally.decided else None,
            unsure=tally.unsure,
        )
        for name, tally in places
    ]
    return sorted(
        rows, key=lambda row: (row.share is None, -wilson(row.share or 0, row.judged)[0], row.name)
    )
