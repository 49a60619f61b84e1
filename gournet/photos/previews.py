"""Small copies of each photo, and of each leaf on a sheet, which let users empty their folders."""

import os
from pathlib import Path

import simplejpeg

from gournet.domain.reasons import BadPhoto, Reason
from gournet.photos.pixels import Pixels
from gournet.runtime.home import Home


class Previews:
    def __init__(self, home: Home) -> None:
        self.folder = home.previews

    def path(self, fingerprint: str) -> str:
        return f"{self.folder}/{fingerprint[:2]}/{fingerprint}.jpg"

    def has(self, fingerprint: str) -> bool:
        path = self.path(fingerprint)
        return os.path.exists(path) and os.path.getsize(path) > 0

    def save(self, fingerprint: str, jpeg: bytes) -> None:
        """Call this before the photo's row is committed: until then nobody reads the file."""
        path = self.path(fingerprint)
        # Never emptied first: a worker that was paused may come here after another has committed.
        try:
            handle = os.open(path, os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o666)
        except FileNotFoundError:
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            return self.save(fingerprint, jpeg)
        try:
            while jpeg:
                jpeg = jpeg[os.write(handle, jpeg) :]
        finally:
            os.close(handle)

    def jpeg(self, fingerprint: str) -> bytes:
        try:
            return Path(self.path(fingerprint)).read_bytes()
        except OSError as error:
            raise BadPhoto(Reason.NO_PREVIEW, str(error)) from error

    def load(self, fingerprint: str) -> Pixels:
        try:
            pixels: Pixels = simplejpeg.decode_jpeg(Path(self.path(fingerprint)).read_bytes())
        except (OSError, ValueError) as error:
            raise BadPhoto(Reason.NO_PREVIEW, str(error)) from error
        return pixels
