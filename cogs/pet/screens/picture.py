"""The pet in its room, above a strip of meters; and the egg, the playdate and the memorial."""

from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image, ImageChops, ImageDraw

from bot.kit import (
    Canvas,
    Cutout,
    Outfit,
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
    tr_later_as,
)
from cogs.pet.life import day_night
from cogs.pet.life.rules import FULL, LOW, TOLERABLE_WASTE, Pet
from cogs.pet.speech import words

WIDTH, FLOOR, STRIP = 640, 336, 48
_CEILING = 36
"""How much of the top of a room is cropped, to keep the screen short."""
_FEET = 318

Prop = tuple[str, int, int, int]
"""A drawing in assets/pet, its width, and where its foot goes."""

REACTIONS: dict[str, tuple[str, Sequence[Prop]]] = {
    "hatched": ("sparkling", [("egg-shells", 120, 170, 330)]),
    "named": ("loved", []),
    "fed": ("eating", [("bowl", 100, 172, 332)]),
    "full": ("happy", [("bowl", 100, 172, 332)]),
    "patted": ("loved", []),
    "content": ("happy", []),
    "visited": ("loved", []),
    "cleaned": ("sparkling", [("broom", 128, 490, 332), ("bubbles", 92, 160, 322)]),
    "spotless": ("sparkling", [("bubbles", 92, 160, 322)]),
    "cured": ("sparkling", [("medicine", 100, 172, 332)]),
    "well": ("playful", [("medicine", 100, 480, 332)]),
    "wide-awake": ("playful", [("ball", 84, 484, 332)]),
    "learned": ("sorry", [("icon-discipline", 92, 160, 322)]),
    "hurt": ("sad", []),
    "snack": ("eating", [("snack", 88, 176, 332)]),
    "cake": ("loved", [("cake", 114, 164, 334)]),
    "won": ("playful", []),
    "lost": ("sparkling", []),
    "tied": ("happy", []),
    "grown": ("sparkling", []),
    "welcome": ("waving", []),
    "trick-bow": ("bow", [("roses", 140, 160, 334), ("roses", 120, 490, 326)]),
    "trick-spin": ("spin", [("whirl", 380, 320, 336)]),
    "trick-juggle": ("juggle", [("juggling", 340, 320, 200)]),
    "trick-balance": ("balance", []),
    "trick-sing": ("sing", [("notes", 110, 480, 190), ("notes", 84, 152, 150)]),
    "trick-magic": ("magic", [("conjuring", 140, 516, 328)]),
}
"""The pet's mood or pose, and what goes in front of it."""
_BEHIND: dict[str, Prop] = {
    "grown": ("rays", 560, 320, FLOOR),
    "welcome": ("bunting", 640, 320, 90),
    "trick-balance": ("ball", 108, 318, 334),
}
_PATS = ("patted", "content", "visited")
_DOING = {
    "hiking": tr_later_as("mood", "whistling"),
    "waving": tr_later_as("mood", "waving"),
    "bow": tr_later_as("mood", "taking a deep bow"),
    "spin": tr_later_as("mood", "spinning in a tutu"),
    "juggle": tr_later_as("mood", "juggling"),
    "balance": tr_later_as("mood", "wobbling on a ball"),
    "sing": tr_later_as("mood", "singing"),
    "magic": tr_later_as("mood", "conjuring a piggy out of a hat"),
}
_HANDS = {"rock": tr_later("rock"), "paper": tr_later("paper"), "scissors": tr_later("scissors")}
_DROPPINGS = (
    (462, 330), (124, 332), (522, 335), (66, 336), (584, 332),
    (492, 302), (96, 304), (553, 304), (36, 306), (182, 336),
)  # fmt: skip


