from datetime import datetime

import pytest

from bot.engine import dates


def at(moment):
    return int(datetime.fromisoformat(moment).timestamp() * 1000)


@pytest.mark.parametrize(
    ("zone", "moment", "daytime"),
    [
        ("UTC+05:45", "2027-01-05T08:59:59.5+05:45", "2027-01-05T09:00+05:45"),
        ("UTC+05:45", "2027-01-05T09:00:00.5+05:45", "2027-01-05T09:00:00.5+05:45"),
        ("", "2027-12-31T21:59Z", "2027-12-31T21:59Z"),
        ("", "2027-12-31T22:00Z", "2028-01-01T09:00Z"),
        ("Europe/Madrid", "2027-03-27T23:00+01:00", "2027-03-28T09:00+02:00"),
        ("Europe/Madrid", "2027-10-31T02:30+02:00", "2027-10-31T09:00+01:00"),
    ],
)
def test_the_night_ends_at_nine_on_their_own_clock(zone, moment, daytime):
    assert dates.next_daytime(zone, at(moment)) == at(daytime)
