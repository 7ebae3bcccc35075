"""The moves that a seat can find on its screens."""

from bot.engine.round import Round
from bot.ui.rounds import figures, parts
from bot.ui.scene import OWN_SCREEN, AnyScene
from bot.ui.screen import Row, Select

AWKWARD = ("**@everyone** <@1>", "ねこ", "قطة", "one\ntwo", "`/arcade`", "🐈\u200d⬛", "a:1 b", "...")
"""Texts that every form must take or refuse."""
MENTION = "<@1>"


def moves_shown(scene: AnyScene, round: Round, seat: int) -> list[str]:
    """Of the round's message and the seat's own screen, whether enabled or not."""
    view, table = figures.view_of(scene, round), parts.table_of(round)
    controls: list[Row | Select] = [*scene.controls(view), *scene.lists(view, table)]
    if scene.has_hands:
        controls += scene.own_controls(figures.view_for(scene, round, seat), table)
    found: list[str] = []
    for part in controls:
        if isinstance(part, list):
            found += [button.id for button in part if button.id != OWN_SCREEN]
        else:
            found += [f"{part.id}:{choice.value}" for choice in part.choices]
    return found
