"""The cursor on the table, which the arrows move among the cards as they lie on the screen."""

from collections.abc import Sequence

from solon.engine.piles import Spot
from solon.ui.kit.grid import Box
from solon.ui.table.overlay import CURSOR
from solon.ui.table.painter import Painter


class Cursor:
    def __init__(self) -> None:
        self.is_shown = False
        self.spot: Spot | None = None
        """Where it is, or was when it went away."""
        self._box = Box(0, 0, 0, 0)

    @property
    def at(self) -> Spot | None:
        return self.spot if self.is_shown else None

    @property
    def marks(self) -> dict[Spot, str]:
        return {self.at: CURSOR} if self.at else {}

    def settle(self, stops: Sequence[Spot], painter: Painter) -> None:
        """Go to a stop, if the cards have moved: in the same pile, or else the nearest."""
        if self.spot in stops or not stops:
            return
        own = [stop for stop in stops if self.spot and stop[0] == self.spot[0]]
        if own or not self.spot:
            self.spot = own[-1] if own else [s for s in stops if s[0] == stops[0][0]][-1]
        elif piles := _piles(stops, painter):
            self.spot = min(piles, key=lambda stop: _distance(piles[stop], self._box))

    def follow(self, arrow: str, stops: Sequence[Spot], painter: Painter) -> None:
        """The first arrow only shows it. Of one pile's stops, the top card comes last."""
        self.settle(stops, painter)
        if self.spot and self.spot in stops:
            if self.is_shown:
                self.spot = _next(self.spot, arrow, stops, painter)
            self.is_shown, self._box = True, painter.box(self.spot) or self._box


def _piles(stops: Sequence[Spot], painter: Painter) -> dict[Spot, Box]:
    """One stop for each place on the screen, in reading order."""
    tops = {box: stop for stop in stops if (box := painter.box(stop))}
    return {tops[box]: box for box in sorted(tops, key=lambda box: (box.y, box.x))}


def _distance(one: Box, other: Box) -> tuple[int, int]:
    """The rows between them, and how far apart their middles are across."""
    rows = max(one.y - other.y - other.height, other.y - one.y - one.height, -1)
    return rows, abs(2 * one.x + one.width - 2 * other.x - other.width)


def _next(spot: Spot, arrow: str, stops: Sequence[Spot], painter: Painter) -> Spot:
    if spot[0] in painter.rooms and arrow in painter.run_keys:
        along = spot[0], spot[1] + (-1 if arrow == painter.run_keys[0] else 1)
        if along in stops:
            return along
    piles, here = _piles(stops, painter), painter.box(spot)
    if not here:
        return next(iter(piles), spot)
    if arrow in ("left", "right"):
        at = list(piles.values()).index(here) + (1 if arrow == "right" else -1)
        return list(piles)[at % len(piles)]
    above = [stop for stop, box in piles.items() if box.y + box.height <= here.y]
    below = [stop for stop, box in piles.items() if here.y + here.height <= box.y]
    beyond = above if arrow == "up" else below
    return min(beyond, key=lambda stop: _distance(piles[stop], here), default=spot)
