"""Read leaves: in counted groups for figures, and one by one for pages and exports."""

from collections.abc import Collection, Iterator
from datetime import date, datetime
from itertools import groupby
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, case, func, literal, or_, select, tuple_

from gournet.db.database import Database, chunks
from gournet.db.orchards import touch
from gournet.db.selection import IS_DAMAGED, IS_UNNAMED, OUTCOME, TO_RETAKE, Selection
from gournet.db.tables import (
    LEAF_PICTURE,
    PICTURE,
    audit_leaves,
    leaves,
    models,
    photos,
    predictions,
)
from gournet.domain.conditions import HEALTHY, NO_LEAF, UNUSABLE
from gournet.domain.dates import GUESSES, DateSource
from gournet.domain.layouts import Box, Layout
from gournet.domain.leaves import LeafGroup, SheetKey
from gournet.runtime.errors import NotFound

Order = Literal["newest", "clearest", "spread", "read", "taken"]

DATE_SOURCE = case(
    (photos.c.set_day.is_not(None), literal(DateSource.PERSON.value)), else_=photos.c.date_source
).label("date_source")
CURRENT_PREDICTION = (predictions.c.leaf_id == leaves.c.id) & (
    predictions.c.model == leaves.c.model
)
_PAGE = 1000
_ORDERS: dict[Order, list[Any]] = {
    "newest": [leaves.c.id.desc()],
    "clearest": [leaves.c.label.is_(None), leaves.c.confidence.desc(), leaves.c.id],
    "taken": [photos.c.day.desc(), photos.c.taken.desc(), photos.c.id.desc(), leaves.c.number],
    "read": [leaves.c.photo_id, leaves.c.number],
    "spread": [photos.c.fingerprint, leaves.c.id],  # as good as random, and the same each time
}


class Leaf(NamedTuple):
    """With the facts of its photo."""

    id: int
    number: int
    box_left: float
    box_top: float
    box_right: float
    box_bottom: float
    model: str
    verdict: str
    leaning: str
    confidence: float
    reason: str | None
    label: str | None
    photo_id: int
    orchard_id: int
    picture: str  # its crop, or else its photo's preview
    photo_picture: str
    crop: str | None
    layout: str | None
    path: str
    sha256: str
    block: str
    tree: str
    survey_folder: str
    spot_check: bool
    taken: datetime
    taken_by: str  # the evidence for that
    day: date
    date_source: str  # the same, unless a person has set the day
    bad_clock: bool
    latitude: float | None
    longitude: float | None
    position_doubtful: bool

    @property
    def outcome(self) -> str:
        return self.label or self.verdict

    @property
    def is_on_a_sheet(self) -> bool:
        return self.layout == Layout.SHEET

    @property
    def box(self) -> Box:
        return Box(self.box_left, self.box_top, self.box_right, self.box_bottom)


class ScoredLeaf(NamedTuple):
    """With the rest of its current prediction."""

    leaf: Leaf
    top_class: str
    decided_by: str
    gournet_class: str
    probabilities: dict[str, float]


class Flawed(NamedTuple):
    path: str
    reason: str | None  # None if a person found it unusable
    flawed: int
    leaves: int


