"""A real SMTP server on loopback, which can be slow, refuse, hang up, and ask for a login."""

import asyncio
import email
import email.policy
import ssl
import subprocess
import threading

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.servers import free_port


class Inbox:
    def __init__(self, **options):
        self.port, self.options, self.server = free_port(), options, None
        self.smtp = {"host": "127.0.0.1", "port": self.port, "sender": "gournet@example.org"}
        self.messages, self.refused, self.logins = [], set(), []
        self.password = None
        self.answer = "250 OK"  # to a whole message. None hangs up
        self.delay = 0
        self.on_recipient = self.on_message = lambda: None
        self.answering = threading.Event()
        self.answering.set()

    def start(self):
        self.server = Controller(
            self, hostname="127.0.0.1", port=self.port, authenticator=self._log_in, **self.options
        )
        self.server.start()
        return self

    def stop(self, *_):
        self.answering.set()
        if self.server:
            self.server.stop()
        self.server = None

    __enter__, __exit__ = start, stop

    @property
    def subjects(self):
        return [message["Subject"] for _, message in self.messages]

    async def handle_RCPT(self, server, session, envelope, address, options):
        await asyncio.to_thread(self.on_recipient)
        if address in self.refused:
            return "450 try later"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.messages.append((envelope.rcpt_tos, message))
        self.on_message()
        await asyncio.sleep(self.delay)
        await asyncio.to_thread(self.answering.wait)
        if self.answer is None:
            server.transport.abort()
        return self.answer or "250 too late"

    def _log_in(self, server, session, envelope, mechanism, given):
        self.logins.append(given.login.decode())
        return AuthResult(success=given.password.decode() == self.password, handled=False)


def self_signed(folder):
    """Return a server's TLS context for 127.0.0.1, and its certificate's file."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -days 2"
    names = ["-subj", "/CN=inbox", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, certificate
