"""Opens a night: its five deals and its card."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from random import Random

from bot.kit import (
    SECOND,
    Answer,
    AnyRules,
    Ask,
    Host,
    Refused,
    Sql,
    cards,
    check_channel,
    deals,
    players,
    tr,
)
from cogs.night import sheet, store
from cogs.night.night import (
    DEALS,
    JOB,
    KIND,
    LAST_START,
    MOST_BY_ONE_PERSON,
    MOST_IN_A_SERVER,
    Night,
    Stage,
    deal_number,
)

CARD_LOST = 30 * SECOND
"""A card with no message after this long never reached Discord."""


async def games_for(host: Host, guild_id: int) -> list[AnyRules]:
    return [scene.rules for scene in (await host.games_on(guild_id)).values() if deals.can_deal(scene.rules)]


def lineup(games: Sequence[AnyRules], rng: Random) -> list[tuple[str, str]]:
    """Each game in its best variant. One that has to come again does so in another, if it has one."""
    shuffled, turns = rng.sample(games, len(games)), []
    for rules in shuffled:
        best, *others = deals.variants_of(rules)
        variants = [best, *rng.sample(others, len(others))]
        turns.append([(rules.key, variants[turn % len(variants)]) for turn in range(DEALS)])
    in_turn = [deal for turn in zip(*turns, strict=True) for deal in turn]
    return [*dict.fromkeys(in_turn), *in_turn][:DEALS]  # None comes twice while another is left.


def new_night(guild_id: int, channel_id: int, length: int, now: int, command_id: int = 0) -> Night:
    """A night with no `command_id` is a weekly one."""
    weekly = int(not command_id)
    # Seven bytes leave room to number its deals after it.
    number = int.from_bytes(blake2b(f"{channel_id} {command_id or now}".encode(), digest_size=7).digest())
    closes_at, stage = now + length, Stage.OPEN.value
    return Night(number, guild_id, channel_id, now, length, closes_at, weekly, stage, closes_at + LAST_START)


async def add(tx: Sql, night: Night, games: Sequence[AnyRules], language: str) -> bool:
    """False if its channel has one already."""
    if not await store.add(tx, night):
        return False
    for index, (game, variant) in enumerate(lineup(games, Random(secrets.randbits(63)))):
        # A deal's closing time is fixed, so it gets the latest possible. Starting a try checks the night's.
        await deals.offer(tx, KIND, deal_number(night.id, index), game, variant, night.latest_close)
    card = cards.Card(KIND, night.id, night.guild_id, night.channel_id, language, night.closes_at)
    await cards.add(tx, card, night.opened_at)
    return True


async def open_here(ask: Ask, length: int) -> Answer:
    """If the channel has a night already, shows the person their place in it."""
    host = ask.host
    if ask.in_bot_dm:
        raise Refused(tr("A game night needs company, and nobody can join here. Open it in a server."))
    await check_channel(ask)
    games, language = await games_for(host, ask.guild_id), await ask.shared_language()
    night = new_night(ask.guild_id, ask.channel_id, length, ask.at, ask.id)
    async with host.db.transaction() as tx:
        await players.lock(tx, ask.player.id)
        others = await store.on_around(tx, ask.guild_id, ask.channel_id)
        is_new = not any(other.channel_id == ask.channel_id for other in others)
        if is_new:
            await _check_room(tx, ask, games, others)
            is_new = await add(tx, night, games, language)
        if is_new:
            await store.add_opener(tx, night.id, ask.player.id)
        else:  # Discord can deliver a command again, even once its night is over.
            again = await store.get(tx, night.id)
            night = again or (await store.on_around(tx, ask.guild_id, ask.channel_id))[0]
    host.scheduler.wake(JOB, night.due_at)
    card = await cards.get(host.db, KIND, night.id)
    if card and (is_new or _is_lost(card, night, ask.at)):
        return await cards.reply(ask, card, undo=(lambda tx: _withdraw(tx, night)) if is_new else None)
    return await sheet.show(ask, await store.play_of(host.db, night), tr("A night is on here already."))


async def _withdraw(tx: Sql, night: Night) -> None:
    await store.delete(tx, night.id)
    await store.forget_opener(tx, night.id)
    for index in range(DEALS):
        await deals.withdraw(tx, KIND, deal_number(night.id, index))


def _is_lost(card: cards.Card, night: Night, now: int) -> bool:
    return not card.message_id and night.stage == Stage.OPEN and now > night.opened_at + CARD_LOST


async def _check_room(tx: Sql, ask: Ask, games: Sequence[AnyRules], others: Sequence[Night]) -> None:
    cards.check_public(ask)
    if not games:
        raise Refused(tr("None of the games that are on here can be part of a game night."))
    if len(others) >= MOST_IN_A_SERVER:
        raise Refused(
            tr(
                "A server can have {most} game nights at once. Join one in {channels}.",
                most=MOST_IN_A_SERVER,
                channels=", ".join(dict.fromkeys(f"<#{other.channel_id}>" for other in others)),
            )
        )
    if await store.opened_by(tx, ask.player.id) >= MOST_BY_ONE_PERSON:
        raise Refused(
            tr(
                "You have opened {most} game nights that are still on. Wait for one of them to end.",
                most=MOST_BY_ONE_PERSON,
            )
        )
