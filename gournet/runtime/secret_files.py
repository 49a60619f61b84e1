"""Secrets that outlast a restart, but belong in no database and no backup."""

from contextlib import suppress

from gournet.runtime.home import Home
from gournet.runtime.privacy import make_private_folder
from gournet.runtime.storage import write_atomically

SESSION_KEY, SMTP_PASSWORD = "session-key", "smtp-password"


def read_secret(home: Home, name: str) -> str:
    with suppress(FileNotFoundError):
        return (home.secrets / name).read_text()
    return ""


def write_secret(home: Home, name: str, secret: str) -> None:
    make_private_folder(home.secrets)
    write_atomically(home.secrets / name, secret.encode())
