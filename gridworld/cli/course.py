from argparse import Namespace

from .outcome import Outcome


def exercises(arguments: Namespace) -> Outcome:
    raise NotImplementedError


def check(arguments: Namespace) -> Outcome:
    raise NotImplementedError


def grade(arguments: Namespace) -> Outcome:
    raise NotImplementedError
