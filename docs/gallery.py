"""Draws the README's pictures from real rounds, played by script: `python -m docs.gallery`."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageOps

from bot.host.loading import discover
from bot.paint.canvas import Canvas
from bot.paint.palette import CREAM, INK, LILAC, ROSE, SAND, SKY, SUN
from bot.paint.sprites import backdrop, lettering, sprite
from bot.store.wardrobe import Outfit
from bot.ui.scene import AnyScene
from bot.ui.screen import Button, Picture, Style
from bot.ui.text import characters
from cogs.leaderboard import podium
from cogs.pet.life import care, rules
from cogs.pet.outings import postcard
from cogs.pet.screens import picture

FOLDER = Path(__file__).parent / "pictures"
SCENES = {cog.scene.rules.key: cog.scene for cog in discover() if cog.scene}
NOON = 1_800_014_400_000
PET = rules.hatch(1, "dragon", "", NOON)

DARK_THEME = "#2B2D31"
BUTTONS = {Style.BLUE: "#5865F2", Style.GREY: "#4E5058", Style.GREEN: "#248046", Style.RED: "#DA373C"}

Frames = list[Image.Image]


class Played(NamedTuple):
    scene: AnyScene
    views: list[Any]

    @property
    def pictures(self) -> Frames:
        return [self.scene.picture(view) for view in self.views]

    def in_emoji(self, step: int) -> Image.Image:
        """The grid in the game's own emoji, or its buttons if they are the board, as a message shows them."""
        scene, view = self.scene, self.views[step]
        if scene.displays:
            lines = scene.emoji(view).splitlines()
            rows = [[self._face(each) for each in characters(line) if not each.isascii()] for line in lines]
            return laid_out(rows, gap=12 if " " in lines[0] else 2)
        return laid_out([[self._button(button) for button in row] for row in scene.controls(view)], gap=16)

    def _face(self, emoji: str) -> Image.Image:
        return sprite(self.scene.emoji_art[emoji], 66)

    def _button(self, button: Button) -> Image.Image:
        image = Image.new("RGBA", (132, 96))
        ImageDraw.Draw(image).rounded_rectangle((0, 0, 131, 95), 20, BUTTONS[button.style])
        image.alpha_composite(self._face(button.emoji), (33, 15))
        return image


def laid_out(rows: list[Frames], gap: int, margin: int = 28) -> Image.Image:
    across, down = (side + gap for side in rows[0][0].size)
    size = across * len(rows[0]) - gap + 2 * margin, down * len(rows) - gap + 2 * margin
    canvas = Canvas(Image.new("RGB", size, DARK_THEME))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            canvas.put(cell, margin + x * across, margin + y * down, "corner")
    return canvas.image


def play(scene: AnyScene, variant: str, seed: int, moves: int, choose: Callable[[Any], str]) -> Played:
    rng = Random(seed)
    states = [scene.rules.start(scene.rules.variants[variant], 1, rng)]
    while len(states) <= moves and not scene.rules.outcome(states[-1]):
        states.append(scene.rules.play(states[-1], 0, choose(states[-1]), 900 * len(states), rng))
    return Played(scene, [scene.rules.visible(state) for state in states])


def best_move(key: str, worth: Callable[[Any], float]) -> Callable[[Any], str]:
    game = SCENES[key].rules
    return lambda state: max(
        game.moves(state, 0), key=lambda move: worth(game.play(state, 0, move, 0, Random(0)))
    )


def nearness(maze: Any) -> float:
    walker = maze.walkers[0]
    return -1000 if walker.fate == "strayed" else -maze.field.distances().get(walker.tile, 1000)


def lunch(sky: Any, ahead: int = 3) -> float:
    game = SCENES["marujito"].rules
    if game.outcome(sky):
        return -1000
    later = (lunch(game.play(sky, 0, move, 0, Random(0)), ahead - 1) for move in game.moves(sky, 0) if ahead)
    return float(game.visible(sky).birds[0].score + max(later, default=0))


def twin(deal: Any) -> str:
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


def three_forms() -> Frames:
    outfits = {
        "cosy": Outfit(None, "blossom"),
        "clever": Outfit("teacup", "library"),
        "daring": Outfit(None, "reef"),
    }
    return [shown(picture.scene(replace(PET, age=12, form=form), outfit)) for form, outfit in outfits.items()]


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
    maze = play(SCENES["maze"], "classic", 5, 30, best_move("maze", nearness))
    sky = play(SCENES["marujito"], "relaxed", 8, 9, best_move("marujito", lunch))
    whack = play(SCENES["whack"], "level 1", 2, 6, lambda yard: str(yard.piggy.hole))
    match = play(SCENES["match"], "level 1", 7, 12, twin)
    pet, banner = list(pet_life()), backdrop("arcade/banner", 640)
    acts = (
        (maze.pictures, 220, SCENES["maze"].cover(), "/maze", "Alone, or in a race", SAND),
        (sky.pictures, 420, SCENES["marujito"].cover(), "/marujito", "Catch seeds, dodge the cat", SUN),
        (whack.pictures, 450, SCENES["whack"].cover(), "/whack", "Thirty seconds of bonking", ROSE),
        (match.pictures, 280, SCENES["match"].cover(), "/match", "Find every baby's twin", SKY),
        (pet, 900, banner, "/pet", "Raise a zodiac animal", LILAC),
    )
    slides, lengths = [], []
    for frames, ms, cover, command, words, colour in acts:
        slides += [slide(frame, cover, command, words, colour) for frame in frames]
        lengths += [ms] * (len(frames) - 1) + [ms + 600]
    FOLDER.mkdir(exist_ok=True)
    slides[0].save(
        FOLDER / "arcade.webp", save_all=True, append_images=slides[1:], duration=lengths, quality=80, kmax=0
    )
    winners = podium.draw(
        (
            ("tiger", "adult", "crown", "daring"),
            ("rabbit", "adult", None, "cosy"),
            ("pig", "baby", "beret", ""),
        )
    )
    moments = (maze, -4), (sky, 5), (whack, 4), (match, 7)
    rows = [
        [game.scene.picture(game.views[step]) for game, step in moments],
        [game.in_emoji(step) for game, step in moments],
        [pet[1], *three_forms()],
        [
            shown(postcard.picture("market-1", "pig", "adult", "cosy", "straw-hat")),
            shown(postcard.picture("moon-1", "rabbit", "child", "", None)),
            Image.open(io.BytesIO(winners)),
        ],
    ]
    sheet(rows).save(FOLDER / "gallery.jpg", quality=84, optimize=True)


if __name__ == "__main__":
    main()
