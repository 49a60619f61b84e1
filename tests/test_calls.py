"""Reports' calls, with the model's real errors. benchmarks/calls.py has the long simulations.

These runs are few, so the floors lie a little under the targets.
"""

import pytest

from gournet.crops import mango
from gournet.domain.statuses import Status
from tests.support import calls, held_out

on_paper = pytest.mark.parametrize("source", ["mldid", "mld24"])


def test_the_errors_that_intervals_allow_for_are_the_measured_ones():
    measured = held_out.measured_errors()
    assert {name: mango().about(name).errors for name in measured} == measured


@on_paper
@pytest.mark.parametrize("share", [0.05, 0.6])
def test_the_damaged_share_has_little_bias_and_its_interval_holds_the_truth(source, share):
    bias, covered, _ = calls.accuracy(150, source, "any_damage", share)
    assert abs(bias) < 0.035 and covered >= 0.9


@pytest.mark.parametrize(("source", "name"), [("mldid", "anthracnose"), ("mld24", "sooty_mould")])
def test_a_name_that_is_often_missed_still_has_its_true_share_in_its_interval(source, name):
    assert calls.accuracy(100, source, name, 0.3)[1] >= 0.85


@on_paper
def test_a_clean_orchard_is_below_and_an_outbreak_is_above(source):
    clean, anything_above, _ = calls.statuses(60, source, 0.02)
    assert clean[Status.BELOW] >= 0.75 and anything_above == 0
    sick, _, told_to_wait = calls.statuses(60, source, 0.4)
    assert sick[Status.ABOVE] >= 0.9 and told_to_wait == 0


@on_paper
def test_a_tripling_is_mostly_flagged_and_no_change_hardly_ever(source):
    assert calls.rises(50, source, 0.1, 0.3)[0] >= 0.7
    assert calls.rises(50, source, 0.1, 0.1)[0] <= 0.04
