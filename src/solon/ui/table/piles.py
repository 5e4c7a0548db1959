"""Paints the piles of an arrangement, each as its role asks."""

from functools import cache, partial

from solon.engine.aspects import View
from solon.engine.cards import shown
from solon.engine.piles import FOUNDATION, REMOVED, STACK_NAMES, Role, Spot
from solon.engine.real import has_unknown
from solon.engine.rules import Rules
from solon.games import talon
from solon.play.one_key import ends, lettered, letters
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.grid import DIM, KEY, TEXT, Box, Span
from solon.ui.table.arrangement import Arrangement, Groups, Item
from solon.ui.table.column import paint_column, paint_sideways
from solon.ui.table.painter import Painter

_MOST_FANNED = 2
"""Of the cards that lie under the waste's top one. The stock's own top card is fanned too."""


@cache
def by_roles(rules: Rules) -> Groups:
    """Every pile that is played from or to, but the tableau."""
    stock = [rules.STOCK] if rules.draws else []
    others = (*rules.piles(Role.WASTE), *rules.piles(Role.RESERVE), *rules.piles(Role.CELL))
    foundations = (Item(FOUNDATION, slot) for slot in range(len(rules.foundations)))
    return tuple(_item(rules, name) for name in (*stock, *others)), tuple(foundations)


def _item(rules: Rules, name: str) -> Item:
    role, fanned = rules.roles[name], 0
    if role == Role.STOCK:
        fanned = len(View.of(rules.opening(1)).on_show(name))
    elif role == Role.WASTE:
        fanned = min(rules.turn - 1, _MOST_FANNED)
    words = f"{_key(rules, name)} {role}" if rules.piles(role) == [name] != [rules.STOCK] else ""
    return Item(name, 0, fanned * NAME_WIDTH, len(words))


def _key(rules: Rules, name: str) -> str:
    return name if len(name) == 1 else _tag(rules, name)


def _tag(rules: Rules, pile: str) -> str:
    """In small and in brackets, so that it is not taken for a rank."""
    return f"({letters(rules)[pile].lower()})" if rules.COVERS and pile in letters(rules) else ""


def paint_tableau(painter: Painter, arrangement: Arrangement) -> None:
    size, rooms, step, *_ = arrangement
    rules = painter.position.rules
    if rules.rows:
        (_paint_places if rules.COVERS else _paint_rows)(painter, arrangement)
        return
    # Where only a run of one suit moves, it is hard to see how much that is.
    shows_runs = rules.COUNTS and not rules.sweeps
    painter.run_keys = ("up", "down") if step else ("left", "right")
    for name, room in rooms.items():
        if step:
            paint_column(painter, room, size, name, step, shows_runs)
        else:
            paint_sideways(painter, room, name, shows_runs)


def _paint_rows(painter: Painter, arrangement: Arrangement) -> None:
    """A gap shows the card that it takes. Cards that are home are shaded."""
    position, size = painter.position, arrangement.size
    home, takes = position.rules.at_home(position), dict[Spot, str]()
    for move, (card, gap) in ({} if has_unknown(position) else ends(position)).items():
        takes |= {card: "", gap: shown(move.source[0] if move.target else move.source)}
    keys = lettered(position) if takes else {}
    has_room = size.width >= NAME_WIDTH + 2 and size.height > 2
    for place, (x, y, _, _) in arrangement.rooms.items():
        spot, cards = position.top_spot(place), position.piles[place]
        if cards:
            painter.card(x, y, size, spot, paper="shade" if cards[0] in home else "face")
        else:
            painter.slot(x, y, size, spot, takes.get(spot, "") if has_room else "")
        if spot in takes:
            painter.caption(x, y + size.height, size, f"({keys[spot].lower()})", "")
            painter.grid.clickable(x, y + size.height, size.width, 1, (place, len(cards)))


def _paint_places(painter: Painter, arrangement: Arrangement) -> None:
    position, rooms = painter.position, arrangement.rooms
    free, top = set(position.rules.in_reach(position).values()), min(r.y for r in rooms.values())
    for depth, row in enumerate(position.rules.rows, len(position.rules.rows)):
        for place in (place for place in row if position.piles[place]):
            if place in free:  # To the cursor they are all in one row.
                painter.rooms[place] = rooms[place]._replace(y=top, height=painter.grid.height)
            cards, look = position.piles[place], (rooms[place], place, place in free, depth % 2)
            key = look, cards, painter.mark((place, 0), cards[0])
            painter.once(key, partial(_paint_place, painter, *look))


