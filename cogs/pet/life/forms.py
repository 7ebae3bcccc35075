"""Which of three forms a pet takes on the morning that it becomes an adult: the one with most points.

| Form | 3 for each day of its youth with | Also |
|---|---|---|
| cosy | Bed (`bed`) | 1 for every two mornings without a need (`care`) |
| daring | Rock-paper-scissors (`play`) | |
| clever | Both on the same day (`variety`) | Its discipline (`discipline`) |

Its owner's favourite game gives 6 to the form that GAMES names, if any (`game`).
Each pet is also born with 2 points for one of them (`nature`). The codes in brackets are those of `why`.
A daily habit outweighs all the rest, so an owner who wants a form can have it, whatever they play.
"""

from msgspec.structs import replace

from cogs.pet.life.state import STAGES, Pet, roll

FORMS = ("cosy", "clever", "daring")
GAMES = {
    **dict.fromkeys(("marujito", "cake"), "cosy"),
    **dict.fromkeys(("match", "word", "four"), "clever"),
    **dict.fromkeys(("maze", "whack", "cards"), "daring"),
}
HABIT, CARE, FAVOURITE, NATURE = 3, 4, 6, 2
FEWEST_ROUNDS = 3
"""A game needs this many rounds to count as a favourite."""
_YOUTH = STAGES["adult"]


def leaning(pet: Pet) -> str:
    """Its form, or the one that it would take today."""
    if pet.form:
        return pet.form
    points = _points(pet)
    return max(FORMS, key=lambda form: (sum(points[form].values()), roll(pet.seed, form, 0, 1000)))


def why(pet: Pet) -> str:
    """What counted most towards the form that it took, or leans to."""
    if pet.form_reason:
        return pet.form_reason
    points = _points(pet)[leaning(pet)]
    return max(points, key=lambda reason: points[reason])


def favourite_game(pet: Pet) -> str:
    """The key of the game that its owner has played most, or ""."""
    played = [game for game, rounds in pet.rounds.items() if rounds >= FEWEST_ROUNDS]
    return max(played, key=lambda game: (pet.rounds[game], roll(pet.seed, game, 0, 1000)), default="")


def take(pet: Pet) -> Pet:
    """Gives an adult its form, if it has none yet."""
    if pet.form or pet.age < _YOUTH or pet.died_of:
        return pet
    return replace(pet, form=leaning(pet), form_reason=why(pet), tucked_in=(), sparred=())


def note_bed(pet: Pet) -> Pet:
    return pet if pet.form or pet.age in pet.tucked_in else replace(pet, tucked_in=(*pet.tucked_in, pet.age))


def note_sparring(pet: Pet) -> Pet:
    return pet if pet.form or pet.age in pet.sparred else replace(pet, sparred=(*pet.sparred, pet.age))


def note_round(pet: Pet, game: str) -> Pet:
    """Ignores a round on the night before it grows up, which could contradict the evening's hint."""
    if grows_up_next(pet) and pet.sleep == "night":
        return pet
    return replace(pet, rounds=pet.rounds | {game: pet.rounds.get(game, 0) + 1})


def grows_up_next(pet: Pet) -> bool:
    return not pet.form and pet.age == _YOUTH - 1


def _points(pet: Pet) -> dict[str, dict[str, int]]:
    """The pet's points, by form and then by reason."""
    beds, games = set(pet.tucked_in), set(pet.sparred)
    days = max(_YOUTH, pet.age)  # Scales the points of a pet that grew up before forms existed.
    own = {
        "cosy": {"bed": HABIT * len(beds - games), "care": CARE * pet.good_days // days},
        "clever": {"variety": HABIT * len(beds & games), "discipline": pet.discipline * _YOUTH // days},
        "daring": {"play": HABIT * len(games - beds)},
    }
    born, liked = FORMS[roll(pet.seed, "nature", 0, len(FORMS))], GAMES.get(favourite_game(pet))
    return {
        form: {**own[form], "game": FAVOURITE * (form == liked), "nature": NATURE * (form == born)}
        for form in FORMS
    }
