"""Paints a column of cards, and squeezes it when it is longer than its room."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from solon.engine.cards import shown
from solon.engine.piles import Spot
from solon.engine.rules import Position
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.grid import KEY, Box
from solon.ui.kit.theme import RULED
from solon.ui.table.overlay import BELOW, CHOSEN, HINTED
from solon.ui.table.painter import Painter

_HALF, _NAME = Size(NAME_WIDTH, 3), Size(NAME_WIDTH, 1)
_PITCH = NAME_WIDTH + 1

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
    position, painter.rooms[name] = painter.position, room
    cards, down = position.piles[name], position.down.get(name)
    # Which cards of a squeezed column are hidden depends on where they could go.
    others = position if len(cards) >= room.height else None
    key = room, size, name, widest_step, cards, down, painter.marks_on(name), others
    painter.once(key, lambda: _paint(painter, room, size, name, widest_step, shows_runs))


def _paint(
    painter: Painter, room: Box, size: Size, name: str, widest_step: int, shows_runs: bool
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
    # Large cards would leave the window half empty if their backs lay as close as small ones.
    needed = 2 * down + (len(pile) - down - 1) * cardart.LARGE_RANK_ROWS + size.height
    apart = 2 if size.width >= cardart.LARGE_WIDTH and needed <= bottom - y else 1
    for row in range(y, y + backs * apart, apart):
        cardart.back(grid, x, row, size, apart)
    if backs < down:
        indent = (size.width - 2) // 2 if size.width > NAME_WIDTH else 0
        grid.put(x + indent, y, f"×{down}", ("back", "back"))
    if backs:
        grid.clickable(x, y, size.width, backs * apart, (name, len(pile)))
    y += backs * apart
    rows = [range(place, place + 1) for place in range(down, len(pile) - 1)]
    if len(rows) >= bottom - y:
        runs = _covered_runs(position, name) if shows_runs else ()
        costs = _costs(painter, name, range(down, len(pile) - 1), runs)
        if folds(size) and bottom - y > 1:
            rows = _folded(rows, costs, bottom - y - 1)
        else:
            rows = [range(place, place + 1) for place in _dearest(costs, bottom - y - 1)]
            grid.put(x + size.width // 2 + 1, room.y, "+", KEY)
    spread = (bottom - y - size.height) // max(len(rows), 1)
    step = max(min(spread, widest_step or (size.height + 2) // 3), 1)
    free = position.rules.movable(position, name).start if shows_runs else 0
    starts = [*(row[0] for row in rows[1:]), len(pile) - 1]
    for places, following in zip(rows, starts, strict=False):
        papers = ["shade" if place < free else "face" for place in (places[0], places[-1])]
        if len(places) == 1:
            painter.card(x, y, size, (name, places[0]), step, papers[0], plain=True)
        else:
            grid.put(x, y, ("…" if len(places) > 2 else " ").center(size.width), ("S", papers[0]))
            painter.card(x, y, _HALF, (name, places[0]), 1, papers[0])
            painter.card(x + size.width - NAME_WIDTH, y, _HALF, (name, places[-1]), 1, papers[1])
        if places.stop < following:
            _mark_gap(painter, x, y, size, (name, places[0]))
        y += step
    painter.card(x, y, size, (name, len(pile) - 1), bottom - y if y + size.height > bottom else 0)


def _mark_gap(painter: Painter, x: int, y: int, size: Size, spot: Spot) -> None:
    """At the end of a card's top row, or after it: that the next cards are hidden."""
    card = painter.position.card_at(spot)
    is_taken = len(shown(card)) + bool(painter.mark(spot, card)) >= size.width
    painter.grid.put(x + size.width - (not is_taken), y, "…", ("black", "shade"))


def folds(size: Size) -> bool:
    """Whether a row of a column can show two cards of this size."""
    return size.width > 2 * NAME_WIDTH


def paint_sideways(painter: Painter, room: Box, name: str, shows_runs: bool) -> None:
    """A column in one row: its letter, any face-down cards as one, and then the others."""
    grid, position, (x, y, width, _) = painter.grid, painter.position, room
    pile, down, painter.rooms[name] = position.piles[name], position.down.get(name, 0), room
    grid.clickable(x, y, width, 1, (name, BELOW))
    painter.letter(x, y, Size(1, 1), name)
    places, x = range(down, len(pile) - 1), x + 2
    if down:
        grid.put(x, y, f"×{down:<2}", ("back" + RULED, "back"))
        grid.clickable(x, y, NAME_WIDTH, 1, (name, len(pile)))
        x += _PITCH
    most = (room.x + width + 1 - x) // _PITCH - 1
    if len(places) > most:
        grid.put(room.x + 1, y, "+", KEY)
    free = position.rules.movable(position, name).start if shows_runs else 0
    kept = _dearest(_costs(painter, name, places, ()), most) if places[most:] else places
    for place in kept:
        painter.card(x, y, _NAME, (name, place), paper="shade" if place < free else "face")
        if place + 1 not in (*kept, len(pile) - 1):
            _mark_gap(painter, x, y, _NAME, (name, place))
        x += _PITCH
    painter.top(x, y, _NAME, name)


def _dearest(costs: dict[int, int], most: int) -> list[int]:
    """The places of the cards that stay in view, where the rest must be hidden."""
    return sorted(sorted(costs, key=lambda place: -max(costs[place], _OTHER))[:most])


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
    return {place: costs[place] for place in places}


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
