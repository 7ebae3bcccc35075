from collections import Counter
from itertools import combinations

import pytest

from cogs.word import things
from cogs.word.judge import gives_away, is_one_word, is_right, same_clue
from cogs.word.things import COUNT, LANGUAGES, thing


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def listed(language):
    return [thing(number, language) for number in range(COUNT)]


def test_every_list_has_exactly_the_count(language):
    assert COUNT >= 460
    assert thing(COUNT - 1, language).name
    with pytest.raises(IndexError):
        thing(COUNT, language)


@pytest.mark.parametrize(
    ("number", "english", "spanish"),
    [
        (0, "cat", "gato"),
        (100, "bread", "pan"),
        (200, "magnet", "imán"),
        (300, "palm tree", "palmera"),
        (400, "rocket", "cohete"),
        (465, "napkin", "servilleta"),
    ],
)
def test_a_number_keeps_its_thing_in_every_language(number, english, spanish):
    assert (thing(number, "en").name, thing(number, "es").name) == (english, spanish)


@pytest.mark.parametrize(
    ("code", "name"), [("fr", "cat"), ("pt_BR", "cat"), ("est", "cat"), ("es_MX", "gato")]
)
def test_a_language_with_no_list_uses_english(code, name):
    assert thing(0, code).name == name
    assert is_right(name, thing(0, code), code)


def test_each_thing_has_five_different_clues_of_one_word(listed, language):
    for each in listed:
        assert len(each.clues) == 5, each
        assert all(is_one_word(clue, language) for clue in each.clues), each
        assert not any(same_clue(*pair, language) for pair in combinations(each.clues, 2)), each


def test_no_clue_gives_its_thing_away(listed, language):
    assert not [
        (each.name, clue) for each in listed for clue in each.clues if gives_away(clue, each, language)
    ]


def test_no_two_things_share_a_name(listed):
    names = Counter(name.lower().replace(" ", "") for each in listed for name in (each.name, *each.others))
    assert not [name for name, count in names.items() if count > 1]


def test_no_two_things_share_most_of_their_clues(listed):
    trios = Counter(trio for each in listed for trio in combinations(sorted(each.clues), 3))
    assert not [trio for trio, count in trios.items() if count > 1]


def test_every_name_is_a_right_guess_and_no_clue(listed, language):
    for each in listed:
        for name in (each.name, *each.others):
            assert is_right(name.upper(), each, language), name
            assert gives_away(name, each, language), name


def test_the_judges_other_words_are_not_comments(language):
    assert all(word.removesuffix("*").isalpha() for word in things.other_words(language))