def scene(
    pet: Pet, outfit: Outfit, reaction: str = "", hands: Sequence[str] = (), *, away: str = ""
) -> Picture:
    """`hands` are the owner's and the pet's, in rock-paper-scissors. `away` is where it has set out for."""
    mood, props = REACTIONS.get(reaction, (pet.mood, ()))
    night = pet.sleep == "night" or day_night.is_night(pet.zone, pet.at, pet.bedtime)
    room = outfit.room or goods.FIRST_ROOM
    scenery: Callable[[], Image.Image]
    x, droppings, on_the_road = 320, 0, False
    if pet.with_pepita:
        mood, props, x = "happy", (), 240
        scenery, where = _kitchen, tr("in Pepita's kitchen")
    elif reaction.startswith("trick-"):
        scenery, where = partial(backdrop, "pet/theatre", WIDTH), tr("on a little stage")
    elif away:
        mood, on_the_road = "hiking" if mood == "happy" else mood, True
        scenery, where = partial(_road, away, night), tr("on the road with a rucksack")
    else:
        droppings = pet.waste
        scenery, where = partial(backdrop, f"rooms/{room}-{'night' if night else 'day'}", WIDTH), ""
        if pet.with_sitter:
            props = [("suitcase", 120, 160, 332)]

    def draw() -> bytes:
        canvas = Canvas(scenery(), (0, top := 0 if where else _CEILING, WIDTH, top + FLOOR + STRIP))
        for place in sorted(_DROPPINGS[:droppings], key=lambda place: place[1]):
            canvas.put(sprite("pet/dropping", 54), *place, "foot")
        if reaction in _BEHIND:
            _put_props(canvas, [_BEHIND[reaction]])
        figure = animals.cutout(pet.species, pet.stage, mood, outfit.hat, pet.look, rucksack=on_the_road)
        if mood == "asleep":
            _tuck_in(canvas, figure, pet.form)
        else:
            figure.stand(canvas, x, _FEET)
        _put_props(canvas, props)
        head = _FEET + figure.joints["head"][1]
        if reaction in _PATS:
            canvas.put(sprite("pet/hand", 110), x + 52, head - 58)
        sides = tr_as("whose hand", "You"), tr_as("whose hand", "Me")
        for hand, side, whose in zip(hands, (88, 552), sides, strict=False):
            canvas.put(_bubble(hand, whose), side, 130)
        _put_meters(canvas, pet)
        return encode.still(canvas.image)

    told = [_scene(pet, mood, outfit.hat, where or goods.GOODS[room].seen, night)]
    if droppings:
        told.append(tr("Droppings: {count}.", count=droppings))
    if hands:
        told.append(tr("Your {yours} against its {its}.", yours=_HANDS[hands[0]], its=_HANDS[hands[1]]))
    return Picture(" ".join(told), draw)


