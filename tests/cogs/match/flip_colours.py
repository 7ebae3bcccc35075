"""python -m tests.cogs.match.flip_colours chooses the flip's 256 colours again, after its art has changed."""

from itertools import product
from random import Random

from msgspec.structs import replace
from PIL import Image

from bot.paint.sprites import asset
from cogs.match import picture
from cogs.match.rules import Match
from cogs.match.state import ANIMALS, News, Options


def playfields():
    """Between them they show every room, sign and animal, and cards in every state."""
    rules = Match()
    kinds = product((Options(3), Options(mode="sharp")), (News.PICK, News.PAIR, News.MISMATCH, News.SLIP))
    for turn, (options, news) in enumerate(kinds):
        view = rules.visible(rules.start(options, 1, Random(0)))
        cards = range(len(view.faces))
        faces = tuple((card + 3 * turn) % ANIMALS if card % 5 else None for card in cards)
        marked, took = tuple(cards[turn % 2 :: 2]), 61_000 if turn % 2 else None
        yield picture.draw(replace(view, faces=faces, matched=marked, seen=marked, news=news, took=took))


if __name__ == "__main__":
    pictures = list(playfields())
    sheet = Image.new("RGB", (picture.WIDTH, sum(each.height for each in pictures)))
    for number, each in enumerate(pictures):
        sheet.paste(each, (0, sum(above.height for above in pictures[:number])))
    swatches = Image.frombytes("P", (16, 16), bytes(range(256)))
    swatches.putpalette(sheet.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).getpalette())
    swatches.save(str(asset(picture.PALETTE, "png")))
