"""The stamps themselves, with no bot."""

from itertools import accumulate

from bot.paint.encode import STILL_BYTES
from cogs.stamps import picture, screens
from cogs.stamps.book import Book
from cogs.stamps.catalogue import CARE, DAYS, PAGES, ROUNDS, STAMPS, STREAK


def test_five_rounds_and_good_care_earn_a_stamp_in_every_week_even_with_no_streak():
    book = Book()
    for day in range(90):
        for tally in (*[ROUNDS] * 5, DAYS, CARE):
            book.add_one(tally)
        book.stick_in(day)
    assert {day // 7 for day in book.earned.values()} == set(range(13))


def test_beginning_a_streak_again_never_pays_as_well_as_keeping_it():
    paying = [stamp for stamp in STAMPS.values() if stamp.hearts]
    assert {stamp.tally for stamp in paying} == {STREAK}
    totals = accumulate(stamp.hearts for stamp in paying)
    by_the_day = [total / stamp.goal for total, stamp in zip(totals, paying, strict=True)]
    assert by_the_day == sorted(by_the_day)


def test_the_nearest_are_the_next_of_each_tally():
    book = Book(tallies={ROUNDS: 149, STREAK: 6, DAYS: 2, "maze/classic": 999})
    book.stick_in(1)
    assert [stamp.key for stamp in book.nearest(3)] == ["rounds-150", "streak-7", "days-25"]


def test_a_full_book_has_none_left_to_come_near():
    assert Book(earned=dict.fromkeys(STAMPS, 1)).nearest(2) == []


def test_several_stamps_are_each_named():
    assert screens.remark("rounds-1") == "📮 Stamp: **Welcome in**"
    assert screens.remark("rounds-50 streak-7") == "📮 Stamp: **Warmed up**\n📮 Stamp: **Candle** · ❤️ +3"


def test_every_stamp_has_its_own_drawing_and_every_page_is_within_its_budget():
    assert len({stamp.art for stamp in STAMPS.values()}) == sum(len(page.stamps) for page in PAGES) == 36
    for number, page in enumerate(PAGES):
        keys, none = frozenset(stamp.key for stamp in page.stamps), frozenset()
        drawn = {picture.draw(number, *state) for state in ((none, none), (keys, none), (keys, keys))}
        assert len(drawn) == 3
        assert max(map(len, drawn)) <= STILL_BYTES
