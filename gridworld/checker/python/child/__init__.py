"""The process that runs a student's file. It reports what the code did, and judges nothing.

Requests come as pickles, and answers go as lines of JSON, on copies of the standard streams that
`print` cannot reach. Only `main` confines anything: a `Caller` can answer requests in any Python.
"""

from __future__ import annotations

import gc
import json
import os
import pickle
import sys
import threading
from typing import Any

from gridworld.checker.confinement.reach import Reach
from gridworld.checker.run import Request
from gridworld.support.userfiles import top_folder

from .audit import Auditor
from .calls import Caller
from .confinement import STACK, Watchdog, confine


def serve_one(message: Any, caller: Caller) -> None:
    """Answer a Request, or let any other message serve itself, in the time that it asks for."""
    with caller.watchdog.allowing(message.seconds):
        if isinstance(message, Request):
            caller.answer(message)
        else:
            message.serve(caller)


def main(path: str, reach: str) -> None:
    """Answer requests until the checker hangs up. `reach` is a Reach, in JSON."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", 2**16)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    confine()
    this_process, encode = os.getpid(), json.JSONEncoder(check_circular=False).encode
    is_prompt = False

    def send(message: Any) -> None:
        if os.getpid() != this_process:  # the student's code has forked
            os._exit(0)
        answers.write(encode(message).encode("ascii") + b"\n")
        # To wake the checker takes longer than to search a small maze, so good news waits.
        if is_prompt or not (isinstance(message, dict) and message.get("ending") == "returned"):
            answers.flush()

    def serve() -> None:
        nonlocal is_prompt
        try:
            while True:
                send("ready")
                message = pickle.load(requests)
                is_prompt = isinstance(message, Request) and message.prompt
                serve_one(message, caller)
        finally:
            os._exit(0)  # without waiting for any thread that the student's code has left

    watchdog = Watchdog(send)
    caller = Caller(path, send, watchdog)
    watchdog.excuse_imports(os.path.dirname(path), os.path.dirname(top_folder(path)))
    sys.dont_write_bytecode = True
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))  # only now, so their queue.py cannot hide Python's
    Auditor(Reach(*json.loads(reach)), caller.recorder).install()
    gc.freeze()  # or the collector would go through all our own modules, again and again
    gc.enable()
    # Only a new thread can be given a stack of the same size on every system.
    usual = threading.stack_size(STACK)
    worker = threading.Thread(target=serve, daemon=True)
    worker.start()
    threading.stack_size(usual)
    caller.time_is_up(worker, watchdog.wait())
    os._exit(1)
