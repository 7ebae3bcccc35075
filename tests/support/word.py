"""Playing Pepita's Lost Word."""

from cogs.word import things
from tests.support.table import type_in

STRANGE = ("zorp", "quux", "blee", "fnord", "plugh", "xyzzy", "wibble", "grault", "thwop", "snarf")
"""Clues that equal no other, and guesses that are wrong."""


async def state_of(arcade, message):
    return (await arcade.round(message)).state


async def thing_of(arcade, message):
    round = await arcade.round(message)
    return things.thing(round.state.word.thing, round.delivery.language)


async def control(arcade, message, move):
    """A button's id, which is the same in every language."""
    return f"round:word:{(await arcade.round(message)).id}:move:{move}"


async def press(arcade, user, message, move):
    return await arcade.press(user, message, await control(arcade, message, move))


async def say(arcade, user, message, move, text):
    return await type_in(arcade, user, message, await control(arcade, message, move), text)


async def give_clues(arcade, message, people):
    for seat in (await state_of(arcade, message)).awaited if len(people) > 1 else ():
        await say(arcade, people[seat], message, "clue", STRANGE[seat])


async def guess(arcade, message, people, text=""):
    guesser = people[(await state_of(arcade, message)).word.guesser]
    await say(arcade, guesser, message, "guess", text or (await thing_of(arcade, message)).name)


async def go_on(arcade, message, people):
    for seat in (await state_of(arcade, message)).awake:
        await press(arcade, people[seat], message, "next")


async def find_words(arcade, message, people, count):
    for _ in range(count):
        await give_clues(arcade, message, people)
        await guess(arcade, message, people)
        await go_on(arcade, message, people)
    return await arcade.result(message)
