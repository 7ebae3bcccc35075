"""A try at a challenge: how it looks, and what its end does to the card and the tallies."""

from bot.kit import (
    Milestone,
    Remark,
    Round,
    RoundEnded,
    Row,
    SharedDeal,
    Sql,
    Style,
    announce,
    cards,
    deals,
    lines,
    tr,
    tr_later,
)
from cogs.challenge import card, duel, news, store, tallies
from cogs.challenge.store import KIND

_LEVEL = "level"


class ChallengeTry(SharedDeal):
    title = badge = tr_later("⚔️ Challenge")
    frame = "challenge/frame"

    def invitation(self, round: Round) -> str:
        pace = round.origin and round.origin.pace
        return lines(
            tr("You have **one try**, from the moment you press Start."),
            tr("👻 The best run so far scored **{score}**, and plays beside you.", score=pace.score)
            if pace
            else tr("👻 Nobody has scored yet, so you set the pace."),
        )

    def after_result(self, round: Round) -> Row:
        return [card.table_button(_number_of(round), Style.GREEN)]

    def after_closing(self, round: Round) -> Row:
        return [card.take_button(_number_of(round))]


def _number_of(round: Round) -> int:
    """0 for any other round."""
    return round.origin.number if round.origin and round.origin.kind == KIND else 0


async def record(tx: Sql, ended: RoundEnded) -> Remark | None:
    if not (number := _number_of(ended.round)) or not (deal := await deals.get(tx, KIND, number)):
        return None
    # First, since it locks the card's row: of two tries that end together, the later sees the earlier.
    await cards.touch(tx, KIND, number, ended.at)
    if ended.round.void:
        return None
    table = await deals.table(tx, deal)
    people = await store.people(tx, number)
    if people.challenger:
        await tallies.count(tx, ended.guild_id, table, people.challenger.id, ended.user_id)
    await news.note(tx, ended, deal, duel.of_table(people, table))
    if ended.counts:
        where = {"user_id": ended.user_id, "guild_id": ended.guild_id, "at": ended.at}
        await announce(tx, Milestone(**where, what="challenges", count=1))
    own = next(each for each in table if each.user_id == ended.user_id)
    shares_lead = own.place == 1 and sum(each.place == 1 for each in table) > 1
    return Remark(KIND, _LEVEL if shares_lead else f"{own.place} {len(table)}") if own.score > 0 else None


def standing(value: str) -> str:
    if value == _LEVEL:
        return "⚔️ " + tr("Level with the leader.")
    place, players = value.split()
    if players == "1":
        return tr("⚔️ You set the pace!")
    if place == "1":
        return tr("⚔️ You take the lead!")
    return tr("⚔️ Place {place} of {players} so far", place=place, players=players)
