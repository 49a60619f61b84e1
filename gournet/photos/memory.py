"""Refuse, from its header, a picture whose decoder would take more than 1.5 GB."""

from PIL import Image

from gournet.photos.formats import require_size

# These decoders hold several copies of the picture. Phones' 50 MP photos must fit them all.
_MEGAPIXELS = {"TIFF": 100, "WEBP": 52, "AVIF": 52}
_PLAIN_HEIC_MEGAPIXELS, _DEEP_HEIC_MEGAPIXELS = 120, 52


def require_jpeg_fits(width: int, height: int, colours: str, subsampling: str) -> None:
    """For a JPEG in several passes, whose decoder holds two bytes for each sample."""
    if colours in ("CMYK", "YCCK"):
        require_size(width, height, 150, "a progressive CMYK JPEG")
    elif subsampling not in ("420", "Gray"):
        require_size(width, height, 200, "a progressive JPEG")


def require_image_fits(image: Image.Image) -> None:
    """Call it after `draft`, which gives a HEIC the size of its thumbnail."""
    if image.format == "HEIF":
        is_deep = image.info.get("bit_depth", 8) > 8 or image.info.get("chroma", 420) != 420
        is_plain = not (is_deep or image.has_transparency_data)
        limit = _PLAIN_HEIC_MEGAPIXELS if is_plain else _DEEP_HEIC_MEGAPIXELS
        require_size(*image.size, limit, "a HEIC of this kind with no thumbnail")
    elif image.format in _MEGAPIXELS:
        require_size(*image.size, _MEGAPIXELS[image.format], image.format)
