"""Which cue a change to a round makes. It reads only the public view, so a sound can tell no secret."""

from bot.engine.round import Round
from bot.engine.sittings import winners
from bot.ui.scene import AnyScene, Cue


def cue_for(scene: AnyScene, before: Round, after: Round) -> Cue | None:
    rules = scene.rules
    if before.state is None or before.decided or after.note or after.void:
        return None
    if after.decided and (outcome := rules.outcome(after.state)):
        if any(not winner.is_rival for winner in winners(after, outcome)):
            return "win"
        return "miss" if len(after.left) < len(after.people) else None
    if after.step == before.step:
        return None
    return scene.cue(rules.visible(before.state), rules.visible(after.state))
