"""Making millions of objects quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

NEVER = 2**30
SELDOM = 2_000_000  # new objects between collections


@contextmanager
def collector_paused() -> Iterator[None]:
    """Stop the garbage collector from inspecting a million new objects over and over."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Nearly as quick as a pause, and safe around a user's program, which may make any garbage."""
    usual = gc.get_threshold()[0]
    gc.set_threshold(SELDOM)
    try:
        yield
    finally:
        if usual != SELDOM:  # or else another call is under way, and will put it back
            gc.set_threshold(usual)


@contextmanager
def collecting_only_the_young() -> Iterator[None]:
    """For objects that will last. After a pause the collector would inspect them all at once,
    which takes twice as long as inspecting each while it is still in the processor's cache.
    """
    young, older, oldest = gc.get_threshold()
    gc.set_threshold(young, NEVER, NEVER)
    try:
        yield
    finally:
        if older != NEVER:  # or else another call is under way, and will put them back
            gc.set_threshold(gc.get_threshold()[0], older, oldest)
