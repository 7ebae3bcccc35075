"""The form of a typed move. Its id says which question it asks, so that a late answer can be told apart."""

import zlib
from dataclasses import replace

from bot.engine.contract import Refused
from bot.engine.round import Round
from bot.language import tr
from bot.ui.rounds import figures, parts
from bot.ui.scene import AnyScene
from bot.ui.screen import Form


def form_for(scene: AnyScene, round: Round, seat: int, move: str, control: str = "move") -> Form:
    """Raises Refused unless that seat may type the move now."""
    if round.decided:
        raise Refused(tr("This round is over."))
    if seat in round.left:
        raise Refused(tr("You have left this round."))
    form = scene.form(figures.view_for(scene, round, seat), parts.table_of(round), move)
    if move not in scene.rules.moves(round.state, seat):
        raise Refused(tr("It isn't your turn to type."))
    question = zlib.crc32(str(form.title).encode())
    return replace(form, id=parts.control_id(round, f"{control}:{move}:{question:x}"))
