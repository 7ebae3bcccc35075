"""What a live round weighs, and whether the bot grows as it is played."""

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import MARUJITO_EMOJI, MATCH_EMOJI, MAZE_EMOJI, MAZE_PICTURE, RIVALS, Subject
from benchmarks.speed.report import KB, MB
from benchmarks.speed.rig import running

STEPS, MOVES = 10, 50
MIX = (MAZE_PICTURE, *[MAZE_EMOJI] * 15, *[MARUJITO_EMOJI] * 2, *[MATCH_EMOJI] * 2)


async def run(plan: Plan) -> None:
    rows = [await _per_round(plan, subject) for subject in (*RIVALS, MAZE_PICTURE)]
    report.say(
        "Growth of the resident set, after a warm-up, for each round that is opened, pressed once and left"
        " open. Pepita's rounds are in its database, whose file is not counted."
    )
    report.table(("Bot", "Rounds", "Before, MB", "After, MB", "KB a round"), rows)
    await _long_run(plan)


async def _per_round(plan: Plan, subject: Subject) -> tuple[str, ...]:
    count = plan.live_rounds // (3 if subject in RIVALS else 1)  # Its rounds are slow, and plain to see.
    async with running(plan, subject.program) as rig:
        await load.hand(rig, subject, 2 * plan.hand, moves=5)
        before = rig.rss()
        await load.play(rig, await load.seat(rig, subject, count), 1)
        await rig.idle()
        after = rig.rss()
    each = (after - before) / count / KB
    return subject.name, f"{count:,}", f"{before / MB:.1f}", f"{after / MB:.1f}", f"{each:.1f}"


async def _long_run(plan: Plan) -> None:
    rounds = plan.long_run // STEPS // MOVES
    pressed, frameless, sizes = 0, 0, {}
    async with running(plan) as rig:
        for step in range(STEPS):
            subjects = [MIX[(step * rounds + number) % len(MIX)] for number in range(rounds)]
            players = [
                p
                for kind in dict.fromkeys(subjects)
                for p in await load.seat(rig, kind, subjects.count(kind))
            ]
            presses = (await load.play(rig, players, MOVES)).presses
            await load.finish(players)
            pressed, frameless = pressed + len(presses), frameless + presses.frameless
            sizes[pressed] = rig.rss()
    report.table(
        ("Presses", *(f"{count:,}" for count in sizes)),
        [("Resident, MB", *(f"{size / MB:.1f}" for size in sizes.values()))],
    )
    growth = sizes[pressed] - sizes[pressed // 2]
    report.say(
        f"{rounds * STEPS:,} rounds of three games, each with a new player; one in {len(MIX)} is a picture."
        f" {frameless} presses got no frame. The second half added {growth / MB:.1f} MB."
    )
