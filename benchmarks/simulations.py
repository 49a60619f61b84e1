"""The figures in docs/statistics.md on sampling and audits: python -m benchmarks.simulations"""

from itertools import product

from benchmarks.tables import row, table
from tests.support import simulation

RATES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
CORRELATIONS = (0.05, 0.2)


def intervals():
    table(
        "Coverage of 95% intervals: the worst of 5, 10 and 18 trees, and both correlations",
        "Folders",
        *(f"{r:.0%}" for r in RATES),
    )
    for name, known in (("By tree", True), ("Flat", False)):
        designs = list(product(CORRELATIONS, (5, 10, 18)))
        worst = [
            min(simulation.coverage(2000, r, c, trees=t, known=known) for c, t in designs)
            for r in RATES
        ]
        row(name, *(f"{covered:.1%}" for covered in worst))


def sheets():
    table("Sheets: coverage, and width at 10%", "Survey", *(f"{r:.0%}" for r in RATES), "Width")
    for design in simulation.SHEET_DESIGNS:
        worst = [
            min(simulation.sheet_coverage(2000, r, c, design)[0] for c in CORRELATIONS)
            for r in RATES
        ]
        _, width = simulation.sheet_coverage(2000, 0.1, 0.1, design)
        row(design, *(f"{covered:.1%}" for covered in worst), f"{100 * width:.0f}")


def audits():
    table(
        "Audits of a poor classifier: coverage, and mean width in points",
        "Answers",
        *(f"{r:.0%}" for r in RATES),
    )
    for answers in (50, 100, 300):
        cells = (
            min(simulation.audit_coverage(600, r, c, answers) for c in CORRELATIONS) for r in RATES
        )
        row(answers, *(f"{covered:.1%}, {100 * width:.0f}" for covered, width in cells))


def audits_after_events():
    table("The same, with 100 answers, after events", "Event", *(f"{r:.0%}" for r in RATES))
    for name, events in list(simulation.EVENTS.items())[1:]:
        cells = (
            min(simulation.audit_coverage(600, r, c, 100, **events) for c in CORRELATIONS)
            for r in RATES
        )
        row(name, *(f"{covered:.1%}, {100 * width:.0f}" for covered, width in cells))


if __name__ == "__main__":
    intervals()
    sheets()
    audits()
    audits_after_events()