def leaf_groups(
    connection: Connection, which: Selection, as_if_counted: int | None = None
) -> list[LeafGroup]:
    """With `as_if_counted`, that audit speaks for its leaves, however few its answers."""
    drawn, unlabelled = audit_leaves.c, leaves.c.label.is_(None)
    undated = or_(*(photos.c.date_source == guess for guess in GUESSES))
    undated &= photos.c.set_day.is_(None)
    is_a_tree = (photos.c.layout == Layout.SHEET) & (photos.c.tree == "")
    keys = [
        *photos.c["day", "survey_folder", "spot_check", "block", "tree", "layout"],
        case((is_a_tree, photos.c.id)).label("sheet_id"),
        case((is_a_tree, photos.c.path)).label("sheet_path"),
        case((is_a_tree & (photos.c.date_source == DateSource.EXIF), photos.c.taken)).label("at"),
        leaves.c.model,
        OUTCOME.label("outcome"),
        leaves.c.label.is_not(None).label("labelled"),
        case((IS_UNNAMED, leaves.c.leaning)).label("leans_to"),
        case((unlabelled, leaves.c.reason)).label("why"),
        undated.label("undated"),
        case((undated, photos.c.file_day)).label("written_on"),
        drawn.audit_id,
        drawn.verdict.label("stratum"),
        drawn.answered,
    ]
    is_first = leaves.c.number == 1
    counts = [
        func.count().label("leaves"),
        func.count().filter(is_first).label("photos"),
        func.count()
        .filter(is_first & photos.c.bad_clock & photos.c.set_day.is_(None))
        .label("bad"),
        func.count().filter(unlabelled & leaves.c.wants_second_opinion).label("awaiting"),
        func.sum(leaves.c.damage_chance).filter(unlabelled).label("damage_chances"),
        func.sum(leaves.c.leaning_chance).filter(unlabelled).label("leaning_chances"),
    ]
    speaks: ColumnElement[bool] = drawn.speaks
    if as_if_counted:
        its = audit_leaves.alias()
        is_in_it = select(its).where(its.c.leaf_id == leaves.c.id, its.c.audit_id == as_if_counted)
        speaks = (drawn.audit_id == as_if_counted) | (speaks & ~is_in_it.correlate(leaves).exists())
    joined = photos.join(leaves).outerjoin(audit_leaves, (drawn.leaf_id == leaves.c.id) & speaks)
    query = select(*keys, *counts).select_from(joined).where(*which.of_leaves()).group_by(*keys)
    classes = {row.version: frozenset(row.classes) for row in connection.execute(select(models))}
    return [
        LeafGroup(
            leaves=row.leaves,
            outcome=row.outcome,
            day=row.day,
            model=row.model,
            classes=classes[row.model],
            labelled=row.labelled,
            leaning=row.leans_to,
            reason=row.why,
            damage_chances=row.damage_chances,
            leaning_chances=row.leaning_chances or 0,
            survey_folder=row.survey_folder,
            spot_check=row.spot_check,
            block=row.block,
            tree=row.tree,
            sheet=row.sheet_id and SheetKey(row.sheet_path, row.at, row.sheet_id),
            layout=row.layout and Layout(row.layout),
            undated=row.undated,
            file_day=row.written_on,
            audit_id=row.audit_id,
            stratum=row.stratum,
            answered=bool(row.answered),
            photos=row.photos,
            bad_clocks=row.bad,
            awaiting_second_opinion=row.awaiting,
        )
        for row in connection.execute(query)
    ]


def find_leaves(
    connection: Connection, which: Selection, limit: int | None, order: Order = "newest"
) -> list[Leaf]:
    query = _leaves(which, order).order_by(*_ORDERS[order]).limit(limit)
    return [Leaf._make(row) for row in connection.execute(query)]


def get_leaf(connection: Connection, leaf_id: int) -> Leaf:
    for leaf in find_leaves(connection, Selection(leaf_ids=[leaf_id], excluded=None), 1):
        return leaf
    raise NotFound("no such leaf")


def count_leaves(connection: Connection, which: Selection) -> int:
    query = select(func.count()).join_from(leaves, photos).where(*which.of_leaves())
    return int(connection.scalar(query) or 0)


def leaves_by_survey_day(connection: Connection, which: Selection) -> list[tuple[str, date, int]]:
    """By survey folder and day."""
    keys = photos.c["survey_folder", "day"]
    query = select(*keys, func.count()).join_from(leaves, photos).where(*which.of_leaves())
    return [(row[0], row[1], row[2]) for row in connection.execute(query.group_by(*keys))]


def leaves_by_day(connection: Connection, which: Selection) -> list[tuple[date, int]]:
    """The latest day first."""
    query = select(photos.c.day, func.count()).join_from(leaves, photos).where(*which.of_leaves())
    rows = connection.execute(query.group_by(photos.c.day).order_by(photos.c.day.desc()))
    return [(day, count) for day, count in rows]


def find_sheets(
    connection: Connection, which: Selection, limit: int, *, sickest: bool = False
) -> list[int]:
    """The photos' ids, the newest first unless `sickest`."""
    query = select(photos.c.id).join(leaves).where(photos.c.layout == Layout.SHEET)
    query = query.where(*which.of_leaves()).group_by(photos.c.id)
    if sickest:
        damaged = func.count().filter(IS_DAMAGED)
        query = query.order_by(damaged.desc(), photos.c.fingerprint)
    return list(connection.scalars(query.order_by(photos.c.id.desc()).limit(limit)))


def to_retake(
    connection: Connection, which: Selection, limit: int, done: Collection[tuple[str, str]] = ()
) -> list[Flawed]:
    """Not one with a few flawed leaves, or whose tree is `done`: those would count twice."""
    is_mended = (leaves.c.verdict == UNUSABLE) & tuple_(photos.c.block, photos.c.tree).in_(done)
    flawed = func.count().filter(TO_RETAKE)
    reason = func.max(leaves.c.reason).filter(TO_RETAKE & leaves.c.label.is_(None))
    query = select(photos.c.path, reason, flawed, func.count()).join_from(photos, leaves)
    query = query.where(*which.of_leaves(), ~is_mended).group_by(photos.c.id)
    query = query.having(2 * flawed > func.count())
    rows = connection.execute(query.order_by(photos.c.id.desc()).limit(limit))
    return [Flawed._make(row) for row in rows]


