"""Opens a round's start screen, where the server allows it."""

from collections.abc import Sequence
from typing import Any, Literal

import discord
from msgspec.structs import replace

from bot.engine.clock import MINUTE
from bot.engine.contract import Refused
from bot.engine.delivery import Delivery
from bot.engine.faults import optional
from bot.engine.rivals import fewest_people
from bot.engine.round import Origin, Player, Round
from bot.host import quiet
from bot.host.by_post import games, invitations
from bot.host.cog import Ask, Host
from bot.host.slash import Command, slash
from bot.language import tr
from bot.store import players, servers
from bot.ui.rounds import screens, sitting
from bot.ui.scene import AnyScene, Display, Scene
from bot.ui.screen import Answer, Reply, Screen, Update, note

Pace = Literal["live", "post"]
OLD_MESSAGE = 45 * MINUTE
"""Discord limits edits of messages over an hour old, so no round starts on one that is nearly that old."""


async def open_round(
    ask: Ask,
    scene: AnyScene,
    options: Any,
    display: Display | None = None,
    *,
    in_place: bool = False,
    origin: Origin | None = None,
    rivals: Sequence[Player] = (),
    friend: discord.User | None = None,
    pace: Pace | None = None,
) -> Answer:
    """Shows a game's start screen. It is all that a game's command has to call.

    Naming a `friend` keeps them a seat, and means by post unless `pace` says otherwise.
    """
    host, is_private = ask.host, bool(origin and origin.private)
    if not is_private:  # A private round disturbs no channel.
        await check_channel(ask)
    # A shared deal, such as the daily's, may use a game that is switched off.
    off = () if origin else await check_switched_on(ask, scene)
    by_post = scene.rules.by_post and (pace == "post" or bool(friend and not pace))
    if ask.in_bot_dm and (by_post or friend or fewest_people(scene.rules) > 1):
        why = tr("{game} needs company, and nobody can join here. Open it in a server.", game=scene.title)
        return await offering_a_game(ask, why, 1)
    invited = (invitations.guest(ask, friend),) if friend else ()
    post = await games.new_tempo(ask) if by_post else None
    if display:
        await players.set_display(host.db, ask.player.id, display)
    in_place = in_place and not is_old(ask) and (ask.on_private_message or not is_private)
    if not (in_place or is_private):
        await ask.need_public()
    if in_place:
        language = ask.message_language
    else:
        language = ask.language if is_private else await ask.shared_language()
    lobby = await new_lobby(ask, scene, options, off, language, in_place=in_place)
    seed = lobby.seed if origin is None or origin.seed is None else origin.seed
    seated = (*lobby.players, *rivals)
    round = await host.runner.open(
        replace(lobby, players=seated, origin=origin, seed=seed, invited=invited, by_post=post)
    )
    if in_place:  # A duplicate press returns the round that it first opened, maybe of another game.
        return Update(screen_for(ask, round))
    return await invitations.pinging(ask, round, in_new_message(ask, round))


async def new_lobby(
    ask: Ask,
    scene: AnyScene,
    options: Any,
    games_off: tuple[str, ...],
    language: str,
    *,
    in_place: bool,
    display: str | None = None,
) -> Round:
    """A lobby that seats the asker, not stored yet. `display` is their saved choice unless it is given."""
    if display is None:
        display = await players.display(ask.host.db, ask.player.id) or ""
    press = await with_figure(ask, scene)
    if ask.message_id and not in_place:  # This token edits the pressed message. The new one's comes later.
        press = replace(press, message_id=0, token="")
    delivery = Delivery(display=display, language=language, games_off=games_off)
    return ask.host.runner.lobby(scene.rules.key, options, press, delivery)


def in_new_message(ask: Ask, round: Round) -> Reply:
    """Shows a round in a message of its own. Its frames go there once that has arrived."""

    async def delivered(token: str, message_id: int) -> None:
        if round.by_post:  # Its token will expire, so later edits need the message's id.
            message_id = message_id or (await ask.host.message_of(token)).id
        if token != round.delivery.token or round.by_post:
            await ask.host.runner.move(round, replace(ask, token=token, message_id=message_id))

    return Reply(screen_for(ask, round), round.private, delivered)


