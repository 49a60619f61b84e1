"""Loaded into the product's processes by some tests, so that the product needs no test mode."""

import os
import signal
import sys

POISON, NETWORK_LOG = os.environ.get("TEST_POISON"), os.environ.get("TEST_NETWORK_LOG")


def watch(event, arguments):
    if POISON and event == "open" and POISON in str(arguments[0]):
        os.kill(os.getpid(), signal.SIGKILL)
    if NETWORK_LOG and event in (
        "socket.connect",
        "socket.sendto",
        "socket.getaddrinfo",
        "socket.gethostbyname",
    ):
        address = arguments[1] if event in ("socket.connect", "socket.sendto") else arguments
        if not isinstance(address, tuple):
            return  # a socket file, between our own processes
        with open(NETWORK_LOG, "a") as log:
            print(address[0], file=log)
        if address[0] != "127.0.0.1":
            raise OSError("this test lets nothing leave loopback")


sys.addaudithook(watch)

if STATEMENT := os.environ.get("TEST_KILL_AFTER"):
    from sqlalchemy import Engine, event

    @event.listens_for(Engine, "after_cursor_execute")
    def kill(connection, cursor, statement, *_):
        if statement.startswith(STATEMENT):
            os.kill(os.getpid(), signal.SIGKILL)