def count_trees(connection: Connection, which: Selection) -> int:
    """The numbered trees and other sheets that have a photo which needs no retake."""
    query = select(*photos.c["id", "block", "tree"]).join(leaves).where(*which.of_leaves())
    query = query.where((photos.c.tree != "") | (photos.c.layout == Layout.SHEET))
    usable = query.group_by(photos.c.id).having(2 * func.count().filter(TO_RETAKE) <= func.count())
    return len({(row.block, row.tree or row.id) for row in connection.execute(usable)})


def with_features(connection: Connection, which: Selection, limit: int) -> list[tuple[Leaf, bytes]]:
    """A fixed sample of the leaves that the second opinion has seen."""
    query = _leaves(which, "spread").add_columns(predictions.c.features)
    query = query.join(predictions, CURRENT_PREDICTION)
    query = query.where(predictions.c.features.is_not(None)).order_by(*_ORDERS["spread"])
    return [(Leaf._make(row[:-1]), row.features) for row in connection.execute(query.limit(limit))]


def evidence(connection: Connection, leaf: Leaf) -> list[list[float]]:
    """The places on a leaf that made the model think it damaged, unless a person says it is not."""
    if HEALTHY in (leaf.verdict, leaf.label) or leaf.outcome in NO_LEAF:
        return []
    query = select(predictions.c.marks).filter_by(leaf_id=leaf.id, model=leaf.model)
    return connection.scalar(query) or []


def existing(connection: Connection, leaf_ids: Collection[int]) -> set[int]:
    parts = (
        select(leaves.c.id).where(leaves.c.id.in_(chunk), ~leaves.c.replaced)
        for chunk in chunks(leaf_ids)
    )
    return {leaf_id for part in parts for leaf_id in connection.scalars(part)}


def verdicts(connection: Connection, which: Selection) -> list[tuple[int, str]]:
    query = select(leaves.c.id, leaves.c.verdict).join(photos).where(*which.of_leaves())
    return [(r.id, r.verdict) for r in connection.execute(query.order_by(*_ORDERS["spread"]))]


def stream_photos(database: Database, which: Selection) -> Iterator[list[ScoredLeaf]]:
    """Each photo's leaves. A page to a transaction, so that a slow reader holds nobody up."""
    extra = predictions.c["top_class", "decided_by", "gournet_class", "probabilities"]
    query = _leaves(which).add_columns(*extra).join(predictions, CURRENT_PREDICTION)
    query = query.order_by(leaves.c.photo_id, leaves.c.number).limit(_PAGE)
    last, width = 0, len(Leaf._fields)
    while True:
        with database.read() as connection:
            classes = {row.version: row.classes for row in connection.execute(select(models))}
            rows = connection.execute(query.where(leaves.c.photo_id > last)).all()
        page = []
        for row in rows:
            leaf, (top_class, decided_by, gournet_class, chances) = (
                Leaf._make(row[:width]),
                row[width:],
            )
            by_class = dict(zip(classes[leaf.model], chances, strict=True))
            page.append(ScoredLeaf(leaf, top_class, decided_by, gournet_class, by_class))
        by_photo = [list(group) for _, group in groupby(page, lambda scored: scored.leaf.photo_id)]
        if len(rows) < _PAGE:
            yield from by_photo
            return
        yield from by_photo[:-1]  # the page may have cut the last one short
        last = by_photo[-2][0].leaf.photo_id


def touch_orchards_of(connection: Connection, leaf_ids: Collection[int]) -> None:
    for chunk in chunks(leaf_ids):
        homes = select(photos.c.orchard_id).join(leaves).where(leaves.c.id.in_(chunk)).distinct()
        touch(connection, connection.scalars(homes).all())


def _leaves(which: Selection, order: Order = "newest") -> Select[Any]:
    available: dict[str, Any] = {**dict(photos.c.items()), **dict(leaves.c.items())}
    available |= {
        "picture": LEAF_PICTURE,
        "photo_picture": PICTURE.element.label("photo_picture"),
        "date_source": DATE_SOURCE,
        "taken_by": photos.c.date_source.label("taken_by"),
    }
    # With the sum, SQLite must start from the photos, in their order, and so can stop early.
    is_in_photo_order = order in ("spread", "taken") and not which.labelled
    joined = leaves.join(
        photos, leaves.c.photo_id == photos.c.id + 0 if is_in_photo_order else None
    )
    query = select(*(available[name] for name in Leaf._fields)).select_from(joined)
    return query.where(*which.of_leaves())
