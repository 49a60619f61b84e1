"""Pictures of leaves and photos: the stored small ones, and the original's detail."""

import threading
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gournet.actions.installation import Installation
from gournet.db import contents, sources
from gournet.db.leaves import Leaf, find_leaves, get_leaf
from gournet.db.originals import originals_of
from gournet.db.selection import Selection
from gournet.domain.reasons import Refusal
from gournet.photos.cutting import laid_level
from gournet.photos.decode import decode, encode_jpeg
from gournet.photos.pixels import Pixels, shrink
from gournet.photos.previews import Previews
from gournet.runtime.errors import NotFound
from gournet.worker.reading import read_original

_DETAIL_SIDE = 4000  # the short one of 24 MP
_PATIENCE = 10  # seconds, for a share
_DECODING = threading.Lock()  # one at a time bounds the memory


@dataclass(frozen=True)
class Rings:
    """Where the model saw damage, in the pixels of the leaf's small picture."""

    width: int
    height: int
    centres: list[tuple[int, int]]


def rings_on(site: Installation, leaf: Leaf, marks: list[list[float]]) -> Rings | None:
    with suppress(Refusal):
        height, width = Previews(site.home).load(leaf.picture).shape[:2]
        centres = [(round(x * width), round(y * height)) for x, y in marks]
        return Rings(width, height, centres) if centres else None
    return None


def leaf_picture(site: Installation, leaf_id: int, *, in_detail: bool = False) -> bytes:
    """Each stands in for the other where that is missing."""
    with site.database.read() as connection:
        leaf = get_leaf(connection, leaf_id)
    previews = Previews(site.home)
    if in_detail or not previews.has(leaf.picture):
        with _DECODING:
            if (pixels := _from_the_original(site, leaf)) is not None:
                return encode_jpeg(pixels if in_detail else shrink(pixels), 88)
    return _stored(previews, leaf.picture)


def photo_picture(site: Installation, photo_id: int, orchard_id: int | None = None) -> bytes:
    """With `orchard_id`, only one that counts in that orchard."""
    with site.database.read() as connection:
        which = Selection(orchard_id, photo_id=photo_id, excluded=False if orchard_id else None)
        if not (found := find_leaves(connection, which, 1)):
            raise NotFound("no such photo")
    return _stored(Previews(site.home), found[0].photo_picture)


def _stored(previews: Previews, name: str) -> bytes:
    try:
        return previews.jpeg(name)
    except Refusal:
        raise NotFound("its preview is missing") from None


def _from_the_original(site: Installation, leaf: Leaf) -> Pixels | None:
    with site.database.read() as connection:
        roots = {s.id: site.settings.mounted(s.path) for s in sources.all_sources(connection)}
        originals = originals_of(connection, [leaf.photo_id])[leaf.photo_id]
        outline = contents.outlines(connection, leaf.photo_id)[leaf.id]
    with suppress(Refusal):
        if data := read_original(roots, originals, _PATIENCE):
            photo = decode(data, _DETAIL_SIDE).pixels
            return laid_level(photo, np.array(outline))[0] if outline else photo
    return None
