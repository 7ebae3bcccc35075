"""Puts each player's figure into the view of a game whose scene shows them."""

from typing import Any

from bot.engine.round import Player, Round
from bot.paint.figures import Figure
from bot.ui.rounds import spoilers
from bot.ui.scene import AnyScene


def view_of(scene: AnyScene, round: Round, state: Any = None) -> Any:
    """What is shown of the round's state, or of an earlier one."""
    if state is None and spoilers.applies(round):
        state = spoilers.last_in_play(scene.rules, round)
    view = scene.rules.visible(round.state if state is None else state)
    if not any(player.figure or player.is_rival for player in round.players):
        return view
    return scene.cast(view, [_of(player) for player in round.players])


def _of(player: Player) -> Figure | None:
    if player.is_rival:
        return Figure(player.character)
    return Figure(*player.figure) if player.figure else None