def screen_for(ask: Ask, round: Round, moving: bool = False) -> Screen:
    host = ask.host
    return screens.screen_of(
        host.scenes[round.game], host.runner.masked(round), moving=moving, extras=host.extras
    )


def is_old(ask: Ask) -> bool:
    """Whether the pressed message is old. A snowflake's high bits are its time in milliseconds."""
    return (ask.id >> 22) - (ask.message_id >> 22) > OLD_MESSAGE


def plain_command(scene: AnyScene) -> Command:
    """The command of a game that has no options of its own. One that is `by_post` gets `user` and `pace`."""
    key, description = scene.rules.key, f"{scene.title}: {scene.tagline}"[:100]

    async def command(ask: Ask) -> Answer:
        return await play(ask, key)

    async def with_a_friend(ask: Ask, user: discord.User | None = None, pace: Pace | None = None) -> Answer:
        return await open_round(ask, scene, first_options(scene), friend=user, pace=pace)

    if not scene.rules.by_post:
        return slash(key, description)(command)
    # "Thinking…" is private, so that a slow invitation comes as a follow-up. An edit would ping nobody.
    return slash(
        key,
        description,
        private=True,
        user="A friend to invite, who is pinged once",
        pace="Live, or by post with two days a turn (by post if you name a friend)",
    )(with_a_friend)


def first_options(scene: AnyScene) -> Any:
    return next(iter(scene.rules.variants.values()))


async def check_channel(ask: Ask) -> None:
    """Refuses where the server allows no games."""
    if elsewhere := await quiet.why_no_games(ask.host.db, ask.cause):
        raise Refused(elsewhere)


async def check_switched_on(ask: Ask, scene: AnyScene) -> tuple[str, ...]:
    """Refuses a game that the server has switched off. Returns all the games that are off."""
    if scene.rules.key in (off := await servers.games_off(ask.host.db, ask.guild_id)):
        raise Refused(
            tr(
                "This server has switched {game} off. `/arcade` shows the games that are on.",
                game=scene.title,
            )
        )
    return tuple(off)


async def offering_a_game(ask: Ask, refusal: str, people: int) -> Reply:
    if other := sitting.game_for(people, ask.host.extras, await servers.games_off(ask.host.db, ask.guild_id)):
        return note(
            refusal, screens.play_button(other, tr("Play {game}", game=other.short_title or other.title))
        )
    return note(refusal)


async def switch_game(ask: Ask, round_id: int, scene: AnyScene) -> Round:
    """Moves a lobby's people to another game, in the same message."""
    await check_channel(ask)
    off = await check_switched_on(ask, scene)
    lobby = await new_lobby(ask, scene, first_options(scene), off, ask.message_language, in_place=True)
    switched = await ask.host.runner.switch_game(round_id, ask, lobby)
    ask.host.sound.hand_over(round_id, switched)
    return switched


async def play(ask: Ask, game: str, owner: str = "") -> Answer:
    scene = scene_of(ask, game)
    in_place = owner == str(ask.player.id) and not ask.on_private_message
    return await open_round(ask, scene, first_options(scene), in_place=in_place)


def scene_of(ask: Ask, game: str) -> AnyScene:
    if game not in ask.host.scenes:
        raise Refused(tr("That game isn't in this arcade any more. `/arcade` shows the ones that are."))
    return ask.host.scenes[game]


async def with_figure(ask: Ask, scene: AnyScene) -> Ask:
    """Adds the pet's figure to a press that takes a seat. The round keeps the figure, for its replay."""
    return replace(ask, player=await figured(ask.host, ask.player, scene))


async def figured(host: Host, player: Player, scene: AnyScene) -> Player:
    if type(scene).cast is Scene.cast:
        return player
    pet = await optional("A player's figure", host.companion(player.id))
    return replace(player, figure=(pet.species, pet.stage, pet.form, pet.hat or "")) if pet else player
