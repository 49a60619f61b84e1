"""Show sheets to a reviewer, with their leaves outlined. This only reads."""

from dataclasses import dataclass

from gournet.actions.installation import Installation
from gournet.actions.labels import label_choices
from gournet.db import labels, orchards, photos, settings
from gournet.db.database import Connection
from gournet.db.labels import Label
from gournet.db.leaves import Leaf, find_sheets
from gournet.db.selection import Selection
from gournet.domain.reasons import in_words
from gournet.reports.sheet_view import SheetView, sheet_view
from gournet.runtime.errors import NotFound

_PAGE = 24


@dataclass(frozen=True)
class OpenSheet:
    sheet: SheetView
    chosen: Leaf | None
    reason: str | None  # why that leaf has no diagnosis
    choices: list[str]
    to_place: Label | None  # given to the photo before it was split
    next_id: int | None
    seen: int  # the newest label


@dataclass(frozen=True)
class Sheets:
    sheets: list[SheetView]
    older_than: int | None  # the id to go on from
    orchards: dict[int, str]
    to_place: list[int]  # photos with such a label


def open_sheet(site: Installation, photo_id: int, leaf_id: int | None) -> OpenSheet:
    with site.database.read() as connection:
        sheet = _sheet(connection, photo_id)
        waiting = labels.to_place(connection, Selection(photo_id=photo_id)).get(photo_id)
        given = labels.history(connection, waiting.id) if waiting else []
        older = Selection(sheet.photo.orchard_id, before_photo_id=photo_id)
        chosen = next((one.leaf for one in sheet.leaves if one.leaf.id == leaf_id), None)
        return OpenSheet(
            sheet=sheet,
            chosen=chosen,
            reason=in_words(chosen.reason) if chosen else None,
            choices=label_choices(connection),
            to_place=next((label for label in given if not label.undone), None),
            next_id=next(iter(find_sheets(connection, older, 1)), None),
            seen=labels.newest_number(connection),
        )


def browse_sheets(site: Installation, orchard_id: int | None, before_id: int | None) -> Sheets:
    with site.database.read() as connection:
        ids = find_sheets(connection, Selection(orchard_id, before_photo_id=before_id), _PAGE + 1)
        policy = settings.policy(connection)
        return Sheets(
            sheets=[_sheet(connection, photo_id) for photo_id in ids[:_PAGE]],
            older_than=ids[_PAGE - 1] if ids[_PAGE:] else None,
            orchards={o.id: o.title(policy) for o in orchards.all_orchards(connection)},
            to_place=list(labels.to_place(connection, Selection(orchard_id))),
        )


def latest_of(site: Installation, orchard_id: int, skip: int) -> tuple[list[SheetView], bool]:
    """An orchard's photos of any kind, and whether there are older ones."""
    with site.database.read() as connection:
        found = photos.latest_photos(connection, Selection(orchard_id), skip, _PAGE + 1)
        return [_sheet(connection, photo.id) for photo in found[:_PAGE]], len(found) > _PAGE


def _sheet(connection: Connection, photo_id: int) -> SheetView:
    if sheet := sheet_view(connection, photo_id):
        return sheet
    raise NotFound("no such photo")
