"""Brings each player's figure to a game whose scene shows them."""

from typing import Any

from msgspec.structs import replace

from bot.engine.faults import optional
from bot.engine.round import Player, Round
from bot.paint.figures import Figure
from bot.ui.cog import Ask
from bot.ui.scene import AnyScene, Scene


async def brought(ask: Ask, scene: AnyScene) -> Ask:
    """For a press that takes a seat. The round keeps the figure, so a replay shows it as it was."""
    if type(scene).cast is Scene.cast:
        return ask
    pet = await optional("A player's figure", ask.host.companion(ask.player.id))
    figure = (pet.species, pet.stage, pet.form, pet.hat or "") if pet else ()
    return replace(ask, player=replace(ask.player, figure=figure))


def view_of(scene: AnyScene, round: Round, state: Any = None) -> Any:
    """What is shown of the round's state, or of an earlier one."""
    view = scene.rules.visible(round.state if state is None else state)
    if not any(player.figure or player.is_rival for player in round.players):
        return view
    return scene.cast(view, [_of(player) for player in round.players])


def _of(player: Player) -> Figure | None:
    if player.is_rival:
        return Figure(player.character)
    return Figure(*player.figure) if player.figure else None
