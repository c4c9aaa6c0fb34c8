"""Timing, and the table that every benchmark prints."""

import gc
import time


def best_of(job, repeats=3, before=None):
    """The least time that a job takes, in seconds."""
    times = []
    for _ in range(repeats):
        if before:
            before()
        gc.collect()
        began = time.perf_counter()
        kept = job()  # freeing the result is not part of the job
        times.append(time.perf_counter() - began)
        del kept
    return min(times)


def heading(title):
    print(f"\n### {title}\n\n| Job | Measured |\n|---|---|", flush=True)


def row(job, measured):
    print(f"| {job} | {measured} |", flush=True)


def faster(job, ours, theirs, peer):
    row(job, f"{ours:.2f} s, {theirs / ours:.1f}x as fast as {peer}")
