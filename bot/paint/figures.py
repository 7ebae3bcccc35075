"""The figure that a player brings to a game: their companion, or a rival in person."""

from typing import NamedTuple

from PIL import Image

from bot.paint import animals
from bot.paint.sprites import sprite

_FACES = dict(zip(animals.SPECIES, "🐭🐮🐯🐰🐲🐍🐴🐐🐵🐔🐶🐷", strict=True))
_RIVALS = {"piggy": "🐷", "pepita": "👵", "tesla": "🐈"}
_WILD = {"chick": "🐥", "frog": "🐸", "fox": "🦊", "panda": "🐼"}
EMOJI_ART = (
    {icon: f"rivals/emoji/{name}" for name, icon in _RIVALS.items() if name != "piggy"}
    | {face: f"animals/emoji/{species}" for species, face in _FACES.items()}
    | {icon: f"maze/emoji/{name}" for name, icon in _WILD.items()}
)
"""For the `emoji_art` of a scene that shows figures. The Piggy shares the pig's emoji."""


class Figure(NamedTuple):
    who: str
    """A species, a rival's name, or a wild animal that stands in for a pet: chick, frog, fox or panda."""
    stage: str = ""
    form: str = ""
    hat: str = ""

    @property
    def icon(self) -> str:
        return _FACES.get(self.who) or _WILD.get(self.who) or _RIVALS[self.who]

    def draw(self, width: int, mood: str = "happy") -> Image.Image:
        """A shared square sprite. A rival or a wild animal has one mood, and no hat."""
        if self.who in _WILD:
            return sprite(f"maze/{self.who}", width)
        if self.who in _RIVALS:
            return sprite(f"rivals/{self.who}", width)
        return animals.fitted(self.who, self.stage, mood, width, self.hat or None, self.form)
