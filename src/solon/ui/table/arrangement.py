"""Where the piles of any game lie in any room. It never depends on where the cards are.

There is a tableau, of columns or of places, and a panel with all the other piles, above it or
beside it. Every way to lay them out that fits has a cost, and the cheapest is taken. The unit is
one step down in the size of the cards.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solon.engine.aspects import View
from solon.engine.piles import FOUNDATION, Role
from solon.engine.rules import Rules
from solon.play.one_key import slopes
from solon.ui.kit.cardart import LARGE_RANK_ROWS, LARGE_WIDTH, NAME_WIDTH, Size
from solon.ui.kit.grid import Box
from solon.ui.table.column import folds

_SIZES = (
    *(Size(19, 13), Size(17, 11), Size(15, 11), Size(13, 9), Size(11, 9), Size(9, 7)),
    *(Size(7, 5), Size(7, 4), Size(7, 3), Size(5, 4), Size(5, 3), Size(4, 3), Size(3, 3)),
    *(Size(5, 2), Size(4, 2), Size(3, 2), Size(5, 1), Size(4, 1), Size(3, 1)),
)
"""Best first."""
_USUAL = Size(7, 5)
"""Cards are larger only if a long column fits with all of its top card."""
_GROWTH = 7
"""How many cards longer than it was dealt a column often gets."""
_SPREAD = 2
"""So many more than it was dealt should show their large ranks."""
_FEWEST_ROWS = 3
"""A column's letter, its face-down cards and its top card."""
_SIDEWAYS_LEAST = 2 + 3 * (NAME_WIDTH + 1)

# Costs.
_HIDDEN, _FOLDED = 1.5, 0.7
"""For each card of a long column that is hidden, or shares its row."""
_BAND, _PANEL_ROW = 4, 2
"""For each band of columns after the first, and each such row of a panel above them."""
_BESIDE = 3
_SMALLER_PANEL = 0.5
"""For each step by which its cards are smaller. Beside large cards it is a whole unit."""
_SMALL_RANKS = 2.5
"""If large cards lie too close to show their large ranks."""
_CRAMPED_ROWS = 4
"""If only one row shows of the framed cards in places."""


class Item(NamedTuple):
    """What has a seat in the panel: a pile, a foundation or the like, under its caption."""

    pile: str
    number: int = 0
    fan: int = 0
    """How much wider than a card it is."""
    caption: int = 0
    """How wide its caption is with its name, which only full cards have."""

    def width(self, card: int) -> int:
        return max(card + self.fan, self.caption if card >= _USUAL.width else 0)


Groups = tuple[tuple[Item, ...], ...]
"""The first two share a row if they can. Any other starts its own."""
Seat = tuple[Item, int, int]


class Tableau(NamedTuple):
    size: Size
    rooms: dict[str, Box]
    """By pile, from its own corner."""
    width: int
    height: int
    cost: float
    step: int = 0
    """From a card to the one that lies on it. 0 if columns lie sideways."""


class Arrangement(NamedTuple):
    size: Size
    rooms: dict[str, Box]
    step: int
    panel_size: Size
    seats: list[Seat]
    stage: Box


