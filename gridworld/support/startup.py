"""What has to happen before the package imports anything else."""

import os
import sys

# `python -m gridworld` looks in the current folder first, where a student's own heapq.py or
# random.py would hide Python's. Looking there last is enough.
if sys.argv[:1] == ["-m"] and "gridworld" in sys.orig_argv and sys.path[0] == os.getcwd():
    sys.path.append(sys.path.pop(0))
