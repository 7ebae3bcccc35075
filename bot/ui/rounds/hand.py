"""A seat's own screen. It is drawn from that seat's view alone."""

from bot.engine.round import Phase, Round
from bot.language import speaking, tr
from bot.ui.emoji_art import Art
from bot.ui.extras import Extras
from bot.ui.rounds import figures, parts, result
from bot.ui.rounds.parts import control_id
from bot.ui.scene import AnyScene
from bot.ui.screen import Button, Divider, Part, Screen, Style
from bot.ui.text import lines


def screen(
    scene: AnyScene, round: Round, seat: int | None, language: str, extras: Extras, warning: str = ""
) -> Screen:
    """`seat` is None for somebody who has been erased or blocked since they opened it."""
    with speaking(language):
        shown = _parts(scene, parts.with_text_as_typed(scene, round), seat, extras, warning)
        return Screen(*shown, colour=scene.colour, art=Art(round.game))


def replaced(round: Round, language: str) -> Screen:
    with speaking(language):
        back = Button(control_id(round, "hand:refresh"), tr("Show it here"))
        return Screen(f"-# {tr('Your hand is in another message.')}", [back])


def _parts(scene: AnyScene, round: Round, seat: int | None, extras: Extras, warning: str) -> list[Part]:
    if round.phase is Phase.OVER:
        texts = [part for part in result.screen(scene, round, extras, None).parts if isinstance(part, str)]
        return [*texts, f"-# {tr('The next round starts from the shared message.')}"]
    if seat is None or seat in round.left:
        return [lines(parts.heading(scene), tr("You have left this round."))]
    view, table = figures.view_for(scene, round, seat), parts.table_of(round)
    if not scene.has_hands:
        return [scene.own_text(view, table)]
    refresh = Button(control_id(round, "hand:refresh"), emoji="🔄")
    leave = Button(control_id(round, "hand:exit"), tr("Exit"))
    footer = [refresh, Button(f"how:{round.game}", emoji="❔"), leave]
    if round.phase is Phase.PAUSED:
        footer = [Button(control_id(round, "hand:resume"), tr("Resume"), style=Style.GREEN), refresh, leave]
    return [
        lines(parts.title(scene, round), scene.own_text(view, table), warning and f"⚠️ {warning}"),
        *parts.with_ids(control_id(round, "own:"), scene.own_controls(view, table)),
        Divider(),
        footer,
    ]
