"""Which leaf each reviewer has open, so that two people are given different ones."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import current_app, session

_HELD_SECONDS = 600


class Turns:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.held: dict[str, tuple[int, float]] = {}  # by reviewer: the leaf, and since when


@contextmanager
def choosing() -> Iterator[tuple[set[int], Callable[[int], None]]]:
    """Gives the leaves that others hold, and a way to hold one."""
    turns: Turns = current_app.extensions["turns"]
    reviewer = session.setdefault("reviewer", secrets.token_hex(8))

    def hold(leaf_id: int) -> None:
        turns.held[reviewer] = leaf_id, time.monotonic()

    with turns.lock:
        lapsed = time.monotonic() - _HELD_SECONDS
        turns.held = {who: h for who, h in turns.held.items() if h[1] > lapsed and who != reviewer}
        yield {leaf_id for leaf_id, _ in turns.held.values()}, hold
