"""The surveys on either side of a treatment."""

from dataclasses import dataclass
from datetime import date

from gournet.domain.conditions import ANY_DAMAGE
from gournet.domain.differences import Difference, Direction
from gournet.domain.events import Event
from gournet.domain.figures import Figures

_LONGEST_GAP = 60  # days from a survey to the treatment that it is a baseline for
_SURVEYS_AFTER = 3  # later ones say more about the season than about the treatment


@dataclass(frozen=True)
class FollowUp:
    treatment: Event
    before: date
    after: date
    differences: list[Difference]  # any damage first


def follow_up(figures: Figures) -> FollowUp | None:
    """For the newest treatment that the latest survey came after.

    A survey of the treatment's own day counts as before it, since a scout's finding prompts it.
    """
    latest, dated = figures.latest, [survey for survey in figures.full if not survey.undated]
    if not latest or latest.undated:
        return None
    treatments = [e for e in figures.events if e.is_treatment and e.day < latest.day]
    earlier = [survey for survey in dated if treatments and survey.day <= treatments[-1].day]
    if not earlier or len(dated) - len(earlier) > _SURVEYS_AFTER:
        return None
    treatment, before = treatments[-1], earlier[-1]
    if (treatment.day - before.day).days > _LONGEST_GAP:
        return None
    alerts = {f.condition for f in figures.findings_in(before) if f.status.is_alert}
    notable = [
        one
        for one in figures.differences(before, latest)
        if one.condition in {ANY_DAMAGE, *alerts} or one.direction is not Direction.UNCLEAR
    ]
    return FollowUp(treatment, before.day, latest.day, notable) if notable else None


def treated_since(figures: Figures) -> Event | None:
    """The newest treatment that no survey has followed yet."""
    latest = figures.latest
    since = [e for e in figures.events if latest and e.is_treatment and e.day >= latest.day]
    return since[-1] if since else None
