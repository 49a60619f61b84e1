"""The action level that held on a day: by the settings' history, and by the growth stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from gournet.domain.crop import Condition
from gournet.domain.events import Stage

# The settings' tables of levels, each with the stage that it is for.
TABLES: dict[str, Stage | None] = {
    "action_levels": None,
    "flush_levels": Stage.FLUSH,
    "flowering_levels": Stage.FLOWERING,
    "fruiting_levels": Stage.FRUITING,
}


class Source(StrEnum):
    OWN = "own"
    PUBLISHED = "published"
    STARTING_POINT = "starting_point"


@dataclass(frozen=True)
class Level:
    share: float
    source: Source
    stage: Stage | None = None  # if it holds only then


@dataclass(frozen=True)
class LevelChange:
    condition: str
    stage: Stage | None
    is_for_all: bool  # orchards
    starts: date
    share: float | None  # None unsets it


def is_level(setting: str) -> bool:
    return setting.partition(".")[0] in TABLES


def level_on(
    day: date, stage: Stage | None, condition: str, facts: Condition, changes: Sequence[LevelChange]
) -> Level:
    """`changes` are in the order that they were made, and a later one overrides an earlier."""
    begun = [c for c in changes if c.condition == condition and c.starts <= day]
    shares = {(change.stage, change.is_for_all): change.share for change in begun}

    def own(stage: Stage | None) -> float | None:
        return shares.get((stage, False)) or shares.get((stage, True))

    source = Source.PUBLISHED if facts.level_is_published else Source.STARTING_POINT
    general = Level(share, Source.OWN) if (share := own(None)) else Level(facts.level, source)
    if stage and (share := own(stage)):
        return Level(share, Source.OWN, stage)
    if stage and facts.stage_levels.get(stage, 1) < general.share:
        return Level(facts.stage_levels[stage], source, stage)
    return general
