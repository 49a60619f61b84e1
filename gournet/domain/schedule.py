"""Which daily reports are due, and which are worth an e-mail."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta

from gournet.domain.policy import Rules

CATCH_UP_DAYS = 31


def days_due(rules: Rules, created_at: float, last_written: date | None, now: float) -> list[date]:
    # By the wall clock, so a time that daylight saving skips or repeats still comes once.
    local = datetime.fromtimestamp(now, rules.zone)
    last = local.date() - timedelta(days=local.time() < rules.report_time)
    first = last_written + timedelta(days=1) if last_written else rules.day_at(created_at)
    count = min((last - first).days + 1, CATCH_UP_DAYS)
    return [last - timedelta(days=n) for n in reversed(range(count))]


def wants_email(
    rules: Rules, last_mailed: Mapping[str, str], statuses: Mapping[str, str], *, has_rise: bool
) -> bool:
    return bool(rules.recipients) and (
        rules.email == "daily" or last_mailed != statuses or has_rise
    )
