"""Changes of the model, in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from gournet.domain.conditions import title
from gournet.domain.model_changes import ChangeKind, ModelChange, Refusal, Trial
from gournet.reports.wording import counted, listed, long_date, percent

BETTER_HAS_SHIPPED = "A better model has shipped since the one in use was trained."
WAYS_TO_THE_BETTER = (
    "`gournet model use shipped` switches to it, and `gournet adapt` adapts it to any labels."
)

_WHAT = {
    ChangeKind.FIRST: "Started with {name}.",
    ChangeKind.UPGRADED: "The upgrade switched to {name}.",
    ChangeKind.CHOSEN: "Switched to {name}.",
    ChangeKind.ADAPTED: "Adopted {name}.",
    ChangeKind.NOT_ADAPTED: "Tried adapting to {labels}, and kept {name}: {why}.",
    ChangeKind.ROLLED_BACK: "Rolled back to {name}.",
}
_WHY = {
    Refusal.NO_BETTER: "the new one did not gain enough",
    Refusal.MORE_WRONG: "the new one gave more wrong verdicts, and too little in return",
    Refusal.FEWER_RIGHT: "the new one gave fewer right verdicts",
    Refusal.FORGETS: "the new one forgot too much of its training, which may mean wrong labels",
}
_COUNTS = {
    "right": "Right",
    "vague": "Damaged, but not named",
    "undecided": "Undecided",
    "wrong": "Wrong",
    "top_class_right": "Best guess right",
}


@dataclass(frozen=True)
class Moved:
    orchard: str
    labels: int  # that came from it
    rates: list[str]


@dataclass(frozen=True)
class Entry:
    when: str
    author: str
    what: str
    labels: int
    scores: list[tuple[str, str, str]]  # what was counted, before and after
    moved: list[Moved] | None  # None unless adapting was adopted, and they were measured


def moment(seconds: float, zone: tzinfo) -> str:
    at = datetime.fromtimestamp(seconds, zone)
    return f"{long_date(at)} at {at:%H:%M}"


def entry(change: ModelChange, name: str, orchards: Mapping[int, str], zone: tzinfo) -> Entry:
    trial = change.trial
    labels = sum(trial.labels.values()) if trial else 0
    why = _WHY[trial.refusal] if trial and trial.refusal else ""
    moved = None
    if trial and change.effects is not None:
        moved = [
            Moved(orchards[i], trial.labels.get(i, 0), moved_rates(change, i))
            for i in dict.fromkeys(effect.orchard_id for effect in change.effects)
        ]
    return Entry(
        when=moment(change.changed_at, zone),
        author=change.author,
        what=_WHAT[change.kind].format(name=name, labels=counted(labels, "label"), why=why),
        labels=labels,
        scores=_scores(trial) if trial else [],
        moved=moved,
    )


def moved_rates(change: ModelChange, orchard_id: int) -> list[str]:
    return [
        f"{title(e.condition).lower()} from {percent(e.before)} to {percent(e.after)}"
        for e in change.effects or ()
        if e.orchard_id == orchard_id
    ]


def note_for_report(change: ModelChange, orchard_id: int, zone: tzinfo) -> str:
    day = long_date(datetime.fromtimestamp(change.changed_at, zone))
    verb = "was rolled back" if change.kind is ChangeKind.ROLLED_BACK else "changed"
    note = f"The model {verb} on {day}"
    if change.trial:
        own = change.trial.labels.get(orchard_id) or "none"
        labels = counted(sum(change.trial.labels.values()), "label")
        note += f": it learnt from {labels}, {own} of them from this orchard"
    if rates := moved_rates(change, orchard_id):
        return f"{note}. That alone moved {listed(rates)} in the survey that was then the latest."
    if change.effects is not None:
        return f"{note}. That moved no rate here by two points or more."
    return f"{note}. Figures may differ from earlier reports for that reason alone."


def _scores(trial: Trial) -> list[tuple[str, str, str]]:
    before, after = trial.before, trial.after
    rows = [(text, str(vars(before)[key]), str(vars(after)[key])) for key, text in _COUNTS.items()]
    return [
        *rows,
        ("Training examples kept", percent(before.remembered), percent(after.remembered)),
    ]
