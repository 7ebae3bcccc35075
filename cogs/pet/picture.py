"""The pet in its room, above a strip of meters; and the egg, the playdate and the memorial."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.kit import (
    Canvas,
    Picture,
    animals,
    backdrop,
    encode,
    goods,
    kept,
    lettering,
    palette,
    sprite,
    thumbnails,
    tr,
    tr_as,
    tr_later,
)
from bot.store.wardrobe import Outfit
from cogs.pet import nights, words
from cogs.pet.rules import FULL, LOW, TOLERABLE_WASTE, Pet

WIDTH, FLOOR, STRIP = 640, 400, 64

Prop = tuple[str, int, int, int]
"""A drawing in assets/pet, its width, and where its foot goes. Above the floor, it follows the pet's head."""

REACTIONS: dict[str, tuple[str, Sequence[Prop]]] = {
    "hatched": ("sparkling", [("egg-shells", 130, 160, 378)]),
    "named": ("loved", []),
    "fed": ("eating", [("bowl", 110, 168, 378)]),
    "full": ("happy", [("bowl", 110, 168, 378)]),
    "patted": ("loved", [("hand", 120, 372, 124)]),
    "content": ("happy", [("hand", 120, 372, 124)]),
    "visited": ("loved", [("hand", 120, 372, 124)]),
    "cleaned": ("sparkling", [("broom", 140, 490, 378), ("bubbles", 100, 160, 368)]),
    "spotless": ("sparkling", [("bubbles", 100, 160, 368)]),
    "cured": ("sparkling", [("medicine", 110, 168, 378)]),
    "well": ("playful", [("medicine", 110, 484, 378)]),
    "wide-awake": ("playful", [("ball", 90, 490, 378)]),
    "learned": ("sorry", [("icon-discipline", 100, 160, 368)]),
    "hurt": ("sad", []),
    "snack": ("eating", [("snack", 96, 172, 378)]),
    "cake": ("loved", [("cake", 124, 160, 380)]),
    "won": ("playful", []),
    "lost": ("sparkling", []),
    "tied": ("happy", []),
}
_HANDS = {"rock": tr_later("rock"), "paper": tr_later("paper"), "scissors": tr_later("scissors")}
_HEAD_DROP = {"baby": 62, "child": 40, "adult": 0, "elder": 22}
_UNDER_QUILT = {"baby": 44, "child": 66, "adult": 92, "elder": 76}
_DROPPINGS = (
    (455, 384), (130, 388), (520, 392), (68, 394), (585, 388),
    (488, 352), (98, 356), (553, 356), (36, 360), (190, 396),
)  # fmt: skip


def card(
    pet: Pet, outfit: Outfit, reaction: str = "", hands: Sequence[str] = (), *, away: str = "", tell: str = ""
) -> Picture:
    """`hands` are the owner's and the pet's, in rock-paper-scissors."""
    mood, props = REACTIONS.get(reaction, (pet.mood, ()))
    if pet.with_sitter:
        props = [("suitcase", 130, 160, 378)]
    night = pet.sleep == "night" or nights.is_night(pet.zone, pet.at, pet.bedtime)
    room = outfit.room or goods.FIRST_ROOM

    def draw() -> bytes:
        canvas = Canvas(_stage(room, night))
        for x, y in sorted(_DROPPINGS[: pet.waste], key=lambda place: place[1]):
            canvas.put(sprite("pet/dropping", 58), x, y, "foot")
        figure = animals.close_up(pet.species, pet.stage, mood, 300, outfit.hat, pet.look)
        if mood == "asleep":
            tucked_in = figure.crop((0, 0, figure.width, figure.height - _UNDER_QUILT[pet.stage]))
            canvas.put(tucked_in, 320, 330, "foot")
            canvas.put(sprite("pet/bed", 290), 320, 392, "foot")
        else:
            canvas.put(figure, 320, 374, "foot")
        for name, width, x, y in props:
            canvas.put(sprite(f"pet/{name}", width), x, y + _HEAD_DROP[pet.stage] * (y < 300), "foot")
        sides = tr_as("whose hand", "You"), tr_as("whose hand", "Me")
        for hand, x, whose in zip(hands, (92, 548), sides, strict=False):
            canvas.put(_bubble(hand, whose), x, 170)
        _put_meters(canvas, pet)
        return encode.still(canvas.image)

    mess = tr("Droppings: {count}.", count=pet.waste) if pet.waste else ""
    game = (
        tr("Your {yours} against its {its}.", yours=_HANDS[hands[0]], its=_HANDS[hands[1]]) if hands else ""
    )
    return Picture(" ".join(filter(None, (_scene(pet, mood, outfit.hat, room, night), mess, game))), draw)


def _scene(pet: Pet, mood: str, hat: str | None, room: str, night: bool) -> str:
    kind = words.kind_of(pet)
    fields = {
        "animal": f"{kind} {goods.GOODS[hat].seen}" if hat else kind,
        "mood": animals.MOOD_NAMES[mood],
        "in_a_room": goods.GOODS[room].seen,
    }
    if night:
        return words.capital(tr("The {animal}, {mood}, {in_a_room} by night.", **fields))
    return words.capital(tr("The {animal}, {mood}, {in_a_room} by day.", **fields))


