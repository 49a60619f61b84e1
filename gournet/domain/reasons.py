"""Why a leaf has no diagnosis, or a file no photo. Codes are stored, and words are chosen last."""

from enum import StrEnum

from gournet.runtime.errors import GournetError


class Reason(StrEnum):
    # A leaf has no diagnosis.
    BLANK = "blank"
    DARK = "dark"
    BLURRED = "blurred"
    NO_LEAF = "no_leaf"
    UNFAMILIAR = "unfamiliar"
    BORDERLINE = "borderline"
    NO_SECOND_OPINION = "no_second_opinion"
    TOO_SMALL = "too_small"
    OVERLAPPING = "overlapping"
    CROWDED = "crowded"
    # A file failed.
    EMPTY = "empty"
    DAMAGED = "damaged"
    TOO_LARGE = "too_large"
    CLOSED_ZIP = "closed_zip"
    CRASHED = "crashed"
    UNREADABLE = "unreadable"
    REMOVED = "removed"
    NO_PREVIEW = "no_preview"
    # A file waits.
    OUT_OF_REACH = "out_of_reach"
    # A file was skipped.
    NOT_A_PHOTO = "not_a_photo"
    RAW = "raw"
    VIDEO = "video"
    ARCHIVE = "archive"
    STRAY_ZIP = "stray_zip"
    PDF = "pdf"
    GIF = "gif"
    LINK = "link"
    SPECIAL_FILE = "special_file"


MENDED_BY_A_RETAKE = (
    Reason.BLANK,
    Reason.DARK,
    Reason.BLURRED,
    Reason.NO_LEAF,
    Reason.UNFAMILIAR,
    Reason.TOO_SMALL,
    Reason.OVERLAPPING,
    Reason.CROWDED,
)

_WORDS = {
    Reason.BLANK: "blank: nothing is in the frame",
    Reason.DARK: "too dark: retake it in daylight",
    Reason.BLURRED: "blurred: hold still, and tap the leaf to focus",
    Reason.NO_LEAF: "no mango leaf found: lay the leaves on a plain sheet, and fill the frame",
    Reason.UNFAMILIAR: (
        "unlike the leaves that the model knows: photograph it on a plain, pale sheet"
    ),
    Reason.BORDERLINE: "neither clearly healthy nor clearly unhealthy",
    Reason.NO_SECOND_OPINION: "GourNet could not settle it, and no second opinion was available",
    Reason.TOO_SMALL: "too small to judge: retake it from closer, or send the original file",
    Reason.OVERLAPPING: "the leaves overlap, so none is counted: lay them apart, and retake it",
    Reason.CROWDED: "too many leaves, so none is counted: retake them on several sheets",
    Reason.EMPTY: "the file is empty",
    Reason.DAMAGED: "damaged or incomplete",
    Reason.TOO_LARGE: "too large",
    Reason.CLOSED_ZIP: "a ZIP that must be unpacked by hand",
    Reason.CRASHED: "reading it crashed or hung the worker several times",
    Reason.UNREADABLE: "cannot be read",
    Reason.REMOVED: "removed before it could be read",
    Reason.NO_PREVIEW: "its preview is missing or damaged",
    Reason.OUT_OF_REACH: "out of reach for now",
    Reason.NOT_A_PHOTO: "not a photo",
    Reason.RAW: "a camera RAW file; export it as JPEG",
    Reason.VIDEO: "a video",
    Reason.ARCHIVE: "an archive or office document",
    Reason.STRAY_ZIP: "a ZIP is read only in an orchard's folder, and not in another ZIP",
    Reason.PDF: "a PDF document",
    Reason.GIF: "a GIF, which has too few colours to show symptoms",
    Reason.LINK: "a link; links are not followed",
    Reason.SPECIAL_FILE: "not an ordinary file",
}


def in_words(reason: str | None, detail: str | None = None) -> str | None:
    """`detail` is what a decoder or the system said. It is shown, and never compared."""
    if reason is None:
        return None
    words = _WORDS[Reason(reason)]
    return f"{words}: {detail}" if detail else words


class Refusal(GournetError):
    """A file that gives no picture."""

    def __init__(self, reason: Reason, detail: str | None = None) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail and detail.replace("\0", "")  # PostgreSQL refuses NUL

    def __str__(self) -> str:
        return str(in_words(self.reason, self.detail))


class BadPhoto(Refusal):
    """The file should be a photo, but cannot be read as one."""


class NotAPhoto(Refusal):
    """The file is something else: a video, a document, an archive."""
