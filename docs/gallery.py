"""Draws the README's pictures from real rounds, played by script: `python -m docs.gallery`."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageOps

from bot.engine.contract import Said
from bot.host.loading import discover
from bot.paint.canvas import Canvas
from bot.paint.figures import Figure
from bot.paint.palette import CREAM, INK, LILAC, ROSE, SAND, SKY, SUN
from bot.paint.sprites import backdrop, lettering
from bot.store.wardrobe import Outfit
from bot.ui.screen import Picture
from cogs.garden import dealer
from cogs.garden import picture as garden
from cogs.leaderboard import podium
from cogs.pet.life import care, rules
from cogs.pet.outings import postcard
from cogs.pet.screens import picture
from cogs.word import things

FOLDER = Path(__file__).parent / "pictures"
SCENES = {cog.scene.rules.key: cog.scene for cog in discover() if cog.scene}
NOON = 1_800_014_400_000
PET = rules.hatch(1, "dragon", "", NOON)

FRIENDS = {
    "Ana": Figure("tiger", "adult", "daring", "crown"),
    "Ben": Figure("rabbit", "adult", "cosy"),
    "Cam": Figure("pig", "child", "", "beret"),
    "Dee": Figure("dragon", "child", "", "pirate-hat"),
}
MINT = "#BFE8D2"

Frames = list[Image.Image]
Chooser = Callable[[Any, int], str]
"""Picks a seat's move in a state."""


class Act(NamedTuple):
    frames: Frames
    ms: int
    cover: Image.Image
    command: str
    words: str
    colour: str


def play(key: str, seats: int, seed: int, moves: int, choose: Chooser, variant: str = "classic") -> Frames:
    """The friends take turns, as far as the game lets them."""
    scene, rng = SCENES[key], Random(seed)
    game = scene.rules
    states, seat = [game.start(game.variants[variant], seats, rng)], -1
    while len(states) <= moves and not game.outcome(state := states[-1]):
        seat = next(s % seats for s in range(seat + 1, seat + 1 + seats) if game.moves(state, s % seats))
        move, now = choose(state, seat), 900 * len(states)
        if move in game.typed_moves:
            states.append(game.play_typed(state, seat, Said(move, len(states), ""), now, rng))
        else:
            states.append(game.play(state, seat, move, now, rng))
    cast = list(FRIENDS.values())[:seats]
    return [scene.picture(scene.cast(game.visible(state), cast)) for state in states]


def first_move(key: str) -> Chooser:
    return lambda state, seat: SCENES[key].rules.moves(state, seat)[0]


def nearer_the_hat(maze: Any, seat: int) -> str:
    game = SCENES["maze"].rules

    def distance(move: str) -> int:
        walker = game.play(maze, seat, move, 0, Random(0)).walkers[seat]
        return 1000 if walker.fate == "strayed" else int(maze.field.distances().get(walker.tile, 1000))

    return min(game.moves(maze, seat), key=distance)


def tastiest(sky: Any, seat: int) -> str:
    game = SCENES["marujito"].rules
    return max(game.moves(sky, seat), key=lambda move: lunch(game.play(sky, seat, move, 0, Random(0))))


def accuse(party: Any, seat: int) -> str:
    moves = SCENES["cake"].rules.moves(party, seat)
    return f"vote:{party.thief}" if f"vote:{party.thief}" in moves else moves[0]


def lost_word() -> Frames:
    """Two equal clues cancel each other, and Ana guesses from the third. The lines stand for its text."""
    scene, rng = SCENES["word"], Random(0)
    game = scene.rules
    penguin = next(n for n in range(things.COUNT) if things.thing(n, "en").name == "penguin")
    state = game.start(None, len(FRIENDS), rng).with_word(thing=penguin)
    script = (
        (1, "clue", "", "Ben: ice"),
        (2, "clue", "", "Cam: tuxedo"),
        (3, "clue", "0", "Dee: ice. They cancel!"),
        (0, "guess", "right", "Ana guessed PENGUIN"),
    )
    frames = []
    for number, (seat, move, verdict, _) in enumerate(script):
        state = game.play_typed(state, seat, Said(move, number, verdict), 0, rng)
        canvas = Canvas(Image.new("RGB", (640, 480), CREAM))
        canvas.put(scene.picture(game.visible(state)), 0, 0, "corner")
        for row, (author, _, _, line) in enumerate(script[: number + 1]):
            canvas.put(list(FRIENDS.values())[author].draw(64), 60, 244 + row * 64)
            canvas.put(lettering(line, 38), 110, 222 + row * 64, "corner")
        frames.append(canvas.image)
    return frames


def digging() -> Frames:
    plot, frames = dealer.deal(dealer.SIZES[4], Random(3)), []
    for _ in range(5):
        plot = plot.dig([bed := min(plot.view().sure_safe)])
        frames.append(Image.open(io.BytesIO(garden.garden(plot.view(), 0, False, bed))))
    return frames


def lunch(sky: Any, ahead: int = 3) -> float:
    game = SCENES["marujito"].rules
    if game.outcome(sky):
        return -1000
    later = (lunch(game.play(sky, 0, move, 0, Random(0)), ahead - 1) for move in game.moves(sky, 0) if ahead)
    return float(game.visible(sky).birds[0].score + max(later, default=0))


def twin(deal: Any, seat: int) -> str:
    down = [card for card in range(len(deal.cards)) if card not in deal.matched + deal.up]
    return str(next(card for card in down if not deal.up or deal.cards[card] == deal.cards[deal.up[0]]))


