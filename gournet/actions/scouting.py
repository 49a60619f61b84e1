"""Tell a sender what became of their photos, and how far the visit is. This only reads."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from gournet.actions.installation import Installation
from gournet.db import orchards, photos, reports, settings, uploads
from gournet.db.database import Connection
from gournet.db.leaves import count_trees, to_retake
from gournet.db.selection import Selection
from gournet.db.uploads import Upload
from gournet.db.withdrawals import is_withdrawn
from gournet.domain.files import FileState
from gournet.domain.next_steps import Kind, next_step
from gournet.domain.policy import OrchardRules
from gournet.domain.reasons import in_words
from gournet.domain.visits import spans
from gournet.reports.sheet_view import SheetView, sheet_view
from gournet.runtime.errors import NotFound


class Outcome(StrEnum):
    WAITING = "waiting"
    COUNTED = "counted"
    RETAKE = "retake"
    REPEAT = "repeat"  # the same photo had come before
    WITHDRAWN = "withdrawn"
    EXCLUDED = "excluded"  # by someone else
    UNPACKED = "unpacked"
    CLEARED = "cleared"


@dataclass(frozen=True)
class Card:
    key: str
    outcome: Outcome
    tree: int | None = None
    reason: str | None = None
    sheet: SheetView | None = None
    inside: Counter[FileState] = field(default_factory=Counter)  # a ZIP's files


@dataclass(frozen=True)
class Visit:
    first_day: date
    trees: int
    wanted: int

    @property
    def missing(self) -> int:
        return max(0, self.wanted - self.trees)


@dataclass(frozen=True)
class Desk:
    """What a sender's page begins with."""

    orchard: str
    rules: OrchardRules
    # Photos that wait on a phone are for any of these, so they also go by a new link.
    names: list[str]


def open_desk(site: Installation, orchard_id: int) -> Desk:
    with site.database.read() as connection:
        orchard, policy = orchards.get_orchard(connection, orchard_id), settings.policy(connection)
        family = [orchard, *orchards.merged_into(connection, orchard_id)]
    names = [f"{one.id}-{one.created_at:.0f}" for one in family]
    return Desk(orchard.title(policy), orchard.rules(policy), names)


def progress(site: Installation, orchard_id: int, keys: Iterable[str]) -> tuple[Visit, list[Card]]:
    """The visit is today's or, if that has no tree yet, that of the first of these photos."""
    with site.database.read() as connection:
        rules = orchards.get_orchard(connection, orchard_id).rules(settings.policy(connection))
        family = orchards.family(connection, orchard_id)
        known = filter(None, (uploads.find(connection, key, family) for key in keys))
        cards = [_card(connection, orchard_id, upload) for upload in known]
        days = (c.sheet.photo.day for c in cards if c.sheet and c.outcome is Outcome.COUNTED)
        visit = _visit(connection, orchard_id, rules, rules.day_at(time.time()))
        if not visit.trees and (day := next(days, None)):
            visit = _visit(connection, orchard_id, rules, day)
        return visit, cards


def photo_of(site: Installation, orchard_id: int, key: str) -> int:
    with site.database.read() as connection:
        upload = uploads.find(connection, key, orchards.family(connection, orchard_id))
        fate = upload and uploads.fate(connection, upload)
    if not fate or not fate.photo_id or fate.orchard_id != orchard_id:
        raise NotFound("no such photo")
    return fate.photo_id


def _card(connection: Connection, orchard_id: int, upload: Upload) -> Card:
    key, tree, fate = upload.key, upload.tree, uploads.fate(connection, upload)
    if upload.cleared:
        return Card(key, Outcome.CLEARED, tree)
    if not fate:
        inside = uploads.states_inside(connection, upload)
        is_read = inside and not inside[FileState.WAITING]
        return Card(key, Outcome.UNPACKED if is_read else Outcome.WAITING, tree, inside=inside)
    if fate.state is FileState.WAITING:
        return Card(key, Outcome.WAITING, tree)
    if not fate.photo_id:
        return Card(key, Outcome.RETAKE, tree, in_words(fate.reason))
    if fate.state is FileState.DUPLICATE or fate.orchard_id != orchard_id:
        return Card(key, Outcome.REPEAT)
    sheet = sheet_view(connection, fate.photo_id)
    if fate.excluded:
        is_own = is_withdrawn(connection, fate.photo_id)
        return Card(key, Outcome.WITHDRAWN if is_own else Outcome.EXCLUDED, tree, sheet=sheet)
    for flawed in to_retake(connection, Selection(photo_id=fate.photo_id), 1):
        return Card(key, Outcome.RETAKE, tree, in_words(flawed.reason), sheet)
    return Card(key, Outcome.COUNTED, tree, sheet=sheet)


def _visit(connection: Connection, orchard_id: int, rules: OrchardRules, day: date) -> Visit:
    days = [one for folder, one in photos.survey_days(connection, orchard_id) if not folder]
    published = orchards.published_visits(connection, orchard_id)
    span = next(s for s in spans([*days, day], rules.survey_period, published) if s.holds(day))
    which = Selection(orchard_id, span.first_day, span.last_day, survey_folder="", spot_check=False)
    wanted = rules.trees_per_visit
    for summary in reports.summaries(connection, orchard_id).values():
        step = next_step(summary, day, rules)
        if summary.survey and span.holds(summary.survey.day) and step.kind is Kind.MORE_TREES:
            wanted = max(wanted, summary.survey.trees + step.count)
    return Visit(span.first_day, count_trees(connection, which), wanted)
