"""`python -m gridworld` is the same as `gridworld`."""

import sys

from gridworld.cli import main

sys.exit(main())
