"""The part of an orchard's report that looks back: trends, the log, and treatments."""

from gournet.domain.conditions import ANY_DAMAGE
from gournet.domain.events import EventKind
from gournet.domain.figures import Figures
from gournet.domain.treatments import follow_up
from gournet.reports import charts, step_words
from gournet.reports.orchard_view import FollowUpView, HistoryView

_EVENTS = 12


def history_view(figures: Figures) -> HistoryView:
    events = [event for event in figures.events if event.kind is not EventKind.NOTE][-_EVENTS:]
    trends = []
    for name in (finding.condition for finding in figures.findings):
        found = [(survey.day, figures.finding(survey, name)) for survey in figures.in_sequence]
        known = [(day, finding) for day, finding in found if finding.rate.rate is not None]
        is_seen = any(f.is_established or f.status.is_alert for _, f in known)
        if len(known) > 1 and (is_seen or name == ANY_DAMAGE):
            trends.append(charts.trend(known, events))
    return HistoryView(trends, events, _follow_up_view(figures))


def _follow_up_view(figures: Figures) -> FollowUpView | None:
    if not (found := follow_up(figures)):
        return None
    differences = [step_words.difference_in_full(one) for one in found.differences]
    return FollowUpView(step_words.follow_up_heading(found), found.before, found.after, differences)
