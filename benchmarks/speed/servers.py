"""The memory that 2,500 servers add, once they have arrived and while they all do."""

from dataclasses import dataclass

from benchmarks.speed import peak, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import MB
from benchmarks.speed.rig import Rig, running
from bot.playground import Server, User
from bot.playground.model import MEMBER_PERMISSIONS
from bot.playground.protocol import Json

SERVERS, CHANNELS, ROLES, EMOJI, THREADS, STICKERS = 2500, 40, 25, 30, 5, 5
IN_VOICE = 20
_FEATURES = ["COMMUNITY", "NEWS", "INVITE_SPLASH", "ANIMATED_ICON", "SOUNDBOARD", "AUTO_MODERATION"]
_THREAD = {
    "type": 11,
    "owner_id": "1",
    "message_count": 30,
    "member_count": 4,
    "thread_metadata": {
        "archived": False,
        "locked": False,
        "auto_archive_duration": 1440,
        "archive_timestamp": "2020-01-01T00:00:00+00:00",
    },
}


class OrdinaryServer(Server):
    """Its lists are only announced. The stand-in does not know them."""

    def to_json(self, bot: User) -> Json:
        def listed(kind: str, first: int, count: int, **fields: object) -> list[Json]:
            return [
                {"id": str(self.id + first + at), "name": f"{kind}-{at}", "position": at, **fields}
                for at in range(count)
            ]

        data = super().to_json(bot)
        roles = listed(
            "role", 100, ROLES - 1, permissions=str(MEMBER_PERMISSIONS), colors={"primary_color": 255}
        )
        overwrites = [{"id": role["id"], "type": 0, "allow": "1024", "deny": "2048"} for role in roles[:3]]
        topic = f"Chat about anything in {self.name}, and please be kind."
        channels = listed("channel", 200, CHANNELS, type=0, topic=topic, permission_overwrites=overwrites)
        return data | {
            "icon": f"{self.id:032x}",
            "features": _FEATURES,
            "roles": data["roles"] + roles,
            "channels": channels,
            "voice_states": [
                {"user_id": str(self.id + 600 + at), "channel_id": channels[0]["id"]}
                for at in range(IN_VOICE)
            ],
            "threads": listed("thread", 300, THREADS, parent_id=channels[0]["id"], **_THREAD),
            "emojis": listed("emoji", 400, EMOJI, roles=[], animated=False, available=True),
            "stickers": listed("sticker", 500, STICKERS, type=2, format_type=1, tags="smile", description=""),
        }


@dataclass
class Cost:
    resident: int
    most: int
    cpu_seconds: float


async def measure(plan: Plan, count: int) -> Cost:
    """Of a first start in this many servers more than the rig's own."""

    async def add_servers(rig: Rig) -> None:
        for number in range(count):
            server = OrdinaryServer((1 << 58) + (number << 22), f"Server {number}", has_bot=True)
            rig.discord.servers[server.id] = server

    async with running(plan, prepare=add_servers) as rig:
        await rig.idle(1)
        await rig.command(rig.ana, "arcade")  # Events come in order, so every server has arrived.
        if troubles := rig.troubles():
            raise RuntimeError(troubles[0])
        return Cost(rig.rss(), peak.most(rig), rig.cpu())


async def run(plan: Plan) -> None:
    costs = {count: await measure(plan, count) for count in (0, SERVERS)}
    report.say(
        f"A first start. Each server has {CHANNELS} channels, {ROLES} roles, {EMOJI} emoji, {THREADS} threads"
        f" and {STICKERS} stickers, with {IN_VOICE} people in voice, and all are announced at once."
    )
    report.table(
        ("Servers", "Resident, MB", "The most, MB", "CPU, s"),
        [
            (f"{count:,}", f"{cost.resident / MB:.1f}", f"{cost.most / MB:.1f}", f"{cost.cpu_seconds:.1f}")
            for count, cost in costs.items()
        ],
    )
