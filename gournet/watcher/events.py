"""File events. They only nominate files for a look, and make pickup prompt; scans guarantee it."""

import logging
import os
import threading
import warnings

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

from gournet.domain.folders import shown
from gournet.photos.formats import is_litter
from gournet.watcher.scanner import FilePath

log = logging.getLogger(__name__)

_MOST_NOMINATED = 20_000  # past this, a scan is cheaper
# Not opens and reads, which our own workers cause.
_KINDS = [
    events.FileCreatedEvent,
    events.FileClosedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]


class Events(events.FileSystemEventHandler):
    def __init__(self, root: bytes) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._files: set[FilePath] = set()
        self._reshaped: set[bytes] = set()
        self._observer: BaseObserver | None = None

    def start(self) -> None:
        if self._observer:
            return
        # It says this of each folder that is moved, and nothing is lost.
        warnings.filterwarnings("ignore", "Callback with id", RuntimeWarning)
        self._observer = Observer()
        try:
            self._observer.schedule(
                self, os.fsdecode(self._root), recursive=True, event_filter=_KINDS
            )
            self._observer.start()
        except OSError as error:
            log.warning(
                "no file events for %s (%s); scans will find new photos", shown(self._root), error
            )

    def stop(self) -> None:
        if self._observer:
            self._observer.stop()
            self._observer = None

    def take(self) -> tuple[set[FilePath], set[bytes]]:
        """Files that may have changed, and folders in which a subfolder came or went."""
        with self._lock:
            taken = self._files, self._reshaped
            self._files, self._reshaped = set(), set()
        return taken

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        for path in map(os.fsencode, filter(None, (event.src_path, event.dest_path))):
            inside = path.removeprefix(self._root).replace(os.fsencode(os.sep), b"/").lstrip(b"/")
            folder, _, name = inside.rpartition(b"/")
            if is_litter(os.fsdecode(name)):
                continue
            with self._lock:
                if event.is_directory or len(self._files) > _MOST_NOMINATED:
                    self._reshaped.add(folder)
                else:
                    self._files.add((folder, name))
