"""A try at a shared deal tells no secret when it ends, in its last frame or its result."""

from random import Random

from msgspec.structs import replace

from bot.engine import phases
from bot.engine.round import Award, Origin, Phase, Round
from bot.host.mistakes import Mistake
from bot.testing.frames import Frames
from bot.ui.scene import AnyScene


def check(scene: AnyScene, playing: Round) -> None:
    """Gives up a solo round. The host hides the rest, so only the headline and the score can tell."""
    rules = scene.rules
    playing = replace(playing, origin=Origin(kind="", seed=playing.seed, private=True, one_try=True))
    ended = replace(phases.end(rules, playing, "", playing.saved_at), awards=(Award(),))
    twin = replace(playing, state=rules.redeal(playing.state, Random(playing.step)))
    other = replace(ended, state=phases.end(rules, twin, "", playing.saved_at).state)
    for phase in (Phase.ENDING, Phase.OVER):
        one, two = (Frames(scene).sent(replace(each, phase=phase), drawn=False) for each in (ended, other))
        if one != two:
            raise Mistake(
                "Giving up a shared deal tells a secret: after redeal, its headline or score differs."
            )
