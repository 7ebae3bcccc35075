"""A cog that sends letters, and keeps their receipts."""

from bot import kit
from bot.kit import outbox


class Crier:
    def __init__(self):
        self.text, self.receipts, self.bugs, self.once = "Hear ye", [], set(), False
        self.screen = kit.Screen

    async def write(self, host, letter):
        assert "write" not in self.bugs
        picture = kit.Picture("A bell", lambda: kit.banner("arcade/banner")) if letter.note else None
        return outbox.Draft(self.screen(self.text, picture) if self.text else None, once=self.once)

    async def settle(self, tx, receipt):
        assert "settle" not in self.bugs
        self.receipts.append(receipt)

    async def post_part(self, host, post):
        return kit.PostPart([f"The bell rang on day {post.day}."], [kit.Button("menu", "Ring")])

    @property
    def cog(self):
        letters = {"cry": kit.LetterKind(self.write, self.settle)}
        return kit.Cog(name="crier", letters=letters, post_part=self.post_part)

    @property
    def fates(self):
        return [receipt.fate for receipt in self.receipts]


async def put(arcade, subject=1, after=0, kind="cry", **more):
    where = {"guild_id": arcade.server.id, "channel_id": arcade.channel.id}
    await outbox.put(arcade.db, outbox.Letter(kind, subject, arcade.clock.now() + after, **(where | more)))
    arcade.host.scheduler.wake(outbox.JOB, 0)


def failing(arcade, fault_now):
    async def intercept(method, path):
        return fault_now() if (method, path[-9:]) == ("POST", "/messages") else None

    arcade.discord.intercept = intercept


def chat(arcade, times=1):
    for _ in range(times):
        body = {"content": "Hello", "allowed_mentions": {}}
        arcade.discord.create_message(arcade.channel, body, {}).author = arcade.ben