def _in_rows(items: Sequence[Item], card: int, width: int) -> list[list[Item]]:
    rows: list[list[Item]] = []
    for item in items:
        if not rows or _width([*rows[-1], item], card) > width:
            rows.append([])
        rows[-1].append(item)
    if rows[1:] and len({item.width(card) for item in items}) == 1:
        each = -(-len(items) // len(rows))
        return [list(items[at : at + each]) for at in range(0, len(items), each)]
    return rows


def _width(row: Sequence[Item], card: int) -> int:
    return sum(item.width(card) + 1 for item in row) - 1


@lru_cache(maxsize=256)
def _panel(groups: Groups, card: int, width: int) -> tuple[list[list[Item]], int]:
    """Its rows, and the width that they take."""
    if _width(first := groups[0] + groups[1], card) <= width:
        groups = (first, *groups[2:])
    rows = [row for group in groups for row in _in_rows(group, card, width)]
    return rows, max((_width(row, card) for row in rows), default=0)


@cache
def _lengths(rules: Rules) -> tuple[int, int]:
    """The most cards that a column is dealt face up, and how long one often gets."""
    opening, columns = rules.opening(1), rules.piles(Role.COLUMN)
    up = max(len(View.of(opening).on_show(name)) for name in columns)
    longest = max(len(opening.piles[name]) for name in columns)
    if rules.in_reach(opening):  # Cards only leave them.
        return up, longest
    later = 0 if rules.piles(Role.WASTE) else len(opening.piles.get(rules.STOCK, ()))
    return up, longest + _GROWTH + later // len(columns)


def _pitch(size: Size, count: int, width: int) -> int:
    """Large cards lie further apart, where there is room."""
    spare = (width - size.width) // max(count - 1, 1) - size.width - 1
    return size.width + 1 + max(min(spare, size.width // 4 if size.width >= LARGE_WIDTH else 0), 0)


def _columns(rules: Rules, names: Sequence[str], size: Size, room: Size) -> Tableau | None:
    bands = -(-len(names) // ((room.width + 1) // (size.width + 1) or 1))
    each, (up, long) = -(-len(names) // bands), _lengths(rules)
    height, pitch = room.height // bands, _pitch(size, each, room.width)
    rows, is_large = height - 1, size.width >= LARGE_WIDTH
    if size.width > room.width or height < _FEWEST_ROWS or size.height > rows:
        return None
    wanted = long + (size.height - 1 if size > _USUAL else 0)
    spread = (rows - size.height) // max(min(up + _SPREAD, long) - 1, 1)
    if size > _USUAL and wanted > rows:
        return None
    hidden = max(wanted - rows, 0)
    folded = min(hidden, rows - 1) if folds(size) else 0
    cost = _BAND * (bands - 1) + _HIDDEN * (hidden - folded) + _FOLDED * folded + max(up - rows, 0)
    cost += _SMALL_RANKS * (size.width > LARGE_WIDTH and spread < LARGE_RANK_ROWS)
    step = max(min(spread, (size.height + 1) // 2), 1)
    down = height - (bands > 1 and rows > _USUAL.height)  # A bare row parts the bands.
    rooms = {
        name: Box(at % each * pitch, at // each * height, size.width, down)
        for at, name in enumerate(names)
    }
    step = max(step, LARGE_RANK_ROWS) if is_large else step
    return Tableau(size, rooms, (each - 1) * pitch + size.width, room.height, cost, step)


def _sideways(rules: Rules, names: Sequence[str], size: Size, room: Size) -> Tableau | None:
    each = -(-len(names) // (bands := -(-len(names) // room.height)))
    if (width := (room.width + 1) // bands - 1) < _SIDEWAYS_LEAST:
        return None
    rooms = {
        name: Box(at // each * (width + 1), at % each, width, 1) for at, name in enumerate(names)
    }
    hidden = max(_lengths(rules)[1] - (width - 1) // (NAME_WIDTH + 1), 0)
    return Tableau(size, rooms, room.width, each, _HIDDEN * hidden)


def _rows(rules: Rules, _: Sequence[str], size: Size, room: Size) -> Tableau | None:
    """Places that lie apart, each with a row under it for its letter. The least may touch."""
    across, down = len(rules.rows[0]), size.height + 1
    pitch = _pitch(size, across, room.width)
    touches = size.width == NAME_WIDTH and across * pitch - 1 > room.width
    width, height = (across - 1) * (pitch - touches) + size.width, len(rules.rows) * down
    if width > room.width or height > room.height:
        return None
    rooms = {
        place: Box(x * (pitch - touches), y * down, *size)
        for y, row in enumerate(rules.rows)
        for x, place in enumerate(row)
    }
    return Tableau(size, rooms, width, height, 0, down)


def _places(rules: Rules, _: Sequence[str], size: Size, room: Size) -> Tableau | None:
    rows, pitch = rules.rows, size.width + 1
    width, spare = (len(rows[-1]) - 1) * pitch + size.width, room.height - 1 - size.height
    step = min(spare // (len(rows) - 1), max(size.height - 2, min(size.height, 2)))
    if width > room.width or step < (LARGE_RANK_ROWS if size > _USUAL else 1):
        return None
    rooms = {
        place: Box(slopes(rules)[place] * pitch + (len(rows) - 1 - y) * pitch // 2, y * step, *size)
        for y, row in enumerate(rows)
        for place in row
    }
    height = (len(rows) - 1) * step + size.height + 1  # The last row is for letters.
    return Tableau(size, rooms, width, height, _CRAMPED_ROWS * (step == 1 < size.height), step)


def _tableau(rules: Rules, names: Sequence[str], size: Size, room: Size) -> Tableau | None:
    if not names:
        return Tableau(size, {}, 0, 0, 0) if min(room) >= 0 else None
    if min(room) <= 0:
        return None
    if rules.rows:
        return (_places if rules.COVERS else _rows)(rules, names, size, room)
    return (_sideways if size == _SIZES[-1] else _columns)(rules, names, size, room)


def _panels(
    groups: Groups, size: Size, room: Size, has_tableau: bool
) -> Iterator[tuple[int, bool, float, Size]]:
    """Each width for a panel of such cards, whether it is beside, its cost and the room left."""
    for across in (0, 2, 3, 4) if has_tableau else (0,):
        width = across * (size.width + 1) - 1 if across else room.width
        rows, width = _panel(groups, size.width, width)
        height = len(rows) * (size.height + 1)
        if width > room.width or height > room.height:
            continue
        if across:
            yield width, True, _BESIDE, Size(room.width - width - 2, room.height)
        else:
            cost = _PANEL_ROW * (len(rows) - 1) if has_tableau else 0
            yield width, False, cost, Size(room.width, room.height - height)


@lru_cache(maxsize=8)
def arranged(rules: Rules, groups: Groups, room: Box) -> Arrangement:
    """The tableau is every column and place that has no seat."""
    seated = {item.pile for group in groups for item in group}
    names = [n for n in (*rules.piles(Role.COLUMN), *rules.piles(Role.PLACE)) if n not in seated]
    # The last column is kept for a mark that a card of three characters has no room for.
    whole, best = Size(room.width - 1, room.height), None
    lowest = float("inf")
    for rank, size in enumerate(_SIZES):
        for panel_rank, card in enumerate(_SIZES):
            least = rank + (1 if size > _USUAL else _SMALLER_PANEL) * abs(panel_rank - rank)
            is_larger = card.width > max(size.width, 5) or card.height > max(size.height, 3)
            if least >= lowest or is_larger or (card != size and not names):
                continue
            for width, is_beside, cost, left in _panels(groups, card, whole, bool(names)):
                tableau = _tableau(rules, names, size, left) if least + cost < lowest else None
                if tableau and (cost := least + cost + tableau.cost) < lowest:
                    lowest, best = cost, (tableau, card, width, is_beside)
    assert best
    return _placed(groups, room, *best)


def _placed(
    groups: Groups, room: Box, tableau: Tableau, card: Size, panel_width: int, is_beside: bool
) -> Arrangement:
    rows, _ = _panel(groups, card.width, panel_width)
    down = card.height + 1
    gap = min(room.width - 1 - panel_width - tableau.width, card.width // 2 + 2)
    width = panel_width + gap + tableau.width if is_beside else max(panel_width, tableau.width)
    left, top = room.x + (room.width - width) // 2, room.y
    x, y = left + (width - tableau.width) // (1 if is_beside else 2), top
    if not is_beside:
        y, panel_width = top + len(rows) * down, width
    spare = (room.y + room.height - y - tableau.height) // 2
    drop = spare if tableau.step or not tableau.rooms else 0
    top, y = top + drop, y + drop
    seats = [
        (item, left + across, top + number * down)
        for number, row in enumerate(rows)
        for item, across in zip(row, _spaced(row, card.width, panel_width), strict=True)
    ]
    y += 0 if is_beside else min(spare, 1)
    rooms = {name: box._replace(x=x + box.x, y=y + box.y) for name, box in tableau.rooms.items()}
    stage = room._replace(x=left, width=width)
    return Arrangement(tableau.size, rooms, tableau.step, card, seats, stage)


def _spaced(row: list[Item], card: int, width: int) -> Iterator[int]:
    """Foundations go to the right of other piles. A row of one sort or the other is centred."""
    spare, ups = width - _width(row, card), [item.pile == FOUNDATION for item in row]
    x = 0
    for item, is_up in zip(row, ups, strict=True):
        yield x + (spare * is_up if any(ups) and not all(ups) else spare // 2)
        x += item.width(card) + 1
