"""A card is a shared message that the host keeps up to date for days. `Cog.cards` draws it."""

from dataclasses import replace

from bot.host.cog import Ask, Host
from bot.language import speaking
from bot.store import cards
from bot.store.cards import Card, add, get, locate, touch
from bot.ui.screen import Answer, Notice, Reply, Screen, Update

__all__ = [
    "Card",
    "add",
    "for_reply",
    "get",
    "locate",
    "post",
    "pressed",
    "redraw",
    "reply",
    "screen",
    "touch",
]

JOB = "cards"


async def for_reply(ask: Ask, kind: str, number: int, closes_at: int) -> Card:
    """The card of a new message where this person is. `add` it in the transaction that makes its subject."""
    return Card(kind, number, ask.guild_id, ask.channel_id, await ask.shared_language(), closes_at)


async def screen(host: Host, card: Card) -> Screen:
    draw = next(cog.cards[card.kind] for cog in host.cogs if card.kind in cog.cards)
    with speaking(card.language):
        return await draw(host, card.number)


async def reply(ask: Ask, card: Card, first: Screen | None = None) -> Reply:
    """Shows a new card. `first` is for a first showing that differs, such as by a ping."""
    host = ask.host

    async def delivered(token: str, message_id: int) -> None:
        message_id = message_id or await host.message_of(token)
        await cards.locate(host.db, card.kind, card.number, message_id, token, ask.at)
        host.scheduler.wake(JOB, card.closes_at)

    return Reply(first or await screen(host, card), delivered=delivered)


async def post(host: Host, card: Card, nonce: str) -> None:
    """The same for a job. It raises ApiError."""
    message_id = await host.post(card.channel_id, await screen(host, card), nonce)
    await cards.locate(host.db, card.kind, card.number, message_id, "", host.clock.now())
    host.scheduler.wake(JOB, card.closes_at)


async def pressed(ask: Ask, kind: str, number: int, answer: Answer = None) -> Answer:
    """For a press that may be on the card: brings it up to date, and then gives a Reply, if any.

    Where the bot is only user-installed, the token of such a press is its only way to edit the card.
    """
    card = await get(ask.host.db, kind, number)
    is_on_it = card and card.message_id in (0, ask.message_id) and card.channel_id == ask.channel_id
    if not (card and is_on_it) or ask.on_private_message or not isinstance(answer, Reply | None):
        return answer
    current = await screen(ask.host, card)
    if isinstance(current, Notice) and not ask.on_notice:  # Another message that has one of its buttons.
        return answer
    await cards.locate(ask.host.db, kind, number, ask.message_id, f"{ask.token}/messages/@original", ask.at)
    if answer is None:
        return Update(current)
    return replace(answer, after=Update(current))


async def redraw(host: Host, kind: str, number: int) -> None:
    """Soon. A listener calls `touch` instead."""
    await touch(host.db, kind, number, host.clock.now())
    host.scheduler.wake(JOB, host.clock.now())
