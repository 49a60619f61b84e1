"""Split a photo into the pictures that are judged: the photo itself, or one for each leaf."""

from dataclasses import dataclass

from gournet.domain.layouts import MOST_LEAVES, WHOLE_PHOTO, Box, Layout, Outline, reading_order
from gournet.domain.reasons import Reason
from gournet.model.finding.network import leaf_maps, steadier
from gournet.model.preprocess import Shown
from gournet.photos import cutting
from gournet.photos.cutting import Shape
from gournet.photos.decode import Decoded, decode
from gournet.photos.leaf_maps import part_leaves
from gournet.photos.pixels import Pixels

_FILLS_THE_FRAME = 0.55  # of the long side. The preview of such a leaf keeps its lesions
_LARGE = 0.5  # of the short side


@dataclass(frozen=True)
class Piece:
    shown: Shown
    box: Box = WHOLE_PHOTO
    outline: Outline | None = None  # if it was cut out


@dataclass(frozen=True)
class Split:
    layout: Layout
    pieces: list[Piece]


def split_photo(data: bytes, photo: Decoded) -> Split:
    whole = Shown(photo.pixels)
    layout, shapes = look_at(whole, photo.side)
    if not shapes:
        return Split(
            layout, [Piece(Shown(photo.pixels, layout.retake) if layout.retake else whole)]
        )
    side = cutting.side_to_decode(shapes, photo.side)
    detail = photo.pixels if side <= min(photo.pixels.shape[:2]) else decode(data, side).pixels
    crops = cutting.cut_out(detail, shapes)
    pieces = [
        Piece(as_shown(crop, layout, is_cut_out=True), shape.box, shape.outline)
        for shape, crop in zip(shapes, crops, strict=True)
    ]
    return Split(layout, pieces)


def look_at(photo: Shown, side: int) -> tuple[Layout, list[Shape]]:
    """With the leaves to cut out, in reading order. `side` is the short one of the photo's file."""
    if photo.leaf.is_alone:
        return Layout.LEAF, []
    height, width = photo.pixels.shape[:2]

    def is_kept_whole(shapes: list[Shape]) -> bool:
        """For one leaf, unless a crop from the file would show more of it than its preview."""
        length, preview = shapes[0].length, min(height, width)
        gains = side > 1.2 * preview or length * side < cutting.LEAST_LENGTH
        return not gains or length * preview >= _FILLS_THE_FRAME * max(height, width)

    if photo.leaf.slenderness:  # a look at half the size is enough to tell one large leaf
        glance = [Shape(m, width / height) for m in part_leaves(leaf_maps(photo.pixels, 2)).leaves]
        if len(glance) == 1 and glance[0].length > _LARGE and is_kept_whole(glance):
            return Layout.LEAF, []
    if (maps := leaf_maps(photo.pixels)).foliage.mean() > 0.5:
        return Layout.FOLIAGE, []
    if (parted := part_leaves(maps)).is_doubtful or len(parted.leaves) > 1:
        parted = part_leaves(steadier(photo.pixels, maps))
    if len(parted.leaves) > MOST_LEAVES:
        return Layout.CROWDED, []
    if parted.is_doubtful:
        return Layout.OVERLAPPING, []
    shapes = [Shape(mask, width / height) for mask in parted.leaves]
    if len(shapes) > 1:
        return Layout.SHEET, [shapes[i] for i in reading_order([shape.box for shape in shapes])]
    return Layout.LEAF, [] if not shapes or is_kept_whole(shapes) else shapes


def as_shown(picture: Pixels, layout: Layout | None, *, is_cut_out: bool) -> Shown:
    """A leaf's picture, with any reason not to judge it that its pixels do not show."""
    if is_cut_out and cutting.is_too_small(picture):
        return Shown(picture, Reason.TOO_SMALL)
    return Shown(picture, layout.retake if layout else None)
