"""Look among an orchard's photos for copies of its new ones."""

from contextlib import suppress
from functools import lru_cache

from gournet.db import copies
from gournet.db.copies import Comparison, Match, Shot
from gournet.db.database import Database
from gournet.domain.reasons import BadPhoto
from gournet.photos import likeness
from gournet.photos.pixels import Pixels
from gournet.photos.previews import Previews

_AT_ONCE = 1000  # photos, so that even a run of copies fits in a lease
_SHARPER = 1.1  # times the pixels


def compare(database: Database, previews: Previews, orchard_id: int) -> Comparison:
    @lru_cache(maxsize=16)
    def picture(shot: Shot) -> Pixels | None:
        with suppress(BadPhoto):
            return previews.load(shot.picture)
        return None

    def sketched(shot: Shot) -> Shot:
        """Those from before schema 0002 have no sketch yet."""
        pixels = None if shot.sketch else picture(shot)
        return shot if pixels is None else shot._replace(sketch=likeness.sketch(pixels))

    with database.read() as connection:
        new = copies.to_compare(connection, orchard_id, _AT_ONCE)
        known = copies.neighbours(connection, orchard_id, new) if new else []
    new = [sketched(shot) for shot in new]
    wanted = [shot for shot in new if shot.sketch]
    among = list({shot.id: shot for shot in [*known, *wanted]}.values())
    near = likeness.candidates(*([s.sketch or b"" for s in side] for side in (wanted, among)))
    pairs = {
        (min(shot, among[i]), max(shot, among[i]))
        for shot, places in zip(wanted, near, strict=True)
        for i in places
        if among[i].id != shot.id
    }
    matches: dict[int, Match] = {}
    for first, copy in sorted(pairs):
        if copy.id in matches:
            continue
        one, other = picture(first), picture(copy)
        if one is not None and other is not None and likeness.is_one_shot(one, other):
            matches[copy.id] = Match(first.id, copy.id, other.size > _SHARPER * one.size)
    return Comparison({shot.id: shot.sketch for shot in new}, list(matches.values()))
