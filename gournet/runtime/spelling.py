"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


def snake_case(text: str) -> str:
    """'Report-Time' and 'report time' both stand for report_time."""
    return re.sub(r"[\s_-]+", "_", loose_name(text))


@lru_cache(maxsize=4096)
def loose_name(name: str) -> str:
    """The same for names that differ only in letter case or Unicode form."""
    return unicodedata.normalize("NFC", name).strip().casefold()


def closest(typed: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(typed, list(known), n=1, cutoff=likeness)), None)


def suggestion(typed: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The end of a message about a name that is not known. Empty if nothing is close."""
    close = closest(typed, known, likeness)
    return f"; did you mean {close}?" if close else ""
