"""Four in a Row by post, between Ana and Ben."""

from bot.engine.clock import MINUTE, SECOND

AWAY = 5 * MINUTE


async def invite(arcade, where=None, opener=None, friend=None, **options):
    return await arcade.command(
        opener or arcade.ana, "four", where=where, user=friend or arcade.ben, **options
    )


def boards(channel):
    """The messages of the channel on which somebody can still press a round's button."""
    shared = (message for message in channel.messages if not (message.private_to or message.deleted))
    return [message for message in shared if any(":move:" in each.custom_id for each in message.buttons)]


def pings(channel, user):
    return [message for message in channel.messages if user.id in message.pinged]


class Game:
    def __init__(self, arcade, first):
        self.arcade, self.channel = arcade, first.channel
        self.id = int(first.buttons[0].custom_id.split(":")[2])

    @classmethod
    async def begun(cls, arcade, where=None):
        """Both have gone away since, and whoever begins has had their ping."""
        game = cls(arcade, lobby := await invite(arcade, where))
        await arcade.skip(AWAY)
        await arcade.press(arcade.ben, lobby, "Join")
        await arcade.skip(AWAY)
        return game

    @property
    def board(self):
        return boards(self.channel)[-1]

    async def round(self):
        return await self.arcade.host.runner.get(self.id)

    async def turn(self):
        """Who is to move, and who waits."""
        round = await self.round()
        people = [self.arcade.discord.users[player.id] for player in round.players]
        return people[round.state.turn], people[1 - round.state.turn]

    async def move(self, column, then=3 * SECOND):
        mover, _ = await self.turn()
        await self.arcade.press(mover, self.board, str(column))
        await self.arcade.skip(then)

    async def win(self, then=AWAY):
        """Whoever is to move wins, in seven moves."""
        for column in (1, 2, 1, 2, 1, 2, 1):
            await self.move(column, then)
