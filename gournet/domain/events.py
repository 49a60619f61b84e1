"""An orchard's log: sprays, pruning, growth stages and the agronomist's notes."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

LONGEST_NOTE = 500


class EventKind(StrEnum):
    SPRAY = "spray"
    PRUNING = "pruning"
    STAGE = "stage"
    NOTE = "note"  # for the grower's message


class Stage(StrEnum):
    FLUSH = "flush"
    FLOWERING = "flowering"
    FRUITING = "fruiting"
    RESTING = "resting"


@dataclass(frozen=True)
class Event:
    id: int
    orchard_id: int
    day: date
    kind: EventKind
    stage: Stage | None
    note: str
    author: str
    survey: str | None = None  # for a note: the one that was then the latest

    @property
    def is_treatment(self) -> bool:
        return self.kind in (EventKind.SPRAY, EventKind.PRUNING)


def stage_on(day: date, events: Iterable[Event]) -> Stage | None:
    """`events` are oldest first. A stage lasts until the next one."""
    stages = [event.stage for event in events if event.stage and event.day <= day]
    return stages[-1] if stages else None
