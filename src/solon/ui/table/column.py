"""Paints a column of cards, and squeezes it when it is longer than its room."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from solon.engine.rules import Position
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.grid import KEY, Box
from solon.ui.table.cue import BELOW, CHOSEN, HINTED
from solon.ui.table.painter import Painter

_HALF = Size(NAME_WIDTH, 3)

# What it costs to hide a card.
_IN_A_RUN, _OTHER, _CAN_MOVE, _MARKED = -1, 1, 100, 10_000


def paint_column(
    painter: Painter,
    room: Box,
    size: Size,
    name: str,
    widest_step: int = 0,
    shows_runs: bool = False,
) -> None:
    """A column's letter, and under it its cards.

    With `shows_runs` it dims the cards that cannot be picked up, and folds their runs first.
    """
    position = painter.position
    cards, down = position.piles[name], position.down.get(name)
    # Which cards of a squeezed column are hidden depends on where they could go.
    others = position if len(cards) >= room.height else None
    key = room, size, name, widest_step, cards, down, painter.marks_on(name), others
    painter.once(key, lambda: _paint(painter, room, size, name, widest_step, shows_runs))


def _paint(
    painter: Painter,
    room: Box,
    size: Size,
    name: str,
    widest_step: int,
    shows_runs: bool,
) -> None:
    grid, position, (x, y, _, height) = painter.grid, painter.position, room
    pile, down, bottom = position.piles[name], position.down.get(name, 0), y + height
    painter.letter(x, y, size, name)
    y += 1
    grid.clickable(x, y, size.width, bottom - y, (name, BELOW))
    if not pile:
        painter.slot(x, y, size, (name, -1))
        return
    backs = down if len(pile) + 1 < bottom - y else min(down, 1)
    for row in range(y, y + backs):
        cardart.back(grid, x, row, size, 1)
    if backs < down:
        grid.put(x + size.width // 2 - 1, y, f"×{down}", ("back", "back"))
    if backs:
        grid.clickable(x, y, size.width, backs, (name, len(pile)))
    y += backs
    rows = [range(place, place + 1) for place in range(down, len(pile) - 1)]
    if len(rows) >= bottom - y:
        runs = _covered_runs(position, name) if shows_runs else ()
        costs = _costs(painter, name, range(down, len(pile) - 1), runs)
        if size.width > 2 * NAME_WIDTH:
            rows = _folded(rows, costs, bottom - y - 1)
        else:
            kept = sorted(rows, key=lambda row: -max(costs[row[0]], _OTHER))[: bottom - y - 1]
            rows = sorted(kept, key=lambda row: row[0])
            grid.put(x + size.width // 2 + 1, room.y, "+", KEY)
    spread = (bottom - y - size.height) // max(len(rows), 1)
    step = max(min(spread, widest_step or (size.height + 2) // 3), 1)
    free = position.rules.movable(position, name).start if shows_runs else 0
    for places in rows:
        papers = ["shade" if place < free else "face" for place in (places[0], places[-1])]
        if len(places) == 1:
            painter.card(x, y, size, (name, places[0]), step, papers[0], plain=True)
        else:
            grid.put(x, y, ("…" if len(places) > 2 else " ").center(size.width), ("S", papers[0]))
            painter.card(x, y, _HALF, (name, places[0]), 1, papers[0])
            painter.card(x + size.width - NAME_WIDTH, y, _HALF, (name, places[-1]), 1, papers[1])
        y += step
    painter.card(x, y, size, (name, len(pile) - 1), bottom - y if y + size.height > bottom else 0)


def _covered_runs(position: Position, name: str) -> Iterator[range]:
    """Those that could move as one, but for what lies on them."""
    run = position.rules.movable(position, name)
    while run.start > position.down.get(name, 0):
        uncovered = position.with_piles({name: position.piles[name][: run.start]})
        yield (run := position.rules.movable(uncovered, name))


def _costs(painter: Painter, name: str, places: range, runs: Iterable[range]) -> dict[int, int]:
    position, costs = painter.position, dict.fromkeys(places, _OTHER)
    costs |= {place: _IN_A_RUN for run in runs for place in run[1:-1]}
    for move in position.moves_from(name):
        costs[position.rules.picked(position, move)[0][1]] = _CAN_MOVE
    marks = ["", *(painter.mark((name, p), position.piles[name][p]) for p in places)]
    for place, (under, mark) in zip(places, pairwise(marks), strict=True):
        if mark and not (mark == under and mark in (CHOSEN, HINTED)):  # The lowest stands for all.
            costs[place] = _MARKED
    return costs


def _folded(rows: list[range], costs: dict[int, int], room: int) -> list[range]:
    """Join rows until they fit. A row shows only its first card and its last, side by side."""

    def cost(at: int) -> float:
        upper, lower = rows[at : at + 2]
        hidden = {upper[-1], lower[0]} - {upper[0], lower[-1]}
        starts_a_fold = not hidden and costs[lower[0]] == _IN_A_RUN
        return sum(costs[place] for place in hidden) - starts_a_fold / 2

    while len(rows) > room:
        at = min(range(len(rows) - 1), key=cost)
        rows[at : at + 2] = [range(rows[at].start, rows[at + 1].stop)]
    return rows
