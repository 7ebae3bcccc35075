from dataclasses import replace

from benchmarks.speed import load, network, presses
from benchmarks.speed.plan import QUICK
from benchmarks.speed.players import BARE, MARUJITO_EMOJI, MAZE_PICTURE


async def test_the_smallest_run_reports_what_real_presses_cost(capsys):
    plan = replace(QUICK, hand=2)
    costs = await presses.measure(plan, [BARE, MAZE_PICTURE, MARUJITO_EMOJI])
    presses.show(plan, costs)

    pressed = plan.hand * load.MOVES
    for cost in costs.values():
        assert min(cost.alone + cost.busy + cost.seconds) > 0
        assert (len(cost.seconds), cost.frameless) == (pressed, 0)
    maze, marujito = costs[MAZE_PICTURE], costs[MARUJITO_EMOJI]
    assert (len(maze.stills), maze.repeated, maze.texts) == (2 * pressed, 0, [])
    assert (len(marujito.texts), marujito.pictures) == (2 * pressed, 0)
    printed = capsys.readouterr().out
    assert f"{maze.alone[0]:.2f}" in printed
    assert f"{marujito.alone[0] / costs[BARE].alone[0]:.2f}×" in printed


async def test_the_network_section_sees_a_ban_obeyed():
    *_, also = await network._ban(replace(QUICK, hand=1, seconds=2.5))
    assert also == "0 more requests in 2.5 s"
