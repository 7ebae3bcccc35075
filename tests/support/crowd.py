"""An arcade with many games. Stand-ins take the place of those that are not installed."""

from bot import language
from bot.kit import Button, Cog, Section, plain_command
from tests.support.installed import COGS
from tests.support.snap import Rules, variant_of

_NO_SECRETS = {"typed_moves": (), "visible_to": Rules.visible_to}
_SOLO = {"fewest_seats": 1, "scored": True, "ranks_by": "score"}


def _words(english, spanish):
    return language._later(lambda: english if language.current() == language.ENGLISH else spanish)


def _game(key, icon, title, short_title="", **rules):
    scene = variant_of(key=key, icon=icon, title=title, short_title=short_title, **rules)
    return Cog(name=key, scene=scene, commands=[plain_command(scene)])


async def _garden(ask):
    return Section("**🥕 Pepita's Garden**\n-# One puzzle for everybody.", Button("help:garden", "Dig"))


_STAND_INS = [
    _game("cards", "🃏", _words("Last Card", "Última carta")),
    _game(
        "word",
        "💬",
        _words("Pepita's Lost Word", "La palabra perdida de Pepita"),
        _words("Lost Word", "La palabra"),
        team_board=True,
        **_SOLO,
    ),
    _game(
        "cake",
        "🎂",
        _words("Who Ate the Cake?", "¿Quién se comió el pastel?"),
        _words("The Cake", "El pastel"),
        fewest_seats=3,
    ),
    _game(
        "four",
        "🧺",
        _words("Four in a Row", "Cuatro en línea"),
        _words("Four in a Row", "4 en línea"),
        **_NO_SECRETS,
    ),
]
NINE = [*COGS, *(cog for cog in _STAND_INS if cog.name not in {each.name for each in COGS})]
if not any(cog.name == "garden" for cog in COGS):
    NINE.append(Cog(name="garden", menu_line=_garden))
NINETEEN = [
    *NINE,
    *(
        _game(
            f"extra{n}",
            "🎲",
            f"Another Good Game {n}",
            variants={"easy": None, "hard": None},
            **_SOLO,
            **_NO_SECRETS,
        )
        for n in range(10)
    ),
]
