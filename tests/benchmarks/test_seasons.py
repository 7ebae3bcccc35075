"""The simulated season still plays, and its diary notices what it is there to count."""

import pytest

from benchmarks.seasons.__main__ import live
from benchmarks.seasons.diary import FRESH_FOR, Diary


@pytest.mark.sqlite
async def test_two_days_of_a_late_member_bring_rounds_a_stamp_and_a_postcard(tmp_path, errors):
    diary = (await live(["weekdays"], 2, 1, tmp_path / "pepita.db"))["weekdays"]
    assert diary.rounds == 4
    assert diary.found == {"up": 1}
    assert {"stamp", "postcard"} <= {kind for kind, _ in diary.firsts}
    assert diary.lines > 2


def test_a_line_is_a_repeat_for_five_days():
    diary = Diary()
    for day, now in enumerate((0, FRESH_FOR, 2 * FRESH_FOR - 1)):
        diary.begin(day, now)
        diary.hear("## Mochi\n> -# What a day.")
    assert diary.repeats == ["day 3: What a day."]
