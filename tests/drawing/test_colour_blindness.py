"""Our colours, as they look to somebody who lacks one kind of cone."""

from itertools import combinations, product
from math import dist

import pytest

from gridworld import Occupant, terrain
from gridworld.drawing.colours import EXIT, FIXED, MARKED, ON_PATH, WAITING, wave_scale

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
EYES = {
    "usual": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
}
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
APART = 0.08  # in Oklab, where black is 1 from white


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector)) for row in matrix]


def seen(colour, eye):
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
    light = [min(1, max(0, c)) for c in times(EYES[eye], linear)]
    return times(TO_OKLAB, [c ** (1 / 3) for c in times(TO_CONES, light)])


def confused(pairs, eye):
    return [(a, b) for a, b in pairs if dist(seen(a, eye), seen(b, eye)) < APART]


def test_the_simulation_confuses_red_with_olive():
    assert [eye for eye in EYES if confused([("#d1234a", "#7c7c44")], eye)] == ["deuteranopia"]


@pytest.mark.parametrize("eye", EYES)
def test_no_two_colours_of_the_legend_look_alike(eye):
    kinds = [kind for kind in vars(terrain).values() if isinstance(kind, type)]
    colours = {*FIXED, EXIT, *(kind.colour for kind in kinds if issubclass(kind, Occupant))}
    assert len(colours) == 14 and confused(combinations(colours, 2), eye) == []


@pytest.mark.parametrize("eye", EYES)
def test_the_open_list_and_the_path_look_like_no_wave_and_the_waves_grow_darker(eye):
    signs = [FIXED[shade] for shade in (WAITING, ON_PATH, MARKED)]
    assert confused(product(signs, wave_scale()), eye) == []
    lightness = [seen(colour, eye)[0] for colour in wave_scale()[::10]]
    assert lightness == sorted(lightness, reverse=True)
