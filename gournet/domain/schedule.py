"""Which daily reports are due, which are worth an e-mail, and when to try that again.

A stored day or time may come from a clock that was wrong, so none is waited for without limit.
"""

from collections.abc import Mapping
from datetime import date, datetime, timedelta

from gournet.domain.policy import Rules

CATCH_UP_DAYS = 31
_DAY = timedelta(days=1)
_LONGEST_RETRY = 3600


def days_due(rules: Rules, created_at: float, last_written: date | None, now: float) -> list[date]:
    # By the wall clock, so a time that daylight saving skips or repeats still comes once.
    local = datetime.fromtimestamp(now, rules.zone)
    last = local.date() - timedelta(days=local.time() < rules.report_time)
    # A change of zone, or a small step back at midnight, makes a true day look like tomorrow.
    tomorrow, created = local.date() + _DAY, rules.day_at(created_at)
    starts = [created] if created <= tomorrow else []
    if last_written and last_written <= tomorrow:
        starts.append(last_written + _DAY)
    count = min((last - max(starts, default=last)).days + 1, CATCH_UP_DAYS)
    return [last - timedelta(days=n) for n in reversed(range(count))]


def is_final(rules: Rules, day: date, written_at: float) -> bool:
    """Whether a day's report was written late enough to stand as the scheduled one."""
    return written_at >= datetime.combine(day, rules.report_time, rules.zone).timestamp()


def comes_in_turn(day: date, last_written: date | None) -> bool:
    """If so, an e-mail that already bears this day was sent by a clock that ran ahead.

    After a jump the opposite is likelier: the clock was behind, and that e-mail was the true one.
    """
    return last_written == day - _DAY


def wants_email(
    rules: Rules, told: Mapping[str, str] | None, statuses: Mapping[str, str], *, has_rise: bool
) -> bool:
    """`told` is what the last e-mail said, or None if it is not known to have reached anyone."""
    return bool(rules.recipients) and (rules.email == "daily" or told != statuses or has_rise)


def retry_delay(attempts: int) -> float:
    return min(_LONGEST_RETRY, 15 << min(attempts, 8))


def is_time_to_retry(due: float, now: float) -> bool:
    return not now < due <= now + 2 * _LONGEST_RETRY
