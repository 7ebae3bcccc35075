"""The rounds of a night: opening them, their screens, and their results."""

from bot.kit import (
    Answer,
    Ask,
    Button,
    Erasing,
    Refused,
    Remark,
    Round,
    RoundEnded,
    Row,
    SharedDeal,
    Sql,
    Style,
    boards,
    cards,
    deals,
    dotted,
    open_try,
    tr,
    tr_later,
)
from cogs.night import sheet, store, words
from cogs.night.night import DEALS, KIND, night_and_index
from cogs.night.store import Play
from cogs.night.table import Result

PLACED, TOO_LATE = "night place", "night late"


class NightDeal(SharedDeal):
    title, badge, frame = words.TITLE, tr_later("🌙 Night"), "night/frame"

    async def claim(self, tx: Sql, round: Round) -> None:
        night = await store.get(tx, _which(round)[0])
        if night is None or not night.takes_tries(round.saved_at):
            raise Refused(tr("The time for this one is up."))
        await super().claim(tx, round)

    def occasion(self, round: Round) -> str:
        return tr("Deal {number} of {all}", number=_which(round)[1] + 1, all=DEALS)

    def invitation(self, round: Round) -> str:
        return tr("🌙 Everybody gets this deal. You have **one try**, from the moment you press Start.")

    def after_result(self, round: Round) -> Row:
        night_id, index = _which(round)
        if index == DEALS - 1:
            return [Button(f"night:place:{night_id}", tr("My place"), style=Style.GREEN)]
        return [words.play_button(night_id, tr("Next deal")), words.place_button(night_id)]

    def after_closing(self, round: Round) -> Row:
        return [words.play_button(_which(round)[0], tr("Play"))]


def _which(round: Round) -> tuple[int, int]:
    assert round.origin
    return night_and_index(round.origin.number)


async def play_next(ask: Ask, play: Play) -> Answer:
    """From a private screen it goes on in place, so that five deals take one message."""
    for deal in await sheet.deals_left(ask, play):
        if answer := await open_try(ask, deal, in_place=ask.on_private_message):
            return answer
    is_open = play.night.takes_tries(ask.host.clock.now())
    return await sheet.show(ask, play, tr("You have no deal left to play.") if is_open else "")


async def on_round_ended(tx: Sql, ended: RoundEnded) -> Remark | None:
    origin = ended.round.origin
    if not (origin and origin.kind == KIND and (deal := await deals.get(tx, KIND, origin.number))):
        return None
    await cards.touch(tx, KIND, _which(ended.round)[0], ended.at)
    if ended.round.void and not ended.round.note:  # A moderator would have left a note.
        return Remark(TOO_LATE)
    own = (each for each in await deals.table(tx, deal) if each.user_id == ended.user_id and each.score > 0)
    return Remark(PLACED, str(next((each.place for each in own), 0)))


def placed(value: str) -> str:
    if not (place := int(value)):
        return tr("🌙 No points from this deal")
    return dotted(tr("🌙 #{place} so far", place=place), words.points(Result(0, place).points))


def too_late(value: str) -> str:
    return tr("🌙 The night ended before this try did.")


async def redraw_cards(tx: Sql, event: Erasing | boards.Wiping) -> None:
    """Takes the person's name off every card that can still be edited."""
    for number in sorted(await deals.tries_of(tx, KIND, event.user_id)):
        await cards.touch(tx, KIND, night_and_index(number)[0], event.at)


async def on_wiping(tx: Sql, wiping: boards.Wiping) -> None:
    if wiping.user_id:
        await store.remove_trophies(tx, wiping.guild_id, wiping.user_id)
        await redraw_cards(tx, wiping)
