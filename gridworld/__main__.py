"""`python -m gridworld` is the same as `gridworld`."""

import os
import sys

# `python -m` looks in the current folder first, where a student's own queue.py or random.py would
# hide Python's. Looking there last is enough to find a clone of gridworld.
if sys.path[0] in ("", os.getcwd()):
    sys.path.append(sys.path.pop(0))

from .cli import main

sys.exit(main())
