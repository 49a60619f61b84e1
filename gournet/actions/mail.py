"""Keep the mail server's password, and try the server."""

from gournet.actions.installation import Installation
from gournet.db import orchards, settings
from gournet.domain.setting_changes import Key, checked
from gournet.reports import smtp
from gournet.reports.mail_message import compose_trial
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.secret_files import SMTP_PASSWORD, write_secret


def keep_password(site: Installation, password: str) -> None:
    write_secret(site.home, SMTP_PASSWORD, password)


def send_test(site: Installation, to: str | None, orchard: str | None) -> list[str]:
    """To those addresses, or else to the recipients of reports. Return who it went to."""
    with site.database.read() as connection:
        policy = settings.policy(connection)
        rules = orchards.find_orchard(connection, orchard).rules(policy) if orchard else policy
    named = checked({"recipients": to or []}, lambda _: "to")[Key("", "recipients")]
    if not policy.smtp:
        raise UsageError("set the mail server first: smtp.host and smtp.sender")
    if not (recipients := named or rules.recipients):
        raise UsageError("give an address, since no recipients are set")
    message, password = compose_trial(policy.smtp.sender, recipients), site.settings.mail_password
    try:
        refused = smtp.send(message, recipients, policy.smtp, password, lambda: None)
    except (smtp.NotSent, smtp.Unconfirmed) as error:
        raise GournetError(f"the test failed: {error}") from None
    if refused:
        raise GournetError(smtp.refusal(refused))
    return list(recipients)
