"""Statuses and findings in words. Reports, messages and the overview share these sentences."""

from collections.abc import Sequence

from gournet.domain.conditions import ANY_DAMAGE, OTHER
from gournet.domain.crop import Crop
from gournet.domain.reasons import in_words
from gournet.domain.standing import Summary
from gournet.domain.statuses import Finding, Status
from gournet.reports.languages import plural, translated
from gournet.reports.wording import conditions_listed, level, listed, named, percent

# Shapes, so that a status survives a grey printer and colour blindness.
STATUS_MARKS = {Status.ABOVE: "▲", Status.POSSIBLY: "◆", Status.UNKNOWN: "?", Status.BELOW: "✓"}
_MOST_SUSPECTS = 3
_MOSTLY_NAMED = 0.75


def status_words(status: Status) -> str:
    return {
        Status.ABOVE: translated("Above action level"),
        Status.POSSIBLY: translated("Possibly above"),
        Status.UNKNOWN: translated("Too little evidence"),
        Status.BELOW: translated("Below"),
    }[status]


def finding_words(finding: Finding) -> str:
    if finding.needs_eyes:
        return translated("Check by eye")
    return status_words(finding.status) if finding.is_assessed else translated("Not assessed")


def share_of(finding: Finding) -> str:
    share = percent(finding.rate.rate)
    is_floor = finding.rate.unassessed and finding.rate.rate is not None
    return translated("at least %(share)s", share=share) if is_floor else share


def headline(summary: Summary) -> str:
    if damage := summary.damage:
        return translated("%(share)s of leaves are damaged.", share=percent(damage.rate.rate))
    if summary.survey:
        return translated("Nothing is known: no leaf could be judged.")
    if summary.waiting_files:
        return translated("Nothing is known yet: the photos are being read.")
    if summary.failed_files:
        return plural(
            "Nothing is known: %(num)s file came, and it could not be read.",
            "Nothing is known: %(num)s files came, and none could be read.",
            summary.failed_files,
        )
    if summary.leaves:
        return translated("Nothing is known: only spot checks have come, and they give no rate.")
    return translated("Not scouted: no survey photos have arrived.")


def against_level(summary: Summary) -> list[str]:
    """What follows the headline."""
    if not (damage := summary.damage):
        reasons = summary.survey.reasons if summary.survey else []
        why = (translated(str(in_words(reason))) for reason in reasons)
        return [" ".join(translated("Cause: %(reason)s.", reason=reason) for reason in why)]
    limit, rate = level(damage.level), damage.rate
    status = {
        Status.ABOVE: translated("That is above the action level of %(level)s.", level=limit),
        Status.POSSIBLY: translated(
            "The true share may be above the action level of %(level)s.", level=limit
        ),
        Status.UNKNOWN: translated(
            "There is too little evidence to compare it with the action level of %(level)s.",
            level=limit,
        ),
        Status.BELOW: translated("That is below the action level of %(level)s.", level=limit),
    }
    bounds = translated(
        "In the whole orchard, %(low)s to %(high)s of leaves are likely to be damaged.",
        low=percent(rate.low),
        high=percent(rate.high),
    )
    return [status[damage.status], bounds]


def diagnosis(summary: Summary) -> list[str]:
    """What the damage most likely is, and any condition that has reached a level of its own."""
    suspects = summary.suspects[:_MOST_SUSPECTS]
    own = [f for f in summary.alerts if f.condition not in (ANY_DAMAGE, OTHER)]
    above = [finding for finding in own if finding.status is Status.ABOVE]
    possibly = [] if above or not own or summary.findings[0].status is Status.ABOVE else own
    names, sentences = conditions_listed(finding.condition for finding in suspects), []
    if summary.is_mostly_unnamed and summary.alerts:
        sentences.append(translated("Most of the damage has no sure name."))
        if suspects:
            sentences.append(translated("It looks most like: %(conditions)s.", conditions=names))
    elif suspects:
        sentences.append(
            translated("Most likely cause: %(conditions)s.", conditions=_with_shares(suspects))
        )
    if len(suspects) == 1 and suspects == above:
        sentences.append(translated("That is above its own action level."))
    elif len(suspects) == 1 and suspects == possibly:
        sentences.append(translated("That may be above its own action level."))
    elif flagged := above or possibly:
        sentences.append(_at_their_levels(flagged))
    if sentences and summary.status and summary.status is not summary.damage_status:
        sentences.insert(0, STATUS_MARKS[summary.status])
    return sentences


def _at_their_levels(findings: Sequence[Finding]) -> str:
    names = conditions_listed(finding.condition for finding in findings)
    if findings[0].status is Status.ABOVE:
        return plural(
            "Above its own action level: %(conditions)s.",
            "Above their own action levels: %(conditions)s.",
            len(findings),
            conditions=names,
        )
    return plural(
        "Possibly above its own action level: %(conditions)s.",
        "Possibly above their own action levels: %(conditions)s.",
        len(findings),
        conditions=names,
    )


def cautions(summary: Summary, crop: Crop) -> list[str]:
    """For the conditions on which the model's word is not enough."""
    sentences = []
    for finding in summary.findings if summary.damage else ():
        if not (sign := crop.about(finding.condition).confirm_by):
            continue
        name, sign = named(finding.condition).lower(), translated(sign)
        if not finding.status.is_alert and finding not in summary.suspects:
            if finding.rate.basis.trusts_the_model:
                sentences.append(
                    translated(
                        "The model cannot rule out %(name)s. Look for %(sign)s.",
                        name=name,
                        sign=sign,
                    )
                )
        elif finding.provisional:
            sentences.append(
                translated(
                    "Before you act on %(name)s, look for %(sign)s: "
                    "the model mistakes other damage for it.",
                    name=name,
                    sign=sign,
                )
            )
    return sentences


def _with_shares(findings: Sequence[Finding]) -> str:
    """A share is left out where much of what points to the condition has no name."""
    return listed(
        translated(
            "%(name)s (%(share)s of leaves)", name=named(f.condition).lower(), share=share_of(f)
        )
        if (f.rate.rate or 0) >= _MOSTLY_NAMED * f.likely
        else named(f.condition).lower()
        for f in findings
    )