def _paint_place(painter: Painter, room: Box, place: str, free: bool, is_deep: int) -> None:
    grid, position, (x, y, width, height) = painter.grid, painter.position, room
    size, shade = Size(width, height), "deep " if is_deep else ""
    # Bare table on either side parts it from what lies behind.
    left = max(x - 1, 0)
    grid.stamp(left, y, [" " * (min(x + width + 1, grid.width) - left)] * height, TEXT)
    if View.of(position).face_down(place):
        cardart.back(grid, x, y, size, paper=f"{shade}back")
        grid.clickable(x, y, width, height, (place, 0))
    elif free:
        painter.top(x, y, size, place)
        painter.caption(x, y + height, size, _tag(position.rules, place), "")
        grid.clickable(x, y + height, width, 1, (place, 1))
    else:
        painter.card(x, y, size, (place, 0), paper=f"{shade}shade", plain=True)


def _name_if_room(key: str, name: str, width: int) -> str:
    return name if len(f"{key} {name}".strip()) <= width else ""


def paint_seat(painter: Painter, x: int, y: int, size: Size, item: Item) -> None:
    """A pile of the panel, under its caption."""
    position, rules, name = painter.position, painter.position.rules, item.pile
    if name == FOUNDATION:
        painter.foundation(x, y + 1, size, item.number)
    elif name == rules.STOCK:
        _paint_stock(painter, x, y, size, item)
    else:
        key = x, y, size, item, position.piles[name], painter.marks_on(name)
        painter.once(key, partial(_paint_pile, painter, x, y, size, item))


def _paint_pile(painter: Painter, x: int, y: int, size: Size, item: Item) -> None:
    position, rules, name = painter.position, painter.position.rules, item.pile
    role = rules.roles[name]
    under = View.of(position).on_show(name)[:-1] if item.fan else range(0)
    if under[_MOST_FANNED:]:
        painter.grid.put(x, y, "+", KEY)
    x = painter.fan(x, y + 1, size, name, under[-_MOST_FANNED:], NAME_WIDTH)
    key, width = _key(rules, name), item.width(size.width) - item.fan
    x += (width - size.width) // 2
    painter.caption(x, y, size, key, _name_if_room(key, role.title(), width))
    painter.grid.clickable(x, y, size.width, 1, (name, len(position.piles[name])))
    painter.top(x, y + 1, size, name)


def _paint_stock(painter: Painter, x: int, y: int, size: Size, item: Item) -> None:
    position, rules = painter.position, painter.position.rules
    again = any(talon.can_turn_over(position, waste) for waste in rules.piles(Role.WASTE))
    words = "" if not again else "Again" if size.width > len("Again") else "»"
    painter.stock(x, y + 1, size, words)
    if not item.fan:
        painter.caption(x, y, size, "S", _name_if_room("S", "Stock", size.width), presses="S")
        return
    # Its top card can be played, so it is the cards under it that a click turns.
    painter.grid.write(x + 1, y, [Span("S", KEY, "S")])
    if position.piles[item.pile]:
        painter.caption(x + item.fan, y, size, _tag(rules, item.pile), "")
        painter.top(x + item.fan, y + 1, size, item.pile)


def paint_foundation_titles(painter: Painter, arrangement: Arrangement) -> None:
    """Above the first row of them. Where they are built in two ways, above each way's."""
    rules, titles = painter.position.rules, dict[str, list[tuple[int, int]]]()
    for (pile, number, *_), x, y in arrangement.seats:
        if pile == FOUNDATION:
            kind = rules.foundations[number]
            title = "Removed" if kind.takes == REMOVED else "Foundation"
            if rules.builds_both_ways:
                title = f"{STACK_NAMES[kind.way]}s"
            titles.setdefault(title, []).append((x, y))
    for title, seats in titles.items():
        (left, y), right = seats[0], max(x for x, y in seats if y == seats[0][1])
        if len(title) <= (width := right + arrangement.panel_size.width - left):
            painter.grid.put(left, y, title.center(width), DIM)
