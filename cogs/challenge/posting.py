"""A new challenge: which game, the limits, and the card's first showing."""

import secrets
from typing import Any

import discord
from discord import app_commands

from bot.kit import (
    Answer,
    AnyScene,
    Ask,
    Button,
    Host,
    Leaderboard,
    Player,
    Refused,
    Round,
    Sql,
    boards,
    cards,
    check_channel,
    check_friend,
    deals,
    language,
    leaderboards,
    note,
    plain,
    players,
    relative,
    slash,
    speaking,
    tr,
    tr_later,
)
from cogs.challenge import card, duel, ping_limits, store
from cogs.challenge.store import KIND, OPEN_FOR, Challenge

MOST_EACH, MOST_IN_A_CHANNEL = 5, 20
"""Limits on open challenges."""
_RETURNED = tr_later("The return match has been posted already.")


# "Thinking…" is private, so that a slow card comes as a follow-up. As an edit, it would ping nobody.
@slash(
    "challenge",
    "Post a fresh deal that anybody can try once, for 48 hours",
    private=True,
    game="Which game (a surprise, unless you say)",
    user="A friend to name, who is pinged once",
)
async def command(ask: Ask, game: str = "", user: discord.User | None = None) -> Answer:
    await _check_place(ask)
    if user:
        check_friend(ask, user)
    return await _post(ask, *await _choose(ask, game), user.id if user else None)


@command.autocomplete("game")
async def _suggest(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    offers = await _offers(interaction.client.host, interaction.guild_id or 0)
    with speaking(language.of_locale(str(interaction.locale))):
        found = leaderboards.shortlist(leaderboards.matching(offers, typed))
        return [app_commands.Choice(name=str(board.title), value=board.name) for board in found]


def result_button(scene: AnyScene, round: Round) -> Button | None:
    variant = scene.rules.variant(round.options)
    return card.again_button(round.game, variant) if variant and deals.can_deal(scene.rules) else None


async def again(ask: Ask, game: str, variant: str) -> Answer:
    await _check_offer(ask, game, variant)
    return await _post(ask, game, variant, None)


async def return_match(ask: Ask, deal: deals.Deal) -> Answer:
    """Allowed once for each challenge, after both have played, so nobody can keep a series going alone."""
    standing = await duel.of(ask.host.db, deal)
    if not (standing.is_decided and (other_id := standing.people.other_than(ask.player.id))):
        raise Refused(tr("A return match is for the two in this challenge. `/challenge` starts your own."))
    if number := await store.return_match_of(ask.host.db, deal.number):
        return note(str(_RETURNED), card.take_button(number))
    await _check_offer(ask, deal.game, deal.variant)
    return await _post(ask, deal.game, deal.variant, other_id, follows=deal.number)


async def _check_offer(ask: Ask, game: str, variant: str) -> None:
    await _check_place(ask)
    if (game, variant) not in (await _offers(ask.host, ask.guild_id)).values():
        raise Refused(tr("That game can't be a challenge here. `/challenge` offers the ones that can."))


async def _offers(host: Host, guild_id: int) -> dict[Leaderboard, tuple[str, str]]:
    """The game and variant for each leaderboard, which supplies the title. Shared variants come first."""
    games = [scene.rules for scene in (await host.games_on(guild_id)).values() if deals.can_deal(scene.rules)]
    return {
        host.leaderboards[boards.of_variant(rules, variant)]: (rules.key, variant)
        for rules in games
        for variant in (*deals.variants_of(rules), *rules.variants)
    }


async def _choose(ask: Ask, typed: str) -> tuple[str, str]:
    offers = await _offers(ask.host, ask.guild_id)
    if not offers:
        raise Refused(tr("No game here can be a challenge."))
    if not typed.strip():
        game = secrets.choice(sorted({game for game, _ in offers.values()}))
        return game, deals.variants_of(ask.host.scenes[game].rules)[0]
    for board in leaderboards.matching(offers, typed) if any(map(str.isalnum, typed)) else ():
        return offers[board]
    raise Refused(
        tr(
            "No game called “{typed}” can be a challenge here. Pick one from the list as you type.",
            typed=plain(typed[:60]),
        )
    )


async def _check_place(ask: Ask) -> None:
    if ask.in_bot_dm:
        raise Refused(
            tr(
                "Only you can see this DM, so nobody could take it on."
                " Use `/challenge` in a server or a chat."
            )
        )
    await check_channel(ask)


async def _post(
    ask: Ask, game: str, variant: str, friend_id: int | None, follows: int | None = None
) -> Answer:
    challenge, quiet = Challenge(ask.id, ask.guild_id, ask.channel_id, ask.at + OPEN_FOR), ""
    posted = await cards.for_reply(ask, KIND, challenge.number, challenge.closes_at)
    async with ask.host.db.transaction() as tx:
        for user_id in sorted({ask.player.id, friend_id or ask.player.id}):
            await (players.lock_without_storing if user_id == friend_id else players.lock)(tx, user_id)
        if follows and await store.return_match_of(tx, follows):  # Both pressed at once.
            raise Refused(str(_RETURNED))
        await _check_room(tx, ask)
        await deals.offer(tx, KIND, challenge.number, game, variant, challenge.closes_at)
        await cards.add(tx, posted, ask.at)
        await store.add(tx, challenge, ask.parent_channel_id, ask.player, follows)
        if friend_id:
            quiet = await ping_limits.reason_not_to(tx, ask.player.id, friend_id, ask.at)
            await store.add_part(tx, challenge, store.FRIEND, Player(friend_id, ""), pinged=not quiet)
    with speaking(posted.language):
        first = await card.draw(ask.host, challenge.number, None if quiet else friend_id, quiet)
    return await cards.reply(ask, posted, first, undo=lambda tx: store.withdraw(tx, challenge.number))


async def _check_room(tx: Sql, ask: Ask) -> None:
    if len(own := await store.closings_of(tx, ask.player.id, ask.at)) >= MOST_EACH:
        raise Refused(
            tr(
                "You have {most} challenges open, which is the limit. The first closes {when}.",
                most=MOST_EACH,
                when=relative(min(own)),
            )
        )
    if len(here := await store.open_in(tx, ask.guild_id, ask.channel_id, ask.at)) >= MOST_IN_A_CHANNEL:
        raise Refused(
            tr(
                "This channel has {most} challenges open, which is the limit. The first closes {when}.",
                most=MOST_IN_A_CHANNEL,
                when=relative(here[0].closes_at),
            )
        )
