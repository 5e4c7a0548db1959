"""The screen of any game file, placed from its piles' roles: columns, and the rest above them."""

from __future__ import annotations

from functools import lru_cache

from solon.engine.move import DRAW
from solon.engine.piles import FOUNDATION, Role
from solon.engine.quick_typing import NamedTuple
from solon.engine.rules import Position, Rules
from solon.engine.view import View
from solon.games import talon
from solon.ui.kit.cardart import NAME_WIDTH, SIZES, Size
from solon.ui.kit.events import Event
from solon.ui.kit.grid import DIM, KEY, Box
from solon.ui.table.column import paint_column
from solon.ui.table.cue import button
from solon.ui.table.layout import Layout
from solon.ui.table.painter import Painter
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import TableScreen
from solon.ui.table.status import Status, paint_status, room_for_cards

_NARROWEST_ABOVE, _LOWEST = 5, 3
"""Of a card above the columns. An empty foundation needs that width to name its first card."""
_SMALL = Size(7, 5)
_LONG_COLUMN, _USUAL_COLUMN = 14, 9
"""Cards are larger than `_SMALL` only if the first still fits. The second is spread out."""
_MOST_FANNED = 5
"""Of the cards that lie under the waste's top one."""


class _Plan(NamedTuple):
    size: Size
    size_above: Size
    above: list[tuple[str, int, int, int]]
    """Each pile or FOUNDATION, with its number among its kind, and its x and y."""
    columns: Box
    width: int


def _is_lone_reserve(rules: Rules, name: str) -> bool:
    return rules.piles(Role.RESERVE) == [name]


def _width_of(rules: Rules, name: str, card: int) -> int:
    """Of a pile above the columns, with its fan or its label."""
    if rules.roles[name] == Role.WASTE:
        return card + min(rules.turn - 1, _MOST_FANNED) * NAME_WIDTH
    return max(card, len(f"{name} Reserve") + 1) if _is_lone_reserve(rules, name) else card


def _rows_above(rules: Rules, card: int, width: int) -> list[list[tuple[str, int, int]]]:
    """In each row, what lies there with its number and its x. Foundations go to the right."""
    rows: list[list[tuple[str, int, int]]] = [[]]
    x = 0
    for role in (Role.STOCK, Role.WASTE, Role.RESERVE, Role.CELL):
        for number, name in enumerate(rules.piles(role)):
            needed = _width_of(rules, name, card)
            if x + needed > width:
                rows, x = [*rows, []], 0
            rows[-1].append((name, number, x))
            x += needed + 1
    left = width + 1 - len(rules.foundations) * (card + 1)
    if left < x:
        rows.append([])
    rows[-1] += [(FOUNDATION, n, left + n * (card + 1)) for n in range(len(rules.foundations))]
    return rows


