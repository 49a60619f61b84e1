"""Ctrl-C and SIGTERM raise KeyboardInterrupt, wherever the program is."""

import signal
import sys
import threading


def stop_on_signals() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # a background job starts with SIGINT ignored
        signal.signal(number, signal.default_int_handler)
    sys.unraisablehook = _raise_again


def _raise_again(lost: sys.UnraisableHookArgs) -> None:
    """Python drops an exception that strikes in a finaliser, and the program would run on."""
    if issubclass(lost.exc_type, KeyboardInterrupt):
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    else:
        sys.__unraisablehook__(lost)
