"""What the folders under PHOTOS mean, and how their names are shown."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from gournet.domain.survey_names import MONTHS

_MEANING = re.compile(r"(block|tree|survey)([\s_-]+|(?=\d))(\S.*)|spot[\s_-]*checks?", re.DOTALL)
_TREE_FILE = re.compile(r"tree[\s_-]*(\d{1,5})(?!\d)", re.IGNORECASE)
_SET_ASIDE = re.compile(r"done|archive|processed|_.*", re.DOTALL | re.IGNORECASE)
_FARM_WORD = re.compile(
    r"no|nr|number|(farm|orchard|estate|garden|grove|plantation|ranch|nursery)s?"
)
_CODE_WORD = re.compile(
    r".*\d.*|.{1,2}|[ivx]+|(north|south)?(east|west)?|upper|lower|week|" + "|".join(MONTHS)
)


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


@lru_cache(maxsize=4096)
def orchard_folder(folder: bytes, depth: int) -> bytes:
    """The first levels of a path, which name its orchard. Empty if PHOTOS itself is the orchard."""
    parts = []
    for part in folder.split(b"/")[:depth]:
        if _is_part_of_an_orchard(shown(part).casefold()):
            break
        parts.append(part)
    return b"/".join(parts)


@lru_cache(maxsize=4096)
def place(folder: bytes, depth: int) -> Place:
    names, spot_check = {}, False
    for part in shown(folder.removeprefix(orchard_folder(folder, depth))).casefold().split("/"):
        if (match := _MEANING.fullmatch(part.removesuffix(".zip"))) and match[1]:
            name = survey_folder_name(match[3])
            names[match[1]] = name if match[1] == "survey" else re.sub(r"^0+(?=\d+$)", "", name)
        elif match:
            spot_check = True
    return Place(names.get("block", ""), names.get("tree", ""), names.get("survey", ""), spot_check)


def as_typed(path: str, kind: str, name: str) -> str:
    """A block's or a tree's name, in the letter case that it has in a photo's path."""
    for part in path.split("/")[:-1]:
        match = re.fullmatch(rf"{kind}[\s_-]*(.+?)(\.zip)?", part, re.IGNORECASE | re.DOTALL)
        if match and survey_folder_name(match[1]) == name:
            return match[1]
    return name


def tree_in_name(name: bytes) -> str:
    """`tree-3.jpg` and `Tree 3 (2).jpg` need no folder."""
    match = _TREE_FILE.match(shown(name))
    return str(int(match[1])) if match else ""


def survey_folder_name(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", text.strip().casefold())


def _is_part_of_an_orchard(name: str) -> bool:
    """Where an orchard's name is expected, `Block A` is a block, but `Block Island` an orchard."""
    if not (match := _MEANING.fullmatch(name)) or not match[1]:
        return bool(match)
    words = re.findall(r"[^\W_]+", match[3])
    if any(map(_FARM_WORD.fullmatch, words)):
        return False
    return not match[2].isspace() or all(map(_CODE_WORD.fullmatch, words))
