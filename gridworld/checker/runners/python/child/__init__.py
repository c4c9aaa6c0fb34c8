"""The process that runs a student's file. It reports what the code did, and judges nothing.

Requests and answers are lines of JSON, on copies of the standard streams that `print` cannot reach.
"""

from __future__ import annotations

import json
import os
import sys
from typing import Any

from .calls import Caller
from .confinement import Watchdog, confine


def main(path: str) -> None:
    """Answer requests until the checker hangs up."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    confine()
    this_process, encode = os.getpid(), json.JSONEncoder().encode

    def send(message: Any) -> None:
        if os.getpid() != this_process:  # the student's code has forked
            os._exit(0)
        answers.write(encode(message).encode("ascii") + b"\n")
        answers.flush()

    caller = Caller(path, send)
    watchdog = Watchdog(caller.time_is_up)
    sys.dont_write_bytecode = True
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))  # only now, so their queue.py cannot hide Python's
    send("ready")
    for line in requests:
        request = json.loads(line)
        with watchdog.allowing(request["seconds"]):
            caller.answer(request)
        send("ready")
    os._exit(0)  # without waiting for any thread that the student's code has left
