"""The three adult forms, and the layers that a figure is pasted from."""

from itertools import combinations, cycle, product

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from bot.paint import animals, cutout, rig
from bot.paint.animals import FORMS, HATS, LOOKS, MOODS, POSES, SPECIES, STAGES, animal
from bot.paint.canvas import Canvas
from bot.paint.sprites import rasterise
from tests.bot.paint.test_animals import is_whole

GROWN = ("adult", "elder")


def covered(image):
    return ImageStat.Stat(image).mean[0] / 255


def shape(sprite):
    return sprite.getchannel("A").point(lambda alpha: 255 * (alpha > 100))


def in_grey(sprite):
    return Image.alpha_composite(Image.new("RGBA", sprite.size, "white"), sprite).convert("L")


def margins(one, other):
    """The share of what either covers that only one covers, and that differs clearly in greyscale."""
    either = covered(ImageChops.lighter(shape(one), shape(other)))
    tone = ImageChops.difference(in_grey(one), in_grey(other)).point(lambda gap: 255 * (gap > 40))
    return covered(ImageChops.difference(shape(one), shape(other))) / either, covered(tone) / either


@pytest.mark.parametrize("species", SPECIES)
def test_the_looks_differ_in_outline_and_in_greyscale(species):
    for stage, mood, hat in (("adult", "happy", HATS[SPECIES.index(species)]), ("elder", "asleep", None)):
        sprites = {look: animal(species, stage, mood, 64, hat, look) for look in LOOKS}
        assert all(map(is_whole, sprites.values()))
        for one, other in combinations(LOOKS, 2):
            outline, tone = margins(sprites[one], sprites[other])
            least = (0.12, 0.15) if other == f"{one}-prime" else (0.2, 0.4)
            assert outline > least[0], (stage, one, other)
            assert tone > least[1], (stage, one, other)
        for form in FORMS:
            assert covered(shape(sprites[f"{form}-prime"])) > 1.1 * covered(shape(sprites[form]))


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_fits_its_square_in_every_mood(look):
    for mood, species, stage in zip(MOODS, cycle(SPECIES[LOOKS.index(look) :]), cycle(GROWN)):
        assert is_whole(animal(species, stage, mood, 64, None, look)), (species, stage, mood)


def test_every_hat_fits_on_the_tallest_form_as_it_jumps():
    assert [hat for hat in HATS if not is_whole(animal("pig", "adult", "playful", 200, hat, "clever"))] == []


def test_the_young_have_no_form_yet():
    for stage, look in product(("baby", "child"), FORMS):
        assert animal("ox", stage, "happy", 64, None, look) == animal("ox", stage, "happy", 64)


def test_an_unknown_form_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'grumpy'.*cosy, clever"):
        animal("ox", "adult", "happy", 64, None, "grumpy")


def test_an_outline_has_the_shape_and_none_of_the_drawing():
    outline = animals.outline("ox", "adult", 64, "daring")
    assert shape(outline) == shape(animals.fitted("ox", "adult", "happy", 64, None, "daring"))
    assert len(outline.convert("RGB").getcolors()) == 1


def test_pasted_layers_look_like_the_whole_drawing():
    builds = [*((stage, "") for stage in STAGES), *zip(cycle(GROWN), LOOKS), ("adult", "cosy-prime")]
    for mood, species, (stage, look), hat in zip(
        (*MOODS, *POSES)[::2], cycle(SPECIES), cycle(builds), cycle(HATS)
    ):
        layers = animals._layers(species, stage, mood, hat, look, rucksack=mood == "hiking")
        canvas = Canvas(Image.new("RGB", (200, 200), "white"))
        cutout.Cutout(layers, 1).stand(canvas, 100, 190)
        whole = in_grey(rasterise(animals._svg(layers), 200))
        wrong = ImageChops.difference(canvas.image.convert("L"), whole).point(lambda gap: 255 * (gap > 60))
        # Layers land on whole pixels, so an edge may be half a pixel out.
        assert wrong.filter(ImageFilter.MinFilter(3)).getbbox() is None, (species, stage, look, mood, hat)


def test_a_new_pet_made_of_known_layers_rasterises_nothing(monkeypatch):
    animals.cutout("dog", "adult", "happy", "crown", "cosy")
    animals.cutout("goat", "adult", "happy", "beret", "daring")
    monkeypatch.delattr(cutout, "rasterise")
    assert animals.cutout("dog", "adult", "happy", "beret", "daring").bounds[0] < -130


def test_every_combination_is_its_own_drawing_and_no_part_outgrows_its_box():
    builds = [*((stage, "") for stage in STAGES), *product(GROWN, LOOKS)]
    everything = zip(product(SPECIES, builds, (*MOODS, *POSES)), cycle(HATS), strict=False)
    figures = [
        tuple(animals._layers(species, stage, mood, hat, look, rucksack=mood == "hiking"))
        for (species, (stage, look), mood), hat in everything
    ]
    assert len(set(figures)) == len(figures)
    # Once for each set of parts, in its last style: the grown are the largest.
    drawings = {(each.part, each.definitions): each for figure in figures for each, _ in figure}
    spilt = set()
    for drawing in drawings.values():
        left, top, right, bottom = drawing.box
        width, height = round(right - left) + 20, round(bottom - top) + 20
        svg = rig.svg([rig.Layer(drawing, (1, 0, 0, 1, 0, 0))], f"{left - 10} {top - 10} {width} {height}")
        image = shape(rasterise(svg, width))
        image.paste(0, (10, 10, width - 10, height - 10))
        if image.getbbox():
            spilt.add((drawing.part, image.getbbox(), image.size))
    assert not spilt
