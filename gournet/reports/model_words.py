"""Changes of the model, in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from gournet.domain.model_changes import ChangeKind, ModelChange, Refusal, Trial
from gournet.reports.languages import translated
from gournet.reports.wording import counted, listed, long_date, named, percent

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
        translated(
            "%(name)s from %(before)s to %(after)s",
            name=named(e.condition).lower(),
            before=percent(e.before),
            after=percent(e.after),
        )
        for e in change.effects or ()
        if e.orchard_id == orchard_id
    ]


def note_for_report(change: ModelChange, orchard_id: int, zone: tzinfo) -> str:
    day = long_date(datetime.fromtimestamp(change.changed_at, zone))
    notes = [translated("The model changed on %(day)s.", day=day)]
    if change.kind is ChangeKind.ROLLED_BACK:
        notes = [translated("The model was rolled back on %(day)s.", day=day)]
    if change.trial:
        labels, own = sum(change.trial.labels.values()), change.trial.labels.get(orchard_id, 0)
        notes.append(
            translated(
                "It learnt from %(labels)s labels, %(own)s of them from this orchard.",
                labels=labels,
                own=own,
            )
        )
    if rates := moved_rates(change, orchard_id):
        notes.append(
            translated(
                "That alone moved %(rates)s in the survey that was then the latest.",
                rates=listed(rates),
            )
        )
    elif change.effects is not None:
        notes.append(translated("That moved no rate here by two points or more."))
    else:
        notes.append(translated("Figures may differ from earlier reports for that reason alone."))
    return " ".join(notes)


def _scores(trial: Trial) -> list[tuple[str, str, str]]:
    before, after = trial.before, trial.after
    rows = [(text, str(vars(before)[key]), str(vars(after)[key])) for key, text in _COUNTS.items()]
    return [
        *rows,
        ("Training examples kept", percent(before.remembered), percent(after.remembered)),
    ]
