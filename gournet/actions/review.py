"""Show leaves to a reviewer: the one that most needs an eye, or many at once."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from gournet.actions.installation import Installation
from gournet.actions.labels import label_choices
from gournet.actions.teaching import Needs, most_useful, read_needs
from gournet.db import labels, models, orchards, reports, settings
from gournet.db.database import Connection
from gournet.db.labels import Label
from gournet.db.leaves import Leaf, evidence, find_leaves
from gournet.db.selection import Selection
from gournet.domain.conditions import NOT_A_LEAF, OTHER, UNSURE, UNUSABLE, title
from gournet.domain.reasons import BadPhoto, in_words
from gournet.photos.decode import encode_jpeg
from gournet.photos.previews import Previews
from gournet.photos.rings import ringed
from gournet.runtime.errors import NotFound

_PAGE = 60


@dataclass(frozen=True)
class Turn:
    """One leaf to review."""

    leaf: Leaf
    why: str  # it has its place in the queue
    perhaps: str | None  # the likeliest name for damage that the model could not name
    reason: str | None
    has_rings: bool
    history: list[tuple[datetime, Label]]
    next_id: int | None


@dataclass(frozen=True)
class Review:
    turn: Turn | None
    choices: list[str]
    needs: Needs | None  # while the leaves are picked to teach the model
    to_place: list[int]  # sheets with a label from before they were split


@dataclass(frozen=True)
class Grid:
    leaves: list[Leaf]
    older_than: int | None  # the id to go on from
    orchards: dict[int, str]
    verdicts: dict[str, str]  # with their titles
    choices: list[str]


def next_to_review(
    site: Installation,
    orchard_id: int | None,
    skipped: Collection[int],
    leaf_id: int | None,
    *,
    to_teach: bool = False,
) -> Review:
    """With `leaf_id`, that leaf comes first."""
    with site.database.read() as connection:
        passed, which = {*skipped, leaf_id or 0}, Selection(orchard_id)
        if needs := read_needs(connection, which) if to_teach else None:
            useful = most_useful(connection, which, passed, 2)
            queue = [(leaf, "Picked to teach the model") for leaf in useful]
        else:
            queue = _queue(connection, orchard_id, passed, 2)
        if leaf_id:
            queue.insert(0, (_leaf(connection, leaf_id), ""))
        choices, zone = label_choices(connection), settings.policy(connection).zone
        to_place = list(labels.to_place(connection, which))
        if not queue:
            return Review(None, choices, needs, to_place)
        leaf, why = queue[0]
        given, marks = labels.history(connection, leaf.id), evidence(connection, leaf)
    turn = Turn(
        leaf=leaf,
        why=why,
        perhaps=leaf.leaning if leaf.verdict == OTHER else None,
        reason=in_words(leaf.reason),
        has_rings=bool(marks),
        history=[(datetime.fromtimestamp(label.given_at, zone), label) for label in given],
        next_id=queue[1][0].id if queue[1:] else None,
    )
    return Review(turn, choices, needs, to_place)


def browse(
    site: Installation,
    orchard_id: int | None,
    first_day: date | None,
    last_day: date | None,
    verdict: str,
    labelled: bool | None,
    before_id: int | None,
) -> Grid:
    which = Selection(orchard_id, first_day, last_day, verdict=verdict, labelled=labelled)
    with site.database.read() as connection:
        found = find_leaves(connection, replace(which, before_id=before_id), _PAGE + 1)
        policy = settings.policy(connection)
        verdicts = [*models.active_classes(connection), OTHER, UNSURE, NOT_A_LEAF, UNUSABLE]
        return Grid(
            leaves=found[:_PAGE],
            older_than=found[_PAGE - 1].id if found[_PAGE:] else None,
            orchards={o.id: o.title(policy) for o in orchards.all_orchards(connection)},
            verdicts={verdict: title(verdict) for verdict in verdicts},
            choices=label_choices(connection),
        )


def leaf_picture(site: Installation, leaf_id: int, *, with_rings: bool = False) -> bytes:
    with site.database.read() as connection:
        leaf = _leaf(connection, leaf_id)
        marks = evidence(connection, leaf) if with_rings else []
    try:
        if marks:
            return encode_jpeg(ringed(Previews(site.home).load(leaf.picture), marks), 92)
        return Previews(site.home).jpeg(leaf.picture)
    except BadPhoto:
        raise NotFound("this leaf's preview is missing") from None


def _leaf(connection: Connection, leaf_id: int) -> Leaf:
    for leaf in find_leaves(connection, Selection(leaf_ids=[leaf_id], excluded=None), 1):
        return leaf
    raise NotFound("no such leaf")


def _queue(
    connection: Connection, orchard_id: int | None, skipped: Collection[int], count: int
) -> list[tuple[Leaf, str]]:
    found: dict[int, tuple[Leaf, str]] = {}
    for which, why in _priorities(connection, orchard_id):
        for leaf in find_leaves(connection, replace(which, labelled=False), count + len(skipped)):
            if leaf.id not in skipped:
                found.setdefault(leaf.id, (leaf, why))
        if len(found) >= count:
            break
    return list(found.values())[:count]


def _priorities(connection: Connection, orchard_id: int | None) -> Iterator[tuple[Selection, str]]:
    alerts = []
    for chosen, summary in reports.summaries(connection, orchard_id).items():
        if summary.survey:
            survey = Selection(chosen).within(summary.survey.extent)
            if summary.survey.unsure:
                yield replace(survey, verdict=UNSURE), "The model is unsure"
            alerts += [(finding, survey) for finding in summary.alerts if finding.provisional]
    for finding, survey in sorted(alerts, key=lambda alert: alert[0].status.rank):
        why = f"Behind the alert for {title(finding.condition).lower()}"
        yield replace(survey, verdict=finding.condition), why
    yield Selection(orchard_id, verdict=UNSURE), "The model is unsure"
    yield Selection(orchard_id, verdict=OTHER), "The model cannot name the damage"
    yield Selection(orchard_id), "Not checked yet"
