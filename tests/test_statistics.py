"""Rates, intervals, statuses and audits. benchmarks/simulations.py runs the long simulations."""

from collections import Counter
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gournet.db.photos import Cell, Filter
from gournet.domain.audits import audit_order, corrected_rate
from gournet.domain.intervals import has_risen, interval
from gournet.domain.proportions import wilson
from gournet.domain.rates import Status, model_finding, model_rate
from gournet.domain.surveys import Survey, calendar_survey, full_surveys, group_surveys
from gournet.reports.wording import percent
from tests.support import simulation

DAY = date(2026, 12, 1)


def cell(outcome, count, leaning=None, labelled=False, day=DAY, folder=""):
    return Cell(folder, day, False, "", "", outcome, labelled, leaning, "m", count, 0, 0, 0)


def survey(*cells):
    return Survey("s", Filter(), list(cells))


def test_wilson_matches_published_values():
    assert wilson(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe (1998)


def test_unsure_photos_widen_the_interval_and_leave_the_rate():
    rate = model_rate(
        survey(
            cell("anthracnose", 8),
            cell("healthy", 70),
            cell("other", 2),
            cell("unsure", 5, "anthracnose"),
            cell("unsure", 15, "die_back"),
            cell("not_a_leaf", 3),
        ),
        "anthracnose",
    )
    assert (rate.leaves, rate.unsure, rate.affected, rate.rate) == (80, 20, 8, 0.1)
    for case in ((8, 80), (8, 100), (13, 100)):
        low, high = interval([case], known=False)
        assert rate.low <= low and high <= rate.high


@given(
    st.lists(st.tuples(st.integers(0, 60), st.integers(0, 60)), min_size=1, max_size=20),
    st.booleans(),
)
def test_an_interval_holds_its_rate_and_is_never_narrower_than_wilsons(pairs, known):
    trees = [(sick, sick + well) for sick, well in pairs]
    leaves = sum(size for _, size in trees)
    rate = sum(sick for sick, _ in trees) / max(1, leaves)
    low, high = interval(trees, known=known)
    plain = wilson(rate, leaves, 1.959)
    assert 0 <= low <= plain[0] + 1e-9 and plain[1] - 1e-9 <= high <= 1


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5])
@pytest.mark.parametrize("correlation", [0.05, 0.2])
def test_intervals_cover_clustered_trees(rate, correlation, known):
    assert simulation.coverage(1000, rate, correlation, known=known) >= 0.93


@pytest.mark.parametrize(("rate", "answers"), [(0.01, 50), (0.02, 300), (0.3, 100)])
def test_audit_intervals_cover_with_a_poor_classifier(rate, answers):
    assert simulation.audit_coverage(150, rate, 0.2, answers)[0] >= 0.93


@pytest.mark.parametrize(
    ("cells", "status"),
    [
        ([cell("anthracnose", 200), cell("healthy", 200)], Status.ABOVE),
        ([cell("anthracnose", 44), cell("healthy", 356)], Status.POSSIBLY),
        ([cell("healthy", 400)], Status.BELOW),
        ([cell("healthy", 60)], Status.UNKNOWN),
        ([cell("anthracnose", 1)], Status.UNKNOWN),
        ([cell("unsure", 50, "anthracnose")], Status.UNKNOWN),
        ([cell("healthy", 900), cell("unsure", 150, "anthracnose")], Status.POSSIBLY),
        ([cell("healthy", 900), cell("unsure", 150, "die_back")], Status.UNKNOWN),
        ([cell("healthy", 900), cell("other", 150)], Status.UNKNOWN),
        ([cell("healthy", 900), cell("other", 150, labelled=True)], Status.BELOW),
    ],
)
def test_statuses(cells, status):
    assert model_finding(survey(*cells), "anthracnose", 0.1).status is status


def test_a_look_alike_keeps_a_condition_from_being_below():
    mildew = survey(cell("healthy", 700), cell("powdery_mildew", 300))
    assert model_finding(mildew, "sooty_mould", 0.1).status is Status.UNKNOWN
    assert model_finding(mildew, "die_back", 0.1).status is Status.BELOW


def test_reviewing_the_stated_number_settles_a_status():
    def finding(reviewed):
        cells = cell("healthy", 900 + reviewed), cell("unsure", 150 - reviewed, "anthracnose")
        return model_finding(survey(*cells), "anthracnose", 0.1)

    needed = finding(0).to_review
    assert finding(needed).status is Status.BELOW is not finding(needed - 1).status


def test_a_status_is_provisional_until_its_photos_are_checked():
    for labelled in (False, True):
        found = model_finding(
            survey(cell("anthracnose", 200, labelled=labelled), cell("healthy", 200)),
            "anthracnose",
            0.1,
        )
        assert found.provisional is not labelled


def test_strays_do_not_displace_a_full_survey_and_weeks_have_fixed_bounds():
    sizes = [400, 380, 3]
    surveys = group_surveys(
        1, [cell("healthy", n, day=DAY + timedelta(weeks=i)) for i, n in enumerate(sizes)], "week"
    )
    assert [s.name for s in full_surveys(surveys)] == ["2026-W49", "2026-W50"]
    assert calendar_survey(date(2027, 1, 3), "week") == (
        "2026-W53",
        date(2026, 12, 28),
        date(2027, 1, 3),
    )


def test_a_rise_must_be_large_and_beyond_the_spread_between_trees():
    assert has_risen([(2, 40)] * 10, [(12, 40)] * 10, known=True)
    assert not has_risen([(2, 40)] * 10, [(40, 40)] * 2 + [(0, 40)] * 8, known=True)
    assert not has_risen([(2, 40)] * 900, [(3, 40)] * 900, known=True)


@given(
    st.lists(st.sampled_from(["healthy", "unsure", "other", "die_back"]), min_size=1, max_size=200),
    st.integers(0, 99),
)
def test_an_audit_is_seeded_whole_and_starts_with_every_verdict(verdicts, seed):
    order = audit_order(list(enumerate(verdicts)), seed)
    assert order == audit_order(list(enumerate(verdicts)), seed)
    assert sorted(order) == list(enumerate(verdicts))
    assert {verdict for _, verdict in order[: len(set(verdicts))]} == set(verdicts)


def test_an_audit_weights_each_verdict_by_its_photos_and_narrows():
    strata = {"healthy": 900, "anthracnose": 100}
    answers = Counter(
        {
            ("healthy", "healthy"): 18,
            ("healthy", "anthracnose"): 2,
            ("anthracnose", "anthracnose"): 10,
            ("anthracnose", "unusable"): 10,
        }
    )
    leaves, rate, low, high = corrected_rate("anthracnose", strata, answers, [])
    assert (leaves, rate) == pytest.approx((950, 140 / 950))
    *_, later_low, later_high = corrected_rate(
        "anthracnose", strata, {k: 4 * n for k, n in answers.items()}, []
    )
    assert low < later_low < rate < later_high < high


def test_rounding_never_hides_a_case():
    assert [percent(x) for x in (0, 0.0004, 0.021, 0.1, 0.9996, 1, None)] == [
        "0%",
        "<0.1%",
        "2.1%",
        "10%",
        ">99.9%",
        "100%",
        "–",
    ]