def egg(outfit: Outfit) -> Picture:
    return Picture(
        tr("A speckled egg in a basket, beginning to crack"), lambda: _egg(outfit.room or goods.FIRST_ROOM)
    )


def portrait(pet: Pet, reaction: str = "") -> Picture:
    """Small and cached, since thousands of reminders can be due at once."""
    mood = REACTIONS[reaction][0] if reaction in REACTIONS else pet.mood
    look = pet.species, pet.stage, mood
    return Picture(words.looks(pet, mood), lambda: thumbnails.portrait(*look, None, pet.look))


def playdate(host: tuple[Pet, Outfit], guest: tuple[Pet, Outfit], playing: bool) -> Picture:
    def draw() -> bytes:
        canvas = Canvas(backdrop(f"rooms/{host[1].room or 'garden'}-day", WIDTH))
        for (pet, outfit), x, mood in ((host, 180, "playful"), (guest, 460, "loved")):
            figure = animals.close_up(
                pet.species, pet.stage, mood if playing else "happy", 280, outfit.hat, pet.look
            )
            canvas.put(figure, x, 370, "foot")
        canvas.put(sprite("pet/ball", 76), 320, 150 if playing else 380, "foot")
        return encode.still(canvas.image)

    both = {"one": words.phrase(host[0].species, "the"), "other": words.phrase(guest[0].species, "the")}
    if playing:
        return Picture(words.capital(tr("{one} and {other} play with a ball", **both)), draw)
    return Picture(words.capital(tr("{one} and {other} wait beside a ball", **both)), draw)


def memorial(angels: Sequence[tuple[str, str]]) -> Picture:
    """Up to five, each a species and a stage."""

    def draw() -> bytes:
        canvas = Canvas(backdrop("pet/memorial", WIDTH))
        width = 280 if len(angels) < 3 else 160
        step = min(width, (WIDTH - width - 40) / max(1, len(angels) - 1))
        for place, (species, stage) in enumerate(angels):
            x = 320 + (place - (len(angels) - 1) / 2) * step
            y = 340 if width == 280 else 360 - 130 * (place % 2)
            canvas.put(animals.close_up(species, stage, "angel", width), x, y, "foot")
        return encode.still(canvas.image)

    if who := ", ".join(str(animals.NAMES[species]) for species, _ in angels):
        return Picture(tr("A lake at dusk, with wings and a halo for: {animals}", animals=who), draw)
    return Picture(tr("A lake at dusk"), draw)


@kept
def _stage(room: str, night: bool) -> Image.Image:
    image = Image.new("RGB", (WIDTH, FLOOR + STRIP), palette.CREAM)
    image.paste(backdrop(f"rooms/{room}-{'night' if night else 'day'}", WIDTH))
    return image


def _put_meters(canvas: Canvas, pet: Pet) -> None:
    meters = (
        ("hunger", pet.hunger, palette.CORAL if pet.hunger <= LOW else palette.LEAF),
        ("happiness", pet.happiness, palette.CORAL if pet.happiness <= LOW else palette.LEAF),
        ("health", pet.health, palette.CORAL if pet.health <= LOW else palette.LEAF),
        ("waste", pet.waste, palette.CORAL if pet.waste > TOLERABLE_WASTE else palette.SUN),
        ("discipline", pet.discipline, palette.LILAC),
    )
    for place, meter in enumerate(meters):
        canvas.put(_gauge(*meter), 5 + place * 126, FLOOR, "corner")


@kept
def _gauge(meter: str, value: int, colour: str) -> Image.Image:
    """Drawn at twice the size, for smooth ends."""
    canvas = Canvas(Image.new("RGB", (252, 2 * STRIP), palette.CREAM))
    pen = ImageDraw.Draw(canvas.image)
    pen.rounded_rectangle((56, 34, 242, 94), 30, palette.SAND)
    if value:
        filled = canvas.image.copy()
        ImageDraw.Draw(filled).rounded_rectangle((56, 34, 242, 94), 30, colour)
        canvas.image.paste(filled.crop((0, 0, 84 + 158 * value // FULL, 2 * STRIP)))
    canvas.put(sprite(f"pet/icon-{meter}", 92), 50, STRIP)
    canvas.put(lettering(str(value), 48), 162, STRIP)
    return canvas.image.reduce(2)


@kept
def _bubble(hand: str, whose: str) -> Image.Image:
    bubble = Image.new("RGBA", (320, 320), (91, 64, 54, 0))
    ImageDraw.Draw(bubble).ellipse((4, 4, 316, 316), palette.CREAM, palette.INK, 7)
    bubble.alpha_composite(sprite(f"pet/{hand}", 184), (68, 96))
    label = lettering(whose, 56)
    bubble.alpha_composite(label, (160 - label.width // 2, 42))
    return bubble.reduce(2)


@kept
def _egg(room: str) -> bytes:
    canvas = Canvas(backdrop(f"rooms/{room}-day", WIDTH))
    canvas.put(sprite("pet/egg-cracked", 220), 320, 362, "foot")
    canvas.put(sprite("pet/basket", 220), 320, 378, "foot")
    return encode.still(canvas.image)
