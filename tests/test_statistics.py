"""Rates, intervals, statuses and audits. benchmarks/simulations.py runs the long simulations."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gournet.crops import mango
from gournet.domain.audits import audit_order
from gournet.domain.intervals import Sample, has_risen, interval
from gournet.domain.proportions import wilson
from gournet.domain.rates import rate_of
from gournet.domain.statuses import Status, judge
from gournet.domain.surveys import full_surveys, group_surveys
from gournet.domain.visits import Span, spans
from gournet.reports.wording import percent
from tests.support import simulation
from tests.support.simulation import DAY, FLAWLESS, group, survey_of


def finding_in(survey, condition, level):
    return judge(survey, rate_of(survey, condition, mango()), level, mango().about(condition))


def audited(verdict, unasked, **answers):
    drawn = {"audit_id": 1, "stratum": verdict}
    asked = (group(a, n, labelled=True, answered=True, **drawn) for a, n in answers.items())
    return [group(verdict, unasked, **drawn), *asked]


def test_wilson_matches_published_values():
    assert wilson(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe (1998)


def test_unsure_leaves_count_by_their_chances_and_widen_the_interval():
    survey = survey_of(
        group("anthracnose", 8),
        group("healthy", 70),
        group("other", 2, "die_back"),
        group("unsure", 5, "anthracnose", damage_chances=3, leaning_chances=2),
        group("unsure", 15, "die_back", damage_chances=9, leaning_chances=6),
        group("not_a_leaf", 3),
    )
    names = "anthracnose", "die_back", "other", "any_damage"
    rate, *others = (rate_of(survey, name, FLAWLESS) for name in names)
    assert (rate.leaves, rate.unsure, rate.affected, rate.rate) == (80, 20, 8, 0.1)
    assert [other.rate for other in others] == [0.06, 0.06, 0.22]
    assert rate.low < interval(Sample(loose=(10, 100)))[0]
    assert rate.high >= interval(Sample(loose=(13, 100)))[1] - 1e-9


def test_an_interval_allows_for_the_models_errors_only_on_leaves_that_nobody_has_checked():
    def bounds(crop, labelled):
        kinds = ("anthracnose", 3), ("healthy", 7)
        trees = (group(*kind, tree=str(i), labelled=labelled) for i in range(20) for kind in kinds)
        rate = rate_of(survey_of(*trees), "any_damage", crop)
        return rate.low, rate.high

    low, high = bounds(FLAWLESS, False)
    assert bounds(mango(), False)[0] < low - 0.01 and bounds(mango(), False)[1] > high + 0.01
    assert bounds(mango(), True) == (low, high)


@given(
    st.lists(st.tuples(st.integers(0, 60), st.integers(0, 60)), min_size=1, max_size=20),
    st.integers(0, 20),
)
def test_an_interval_holds_its_rate_and_is_never_narrower_than_wilsons(pairs, numbered):
    trees = [(sick, sick + well) for sick, well in pairs]
    leaves = sum(size for _, size in trees)
    rate = sum(sick for sick, _ in trees) / max(1, leaves)
    low, high = interval(Sample(trees[1:][:numbered], trees[1:][numbered:], trees[0]))
    plain = wilson(rate, leaves, 1.959)
    assert 0 <= low <= plain[0] + 1e-9 and plain[1] - 1e-9 <= high <= 1


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5])
@pytest.mark.parametrize("correlation", [0.05, 0.2])
def test_intervals_cover_clustered_trees(rate, correlation, known):
    assert simulation.coverage(1000, rate, correlation, known=known) >= 0.93


@pytest.mark.parametrize("design", simulation.SHEET_DESIGNS)
def test_intervals_cover_sheets_whether_or_not_their_trees_are_known(design):
    assert simulation.sheet_coverage(600, 0.2, 0.2, design)[0] >= 0.93


@pytest.mark.parametrize("events", simulation.EVENTS)
@pytest.mark.parametrize(("rate", "answers"), [(0.01, 50), (0.3, 100)])
def test_audit_intervals_cover_with_a_poor_classifier(rate, answers, events):
    covered, _ = simulation.audit_coverage(150, rate, 0.2, answers, **simulation.EVENTS[events])
    assert covered >= 0.93


@pytest.mark.parametrize(
    ("groups", "status"),
    [
        ([group("anthracnose", 200), group("healthy", 200)], Status.ABOVE),
        ([group("anthracnose", 44), group("healthy", 356)], Status.POSSIBLY),
        ([group("healthy", 400)], Status.BELOW),
        ([group("healthy", 60)], Status.UNKNOWN),
        ([group("anthracnose", 1)], Status.UNKNOWN),
        ([group("unsure", 50, "anthracnose")], Status.UNKNOWN),
        (
            [
                group("healthy", 900),
                group("unsure", 150, "anthracnose", damage_chances=90, leaning_chances=70),
            ],
            Status.POSSIBLY,
        ),
        ([group("healthy", 900), group("unsure", 150, "die_back")], Status.UNKNOWN),
        ([group("healthy", 900), group("other", 150)], Status.UNKNOWN),
        ([group("healthy", 900), group("other", 150, labelled=True)], Status.BELOW),
    ],
)
def test_statuses(groups, status):
    assert finding_in(survey_of(*groups), "anthracnose", 0.1).status is status


def test_a_look_alike_keeps_a_condition_from_being_below():
    mildew = survey_of(group("healthy", 700), group("powdery_mildew", 300))
    assert finding_in(mildew, "sooty_mould", 0.1).status is Status.UNKNOWN
    assert finding_in(mildew, "die_back", 0.1).status is Status.BELOW


def test_a_status_is_provisional_until_its_photos_are_checked():
    for labelled in (False, True):
        found = finding_in(
            survey_of(group("anthracnose", 200, labelled=labelled), group("healthy", 200)),
            "anthracnose",
            0.1,
        )
        assert found.provisional is not labelled


def test_strays_do_not_displace_a_full_survey_and_weeks_have_fixed_bounds():
    sizes = [400, 380, 3]
    surveys = group_surveys(
        [group("healthy", n, day=DAY + timedelta(weeks=i)) for i, n in enumerate(sizes)], "week"
    )
    assert [s.name for s in full_surveys(surveys, 10)] == ["2026-W49", "2026-W50"]
    assert spans([date(2027, 1, 3)], "week") == [
        Span("2026-W53", date(2026, 12, 28), date(2027, 1, 3))
    ]


def test_a_rise_must_be_large_and_beyond_the_spread_between_trees():
    assert has_risen(Sample([(2, 40)] * 10), Sample([(12, 40)] * 10), 0.01)
    assert not has_risen(Sample([(2, 40)] * 10), Sample([(40, 40)] * 2 + [(0, 40)] * 8), 0.01)
    assert not has_risen(Sample([(2, 40)] * 900), Sample([(3, 40)] * 900), 0.01)


@given(
    st.lists(st.sampled_from(["healthy", "unsure", "other", "die_back"]), min_size=1, max_size=200),
    st.integers(0, 99),
)
def test_an_audit_is_seeded_whole_and_starts_with_every_verdict(verdicts, seed):
    order = audit_order(list(enumerate(verdicts)), seed)
    assert order == audit_order(list(enumerate(verdicts)), seed)
    assert sorted(order) == list(enumerate(verdicts))
    assert {verdict for _, verdict in order[: len(set(verdicts))]} == set(verdicts)


def test_an_audit_weights_each_verdict_by_its_leaves_and_narrows():
    def rate(times):
        healthy = audited("healthy", 900 - 20 * times, healthy=18 * times, anthracnose=2 * times)
        sick = audited("anthracnose", 100 - 20 * times, anthracnose=10 * times, unusable=10 * times)
        return rate_of(survey_of(*healthy, *sick), "anthracnose", mango())

    first, later = rate(1), rate(4)
    assert (first.leaves, first.rate) == pytest.approx((950, 140 / 950))
    assert first.low < later.low < first.rate < later.high < first.high


def test_sick_leaves_found_by_hand_bound_an_audit_and_are_not_counted_twice():
    def affected(found):
        by_hand = group("anthracnose", found, labelled=True, audit_id=1, stratum="healthy")
        stratum = audited("healthy", 950 - found, healthy=45, anthracnose=5)
        return rate_of(survey_of(*stratum, by_hand), "anthracnose", mango()).affected

    assert [affected(found) for found in (0, 60, 95, 200)] == [100, 100, 100, 205]


def test_an_audits_rate_does_not_widen_the_interval_of_leaves_that_look_quite_different():
    sick = [*audited("anthracnose", 0, anthracnose=27), *audited("healthy", 0, anthracnose=3)]
    rate = rate_of(survey_of(*sick, group("healthy", 1000)), "anthracnose", mango())
    assert rate.affected == 30 and rate.high < 0.1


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
