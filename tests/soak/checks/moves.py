"""Every move that a player was shown is stored."""

import re

from msgspec.structs import replace

from bot.economy.chores import ROUND_DAYS
from bot.engine import timeline
from bot.engine.clock import DAY
from bot.engine.round_store import decode, unabridged
from bot.playground.model import made_at
from bot.playground.protocol import Callback, walk
from bot.store import rounds
from bot.testing import round_id as round_id_of
from bot.ui.rounds.figures import view_for, view_of
from bot.ui.rounds.pace import with_ghost
from bot.ui.rounds.rivals import name_of
from bot.ui.scene import OWN_SCREEN, Table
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
    table = _table(round, typed)
    tables = [table, _table(round.without({soak.pest.id}), typed)]  # A block hides the name.
    soak.counts["typed moves"] += bool(typed)
    views = [view_of(scene, round, state) for state in reversed(states) if state is not None]

    def views_for(seat):
        return (view_for(scene, replace(round, state=state), seat) for state in reversed(states))

    if round.step and rules.has_seat_views and len(round.people) == 1:
        views = list(views_for(0))
    for frame, controls in frames:
        soak.counts["frames checked"] += 1
        if "own" in controls:
            soak.counts["hands checked"] += 1
            own = views_for(round.seat_of(frame.private_to.id)) if round.step else ()
            if not any(_shows_hand(frame, scene, view, table) for view in own):
                yield f"showed a state that is not stored, on a hand: {frame.text!r}"
        elif "move" in controls:
            if not any(_shows(frame, scene, round, view, each) for each in tables for view in views):
                yield f"showed a state that is not stored: {frame.text!r}"
        elif "replay" in controls:
            hearts = sum(award.hearts for award in round.awards)
            true = {hearts, 0} if round.players[0].id == soak.pest.id else {hearts}  # A block hides them.
            if not round.decided or _hearts_shown(frame.text) not in true:
                yield f"showed a result that is not stored: {frame.text!r}"
    moves = [line for line in round.log.splitlines() if timeline.LEAVE not in line]
    company = "solo" if len(round.people) == 1 else "together"
    if round.rival and rules.most_rivals == 1:  # With more, rivals always sit with whoever is alone.
        company = "with a rival"
    if moves and round.id not in soak.moves:
        soak.counts[round.origin.kind if round.origin else f"{round.game} {company}"] += 1
    if moves:
        soak.counts["moves stored"] += len(moves) - soak.moves.get(round.id, 0)
        soak.moves[round.id] = len(moves)


def _table(round, typed):
    names, by_post = [name_of(player) for player in round.players], int(bool(round.by_post))
    return _TimelessTable(names, 0, 0, typed=typed, language=round.delivery.language, turn_ends_at=by_post)


def _hearts_shown(text):
    """A team's result names those who were paid, or else says that all the winners were."""
    if paid := re.search(r"❤️ \+1: (.*)", text) or re.search(r"👑 (.*)\n❤️ A heart each", text):
        return len(paid[1].split(", "))
    return len(re.findall(r"\+1 heart", text))


def _faces(rows):
    return [(button.label, button.emoji) for row in rows if isinstance(row, list) for button in row]


def _shows_hand(frame, scene, view, table):
    shown = [button for button in frame.buttons if ":own:" in button.custom_id]
    has_words = all(piece in frame.text for piece in scene.own_text(view, table).split(_CLOCK))
    return has_words and _faces([shown]) == _faces(scene.own_controls(view, table))


def _shows(frame, scene, round, view, table):
    text = frame.text
    words = _CLOCK.join((scene.status(view, table).strip(), scene.caption(view, table)))
    if not all(piece in text for piece in words.split(_CLOCK)):
        return False
    rows = scene.controls(view)
    if scene.has_hands and len(round.people) == 1:
        rows = [[button for button in row if button.id != OWN_SCREEN] for row in rows]
        rows += scene.own_controls(view, table)
    if _faces([[button for button in frame.buttons if ":move:" in button.custom_id]]) != _faces(rows):
        return False
    board = with_ghost(scene, round, view)
    if pictures := [item["description"] for node in walk(frame.components) for item in node.get("items", ())]:
        return pictures == [scene.describe(board)]
    if frame.content and frame.files:  # A ping. The stand-in keeps no alt text of a classic message.
        return True
    return scene.emoji(board) in text
