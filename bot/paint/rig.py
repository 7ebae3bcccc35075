"""A figure as layers hung from joints, read from SVG files that override one another.

A layer holds only the parts and styles that it uses, so figures that differ still have most layers in common.
"""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

from bot.paint.sprites import svg_source

Matrix = tuple[float, float, float, float, float, float]
"""As in SVG's `matrix()`."""
Box = tuple[float, ...]
"""Left, top, right and bottom."""

_PEN = 'stroke="#5B4036" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round"'


class Drawing(NamedTuple):
    part: str
    definitions: tuple[str, ...]
    styles: tuple[str, ...]
    joints: str
    box: Box
    """Nothing is drawn outside it."""


class Layer(NamedTuple):
    drawing: Drawing
    matrix: Matrix


class _Part(NamedTuple):
    markup: str
    uses: tuple[str, ...]
    classes: tuple[str, ...]


class _File(NamedTuple):
    parts: dict[str, _Part]
    transforms: dict[str, str]
    """By class."""
    styles: dict[str, str]
    """By class, the whole rule without its transform."""
    layers: list[tuple[str, str, Box]]


def layers(files: Sequence[str]) -> list[Layer]:
    """From the back to the front. The first file lists them; later parts and rules replace earlier ones."""
    parts: dict[str, _Part] = {}
    transforms: dict[str, str] = {}
    styles: dict[str, str] = {}
    for file in map(_read, files):
        parts |= file.parts
        transforms |= file.transforms
        styles |= file.styles
    found = []
    for name, joints, box in _read(files[0]).layers:
        if name not in parts or not parts[name].markup:
            continue
        names = [name]
        for user in names:
            names += [used for used in parts[user].uses if used in parts and used not in names]
        classes = dict.fromkeys([each for used in names for each in parts[used].classes])
        chain = joints.split()
        rules = [styles[each] for each in (*chain, *classes) if each in styles]
        rules += [f".{each}{{transform:{transforms[each]}}}" for each in classes if each in transforms]
        drawing = Drawing(name, tuple([parts[used].markup for used in names]), tuple(rules), joints, box)
        found.append(Layer(drawing, _matrix(*map(transforms.get, chain))))
    return found


def svg(shown: Sequence[Layer], view: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{markup(shown)}</svg>'


def markup(shown: Sequence[Layer]) -> str:
    definitions = dict.fromkeys(markup for drawing, _ in shown for markup in drawing.definitions)
    styles = dict.fromkeys(rule for drawing, _ in shown for rule in drawing.styles)
    uses = (
        f'<use href="#{drawing.part}" class="{drawing.joints}" transform="matrix{matrix}"/>'
        for drawing, matrix in shown
    )
    return f"<style>{''.join(styles)}</style><defs>{''.join(definitions)}</defs><g {_PEN}>{''.join(uses)}</g>"


@cache
def _read(name: str) -> _File:
    file = _File({}, {}, {}, [])
    for element in ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", svg_source(name))):
        if element.tag == "style":
            _read_style(element.text or "", file)
        elif element.get("id") == "layers":
            for use in element:
                box = tuple(map(float, use.attrib["data-box"].split()))
                file.layers.append((use.attrib["href"][1:], use.attrib["class"], box))
        elif element.tag != "title":
            blank = element.tag == "g" and not len(element)
            markup = "" if blank else ElementTree.tostring(element, encoding="unicode").strip()
            uses = dict.fromkeys(re.findall(r'(?:href="|url\()#([\w-]+)', markup))
            classes = dict.fromkeys(each for node in element.iter() for each in node.get("class", "").split())
            file.parts[element.attrib["id"]] = _Part(markup, tuple(uses), tuple(classes))
    return file


def _read_style(sheet: str, file: _File) -> None:
    for selectors, body in re.findall(r"([^{}]+)\{([^}]*)\}", sheet):
        rule = dict(re.findall(r"([\w-]+):\s*([^;]*[^;\s])", body))
        transform = rule.pop("transform", None)
        for name in re.findall(r"\.([\w-]+)", selectors):
            if transform:
                file.transforms[name] = transform
            if rule:
                file.styles[name] = f".{name}{{{';'.join(map(':'.join, rule.items()))}}}"


@lru_cache(maxsize=2048)
def _matrix(*transforms: str | None) -> Matrix:
    a, b, c, d, x, y = 1.0, 0.0, 0.0, 1.0, 0.0, 0.0
    for kind, arguments in re.findall(r"(\w+)\(([^)]*)\)", " ".join(filter(None, transforms))):
        p, q, r, s, u, v = _step(kind, [float(number) for number in arguments.split()])
        x, y = a * u + c * v + x, b * u + d * v + y
        a, b, c, d = a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s
    return a, b, c, d, x, y


def _step(kind: str, numbers: list[float]) -> Matrix:
    match kind, numbers:
        case "translate", [x, y]:
            return 1, 0, 0, 1, x, y
        case "scale", [_] | [_, _]:
            return numbers[0], 0, 0, numbers[-1], 0, 0
        case "rotate", [_] | [_, _, _]:
            cos, sin = math.cos(math.radians(numbers[0])), math.sin(math.radians(numbers[0]))
            x, y = numbers[1:] or (0, 0)
            return cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y
    raise ValueError(f"A joint takes translate(x y), scale and rotate, not {kind} with {numbers}.")
