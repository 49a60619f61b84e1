"""What a report's e-mail says."""

from email.message import EmailMessage
from email.utils import formatdate, make_msgid

import xxhash

from gournet.db.reports import Email, Written
from gournet.domain.orchards import Orchard
from gournet.domain.statuses import overall
from gournet.reports.headline import status_words
from gournet.reports.languages import translated
from gournet.reports.wording import long_date


def compose(
    email: Email, orchard: Orchard, name: str, sender: str, report: Written, page: bytes
) -> EmailMessage:
    name = " ".join(name.split())  # a line break would end the header
    status = overall(report.statuses)
    finding = status_words(status).lower() if status else translated("nothing is known")
    message = EmailMessage()
    message["Subject"] = f"{name}, {long_date(email.day)}: {finding}"
    message["From"], message["To"] = sender, ", ".join(email.recipients)
    message["Date"] = formatdate()
    message["Message-ID"] = f"<{_identity(email, orchard)}@{sender.partition('@')[2]}>"
    # Quoted-printable, since not every server takes 8-bit text.
    message.set_content(report.message or message["Subject"], cte="quoted-printable")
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


def _identity(email: Email, orchard: Orchard) -> str:
    """The same at every try. `created_at` tells apart installations that share a sender."""
    parts = orchard.id, orchard.created_at, str(email.day), sorted(email.statuses.items())
    return xxhash.xxh3_128_hexdigest(repr(parts).encode())
