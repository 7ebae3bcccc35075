"""Whatever a release's cogs and guide used of `bot` still imports, and takes the same arguments."""

import json
from pathlib import Path

import pytest

from bot import kit, moved
from tests.releases.surface import arguments, find

SURFACES = sorted(Path(__file__).parent.glob("surface-*.json"))


def breaks(old, new):
    """Whether a call that suited the old arguments could fail on the new."""
    bare = [name.rstrip("=") for name in new]
    positional = [name.rstrip("=") for name in old if name[0] not in "*."]
    kept = all(name.strip("*=") in [other.lstrip("*") for other in bare] for name in old)
    demanded = {name.lstrip("*") for name in new if not name.endswith("=") and name[:2] not in ("**", "..")}
    given = {name.lstrip("*") for name in old}
    return not (kept and bare[: len(positional)] == positional and demanded <= given)


@pytest.mark.parametrize("file", SURFACES, ids=lambda file: file.stem)
def test_every_name_imports_and_takes_what_it_took(file):
    surface, broken = json.loads(file.read_text(encoding="utf-8")), []
    for path, old in surface.items():
        try:
            new = arguments(find(path))
        except (ImportError, AttributeError) as error:
            broken.append(f"{path}: {error}")
        else:
            broken += [f"{path} took {old}, and takes {new}"] * (old is not None and breaks(old, new or []))
    assert len(surface) > 300
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("new", "broken"),
    [
        ("a b= *c=", False),
        ("a= b= c= d=", False),
        ("b= a *c=", True),
        ("a b *c=", True),
        ("a b=", True),
        ("a b= *c= *d", True),
        ("a *b= *c=", True),
    ],
)
def test_the_comparison_can_fail(new, broken):
    assert breaks(["a", "b=", "*c="], new.split()) == broken


def test_every_old_path_leads_somewhere():
    for path in [*(":".join(module.rsplit(".", 1)) for module in moved.MODULES), *moved.NAMES]:
        assert find(path) is not None


def test_the_kit_declares_all_that_it_holds():
    assert sorted(kit.__all__) == sorted(name for name in vars(kit) if not name.startswith("_"))
    assert (Path(kit.__file__).parent / "py.typed").exists()
