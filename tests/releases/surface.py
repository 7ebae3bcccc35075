"""Lists what a release's cogs and guides use of `bot`, and all that its kit holds.

In the release's checkout: `python -m tests.releases.surface > tests/releases/surface-VERSION.json`.
Those of a release never change.
"""

import ast
import inspect
import json
import pkgutil
import re
from pathlib import Path


def sources():
    yield from (file.read_text(encoding="utf-8") for file in Path("cogs").rglob("*.py"))
    for page in Path("docs").glob("adding-a-*.md"):
        yield from re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def used():
    """Each as `module:name`, or `module:name.attribute` for what is used of an imported module."""
    for tree in map(ast.parse, sources()):
        imported = {
            alias.asname or alias.name: f"{node.module}:{alias.name}"
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "bot"
            for alias in node.names
        }
        yield from imported.values()
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and (path := imported.get(getattr(node.value, "id", ""))):
                yield from [f"{path}.{node.attr}"] * hasattr(find(path), node.attr)


def find(path):
    """As `from module import name` would."""
    module, _, names = path.partition(":")
    first, *rest = names.split(".")
    found = getattr(__import__(module, fromlist=[first]), first)
    for name in rest:
        found = getattr(found, name)
    return found


def arguments(thing):
    """Each is its name, `*` before it if only by keyword, and `=` after it if it has a default."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except NameError:  # A Struct with an annotation that only a type checker can resolve.
        needed = len(thing.__struct_fields__) - len(thing.__struct_defaults__)
        return [name + "=" * (place >= needed) for place, name in enumerate(thing.__struct_fields__)]
    except (TypeError, ValueError):
        return None
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
    return [marks.get(p.kind.name, "") + p.name + "=" * (p.default is not p.empty) for p in parameters]


def surface():
    paths = set(used()) | {f"bot.kit:{name}" for name in _kit()}
    for path in list(paths):
        if inspect.isclass(thing := find(path)) and thing.__module__.startswith(("bot", "cogs")):
            members = (
                name for base in thing.__mro__ if base.__module__.startswith("bot") for name in vars(base)
            )
            paths |= {f"{path}.{name}" for name in members if not name.startswith("_")}
    return {path: arguments(find(path)) for path in sorted(paths)}


def _kit():
    return pkgutil.resolve_name("bot.kit:__all__") if Path("bot/kit.py").exists() else ()


if __name__ == "__main__":
    print("{\n" + ",\n".join(json.dumps({path: taken})[1:-1] for path, taken in surface().items()) + "\n}")