@lru_cache(maxsize=8)
def _plan(rules: Rules, room: Box) -> _Plan:
    """It depends on the window, and never on where the cards are."""
    count, most = len(rules.piles(Role.COLUMN)), room.width - 1

    def one_row_width(card: int) -> int:
        piles = (name for name, role in rules.roles.items() if role != Role.COLUMN)
        widths = [_width_of(rules, name, card) for name in piles] + [card] * len(rules.foundations)
        return sum(widths) + len(widths) - 1

    def fits(size: Size) -> bool:
        is_roomy = 2 * (size.height + 1) + _LONG_COLUMN <= room.height
        is_large = size.width > _SMALL.width or size.height > _SMALL.height
        return count * (size.width + 1) - 1 <= most and (is_roomy or not is_large)

    size = next(filter(fits, SIZES), SIZES[-1])
    cards = range(max(size.width, _NARROWEST_ABOVE), 0, -2)
    card = max(next((each for each in cards if one_row_width(each) <= most), 0), _NARROWEST_ABOVE)
    width = max(count * (size.width + 1) - 1, min(one_row_width(card), most))
    rows = _rows_above(rules, card, width)
    spare = (room.height - _LONG_COLUMN - 1) // len(rows) - 1
    heights = [each.height for each in SIZES if each.width == card and each.height <= size.height]
    height = next((each for each in heights if each <= spare), _LOWEST)
    left, top = (room.width - width + 1) // 2, room.y + len(rows) * (height + 1)
    top += room.y + room.height - top > _LONG_COLUMN + size.height
    above = [
        (name, number, left + x, room.y + row * (height + 1))
        for row, piles in enumerate(rows)
        for name, number, x in piles
    ]
    across = count * (size.width + 1) - 1
    columns = Box(left + (width - across) // 2, top, across, room.y + room.height - top)
    return _Plan(size, Size(card, height), above, columns, width)


class GeneralLayout(Layout):
    def keys(self, position: Position) -> dict[str, str]:
        rules, keys = position.rules, {}
        if rules.piles(Role.STOCK):
            keys["S"] = "Draw" if rules.piles(Role.WASTE) else "Deal"
        return keys | ({"T": "Take back"} if rules.takes_back else {})

    async def interact(self, table: TableScreen) -> Event | None:
        rules = table.position.rules
        draw = DRAW if rules.piles(Role.STOCK) else None
        prompts = Prompts("".join(name for name in rules.roles if name != rules.STOCK), True)
        if not (event := await prompts.move(table, draw)):
            return None
        if draw and (event.key in ("S", " ") or event.clicked == button(draw)):
            table.play(draw)
            return None
        return await prompts.take_back(table) if event.key == "T" and rules.takes_back else event

    def paint(self, painter: Painter, status: Status) -> Box:
        rules, room = painter.position.rules, room_for_cards(painter.grid, status)
        size, size_above, above, (x, y, _, height), width = _plan(rules, room)
        paint_status(painter.grid, status, width)
        for name, number, across, down in above:
            _paint_above(painter, across, down, size_above, name, number)
        step = min((height - size.height) // (_USUAL_COLUMN - 1), size.height // 2)
        # Where only a run of one suit moves, it is hard to see how much that is.
        shows_runs = not rules.sweeps
        for number, name in enumerate(rules.piles(Role.COLUMN)):
            column = Box(x + number * (size.width + 1), y, size.width, height)
            paint_column(painter, column, size, name, max(step, 1), shows_runs)
        return room._replace(x=(room.width - width + 1) // 2, width=width)


def _paint_above(painter: Painter, x: int, y: int, size: Size, name: str, number: int) -> None:
    """A pile under its label."""
    position, rules = painter.position, painter.position.rules
    role = rules.roles.get(name)
    if name == FOUNDATION:
        if not number:
            width = len(rules.foundations) * (size.width + 1) - 1
            painter.grid.put(x, y, "Foundation".center(width), DIM)
        painter.foundation(x, y + 1, size, number)
    elif role == Role.STOCK:
        painter.caption(x, y, size, "S", "Stock" if size.width > _NARROWEST_ABOVE else "", "S")
        again = any(talon.can_turn_over(position, waste) for waste in rules.piles(Role.WASTE))
        painter.stock(x, y + 1, size, "" if not again else "Again" if size.width > 5 else "»")
    elif role == Role.WASTE:
        under = View.of(position).on_show(name)[:-1]
        if under[_MOST_FANNED:]:
            painter.grid.put(x, y, "+", KEY)
        x = painter.fan(x, y + 1, size, name, under[-_MOST_FANNED:], NAME_WIDTH)
        painter.letter(x, y, size, name, "Waste" if size.width > _NARROWEST_ABOVE else "")
        painter.top(x, y + 1, size, name)
    else:
        x += (_width_of(rules, name, size.width) - size.width + 1) // 2
        has_room = _is_lone_reserve(rules, name) or len(f"{name} {role}") <= size.width
        words = role.title() if role and has_room else ""
        painter.letter(x, y, size, name, words)
        painter.top(x, y + 1, size, name)
