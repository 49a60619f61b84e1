"""What the folders under PHOTOS mean, and how their names are shown."""

import os
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

EMPTY = "the folder is empty; is the share mounted?"
_MEANING = re.compile(r"(block|tree|survey)(?:[\s_-]+|(?=\d))(\S.*)|spot[\s_-]*checks?", re.DOTALL)
_SET_ASIDE = re.compile(r"done|archive|processed|_.*", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True)
class Place:
    block: str = ""
    tree: str = ""
    survey_folder: str = ""
    spot_check: bool = False


def shown(name: bytes) -> str:
    """Any file name as text. Bytes that are not UTF-8 become escapes, so names stay distinct."""
    return unicodedata.normalize("NFC", name.decode("utf-8", "backslashreplace"))


def shown_path(folder: bytes, name: bytes) -> str:
    return shown(folder + b"/" + name if folder else name)


def is_set_aside(name: str) -> bool:
    """For a folder directly in PHOTOS: whether users tidy photos away into it."""
    return _SET_ASIDE.fullmatch(name) is not None


def orchard_name(folder: bytes, depth: int, source_name: str) -> str:
    parts = []
    for part in shown(folder).split("/")[:depth]:
        if not part or _MEANING.fullmatch(part.casefold()):
            break
        parts.append(part)
    return "/".join(parts) or source_name


@lru_cache(maxsize=4096)
def place(folder: bytes) -> Place:
    names, spot_check = {}, False
    for part in shown(folder).casefold().split("/"):
        if (match := _MEANING.fullmatch(part)) and match[1]:
            name = re.sub(r"[\s_-]+", "-", match[2].strip())
            names[match[1]] = name if match[1] == "survey" else re.sub(r"^0+(?=\d+$)", "", name)
        elif match:
            spot_check = True
    return Place(names.get("block", ""), names.get("tree", ""), names.get("survey", ""), spot_check)


def why_unreachable(source: bytes) -> str | None:
    """A share that is not mounted looks like an empty folder."""
    try:
        with os.scandir(source) as entries:
            return None if next(entries, None) else EMPTY
    except OSError as error:
        return error.strerror or str(error)
