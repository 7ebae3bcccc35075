"""Games of Four in a Row, played by what the message says."""

from bot.ui.text import short

WIN = "1212121"
"""For whoever starts."""
DRAW = "121212212121343434434343565656656565777777"


def in_turn(message, *players):
    """The two players, the one to play first. In any language, only their name is bold."""
    return sorted(players, key=lambda player: f"**{short(player.name)}**" not in message.text)


async def drop(place, message, columns, *players):
    for column in columns:
        await place.press(in_turn(message, *players)[0], message, column)
    return message


async def beat(place, winner, loser, message=None):
    """Plays up to the last frame. If the loser starts, their first fruit is wasted."""
    message = message or await place.start("four", winner, loser)
    wasted = "" if in_turn(message, winner, loser)[0] is winner else "7"
    return await drop(place, message, wasted + WIN, winner, loser)
