"""Suits and marks can be told apart, with any number of colours and any kind of sight."""

from itertools import combinations
from math import dist

import pytest

from solon.storage import settings
from solon.ui.kit.theme import Look
from solon.ui.table.painter import _LOOKS

# From linear RGB, at full severity: Machado, Oliveira and Fernandes (2009).
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # Over white.


def times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in matrix]


def lab(number, sight):
    """An xterm colour of the cube, or black, as it is seen."""
    levels = [(0, 95, 135, 175, 215, 255)[max(number - 16, 0) // n % 6] / 255 for n in (36, 6, 1)]
    linear = [((level + 0.055) / 1.055) ** 2.4 if level else 0 for level in levels]
    seen = times(XYZ, times(SIGHTS[sight], linear))
    x, y, z = (v ** (1 / 3) if v > 0.009 else 7.787 * v + 16 / 116 for v in seen)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("dos", [False, True])
def test_colours_stay_apart(sight, dos):
    look = Look(256, dos, four_colours=True)
    suits = [look.colours((suit, "face"))[0] for suit in "CDHS"]
    papers = [look.colours(("S", paper))[1] for paper in ("face", "chosen", "found")]
    for colours in (suits, papers):
        for one, other in combinations(colours, 2):
            assert dist(lab(one, sight), lab(other, sight)) > 30, (one, other)


@pytest.mark.parametrize("colors", [0, 8, 16, 256])
@pytest.mark.parametrize("dos", [False, True])
def test_suits_and_marks_can_be_told_apart(colors, dos):
    look = Look(colors, dos)
    shown = look.colours if colors else lambda style: frozenset(look.attributes(style))
    styles = [(suit, paper) for suit in "SH" for paper in ("face", "chosen", "found")]
    assert len(set(map(shown, styles))) == len(styles)
    if colors:
        assert all(len(set(shown(style))) == 2 for style in styles)
        assert len({Look(colors, dos, True).colours((suit, "face")) for suit in "CDHS"}) == 4


def test_red_can_be_read_on_every_paper():
    def light(number):
        if number >= 232:
            return ((8 + 10 * (number - 232)) / 255) ** 2.2
        return ((lab(number, "usual")[0] + 16) / 116) ** 3

    for paper in ("face", "shade", "deep shade", "cursor"):
        ink, ground = map(light, Look().colours(("H", paper)))
        assert (ground + 0.05) / (ink + 0.05) > 4


@pytest.mark.parametrize("colors", [8, 16, 256])
def test_text_shows_on_every_table_and_back(colors):
    tables, backs = (settings.options()[name].values for name in ("table-colour", "card-back"))
    looks = [Look(colors, table=t, back=b) for t, b in zip(tables, backs, strict=True)]
    for style in (("text", "felt"), ("dim", "felt"), ("key", "felt"), ("back", "back")):
        pairs = [look.colours(style) for look in looks]
        assert all(ink != paper for ink, paper in pairs)
        assert len({paper for _, paper in pairs}) == len(looks)


@pytest.mark.parametrize("ascii_only", [False, True])
def test_each_mark_has_a_sign_of_its_own(ascii_only):
    signs = "".join(sign for sign, _ in _LOOKS.values())
    assert len(set(signs.translate(Look(ascii_only=ascii_only).glyphs()))) == len(_LOOKS)
