from dataclasses import replace

from benchmarks.speed import load, presses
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
