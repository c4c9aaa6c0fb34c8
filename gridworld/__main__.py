"""`python -m gridworld` is the same as `gridworld`."""

import sys

from .cli import main

sys.exit(main())
