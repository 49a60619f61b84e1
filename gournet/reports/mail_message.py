"""What a report's e-mail says."""

from email.message import EmailMessage
from email.utils import formatdate, make_msgid

import xxhash

from gournet.crops import mango
from gournet.db.reports import Email
from gournet.domain.conditions import title
from gournet.domain.orchards import Orchard
from gournet.domain.statuses import Status, worst
from gournet.reports.headline import STATUS_WORDS, caution
from gournet.reports.wording import conditions_listed, long_date

_CLOSING = "The attached report has the figures, and says whether a person has checked them."


def compose(
    email: Email, orchard: Orchard, name: str, sender: str, rises: list[str], page: bytes
) -> EmailMessage:
    name = " ".join(name.split())  # a line break would end the header
    overall = worst(map(Status, email.statuses.values()))
    finding = STATUS_WORDS[overall].lower() if overall else "not scouted"
    message = EmailMessage()
    message["Subject"] = f"{name}, {long_date(email.day)}: {finding}"
    message["From"], message["To"] = sender, ", ".join(email.recipients)
    message["Date"] = formatdate()
    message["Message-ID"] = f"<{_identity(email, orchard)}@{sender.partition('@')[2]}>"
    lines = [
        f"{title(key)}: {STATUS_WORDS[Status(value)].lower()}"
        for key, value in email.statuses.items()
    ]
    lines += _cautions(email.statuses)
    if rises:
        lines = [f"Up since the survey before: {conditions_listed(rises)}.", "", *lines]
    message.set_content("\n".join([name, "", *(lines or ["Not scouted."]), "", _CLOSING]))
    message.add_attachment(
        page, "text", "html", filename=f"report-{email.day}.html", params={"charset": "utf-8"}
    )
    return message


def compose_trial(sender: str, recipients: list[str]) -> EmailMessage:
    message = EmailMessage()
    message["Subject"], message["Date"] = "A test from gournet", formatdate()
    message["From"], message["To"] = sender, ", ".join(recipients)
    message["Message-ID"] = make_msgid(domain=sender.partition("@")[2])
    message.set_content("E-mail works. Daily reports will come from this address.")
    return message


def _cautions(statuses: dict[str, str]) -> list[str]:
    """A condition that only a person can rule out has no status until one has."""
    lines = []
    for name, facts in mango().conditions.items() if statuses else ():
        is_alert = Status(statuses.get(name, Status.UNKNOWN)).is_alert
        if facts.confirm_by and (is_alert or name not in statuses):
            lines += ["", caution(name, mango(), is_alert=is_alert)]
    return lines


def _identity(email: Email, orchard: Orchard) -> str:
    """The same at every try. `created_at` tells apart installations that share a sender."""
    parts = orchard.id, orchard.created_at, str(email.day), sorted(email.statuses.items())
    return xxhash.xxh3_128_hexdigest(repr(parts).encode())
