"""Loaded into the product's processes by some tests, so that the product needs no test mode."""

import errno
import os
import signal
import sys

POISON, NETWORK_LOG = os.environ.get("TEST_POISON"), os.environ.get("TEST_NETWORK_LOG")
UNMOUNTED = os.environ.get("TEST_UNMOUNTED")  # a folder that this process's machine lacks


def watch(event, arguments):
    if UNMOUNTED and event in ("open", "os.scandir") and UNMOUNTED in str(arguments[0]):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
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


if CLOCK := os.environ.get("TEST_CLOCK"):  # a file that holds the seconds to add, as one double
    import mmap
    import time

    import psutil

    with open(CLOCK, "rb") as file:
        offset = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")

    def stepped(true_time):
        return lambda: true_time() + offset[0]

    time.time = stepped(time.time)
    # Linux derives it from the clock, and psutil derives each process's start from it.
    psutil._psplatform.boot_time = stepped(psutil._psplatform.boot_time)
