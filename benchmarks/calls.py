"""How often reports are right, with the model's real errors: python -m benchmarks.calls [SECTION]

These are the figures in docs/statistics.md that rest on tests/support/held_out.csv.
"""

import sys

from benchmarks.tables import row, table
from gournet.domain.conditions import ANY_DAMAGE
from gournet.domain.statuses import Status
from tests.support import calls, held_out

SOURCES = ("mldid", "mld24", "dark-background")
SHARES = (0.05, 0.1, 0.2, 0.4, 0.6)
RUNS = 1000


def damage():
    table(
        "Any damage: bias in points, coverage, and width", "Errors", *map("{:.0%}".format, SHARES)
    )
    for source in SOURCES:
        for name, crop in (("", None), (", not allowed for", held_out.crop_without(source))):
            cells = (calls.accuracy(RUNS, source, ANY_DAMAGE, share, crop) for share in SHARES)
            row(source + name, *(f"{100 * b:+.1f}, {c:.1%}, {100 * w:.0f}" for b, c, w in cells))


def named():
    shares = (0.05, 0.15, 0.3, 0.4)
    table("Named: bias in points, and coverage", "Errors", "", *map("{:.0%}".format, shares))
    for source in SOURCES[:2]:
        for name in held_out.diseases_of(source):
            cells = (calls.accuracy(RUNS // 2, source, name, share) for share in shares)
            row(source, name, *(f"{100 * bias:+.0f}, {covered:.0%}" for bias, covered, _ in cells))


def statuses():
    table("Any damage", "Errors", "True share", *Status, "Anything above", "Told to wait")
    for source in SOURCES:
        for share in (0.02, 0.1, 0.4):
            found, above, waits = calls.statuses(RUNS, source, share)
            shown = (*(found[status] for status in Status), above, waits)
            row(source, f"{share:.0%}", *map("{:.1%}".format, shown))


def rises():
    changes = [(0.1, 0.1), (0.3, 0.3), (0.1, 0.2), (0.1, 0.3)]
    table("Rises flagged, and coverage", "Errors", *(f"{a:.0%} to {b:.0%}" for a, b in changes))
    for source in SOURCES:
        cells = (calls.rises(RUNS, source, *change) for change in changes)
        row(source, *(f"{flagged:.1%}, {covered:.0%}" for flagged, covered in cells))


def looks():
    """Exactly at the level, where "above" and "below" are each as often wrong as they can be."""
    table("Following the steps", "Errors", "Above at first", "Below", "Above in the end", "Below")
    for source in SOURCES:
        row(source, *map("{:.1%}".format, calls.after_following_steps(RUNS, source, 0.2)))


def regions():
    shares = (0.05, 0.2, 0.4)
    table("Regions: coverage", "Errors", "Orchards", *map("{:.0%}".format, shares))
    for source in SOURCES[:2]:
        for orchards in (3, 12):
            covered = (calls.region_coverage(300, source, share, orchards) for share in shares)
            row(source, orchards, *map("{:.1%}".format, covered))


if __name__ == "__main__":
    for section in (damage, named, statuses, rises, looks, regions):
        if section.__name__ in (sys.argv[1:] or [section.__name__]):
            section()
