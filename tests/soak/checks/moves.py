"""Every move that a player was shown is stored."""

import re

from bot.economy.chores import ROUND_DAYS
from bot.engine import timeline
from bot.engine.clock import DAY
from bot.engine.round_store import decode, unabridged
from bot.playground.model import made_at
from bot.playground.protocol import Callback, walk
from bot.store import rounds
from bot.testing import round_id as round_id_of
from bot.ui.rounds.figures import view_of
from bot.ui.rounds.pace import with_ghost
from bot.ui.rounds.rivals import name_of
from bot.ui.scene import Table
from cogs.pet.store import pets
from tests.soak.launcher import SCENES

_CLOCK = "\0"


class _TimelessTable(Table):
    def left(self, deadline):
        return _CLOCK

    countdown = left


_PET_PRESSES = {
    "pet:care": "pet care",
    "pet:do": "pet care",
    "pet:hatch": "hatchings",
    "pet:sleep-at": "pet settings",
    "pet:be-gentle": "pet settings",
}


async def check(soak, db):
    """Goes by what has been shown since the last audit, before a player can make a lost move again."""
    shown = {}
    for frame in soak.discord.frames:
        if frame.deleted:
            continue
        ids = [button.custom_id.split(":") for button in frame.buttons]
        if ids := [parts for parts in ids if parts[0] == "round"]:
            shown.setdefault(round_id_of(frame), []).append((frame, {parts[3] for parts in ids}))
    soak.discord.frames.clear()
    for round_id, frames in shown.items():
        if stored := await rounds.get(db, round_id):
            async for breach in _check_round(soak, db, SCENES[stored.game], stored, frames):
                yield f"Round {round_id} of {stored.game} {breach}"
        elif soak.discord.now() - made_at(round_id) < (ROUND_DAYS - 1) * DAY:
            yield f"Round {round_id} was shown, and is not stored"
    for deed in soak.discord.deeds:
        kind = next((kind for start, kind in _PET_PRESSES.items() if deed.control.startswith(start)), "")
        if kind and not deed.audited and _updated(deed):
            deed.audited = True
            soak.counts[kind] += 1
            if not await _pet_has_had(db, deed.interaction):
                yield f"{deed.control} was shown, and is not stored"


def _updated(deed):
    return deed.interaction.callback == Callback.UPDATE


async def _pet_has_had(db, press):
    """Or has had time to forget it."""
    query = "SELECT 1 FROM pet_presses WHERE user_id = ? AND (interaction_id = ? OR at > ?)"
    return await db.row(query, press.user.id, press.id, made_at(press.id) + pets.PRESSES_KEPT * 9 // 10)


async def _check_round(soak, db, scene, stored, frames):
    if not stored.format:
        yield "broke"
        return
    rules = scene.rules
    round = await unabridged(db, decode(rules, stored.body))
    states = [state for _, state in timeline.replay(rules, round)] if round.step else [None]
    if states[-1] != round.state:
        yield "does not replay to its stored state"
    typed = [words.text for words in round.words]
    names = [name_of(player) for player in round.players]
    table = _TimelessTable(names, 0, 0, typed=typed, language=round.delivery.language)
    soak.counts["typed moves"] += bool(typed)
    views = [view_of(scene, round, state) for state in reversed(states) if state is not None]
    for frame, controls in frames:
        soak.counts["frames checked"] += 1
        if "move" in controls:
            if not any(_shows(frame, scene, round, view, table) for view in views):
                yield f"showed a state that is not stored: {frame.text!r}"
        elif "replay" in controls:
            hearts = sum(award.hearts for award in round.awards)
            true = {hearts, 0} if round.players[0].id == soak.pest.id else {hearts}  # A block hides them.
            if not round.decided or _hearts_shown(frame.text) not in true:
                yield f"showed a result that is not stored: {frame.text!r}"
    moves = [line for line in round.log.splitlines() if timeline.LEAVE not in line]
    company = "with a rival" if round.rival else "solo" if len(round.players) == 1 else "together"
    if moves and round.id not in soak.moves:
        soak.counts[round.origin.kind if round.origin else f"{round.game} {company}"] += 1
    if moves:
        soak.counts["moves stored"] += len(moves) - soak.moves.get(round.id, 0)
        soak.moves[round.id] = len(moves)


def _hearts_shown(text):
    """A team's result names those who were paid, or else says that all the winners were."""
    if paid := re.search(r"❤️ \+1: (.*)", text) or re.search(r"👑 (.*)\n❤️ A heart each", text):
        return len(paid[1].split(", "))
    return len(re.findall(r"\+1 heart", text))


def _shows(frame, scene, round, view, table):
    text = frame.text
    words = _CLOCK.join((scene.status(view, table).strip(), scene.caption(view, table)))
    if not all(piece in text for piece in words.split(_CLOCK)):
        return False
    faces = [(button.label, button.emoji) for button in frame.buttons if ":move:" in button.custom_id]
    if faces != [(button.label, button.emoji) for row in scene.controls(view) for button in row]:
        return False
    board = with_ghost(scene, round, view)
    if pictures := [item["description"] for node in walk(frame.components) for item in node.get("items", ())]:
        return pictures == [scene.describe(board)]
    return scene.emoji(board) in text
