"""Hand one message to an SMTP server, and tell a refusal from a missing answer."""

import base64
import re
import smtplib
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from email.message import EmailMessage

from gournet.domain.policy import Smtp

# Seconds, from RFC 5321, 4.5.3.2. A server may scan a message for minutes before it accepts it.
_COMMAND, _DATA_START, _DATA_BLOCK, _DATA_END = 300, 120, 180, 600
_GOODBYE = 2
_BLOCK_BYTES = 65536


class NotSent(Exception):
    """The server does not have the message, so it is safe to try again."""


class ServerUnusable(NotSent):
    """No other message would fare better just now."""


class Unconfirmed(Exception):
    """The whole message went out and no answer came, so the server may have it."""


def send(
    message: EmailMessage,
    recipients: list[str],
    smtp: Smtp,
    password: str,
    before_last_byte: Callable[[], None],
) -> dict[str, str]:
    """Return the recipients that were refused, each with the server's answer.

    If `before_last_byte` raises, the message is left unfinished, and so the server discards it.
    """
    try:
        client = _connect(smtp, password)
    except (OSError, ValueError) as error:
        raise ServerUnusable(f"cannot use {smtp.host}:{smtp.port}: {_cause(error)}") from None
    with closing(client):
        client.before_last_byte = before_last_byte
        try:
            refused = client.send_message(message, smtp.sender, recipients)
        except smtplib.SMTPRecipientsRefused as error:
            answers = {address: _answer(*reply) for address, reply in error.recipients.items()}
            raise NotSent(refusal(answers)) from None
        except (OSError, ValueError) as error:
            raise NotSent(_cause(error)) from None
        with suppress(OSError):  # a rude goodbye must not count as a failure to send
            client.allow(_GOODBYE)
            client.quit()
    return {address: _answer(*reply) for address, reply in refused.items()}


def refusal(answers: dict[str, str]) -> str:
    return "the server refused " + ", ".join(f"{to} ({answer})" for to, answer in answers.items())


class _Client(smtplib.SMTP):
    before_last_byte: Callable[[], None]

    def allow(self, seconds: float) -> None:
        if self.sock:
            self.sock.settimeout(seconds)

    def data(self, msg: object) -> tuple[int, bytes]:
        """smtplib's own has one time-out for all steps, and does not say which of them failed."""
        assert isinstance(msg, bytes)
        self.allow(_DATA_START)
        code, text = self.docmd("DATA")
        if code != 354:
            raise smtplib.SMTPDataError(code, text)
        body = re.sub(rb"(?m)^\.", b"..", msg).removesuffix(b"\r\n") + b"\r\n"
        self.allow(_DATA_BLOCK)
        for start in range(0, len(body), _BLOCK_BYTES):
            self.send(body[start : start + _BLOCK_BYTES])
        self.before_last_byte()
        self.allow(_DATA_END)
        try:
            code, text = self.docmd(".")
        except OSError as error:
            raise Unconfirmed(_cause(error)) from None
        if code != 250 and not 400 <= code < 600:
            raise Unconfirmed("the server's answer was neither yes nor no")
        self.allow(_GOODBYE)
        return code, text


class _TlsClient(_Client, smtplib.SMTP_SSL):
    pass


def _connect(smtp: Smtp, password: str) -> _Client:
    domain = smtp.sender.partition("@")[2]
    local = smtp.host in ("localhost", "127.0.0.1", "::1")
    security = smtp.security or ("tls" if smtp.port == 465 else "none" if local else "starttls")
    client = (
        _TlsClient(
            smtp.host, smtp.port, domain, timeout=_COMMAND, context=ssl.create_default_context()
        )
        if security == "tls"
        else _Client(smtp.host, smtp.port, domain, timeout=_COMMAND)
    )
    try:
        if security == "starttls":
            client.starttls(context=ssl.create_default_context())
        client.ehlo_or_helo_if_needed()
        if smtp.user:
            _log_in(client, smtp.user, password)
    except BaseException:
        client.close()
        raise
    return client


def _log_in(client: _Client, user: str, password: str) -> None:
    if (user + password).isascii():
        client.login(user, password)
        return
    # smtplib takes only ASCII, and its error quotes the password. RFC 4616 asks for UTF-8.
    offered = client.esmtp_features.get("auth", "").upper().split()
    if "PLAIN" in offered:
        code, text = client.docmd("AUTH PLAIN", _encoded(f"\0{user}\0{password}"))
    elif "LOGIN" in offered:
        code, text = client.docmd("AUTH LOGIN")
        for line in (user, password):
            if code == 334:
                code, text = client.docmd(_encoded(line))
    else:
        raise smtplib.SMTPException("it offers no login for a name or password that is not ASCII")
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, text)


def _encoded(text: str) -> str:
    return base64.b64encode(text.encode(errors="surrogateescape")).decode()


def _cause(error: Exception) -> str:
    if not isinstance(error, smtplib.SMTPResponseException):
        return str(error) or type(error).__name__
    answer = _answer(error.smtp_code, error.smtp_error)
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return f"the login was refused ({answer}); check smtp.user and the mail password"
    return f"the server answered {answer}"


def _answer(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return " ".join([str(code), *words.replace("\0", " ").split()])
