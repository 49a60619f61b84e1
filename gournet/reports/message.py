"""The grower's message: a few lines for a chat, and the body of the e-mail."""

from gournet.domain.conditions import OTHER
from gournet.domain.crop import Crop
from gournet.domain.differences import Direction
from gournet.domain.events import EventKind
from gournet.domain.figures import Figures
from gournet.domain.next_steps import Kind, Step, next_step
from gournet.domain.standing import Summary
from gournet.domain.treatments import follow_up
from gournet.reports import step_words
from gournet.reports.headline import STATUS_MARKS, against_level, cautions, diagnosis, headline
from gournet.reports.languages import translated
from gournet.reports.wording import long_date, named


def grower_message(name: str, figures: Figures, summary: Summary) -> str:
    step = next_step(summary, figures.day, figures.rules)
    mark = [STATUS_MARKS[summary.damage_status]] if summary.damage_status else []
    lines = [
        [_heading(name, figures, summary)],
        [*mark, headline(summary), *against_level(summary)],
        [*diagnosis(summary), *cautions(summary, figures.crop)],
        _news(figures, summary),
        [
            translated("Next step:"),
            step_words.step_words(step),
            *first_steps(summary, step, figures.crop),
        ],
        [_note(figures)],
    ]
    return "\n".join(" ".join(" ".join(line).split()) for line in lines if any(line))


def first_steps(summary: Summary, step: Step, crop: Crop) -> list[str]:
    """Advice comes only once it is time to act, and only for damage that was really named."""
    if step.kind is Kind.AWAIT_EFFECT and summary.treated:
        return [step_words.treatment_words(summary.treated)]
    if step.kind.action == "check":
        return [translated("That is the agronomist’s job, and needs no visit.")]
    if step.kind.action != "act":
        return []
    named_ones = [
        f
        for f in summary.suspects
        if not f.rests_on_doubt and (f.status.is_alert or not summary.is_mostly_unnamed)
    ]
    condition = named_ones[0].condition if named_ones else OTHER
    adviser = translated("Ask a local adviser before any spray.")
    if not (advice := crop.about(condition).advice):
        return [adviser]
    steps = translated(advice.first_steps)
    if condition == OTHER:
        return [steps]
    return [translated("If you find %(name)s:", name=named(condition).lower()), steps, adviser]


def agronomists_note(figures: Figures) -> str:
    """The newest, for as long as the survey that it was written about is the latest."""
    survey = figures.latest.name if figures.latest else None
    notes = [e for e in figures.events if e.kind is EventKind.NOTE and e.survey == survey]
    return notes[-1].note if notes else ""


def _heading(name: str, figures: Figures, summary: Summary) -> str:
    if not (survey := summary.survey):
        return f"{name}, {long_date(figures.day)}"
    day = long_date(survey.day)
    if survey.undated:
        return translated(
            "%(orchard)s: undated leaf survey, from %(day)s or earlier", orchard=name, day=day
        )
    return translated("%(orchard)s: leaf survey of %(day)s", orchard=name, day=day)


def _news(figures: Figures, summary: Summary) -> list[str]:
    moved, sentences = step_words.news(summary), []
    if after := follow_up(figures):
        moved = [one for one in summary.moved(Direction.ROSE) if one != after.differences[0]]
        sentences = [
            f"{step_words.follow_up_heading(after)}:",
            step_words.difference_in_full(after.differences[0]),
        ]
        if not after.differences[0].may_be_none:
            sentences.append(translated("This does not show what caused it."))
    if moved:
        sentences += [
            translated("Since the survey before:"),
            *map(step_words.difference_words, moved[:2]),
        ]
    sentences += step_words.newer_evidence(summary)
    if summary.is_overdue(figures.day, figures.rules):
        sentences.append(translated("A new visit is overdue."))
    if summary.alerts and summary.is_provisional:
        sentences.append(translated("A person has yet to check some of these leaves."))
    return sentences


def _note(figures: Figures) -> str:
    note = agronomists_note(figures)
    return note and translated("From your agronomist: %(note)s", note=note)
