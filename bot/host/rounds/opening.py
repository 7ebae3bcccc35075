"""Opens a round's start screen, where the server allows it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.engine.clock import MINUTE
from bot.engine.contract import Refused
from bot.engine.faults import optional
from bot.engine.rivals import has_rival
from bot.engine.round import Origin, Player, Round
from bot.host import quiet
from bot.host.cog import Ask
from bot.host.slash import Command, slash
from bot.language import tr
from bot.store import players, servers
from bot.ui.rounds import screens
from bot.ui.scene import AnyScene, Display, Scene
from bot.ui.screen import Answer, Reply, Screen, Update

OLD_MESSAGE = 45 * MINUTE
"""Discord limits the edits of a message that is an hour old, so no round starts on one that is near it."""


async def open_round(
    ask: Ask,
    scene: AnyScene,
    options: Any,
    display: Display | None = None,
    *,
    in_place: bool = False,
    origin: Origin | None = None,
    rivals: Sequence[Player] = (),
) -> Answer:
    """Shows a game's start screen. It is all that a game's command has to call."""
    host = ask.host
    if not (origin and origin.private):  # A private round disturbs no channel.
        await check_channel(ask)
    if not origin:  # A shared deal, such as the daily's, may be any game.
        await check_switched_on(ask, scene)
    if ask.in_bot_dm and scene.rules.fewest_seats > 1 + has_rival(scene.rules):
        raise Refused(
            tr("{game} needs company, and nobody can join here. Open it in a server.", game=scene.title)
        )
    if display:
        await players.set_display(host.db, ask.player.id, display)
    shown_as = display or await players.display(host.db, ask.player.id) or ""
    in_place = in_place and not is_old(ask) and (ask.on_private_message or not (origin and origin.private))
    if not (in_place or (origin and origin.private)):
        await ask.need_public()
    ask = await with_figure(ask, scene)
    # A button's token may edit the pressed message instead, so the right one is stored on delivery.
    press = ask if in_place or not ask.message_id else replace(ask, message_id=0, token="")
    if in_place:
        language = ask.message_language
    else:
        language = ask.language if origin and origin.private else await ask.shared_language()
    round = await host.runner.open(scene.rules.key, options, press, shown_as, origin, language, rivals)
    if in_place:  # A repeated press gets its first round, which may be of another game.
        return Update(screen_for(ask, round))
    return in_new_message(ask, round)


def in_new_message(ask: Ask, round: Round) -> Reply:
    """Shows a round in a message of its own. Its frames go there once that has arrived."""

    async def delivered(token: str, message_id: int) -> None:
        if token != round.delivery.token:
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
    """The command of a game that has no options."""

    async def command(ask: Ask) -> Answer:
        return await play(ask, scene.rules.key)

    return slash(scene.rules.key, f"{scene.title}: {scene.tagline}"[:100])(command)


async def check_channel(ask: Ask) -> None:
    """Refuses where the server allows no games."""
    if elsewhere := await quiet.why_no_games(ask.host.db, ask.cause):
        raise Refused(elsewhere)


async def check_switched_on(ask: Ask, scene: AnyScene) -> None:
    if scene.rules.key in await servers.games_off(ask.host.db, ask.guild_id):
        raise Refused(
            tr(
                "This server has switched {game} off. `/arcade` shows the games that are on.",
                game=scene.title,
            )
        )


async def play(ask: Ask, game: str, owner: str = "") -> Answer:
    scene = scene_of(ask, game)
    in_place = owner == str(ask.player.id) and not ask.on_private_message
    return await open_round(ask, scene, next(iter(scene.rules.variants.values())), in_place=in_place)


def scene_of(ask: Ask, game: str) -> AnyScene:
    if game not in ask.host.scenes:
        raise Refused(tr("That game isn't in this arcade any more. `/arcade` shows the ones that are."))
    return ask.host.scenes[game]


async def with_figure(ask: Ask, scene: AnyScene) -> Ask:
    """Adds the pet's figure to a press that takes a seat. The round keeps the figure, for its replay."""
    if type(scene).cast is Scene.cast:
        return ask
    pet = await optional("A player's figure", ask.host.companion(ask.player.id))
    figure = (pet.species, pet.stage, pet.form, pet.hat or "") if pet else ()
    return replace(ask, player=replace(ask.player, figure=figure))
