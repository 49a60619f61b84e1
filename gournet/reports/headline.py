"""Statuses and findings in words."""

from collections.abc import Sequence

from gournet.domain.conditions import title
from gournet.domain.crop import Crop
from gournet.domain.statuses import MIN_LEAVES, Finding, Status
from gournet.reports import wording
from gournet.reports.wording import conditions_listed, listed, percent

STATUS_WORDS = {
    Status.ABOVE: "Above action level",
    Status.POSSIBLY: "Possibly above",
    Status.UNKNOWN: "Too little evidence",
    Status.BELOW: "Below",
}
CHECK_BY_EYE = "Check by eye"
# Shapes, so that a status survives a grey printer and colour blindness.
STATUS_MARKS = {Status.ABOVE: "▲", Status.POSSIBLY: "◆", Status.UNKNOWN: "?", Status.BELOW: "✓"}


def status_words(finding: Finding) -> str:
    if finding.needs_eyes:
        return CHECK_BY_EYE
    return STATUS_WORDS[finding.status] if finding.is_assessed else "Not assessed"


def headline(findings: Sequence[Finding]) -> str:
    if not findings:
        return "Not scouted: no survey photos have arrived."
    judged = [finding for finding in findings if finding.is_judged]
    above, possibly, unknown, _ = ([f for f in judged if f.status is status] for status in Status)
    if above:
        verb = "is above its action level" if len(above) == 1 else "are above their action levels"
        more = f"; {_named(possibly)} may be too" if possibly else ""
        sentence = f"{_named(above, ' of leaves')} {verb}{more}."
    elif possibly:
        levels = "its action level" if len(possibly) == 1 else "their action levels"
        sentence = f"{_named(possibly, ' of leaves')} may be above {levels}."
    elif (leaves := findings[0].rate.leaves) < MIN_LEAVES:
        sentence = f"Too little evidence to judge: {wording.leaves(leaves)} diagnosed."
    elif unknown:
        which = "it" if len(unknown) > 3 else conditions_listed(f.condition for f in unknown)
        sentence = f"Nothing is clearly above its level, but the evidence cannot rule {which} out."
    elif len(judged) < len(findings):
        sentence = "Every condition that could be judged is below its action level."
    else:
        sentence = "Every condition is below its action level."
    return sentence[0].upper() + sentence[1:]


def cautions(findings: Sequence[Finding], crop: Crop) -> list[str]:
    """For the conditions on which the model's word is not enough."""
    return [
        caution(finding.condition, crop, is_alert=finding.status.is_alert)
        for finding in findings
        if crop.about(finding.condition).confirm_by
        and (
            finding.provisional if finding.status.is_alert else finding.rate.basis.trusts_the_model
        )
    ]


def caution(condition: str, crop: Crop, *, is_alert: bool) -> str:
    name, sign = title(condition).lower(), crop.about(condition).confirm_by
    if is_alert:
        return f"Before you act on {name}, look for {sign}: the model mistakes other damage for it."
    return f"The model cannot rule out {name}. Look for {sign}."


def _named(findings: Sequence[Finding], unit: str = "") -> str:
    """The unit is given once, with the first."""
    names = []
    for finding in findings:
        support = "by unsure leaves" if finding.rests_on_unsure else share_of(finding) + unit
        names.append(f"{title(finding.condition).lower()} ({support})")
        unit = ""
    return listed(names)


def share_of(finding: Finding) -> str:
    is_floor = finding.rate.unassessed and finding.rate.rate is not None
    return f"{'at least ' if is_floor else ''}{percent(finding.rate.rate)}"