def _scene(pet: Pet, mood: str, hat: str | None, where: str, night: bool) -> str:
    kind = words.kind_of(pet)
    fields = {
        "animal": f"{kind} {goods.GOODS[hat].seen}" if hat else kind,
        "mood": _DOING.get(mood) or animals.MOOD_NAMES[mood],
        "in_a_room": where,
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
    mood = mood if mood in animals.MOODS else "happy"
    look = pet.species, pet.stage, mood
    return Picture(words.looks(pet, mood), lambda: thumbnails.portrait(*look, None, pet.look))


def playdate(inviter: tuple[Pet, Outfit], guest: tuple[Pet, Outfit], playing: bool) -> Picture:
    def draw() -> bytes:
        canvas = Canvas(backdrop(f"rooms/{inviter[1].room or 'garden'}-day", WIDTH))
        for (pet, outfit), x, mood in ((inviter, 166, "playful"), (guest, 474, "loved")):
            figure = animals.cutout(
                pet.species, pet.stage, mood if playing else "happy", outfit.hat, pet.look
            )
            figure.stand(canvas, x, 354)
        canvas.put(sprite("pet/ball", 76), 320, 150 if playing else 380, "foot")
        return encode.still(canvas.image)

    both = {"one": words.phrase(inviter[0].species, "the"), "other": words.phrase(guest[0].species, "the")}
    if playing:
        return Picture(words.capital(tr("{one} and {other} play with a ball", **both)), draw)
    return Picture(words.capital(tr("{one} and {other} wait beside a ball", **both)), draw)


def memorial(angels: Sequence[tuple[str, ...]]) -> Picture:
    """Draws up to five pets, each given as a species, a stage and, if known, a look."""

    def draw() -> bytes:
        canvas = Canvas(backdrop("pet/memorial", WIDTH))
        width = 280 if len(angels) < 3 else 160
        step = min(width, (WIDTH - width - 40) / max(1, len(angels) - 1))
        for place, (species, stage, *look) in enumerate(angels):
            x = 320 + (place - (len(angels) - 1) / 2) * step
            y = 340 if width == 280 else 360 - 130 * (place % 2)
            canvas.put(animals.close_up(species, stage, "angel", width, None, *look), x, y, "foot")
        return encode.still(canvas.image)

    if who := ", ".join(str(animals.NAMES[species]) for species, *_ in angels):
        return Picture(tr("A lake at dusk, with wings and a halo for: {animals}", animals=who), draw)
    return Picture(tr("A lake at dusk"), draw)


@kept
def _kitchen() -> Image.Image:
    canvas = Canvas(backdrop("pet/kitchen", WIDTH))
    canvas.put(sprite("pet/pepita", 200), 494, 248, "foot")
    canvas.put(sprite("pet/table", 250), 506, 330, "foot")
    return canvas.image


@kept
def _road(place: str, night: bool) -> Image.Image:
    canvas = Canvas(backdrop("pet/road", WIDTH))
    canvas.put(sprite(f"pet/sign-{place}", 84), 524, 156)
    if night:
        return ImageChops.multiply(canvas.image, Image.new("RGB", canvas.image.size, "#8F8CD0"))
    return canvas.image


def _put_props(canvas: Canvas, props: Sequence[Prop]) -> None:
    for name, width, x, y in props:
        canvas.put(sprite(f"pet/{name}", width), x, y, "foot")


def _tuck_in(canvas: Canvas, figure: Cutout, form: str) -> None:
    """Draws the pet in bed, with the quilt up to its chin whatever its height."""
    floor = canvas.image.crop((0, 284, WIDTH, FLOOR))
    figure.stand(canvas, 320, 176 - figure.joints["head"][1])
    canvas.put(floor, 0, 284, "corner")
    canvas.put(sprite(f"pet/bed-{form}", 320) if form else sprite("pet/bed", 280), 320, FLOOR, "foot")


def _put_meters(canvas: Canvas, pet: Pet) -> None:
    meters = (
        ("hunger", pet.hunger, palette.CORAL if pet.hunger <= LOW else palette.LEAF),
        ("happiness", pet.happiness, palette.CORAL if pet.happiness <= LOW else palette.LEAF),
        ("health", pet.health, palette.CORAL if pet.health <= LOW else palette.LEAF),
        ("waste", pet.waste, palette.CORAL if pet.waste > TOLERABLE_WASTE else palette.SUN),
        ("discipline", pet.discipline, palette.LILAC),
    )
    canvas.put(_strip(), 0, FLOOR, "corner")
    for place, meter in enumerate(meters):
        canvas.put(_gauge(*meter), 5 + place * 126, FLOOR, "corner")


@kept
def _strip() -> Image.Image:
    return Image.new("RGB", (WIDTH, STRIP), palette.CREAM)


@kept
def _gauge(meter: str, value: int, colour: str) -> Image.Image:
    """Drawn at twice the size, for smooth ends."""
    canvas = Canvas(Image.new("RGB", (252, 2 * STRIP), palette.CREAM))
    pen = ImageDraw.Draw(canvas.image)
    pen.rounded_rectangle((56, 20, 242, 76), 28, palette.SAND)
    if value:
        filled = canvas.image.copy()
        ImageDraw.Draw(filled).rounded_rectangle((56, 20, 242, 76), 28, colour)
        canvas.image.paste(filled.crop((0, 0, 84 + 158 * value // FULL, 2 * STRIP)))
    canvas.put(sprite(f"pet/icon-{meter}", 80), 50, STRIP)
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
