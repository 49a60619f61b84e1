"""The next step, and what has changed, in words."""

from gournet.domain.conditions import ANY_DAMAGE
from gournet.domain.differences import Difference, Direction
from gournet.domain.events import Event, EventKind, Stage
from gournet.domain.next_steps import Kind, Step
from gournet.domain.standing import SmallVisit, Summary
from gournet.domain.treatments import FollowUp
from gournet.reports.languages import number, plural, translated
from gournet.reports.wording import long_date, named, percent, points


def step_words(step: Step) -> str:
    count, day = step.count, long_date(step.day) if step.day else ""
    match step.kind:
        case Kind.ACT:
            return translated("Act now.")
        case Kind.ACT_ON_ESTIMATE:
            return translated(
                "Act now: it is a close call, but the best estimate is above the level."
            )
        case Kind.CHECK:
            return plural(
                "Check the %(num)s doubtful leaf in the photos.",
                "Check the %(num)s doubtful leaves in the photos.",
                count,
            )
        case Kind.AUDIT:
            return translated("Check %(count)s leaves in the photos, in an audit.", count=count)
        case Kind.MORE_TREES:
            return plural(
                "Photograph %(num)s more tree by %(day)s.",
                "Photograph %(num)s more trees by %(day)s.",
                count,
                day=day,
            )
        case Kind.NEW_VISIT:
            return plural(
                "Photograph %(num)s tree, in a new visit.",
                "Photograph %(num)s trees, in a new visit.",
                count,
            )
        case Kind.AWAIT_READING:
            return translated("Nothing until the new photos have been read.")
        case Kind.AWAIT_EFFECT:
            return translated(
                "Nothing until %(day)s, since a treatment was logged. Then scout again.", day=day
            )
        case Kind.WAIT:
            return translated("Nothing until %(day)s. Then scout again.", day=day)


def stage_words(stage: Stage) -> str:
    return {
        Stage.FLUSH: translated("New leaves"),
        Stage.FLOWERING: translated("Flowering"),
        Stage.FRUITING: translated("Fruiting"),
        Stage.RESTING: translated("Resting"),
    }[stage]


def event_words(event: Event) -> str:
    if event.stage:
        return stage_words(event.stage)
    names = {EventKind.SPRAY: translated("Spray"), EventKind.PRUNING: translated("Pruning")}
    return names.get(event.kind) or translated("Note")


def difference_words(one: Difference) -> str:
    blanks = {
        "name": translated("Damaged leaves")
        if one.condition == ANY_DAMAGE
        else named(one.condition),
        "before": percent(one.before),
        "after": percent(one.after),
    }
    if one.direction is Direction.ROSE:
        sentence = translated("%(name)s: up from %(before)s to %(after)s.", **blanks)
    elif one.direction is Direction.FELL:
        sentence = translated("%(name)s: down from %(before)s to %(after)s.", **blanks)
    else:
        sentence = translated("%(name)s: %(before)s before, and %(after)s now.", **blanks)
    return sentence


def difference_in_full(one: Difference) -> str:
    bounds = translated(
        "The true change is most likely between %(low)s and %(high)s points.",
        low=points(one.low),
        high=points(one.high),
    )
    doubt = [translated("So there is no clear change.")] * one.may_be_none
    return " ".join([difference_words(one), bounds, *doubt])


def follow_up_heading(follow_up: FollowUp) -> str:
    day = long_date(follow_up.treatment.day)
    if follow_up.treatment.kind is EventKind.SPRAY:
        return translated("Since the spray of %(day)s", day=day)
    return translated("Since the pruning of %(day)s", day=day)


def newer_evidence(summary: Summary) -> list[str]:
    """What has come since the survey, and is in none of its figures."""
    sentences = [small_visit_words(visit) for visit in summary.newer[-1:]]
    if summary.spotted:
        sentences.append(
            plural(
                "Spot checks, which are in no share, found %(num)s damaged leaf.",
                "Spot checks, which are in no share, found %(num)s damaged leaves.",
                summary.spotted,
            )
        )
    return sentences


def treatment_words(event: Event) -> str:
    note = f" ({event.note})" if event.note else ""
    what = event_words(event).lower() + note
    return translated("Logged on %(day)s: %(what)s.", day=long_date(event.day), what=what)


def news(summary: Summary) -> list[Difference]:
    return [*summary.moved(Direction.ROSE), *summary.moved(Direction.FELL)]


def small_visit_words(visit: SmallVisit) -> str:
    day = long_date(visit.day)
    if not visit.judged:
        return translated(
            "Newer photos came from %(day)s, but no leaf in them could be judged.", day=day
        )
    return plural(
        "A newer visit, on %(day)s, is too small to judge by. "
        "Damaged: %(damaged)s of %(num)s leaf.",
        "A newer visit, on %(day)s, is too small to judge by. "
        "Damaged: %(damaged)s of %(num)s leaves.",
        visit.judged,
        day=day,
        damaged=number(visit.damaged),
    )
