"""When work was due, and how late an attempt is."""

from __future__ import annotations

import math
import re
from datetime import datetime, timedelta, timezone, tzinfo

from gridworld.support.errors import MazeError

from .sites import Label

# Hours ahead of UTC. CST and IST are left out, since each is the name of several zones.
ZONES = {
    "Z": 0, "UTC": 0, "GMT": 0, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "SAST": 2,
    "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "SGT": 8,
    "HKT": 8, "JST": 9, "AWST": 8, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13,
}  # fmt: skip
TIME = re.compile(r"(\d{4}-\d\d-\d\d)(?:[ T](\d\d?:\d\d(?::\d\d)?))? *([A-Za-z+-].*)?")


class Deadline:
    """A time such as "2026-10-01 17:00 Europe/London". A date alone means the end of that day."""

    def __init__(self, text: str) -> None:
        found = TIME.fullmatch(text.strip())
        day, clock, self.zone = found.groups("") if found else ("", "", "")
        try:
            moment = datetime.fromisoformat(f"{day} {re.sub('^(?=.:)', '0', clock or '23:59:59')}")
        except ValueError:
            raise MazeError(f"{text!r} is not a time such as '2026-10-01 17:00'") from None
        self._moment = moment.replace(tzinfo=_zone_called(self.zone) if self.zone else None)

    def days_late(self, label: Label) -> int:
        """How many days had begun since the deadline when an attempt was made."""
        try:
            made = datetime.fromisoformat(label.attempt)
        except ValueError:  # the site does not say
            return 0
        made = made.replace(tzinfo=self._moment.tzinfo)
        if self.zone and self.knows_the_zone_of(label) and label.zone != made.tzname():
            made = made.replace(tzinfo=_zone_called(label.zone)).astimezone(made.tzinfo)
        return max(0, math.ceil((made - self._moment) / timedelta(days=1)))

    def knows_the_zone_of(self, label: Label) -> bool:
        """If not, an attempt's time is taken to be in the deadline's own zone."""
        return label.zone in ZONES or label.zone == self._moment.tzname()


def _zone_called(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo

    if name.upper() in ZONES:
        return timezone(timedelta(hours=ZONES[name.upper()]), name.upper())
    if found := re.fullmatch(r"(?:UTC|GMT)?([+-])([01]?\d)(?::?([0-5]\d))?", name):
        ahead = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(ahead if found[1] == "+" else -ahead)
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise MazeError(
            f"{name!r} is not a time zone that this computer knows. Give one such as +01:00, EDT "
            "or Europe/London. On Windows, that last kind needs: python -m pip install tzdata"
        ) from None
