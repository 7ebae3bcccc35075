"""A card is a shared message that the host keeps up to date for days. `Cog.cards` draws it."""

from collections.abc import Awaitable, Callable
from copy import copy
from dataclasses import replace

from bot.engine.contract import Refused
from bot.host.cog import Ask, Host
from bot.host.permissions import TO_POST, Permission, forces_private
from bot.language import speaking, tr, tr_later
from bot.store import cards
from bot.store.cards import Card, add, get, locate, touch
from bot.store.database import Sql
from bot.ui.screen import Answer, Notice, Picture, Reply, Screen, Section, Update

__all__ = [
    "Card",
    "add",
    "can_post_beside",
    "check_public",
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
_ONLY_PRIVATE = tr_later(
    "Nobody else can see my replies to you here, so I haven't opened it. A manager can add me to this"
    " server, or allow you **Use External Apps** and **Send Messages**."
)


def check_public(ask: Ask) -> None:
    """Raises Refused where Discord is known to make the bot's replies private."""
    if forces_private(ask.event):
        raise Refused(str(_ONLY_PRIVATE))


def can_post_beside(card: Card) -> bool:
    """Whether the bot may post in the card's channel, going by the latest press."""
    return not card.lacks & sum(TO_POST)


async def for_reply(ask: Ask, kind: str, number: int, closes_at: int) -> Card:
    """Makes a card for a reply to `ask`. `add` it in the transaction that stores its subject."""
    check_public(ask)
    await ask.need_public()
    return Card(kind, number, ask.guild_id, ask.channel_id, await ask.shared_language(), closes_at)


async def screen(host: Host, card: Card) -> Screen:
    draw = next(cog.cards[card.kind] for cog in host.cogs if card.kind in cog.cards)
    with speaking(card.language):
        return _within_permissions(await draw(host, card.number), card)


def _within_permissions(drawn: Screen, card: Card) -> Screen:
    shown, parts = copy(drawn), drawn.parts
    if card.lacks & Permission.VIEW:
        at = next((index for index, part in enumerate(parts) if isinstance(part, list)), len(parts))
        shown.parts = [*parts[:at], f"-# {tr('Press a button to update this card.')}", *parts[at:]]
    elif card.lacks & Permission.ATTACH:  # Also in a reply, or its picture would come and go.
        shown.parts = [
            part.text if isinstance(part, Section) and isinstance(part.beside, Picture) else part
            for part in parts
            if not isinstance(part, Picture)
        ] or parts
    return shown


async def reply(
    ask: Ask, card: Card, first: Screen | None = None, undo: Callable[[Sql], Awaitable[None]] | None = None
) -> Reply:
    """Answers with a new card. `first` replaces its first screen, for example to add a ping.

    If Discord makes it private, the person is told why instead, and `undo` deletes the card's subject.
    """
    host, card = ask.host, card._replace(lacks=int(ask.lacks()))

    async def withdraw() -> None:
        async with host.db.transaction() as tx:
            if undo and await cards.remove_unshown(tx, card):
                await undo(tx)

    if why := await host.quiet.claim(ask.cause):
        await withdraw()
        raise Refused(why)
    with speaking(card.language):
        shown = _within_permissions(first, card) if first else await screen(host, card)

    async def delivered(token: str, _: int) -> Screen | None:
        sent = await host.message_of(token)
        if sent.private:
            await withdraw()
            return type(shown)(str(_ONLY_PRIVATE))
        await cards.locate(host.db, card.kind, card.number, sent.id, token, ask.at, card.lacks)
        host.scheduler.wake(JOB, card.closes_at)
        return None

    return Reply(shown, delivered=delivered)


async def post(host: Host, card: Card, nonce: str) -> None:
    """Posts a new card from a job. Raises if Discord refuses it."""
    message_id = await host.post(card.channel_id, await screen(host, card), nonce)
    await cards.locate(host.db, card.kind, card.number, message_id, "", host.clock.now())
    host.scheduler.wake(JOB, card.closes_at)


async def pressed(ask: Ask, kind: str, number: int, answer: Answer = None) -> Answer:
    """Wraps the answer to a press. If the press was on the card, the card is redrawn first.

    Where the bot cannot see the channel, the token of such a press is its only way to edit the card.
    """
    card = await get(ask.host.db, kind, number)
    is_on_it = card and card.message_id in (0, ask.message_id) and card.channel_id == ask.channel_id
    if not (card and is_on_it) or ask.on_private_message or not isinstance(answer, Reply | None):
        return answer
    card = card._replace(lacks=int(ask.lacks()))
    current = await screen(ask.host, card)
    if isinstance(current, Notice) and not ask.on_notice:  # Another message that has one of its buttons.
        return answer
    await cards.locate(ask.host.db, kind, number, ask.message_id, ask.message_token, ask.at, card.lacks)
    if answer is None:
        return Update(current)
    return replace(answer, after=Update(current))


async def redraw(host: Host, kind: str, number: int) -> None:
    """Schedules a redraw. Inside a transaction, call `touch` instead."""
    await touch(host.db, kind, number, host.clock.now())
    host.scheduler.wake(JOB, host.clock.now())
