"""What was found in each photo: its leaves and their predictions."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, select

from gournet.db import jobs
from gournet.db.database import insert_rows, next_id, update_rows
from gournet.db.leaves import CURRENT_PREDICTION
from gournet.db.models import CURRENT_COLUMNS
from gournet.db.orchards import touch
from gournet.db.tables import BOX, leaves, photos, predictions
from gournet.domain.layouts import WHOLE_PHOTO, Box, Layout, Outline, same_leaves

_SHARPER = 1.1


@dataclass(frozen=True)
class StoredPrediction:
    model: str
    verdict: str
    top_class: str
    leaning: str
    confidence: float
    decided_by: str
    gournet_class: str
    probabilities: list[float]
    gournet_probabilities: list[float] | None
    reason: str | None
    wants_second_opinion: bool
    features: bytes | None = None
    marks: list[list[float]] | None = None
    damage_chance: float | None = None
    leaning_chance: float | None = None

    @property
    def current(self) -> dict[str, Any]:
        """What its leaf's row repeats."""
        return {column: getattr(self, column) for column in CURRENT_COLUMNS}


@dataclass(frozen=True)
class FoundLeaf:
    prediction: StoredPrediction
    box: Box = WHOLE_PHOTO
    outline: Outline | None = None
    crop: str | None = None


@dataclass(frozen=True)
class Contents:
    layout: Layout | None
    side: int | None
    leaves: list[FoundLeaf]

    @property
    def is_plain(self) -> bool:
        """The photo is judged whole, as its preview shows it."""
        return not (self.leaves[0].crop or (self.layout and self.layout.retake))

    def is_better_than(self, other: Contents) -> bool:
        """For two files of one shot."""
        if self.is_plain and (other.is_plain or not self.side):
            return False
        return (self.side or 0) > _SHARPER * (other.side or 0)


def add_leaves(connection: Connection, by_photo: Mapping[int, Contents]) -> None:
    """For new photos."""
    leaf_id, new = next_id(connection, leaves), {}
    for photo_id, contents in by_photo.items():
        for number, leaf in enumerate(contents.leaves, 1):
            new[leaf_id] = photo_id, number, leaf
            leaf_id += 1
    _insert(connection, new)


def read_contents(connection: Connection, photo_id: int) -> Contents:
    """Without the features, which can be made again."""
    photo = connection.execute(select(*photos.c["layout", "side"]).filter_by(id=photo_id)).one()
    said = [predictions.c[f.name] for f in fields(StoredPrediction) if f.name != "features"]
    query = select(*said, *BOX, leaves.c.outline, leaves.c.crop)
    query = query.join_from(leaves, predictions, CURRENT_PREDICTION)
    query = query.where(leaves.c.photo_id == photo_id, ~leaves.c.replaced)
    found = [
        FoundLeaf(
            StoredPrediction(**{column.name: row[column] for column in said}),
            Box(*(row[side] for side in BOX)),
            row["outline"],
            row["crop"],
        )
        for row in connection.execute(query.order_by(leaves.c.number)).mappings()
    ]
    return Contents(photo.layout and Layout(photo.layout), photo.side, found)


def outlines(connection: Connection, photo_id: int) -> dict[int, Outline | None]:
    query = select(*leaves.c["id", "outline"]).filter_by(photo_id=photo_id)
    return dict(connection.execute(query).all())


def replace_contents(connection: Connection, photo_id: int, contents: Contents) -> None:
    """A leaf that is found again stays the same leaf, with its labels and its place in an audit."""
    its_own = leaves.c.photo_id == photo_id, ~leaves.c.replaced
    old = connection.execute(select(leaves.c.id, *BOX).where(*its_own)).all()
    same = same_leaves([Box(*row[1:]) for row in old], [leaf.box for leaf in contents.leaves])
    if contents.layout and contents.layout.retake:  # a label was not given knowing that
        same = {}
    jobs.drop_leaves(connection, [row.id for row in old])
    connection.execute(leaves.update().where(*its_own).values(replaced=True))
    new, first_id = {}, next_id(connection, leaves)
    for place, leaf in enumerate(contents.leaves):
        if place not in same:
            new[first_id + place] = photo_id, place + 1, leaf
            continue
        leaf_id = old[same[place]].id
        update_rows(connection, leaves, [{"key": leaf_id, **_row(place + 1, leaf)}])
        connection.execute(predictions.delete().filter_by(leaf_id=leaf_id))
        connection.execute(predictions.insert(), {"leaf_id": leaf_id, **vars(leaf.prediction)})
    _insert(connection, new)
    set_layout(connection, photo_id, contents.layout, contents.side)


def set_layout(
    connection: Connection, photo_id: int, layout: Layout | None, side: int | None = None
) -> None:
    this = photos.update().filter_by(id=photo_id).values(layout=layout, side=side)
    touch(connection, connection.scalars(this.returning(photos.c.orchard_id)).all())


def _insert(connection: Connection, new: Mapping[int, tuple[int, int, FoundLeaf]]) -> None:
    rows = [{"id": i, "photo_id": photo, **_row(n, leaf)} for i, (photo, n, leaf) in new.items()]
    insert_rows(connection, leaves, rows)
    said = [{"leaf_id": i, **vars(leaf.prediction)} for i, (_, _, leaf) in new.items()]
    insert_rows(connection, predictions, said)


def _row(number: int, leaf: FoundLeaf) -> dict[str, Any]:
    box = {column.name: value for column, value in zip(BOX, leaf.box, strict=True)}
    own = {"number": number, "outline": leaf.outline, "crop": leaf.crop, "replaced": False}
    return own | box | leaf.prediction.current
