"""The view that a screen is drawn from, with each player's figure if the scene shows them."""

from typing import Any

from msgspec.structs import replace

from bot.engine.contract import AnyRules
from bot.engine.round import Player, Round
from bot.paint.figures import Figure
from bot.ui.rounds import spoilers
from bot.ui.scene import AnyScene


def seen_by_all(rules: AnyRules, round: Round, state: Any) -> Any:
    """The view of the round's own message. A person who plays alone has nobody to keep a secret from."""
    return rules.visible_to(state, 0) if len(round.people) == 1 else rules.visible(state)


def view_of(scene: AnyScene, round: Round, state: Any = None) -> Any:
    """What the round's message shows, or what anybody may see of another state of it."""
    if state is not None:
        return _cast(scene, round, scene.rules.visible(state))
    state = spoilers.last_in_play(scene.rules, round) if spoilers.applies(round) else round.state
    return _cast(scene, round, seen_by_all(scene.rules, round, state))


def view_for(scene: AnyScene, round: Round, seat: int) -> Any:
    return _cast(scene, round, scene.rules.visible_to(round.state, seat))


def _cast(scene: AnyScene, round: Round, view: Any) -> Any:
    if not any(player.figure or player.is_rival for player in round.players):
        return view
    return scene.cast(view, [_of(player) for player in round.players])


def as_shown(scene: AnyScene, round: Round) -> list[Player]:
    """The people, each with the figure that the game showed for them."""
    shown = scene.stand_ins([_of(player) for player in round.players])
    return [replace(each, figure=tuple(shown[seat] or ())) for seat, each in enumerate(round.people)]


def _of(player: Player) -> Figure | None:
    if player.is_rival:
        return Figure(player.character)
    return Figure(*player.figure) if player.figure else None
