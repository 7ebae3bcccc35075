"""What counts towards a stamp."""

from bot.kit import HeartsEarned, Milestone, PetCared, Remark, RoundEnded, Skill, Sql, boards, dates, days
from cogs.stamps import catalogue, past, store
from cogs.stamps.book import Book

REMARK = "stamps"
_COUNTS_AS = {"visits": catalogue.PLAYDATES}


async def round_ended(tx: Sql, ended: RoundEnded) -> Remark | None:
    """The remark lists every stamp earned in this commit, including one for a daily streak."""
    async with store.changing(tx, ended.user_id, ended.at) as book:
        if not ended.counts:
            return None
        if (board := boards.name_of(ended.rules, ended.round.options)) and not _gave_up(ended):
            _count_round(book, ended, board)
            await _count_day(tx, book, ended)
        book.stick_in(ended.at)
        told = [key for key in catalogue.STAMPS if key in book.new and book.earned[key] == ended.at]
        if len(ended.round.people) == 1:  # In company the result may have no room, so they stay new.
            book.new.difference_update(told)
    return Remark(REMARK, " ".join(told)) if told else None


def _gave_up(ended: RoundEnded) -> bool:
    return ended.walked_out and ended.finish.score <= 0


def _count_round(book: Book, ended: RoundEnded, board: str) -> None:
    book.add_one(catalogue.ROUNDS)
    book.reach(board, ended.finish.score)
    if ended.finish.won:
        book.games_won.add(ended.round.game)
    rival, outcome = ended.round.rival, ended.rules.outcome(ended.round.state)
    outright = outcome is not None and not outcome.finishes[-1].won
    if rival and rival.skill == Skill.FIERCE and outright and (ended.award.hearts or ended.award.capped):
        book.reach(catalogue.TESLA, 1)


async def _count_day(tx: Sql, book: Book, ended: RoundEnded) -> None:
    if ended.at < book.day_ends_at:
        return
    zone = await days.zone_of(tx, ended.user_id, ended.guild_id)
    if (day := dates.day_at(zone, ended.at)) > book.last_day:  # A change of zone can bring a date back.
        book.last_day = day
        book.add_one(catalogue.DAYS)
    book.day_ends_at = dates.end_of(zone, book.last_day)


async def hearts_earned(tx: Sql, earned: HeartsEarned) -> None:
    if earned.key.startswith(past.CARE_KEY):
        async with store.changing(tx, earned.user_id, earned.at) as book:
            book.add_one(catalogue.CARE)


async def pet_cared(tx: Sql, cared: PetCared) -> None:
    async with store.changing(tx, cared.user_id, cared.at) as book:
        book.reach(catalogue.CARED, 1)


async def milestone(tx: Sql, reached: Milestone) -> None:
    if (tally := _COUNTS_AS.get(reached.what, reached.what)) in catalogue.TALLIES:
        async with store.changing(tx, reached.user_id, reached.at) as book:
            book.reach(tally, reached.count)
