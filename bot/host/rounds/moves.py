"""Reads a move from a button, a list or a form, whether of the round's message or of a hand."""

from functools import partial

from bot.engine import phases
from bot.engine.contract import AnyRules, Refused
from bot.engine.presses import Action
from bot.engine.round import Press, Round
from bot.host.cog import Ask
from bot.language import tr
from bot.ui.rounds.forms import form_for
from bot.ui.scene import AnyScene
from bot.ui.screen import Form
from bot.ui.text import lines, plain, shows

ECHOED = 200
"""Characters of a refused answer that are shown back."""


async def open_form(ask: Ask, scene: AnyScene, round_id: int, move: str, control: str) -> Form:
    round = ask.host.runner.masked(await ask.host.runner.get(round_id))
    return form_for(scene, round, phases.seat_for(round, ask), move, control)


def action_for(ask: Ask, scene: AnyScene, move: str, question: str) -> Action:
    """`question` is the end of a form's id, and is empty for a button or a list."""
    if question:
        return partial(_answer, scene=scene, move=move, question=question, text=ask.value.strip())
    chosen = f"{move}:{ask.value}" if ask.values else move
    if chosen.split() != [chosen]:  # A space or a line break would break the log.
        raise Refused(tr("That button belongs to something that isn't here any more."))
    return partial(phases.play, move=chosen)


def _answer(
    rules: AnyRules, round: Round, press: Press, *, scene: AnyScene, move: str, question: str, text: str
) -> Round:
    round = phases.resume(rules, round, press)  # The form may have been open through a restart.
    try:
        form = form_for(scene, round, phases.seat_for(round, press), move)
        if not form.id.endswith(f":{question}"):
            raise Refused(tr("The round has moved on since you opened that form."))
        if not shows(text):
            raise Refused(tr("There was nothing in the form. Press the button again, and type a word."))
        if len(text) > form.longest:
            raise Refused(tr("That is too long: the most is {most} characters.", most=form.longest))
        return phases.say(rules, round, press, move, text)
    except Refused as refusal:
        echo = tr("Not counted: {text}", text=plain(text[:ECHOED])) if shows(text) else ""
        raise Refused(lines(str(refusal), echo and f"-# {echo}")) from None