def shown(drawing: Picture) -> Image.Image:
    return Image.open(io.BytesIO(drawing.draw()))


def pet_life() -> Iterator[Image.Image]:
    yield shown(picture.egg(Outfit()))
    yield shown(picture.scene(PET, Outfit(), "hatched"))
    for age, deed, outfit in ((0, "feed", Outfit()), (4, "play", Outfit(None, "garden"))):
        pet, reaction = care.give(replace(PET, age=age), deed)
        yield shown(picture.scene(pet, outfit, reaction))
    grown = replace(PET, age=12, form="daring")
    yield shown(picture.scene(grown, Outfit("pirate-hat", "beach"), "wide-awake"))
    yield shown(picture.scene(grown, Outfit("pirate-hat"), away="seaside"))
    yield shown(postcard.picture("seaside-2", grown.species, grown.stage, grown.look, "pirate-hat"))
    yield shown(picture.scene(replace(grown, age=28, sleep="night"), Outfit("beanie")))


def tile(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Scaled to fit, with an outline and round corners. The mask is drawn large, for smooth ones."""
    image = ImageOps.contain(frame.convert("RGBA"), size, Image.Resampling.LANCZOS)
    box = 0, 0, image.width * 4 - 1, image.height * 4 - 1
    mask, rim = Image.new("L", (box[2] + 1, box[3] + 1)), Image.new("L", (box[2] + 1, box[3] + 1))
    ImageDraw.Draw(mask).rounded_rectangle(box, 72, 255)
    ImageDraw.Draw(rim).rounded_rectangle(box, 72, outline=255, width=12)
    image.paste(INK, mask=rim.reduce(4))
    image.putalpha(mask.reduce(4))
    return image


def slide(frame: Image.Image, cover: Image.Image, command: str, words: str, colour: str) -> Image.Image:
    canvas = Canvas(Image.new("RGB", (840, 400), colour))
    canvas.put(tile(cover, (320, 160)), 180, 124)
    canvas.put(lettering(command, 54, CREAM, INK), 180, 262)
    canvas.put(lettering(words, 24), 180, 326)
    canvas.put(tile(frame, (464, 364)), 590, 200)
    return canvas.image


def sheet(rows: list[Frames], width: int = 1280, gap: int = 14) -> Image.Image:
    """Each row is as tall as it must be to fill the width."""
    heights = [round((width - gap * (len(row) + 1)) / sum(f.width / f.height for f in row)) for row in rows]
    canvas, y = Canvas(Image.new("RGB", (width, sum(heights) + gap * (len(rows) + 1)), CREAM)), gap
    for row, height in zip(rows, heights, strict=True):
        x = gap
        for frame in row:
            canvas.put(scaled := tile(frame, (width, height)), x, y, "corner")
            x += scaled.width + gap
        y += height + gap
    return canvas.image


def main() -> None:
    columns = iter("4453355262")
    cards = play("cards", 4, 6, 6, first_move("cards"))
    cake = play("cake", 4, 3, 9, accuse)
    four = play("four", 2, 1, 9, lambda state, seat: next(columns))
    maze = play("maze", 3, 5, 18, nearer_the_hat)[::3]
    sky = play("marujito", 1, 8, 5, tastiest, "relaxed")
    whack = play("whack", 1, 2, 4, lambda yard, seat: str(yard.piggy.hole), "level 1")
    match = play("match", 1, 7, 6, twin, "level 1")
    word, beds, pet = lost_word(), digging(), list(pet_life())
    cover = {key: scene.cover() for key, scene in SCENES.items()}
    acts = (
        Act(cards, 600, cover["cards"], "/cards", "Secret hands, for 2 to 8", MINT),
        Act(word, 1100, cover["word"], "/word", "Give clues, as one team", LILAC),
        Act(cake[::3], 1100, cover["cake"], "/cake", "Find the friend who bluffs", ROSE),
        Act(four[4:], 400, cover["four"], "/four", "Live, or over days", SUN),
        Act(maze, 350, cover["maze"], "/maze", "Race for the hat", SAND),
        Act(
            beds, 500, Image.open(io.BytesIO(garden.harvest(0))), "/garden", "One puzzle for the server", MINT
        ),
        Act(sky[2:], 420, cover["marujito"], "/marujito", "Catch seeds, dodge the cat", SUN),
        Act(whack, 450, cover["whack"], "/whack", "Thirty seconds of bonking", ROSE),
        Act(match, 300, cover["match"], "/match", "Find every baby's twin", SKY),
        Act(pet[::2], 900, backdrop("arcade/banner", 640), "/pet", "Raise a zodiac animal", LILAC),
    )
    slides, lengths = [], []
    for frames, ms, *captions in acts:
        slides += [slide(frame, *captions) for frame in frames]
        lengths += [ms] * (len(frames) - 1) + [ms + 600]
    FOLDER.mkdir(exist_ok=True)
    slides[0].save(
        FOLDER / "arcade.webp", save_all=True, append_images=slides[1:], duration=lengths, quality=55, kmax=0
    )
    winners = podium.draw(tuple((f.who, f.stage, f.hat or None, f.form) for f in list(FRIENDS.values())[:3]))
    rows = [
        [cards[6], word[-1], cake[6]],
        [four[-1], maze[4], beds[-1], cake[-1]],
        [sky[-1], whack[-1], match[-1], pet[4], Image.open(io.BytesIO(winners))],
    ]
    sheet(rows).save(FOLDER / "gallery.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
