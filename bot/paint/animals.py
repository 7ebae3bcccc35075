"""The zodiac animals, put together from the SVG parts in assets/animals. docs/art.md says how they fit."""

import re

from PIL import Image

from bot.language import tr_later, tr_later_as
from bot.paint import rig
from bot.paint.cache import kept_packed
from bot.paint.cutout import Cutout
from bot.paint.sprites import rasterise, rasterise_fitted

SPECIES: tuple[str, ...] = (
    "rat", "ox", "tiger", "rabbit", "dragon", "snake", "horse", "goat", "monkey", "rooster", "dog", "pig",
)  # fmt: skip
STAGES: tuple[str, ...] = ("baby", "child", "adult", "elder")
FORMS: tuple[str, ...] = ("cosy", "clever", "daring")
LOOKS: tuple[str, ...] = (*FORMS, *(f"{form}-prime" for form in FORMS))
"""What a `form` argument takes, besides "". Only adults and elders show one."""
MOODS: tuple[str, ...] = (
    "happy", "hungry", "sad", "sick", "dirty", "asleep",
    "eating", "loved", "playful", "sparkling", "fussy", "sorry", "angel",
)  # fmt: skip
POSES: tuple[str, ...] = ("hiking", "waving", "bow", "spin", "juggle", "balance", "sing", "magic")
"""Each can stand in for a mood."""
HATS: tuple[str, ...] = (
    "top-hat", "party-hat", "crown", "beret", "straw-hat", "wizard-hat",
    "chef-hat", "flower-crown", "pirate-hat", "beanie", "cowboy-hat", "propeller-cap",
    "frog-hat", "toadstool", "teacup", "rainbow", "nest", "sleepy-cat",
)  # fmt: skip

NAMES = {
    "rat": tr_later("rat"),
    "ox": tr_later("ox"),
    "tiger": tr_later("tiger"),
    "rabbit": tr_later("rabbit"),
    "dragon": tr_later("dragon"),
    "snake": tr_later("snake"),
    "horse": tr_later("horse"),
    "goat": tr_later("goat"),
    "monkey": tr_later("monkey"),
    "rooster": tr_later("rooster"),
    "dog": tr_later("dog"),
    "pig": tr_later("pig"),
}
"""Bare nouns. Their genders differ, so no article or adjective can go with all of them."""
FORM_NAMES = {
    "cosy": tr_later_as("form", "cosy"),
    "clever": tr_later_as("form", "clever"),
    "daring": tr_later_as("form", "daring"),
}
"""Worded so as to follow any species."""
MOOD_NAMES = {
    "happy": tr_later_as("mood", "happy"),
    "hungry": tr_later_as("mood", "hungry"),
    "sad": tr_later_as("mood", "sad"),
    "sick": tr_later_as("mood", "sick"),
    "dirty": tr_later_as("mood", "dirty"),
    "asleep": tr_later_as("mood", "asleep"),
    "eating": tr_later_as("mood", "eating"),
    "loved": tr_later_as("mood", "loved"),
    "playful": tr_later_as("mood", "playful"),
    "sparkling": tr_later_as("mood", "sparkling"),
    "fussy": tr_later_as("mood", "fussy"),
    "sorry": tr_later_as("mood", "sorry"),
    "angel": tr_later_as("mood", "angel"),
}
"""For alt text, worded so as to suit any species."""

_ID = re.compile(r' id="|href="#|url\(#')
_SIDE = 200
_FEET = 100, 190
_CLOSE_UPS = {"baby": (1.3, 44), "child": (1.2, 24), "adult": (1.17, 0), "elder": (1.17, 0)}
"""By stage: how much to enlarge it, and how much of the square is empty even above the tallest hat."""
_CUTOUT_HEAD = 1.42
_HEAD_SCALES = {"baby": 0.82, "child": 0.86, "adult": 0.88, "elder": 0.88}
"""As in the stages' files. A cutout's head is one size at every age, so all ages share hats and faces."""


@kept_packed
def animal(
    species: str, stage: str, mood: str, width: int, hat: str | None = None, form: str = ""
) -> Image.Image:
    """A shared square sprite, with its feet 95% of the way down."""
    return rasterise(_svg(_layers(species, stage, mood, hat, form)), width)


@kept_packed
def close_up(
    species: str, stage: str, mood: str, width: int, hat: str | None = None, form: str = ""
) -> Image.Image:
    """Like `animal`, cropped and enlarged. The young are enlarged most, or they would look tiny."""
    zoom, empty = _CLOSE_UPS[_known(stage, STAGES)]
    layers = _layers(species, stage, mood, hat, form)
    image = rasterise(_svg(layers, empty), round(width * zoom))
    left, top, right, _ = image.getbbox() or (0, 0, *image.size)
    margin = min(left, image.width - right)
    return image.crop((margin, top, image.width - margin, image.height))


@kept_packed
def fitted(
    species: str, stage: str, mood: str, width: int, hat: str | None = None, form: str = ""
) -> Image.Image:
    """As large as the square allows."""
    return rasterise_fitted(_svg(_layers(species, stage, mood, hat, form)), width)


def cutout(
    species: str, stage: str, mood: str, hat: str | None = None, form: str = "", *, rucksack: bool = False
) -> Cutout:
    """Up to 310 px tall, from layers that pets share: far cheaper where every pet is different."""
    layers = _layers(species, stage, mood, hat, form, rucksack)
    return Cutout(layers, _CUTOUT_HEAD / _HEAD_SCALES[stage])


def markup(species: str, stage: str, mood: str, hat: str | None, form: str) -> str:
    """SVG to put in another drawing, once at most. It has no shadow, and its feet are at the origin."""
    layers = [layer for layer in _layers(species, stage, mood, hat, form) if layer.drawing.part != "shadow"]
    return _ID.sub(r"\g<0>animal-", rig.markup(layers))


def baby_portrait(species: str, width: int) -> Image.Image:
    return fitted(species, "baby", "happy", width)


def outline(species: str, stage: str, width: int, form: str = "") -> Image.Image:
    """The silhouette of `fitted`, for one that is yet to be met. Too cheap to be worth caching."""
    shape = Image.new("RGBA", (width, width), "#DCC9A8")
    shape.putalpha(fitted(species, stage, "happy", width, None, form).getchannel("A"))
    return shape


def _layers(
    species: str, stage: str, mood: str, hat: str | None, form: str, rucksack: bool = False
) -> list[rig.Layer]:
    files = ["animals/figure", f"animals/stages/{_known(stage, STAGES)}"]
    if form and _known(form, LOOKS) and stage in ("adult", "elder"):
        plain = form.removesuffix("-prime")
        files += ["animals/forms/any", *(f"animals/forms/{name}" for name in dict.fromkeys((plain, form)))]
    files.append(f"animals/species/{_known(species, SPECIES)}")
    if hat is not None:
        files.append(f"hats/{_known(hat, HATS)}")
    if rucksack:
        files.append("animals/rucksack")
    files.append(f"animals/poses/{mood}" if mood in POSES else f"animals/moods/{_known(mood, MOODS)}")
    return rig.layers(files)


def _svg(layers: list[rig.Layer], top: int = 0) -> str:
    """The drawing's square, from `top` down."""
    return rig.svg(layers, f"{-_FEET[0]} {top - _FEET[1]} {_SIDE} {_SIDE - top}")


def _known(name: str, choices: tuple[str, ...]) -> str:
    if name not in choices:
        raise ValueError(f"There is no drawing of {name!r}: choose from {', '.join(choices)}.")
    return name
