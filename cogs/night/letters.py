"""What a night posts by itself: a weekly night's card, and the podium."""

from bot.kit import HOUR, Host, LetterKind, Screen, Sql, cards, outbox, speaking
from cogs.night import podium, store, table, words
from cogs.night.night import KEPT, KIND, Night, Stage

CARD, PODIUM = "night card", "night podium"
STALE_PODIUM = 12 * HOUR
_URGENCY = 4
"""After the pets' reminders, and before a backlog of morning posts."""


async def queue(tx: Sql, kind: str, night: Night, now: int) -> None:
    late_at = night.latest_close if kind == CARD else night.closes_at + STALE_PODIUM
    where = night.guild_id, night.channel_id
    await outbox.put(tx, outbox.Letter(kind, night.id, now, late_at, *where, urgency=_URGENCY))


async def _write_card(host: Host, letter: outbox.Letter) -> outbox.Draft:
    """`/night` in that channel may have shown the card meanwhile."""
    night, card = await store.get(host.db, letter.subject), await cards.get(host.db, KIND, letter.subject)
    if not (night and card) or card.message_id or not night.takes_tries(host.clock.now()):
        return outbox.Draft()
    return outbox.Draft(await cards.screen(host, card))


async def _settle_card(tx: Sql, receipt: outbox.Receipt) -> None:
    if receipt.fate is outbox.Fate.ARRIVED:
        await cards.locate(tx, KIND, receipt.letter.subject, receipt.message_id, "", receipt.at)
    elif receipt.fate is outbox.Fate.REFUSED and (night := await store.get(tx, receipt.letter.subject)):
        await store.lapse_weekly(tx, night)
        over = night._replace(closes_at=receipt.at, stage=Stage.OVER, due_at=receipt.at + KEPT)
        await store.change(tx, night, over)


async def _write_podium(host: Host, letter: outbox.Letter) -> outbox.Draft:
    night, card = await store.get(host.db, letter.subject), await cards.get(host.db, KIND, letter.subject)
    if not (night and card and table.winners((play := await store.play_of(host.db, night)).standings)):
        return outbox.Draft()
    with speaking(card.language):
        parts = await podium.parts(host, play)
        return outbox.Draft(Screen(*parts, [words.place_button(night.id)], colour=words.COLOUR))


async def _settle_podium(tx: Sql, receipt: outbox.Receipt) -> None:
    """If it was not posted, the card shows it."""
    if night := await store.get(tx, receipt.letter.subject):
        stage = Stage.PODIUM_POSTED if receipt.fate is outbox.Fate.ARRIVED else Stage.OVER
        await store.change(tx, night, night._replace(stage=stage))
        if stage == Stage.OVER:
            await cards.touch(tx, KIND, night.id, receipt.at)


KINDS = {CARD: LetterKind(_write_card, _settle_card), PODIUM: LetterKind(_write_podium, _settle_podium)}
