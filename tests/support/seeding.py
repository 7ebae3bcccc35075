"""Each run draws a seed, which a failure prints. `pytest --seed N` gives every test the same luck again."""

import secrets

import pytest

from tests.support import luck


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, help="repeat the deals of the run that printed this seed")


def pytest_configure(config):
    if hasattr(config, "workerinput"):  # One of xdist's workers.
        config.option.seed = config.workerinput["seed"]
    elif config.option.seed is None:
        config.option.seed = secrets.randbelow(1_000_000)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["seed"] = node.config.option.seed


def pytest_terminal_summary(terminalreporter, exitstatus, config):
    if exitstatus == pytest.ExitCode.TESTS_FAILED:
        terminalreporter.line(f"To repeat this run's deals, add --seed {config.option.seed}")


@pytest.fixture(autouse=True)
def luck_seed(request, monkeypatch):
    """It depends on the run's seed and the test's name, and not on the tests before it."""
    seed = f"{request.config.option.seed} {request.node.nodeid}"
    luck.follow(seed, monkeypatch.setattr)
    return seed
