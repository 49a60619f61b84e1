"""Show a reviewer the leaf that most needs an eye."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from gournet.actions.installation import Installation
from gournet.actions.labels import label_choices
from gournet.actions.pictures import Rings, rings_on
from gournet.actions.teaching import Needs, most_useful, read_needs
from gournet.db import labels, reports, settings
from gournet.db.database import Connection
from gournet.db.labels import Label
from gournet.db.leaves import Leaf, count_leaves, evidence, find_leaves, get_leaf
from gournet.db.selection import Selection
from gournet.domain.conditions import ANY_DAMAGE, OTHER, UNSURE, title
from gournet.domain.reasons import in_words
from gournet.domain.statuses import Status


@dataclass(frozen=True)
class Turn:
    """One leaf to review."""

    leaf: Leaf
    why: str  # it has its place in the queue
    perhaps: str | None  # the likeliest name for damage that the model could not name
    reason: str | None
    rings: Rings | None
    history: list[tuple[datetime, Label]]
    next_id: int | None


@dataclass(frozen=True)
class Review:
    turn: Turn | None
    choices: list[str]
    needs: Needs | None  # while the leaves are picked to teach the model
    to_place: list[int]  # sheets with a label from before they were split
    seen: int  # the newest label
    left: int | None  # unlabelled leaves, once none of them can be shown
    asked: int | None  # of one orchard's latest survey: the damaged or unsure ones with no label


def next_to_review(
    site: Installation,
    orchard_id: int | None,
    skipped: Collection[int],
    leaf_id: int | None,
    *,
    to_teach: bool = False,
) -> Review:
    """With `leaf_id`, that leaf comes first. `skipped` includes those that others are at."""
    with site.database.read() as connection:
        passed, which = {*skipped, leaf_id or 0}, Selection(orchard_id)
        if needs := read_needs(connection, which) if to_teach else None:
            useful = most_useful(connection, which, needs, passed, 2)
            queue = [(leaf, "Picked to teach the model") for leaf in useful]
        else:
            queue = _queue(connection, orchard_id, passed, 2)
        if leaf_id:
            queue.insert(0, (get_leaf(connection, leaf_id), ""))
        choices, zone = label_choices(connection), settings.policy(connection).zone
        to_place = list(labels.to_place(connection, which))
        seen = labels.newest_number(connection)
        asked = _asked(connection, orchard_id) if orchard_id and not to_teach else None
        if not queue:
            left = count_leaves(connection, replace(which, labelled=False))
            return Review(None, choices, needs, to_place, seen, left, asked)
        leaf, why = queue[0]
        given, marks = labels.history(connection, leaf.id), evidence(connection, leaf)
    turn = Turn(
        leaf=leaf,
        why=why,
        perhaps=leaf.leaning if leaf.verdict == OTHER else None,
        reason=in_words(leaf.reason),
        rings=rings_on(site, leaf, marks),
        history=[(datetime.fromtimestamp(label.given_at, zone), label) for label in given],
        next_id=queue[1][0].id if queue[1:] else None,
    )
    return Review(turn, choices, needs, to_place, seen, None, asked)


def _asked(connection: Connection, orchard_id: int) -> int | None:
    """Counted now, since the report may be a few labels behind."""
    summary = reports.summaries(connection, orchard_id).get(orchard_id)
    if not summary or not summary.survey:
        return None
    survey = Selection(orchard_id, labelled=False).within(summary.survey.extent)
    return sum(count_leaves(connection, replace(survey, having=h)) for h in (UNSURE, ANY_DAMAGE))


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
    """First the leaves that a next step asks for."""
    alerts, unsettled = [], []
    for chosen, summary in reports.summaries(connection, orchard_id).items():
        if summary.survey and summary.survey.to_check:
            survey = Selection(chosen).within(summary.survey.extent)
            if summary.findings[0].rate.unsure:
                yield replace(survey, verdict=UNSURE), "The model is unsure"
            alerts += [(f, survey) for f in summary.alerts if f.condition != ANY_DAMAGE]
            unsettled += [survey] * (summary.status is not Status.BELOW)
    for finding, survey in sorted(alerts, key=lambda alert: alert[0].status.rank):
        why = f"Behind the alert for {title(finding.condition).lower()}"
        yield replace(survey, verdict=finding.condition), why
    for survey in unsettled:
        yield replace(survey, having=ANY_DAMAGE), "Behind the share of damaged leaves"
    yield Selection(orchard_id, verdict=UNSURE), "The model is unsure"
    yield Selection(orchard_id, verdict=OTHER), "The model cannot name the damage"
    yield Selection(orchard_id), "Not checked yet"
