"""How figures and findings are put into words."""

from collections.abc import Sequence
from datetime import date

from gournet.reports.rates import MIN_LEAVES, Finding, Status
from gournet.vocabulary import title

STATUS_WORDS = {
    Status.ABOVE: "Above action level",
    Status.POSSIBLY: "Possibly above",
    Status.UNKNOWN: "Too little evidence",
    Status.BELOW: "Below",
}
# Shapes, so that a status survives a grey printer and colour blindness.
STATUS_MARKS = {Status.ABOVE: "▲", Status.POSSIBLY: "◆", Status.UNKNOWN: "?", Status.BELOW: "✓"}


def percent(share: float | None) -> str:
    """Never rounds something to nothing, or nearly all to all."""
    if share is None:
        return "–"
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    precise = 0 < share < 0.0995 or 0.99 < share < 1
    return f"{100 * share:.{int(precise)}f}%".replace(".0%", "%")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}"


def age(days: int) -> str:
    return "today" if days <= 0 else "yesterday" if days == 1 else f"{days:,} days ago"


def listed(items: Sequence[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)


def headline(findings: Sequence[Finding]) -> str:
    if not findings:
        return "Not scouted: no survey photos have arrived."
    above, possibly, unknown, _ = ([f for f in findings if f.status is status] for status in Status)
    if above:
        verb = "is above its action level" if len(above) == 1 else "are above their action levels"
        more = f"; {_named(possibly)} may be too" if possibly else ""
        sentence = f"{_named(above, ' of leaves')} {verb}{more}."
    elif possibly:
        levels = "its action level" if len(possibly) == 1 else "their action levels"
        sentence = f"{_named(possibly, ' of leaves')} may be above {levels}."
    elif (leaves := findings[0].rate.leaves) < MIN_LEAVES:
        sentence = f"Too little evidence to judge: {counted(leaves, 'leaf', 'leaves')} diagnosed."
    elif unknown:
        which = (
            "it" if len(unknown) > 3 else listed([title(f.rate.condition).lower() for f in unknown])
        )
        sentence = f"Nothing is clearly above its level, but the evidence cannot rule {which} out."
    else:
        sentence = "Every condition is below its action level."
    return sentence[0].upper() + sentence[1:]


def _named(findings: Sequence[Finding], unit: str = "") -> str:
    """The unit is given once, with the first."""
    names = [
        f"{title(f.rate.condition).lower()} ({percent(f.rate.rate)}{'' if i else unit})"
        for i, f in enumerate(findings)
    ]
    return listed(names)


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
