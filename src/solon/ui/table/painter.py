"""Paints a position's cards and piles, with their marks, and makes them clickable."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping

from solon.engine.aspects import View
from solon.engine.cards import UNSEEN, Card, StandIn, shown
from solon.engine.move import DRAW
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.rules import Position
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.grid import DIM, KEY, Box, Grid, Span, Stroke, Target
from solon.ui.kit.theme import Style
from solon.ui.table.overlay import (
    ASKED,
    CHOSEN,
    CURSOR,
    FOUND,
    FRESH,
    HINTED,
    KEYS,
    PLAYABLE,
    TARGET,
    Overlay,
    button,
)

_LOOKS = {
    CHOSEN: ("►", "chosen"),
    HINTED: ("»", "chosen"),
    FOUND: ("*", "found"),
    TARGET: ("○", ""),
    FRESH: ("•", ""),
    ASKED: ("?", "found"),
    CURSOR: ("◄", "cursor"),
    PLAYABLE: ("+", "playable"),
}
"""Each mark's sign, and the paper that it gives a card."""

_Places = dict[Spot, tuple[int, int, Size]]
_Part = tuple[list[Stroke], list[tuple[int, int, int, int, Target | None]], _Places]


class Painter:
    def __init__(
        self,
        grid: Grid,
        position: Position,
        overlay: Overlay,
        fresh: Mapping[Spot, str],
        last: Painter | None,
    ) -> None:
        self.grid, self.position, self.overlay = grid, position, overlay
        self.marks = {**fresh, **overlay.marks}
        self._by_pile: dict[str, Hashable] = {}
        for item in self.marks.items():
            self._by_pile[item[0][0]] = item, self._by_pile.get(item[0][0], overlay.found)
        self.places: _Places = {}
        """Where each card and empty place has been painted."""
        self.rooms: dict[str, Box] = {}
        """All the room that each pile of the tableau has."""
        self.run_keys = ("up", "down")
        """The arrows that lead along a column, towards its bottom card and towards its top one."""
        self._parts: dict[Hashable, _Part] = {}
        self._last = last._parts if last and last.grid.look == grid.look else {}

    def mark(self, spot: Spot, card: Card = "") -> str:
        return FOUND if card and card[0] == self.overlay.found else self.marks.get(spot, "")

    def box(self, spot: Spot) -> Box | None:
        """Where the cursor is when it is at a spot."""
        if spot[0] == KEYS:
            boxes = [Box(*target[:4]) for target in self.grid.targets if target[4] == chr(spot[1])]
            label = [box for box in boxes if box.y == boxes[-1].y]
            return label[0]._replace(width=sum(box.width for box in label)) if label else None
        if spot[0] in self.rooms:
            return self.rooms[spot[0]]
        near = [spot] if spot in self.places else [s for s in self.places if s[0] == spot[0]]
        return next((Box(x, y, *size) for x, y, size in map(self.places.__getitem__, near)), None)

    def key_marks(self) -> None:
        """The cursor, if it is on a key's label."""
        for spot in self.marks:
            if spot[0] == KEYS and (box := self.box(spot)):
                chars, _ = self.grid.cells(self.grid.rows()[box.y])
                text = "".join(chars[box.x : box.x + box.width]) + _LOOKS[CURSOR][0]
                self.grid.put(box.x, box.y, text, ("black", "cursor"))

    def once(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Paint something that depends on nothing but the key, or copy it from the last picture."""
        grid = self.grid
        if kept := self._last.get(key):
            grid.strokes += kept[0]
            grid.targets += kept[1]
        else:
            strokes, targets, places = len(grid.strokes), len(grid.targets), self.places
            self.places = {}
            paint()
            kept = grid.strokes[strokes:], grid.targets[targets:], self.places
            self.places = places
        self.places |= kept[2]
        self._parts[key] = kept

    def marks_on(self, pile: str) -> Hashable:
        """All that the overlay does to the look of a pile's cards."""
        return self._by_pile.get(pile, self.overlay.found)

    def _sign(self, x: int, y: int, mark: str, edge: str, rows: int, style: Style) -> None:
        """A mark's sign lies on its card: after the name, or else under it.

        `edge` and `rows` are what shows of the card.
        """
        if mark == TARGET:
            edge = edge[: NAME_WIDTH + 2] if len(edge) >= cardart.LARGE_WIDTH else edge
            self.grid.put(x, y, edge, style := (style[0], "found"))
        if len(edge) > NAME_WIDTH:
            x += NAME_WIDTH
        elif not edge.startswith("10"):
            x += NAME_WIDTH - 1
        elif rows > 1:
            x, y = x + 1, y + 1
        else:
            x += NAME_WIDTH  # A ten leaves no room, so its paper is drawn one cell further.
        self.grid.put(x, y, _LOOKS[mark][0], style)

    def paper(self, mark: str, usual: str = "face") -> str:
        return (mark and _LOOKS[mark][1]) or usual

    def card(
        self,
        x: int,
        y: int,
        size: Size,
        spot: Spot,
        rows: int = 0,
        paper: str = "face",
        columns: int = 0,
        plain: bool = False,
    ) -> None:
        """The face-up card at a spot. `rows` or `columns` of it show, if it lies under another."""
        card, overlay = self.position.card_at(spot), self.overlay
        if overlay.found and spot[0] == FOUNDATION:
            pile = self.position.foundations[spot[1]]
            card = next((under for under in pile if under[0] == overlay.found), card)
        y -= spot == overlay.risen
        card = UNSEEN if isinstance(card, StandIn) else card
        mark = self.mark(spot, card)
        cardart.face(self.grid, x, y, card, size, paper := self.paper(mark, paper), rows, plain)
        if mark not in ("", ASKED):
            edge = cardart.edge(size, card)[: columns or None]
            self._sign(x, y, mark, edge, rows or size.height, cardart.style(card, size, paper))
        self.grid.clickable(x, y, size.width, rows or size.height, spot)
        self.places[spot] = x, y, size

    def slot(self, x: int, y: int, size: Size, spot: Spot, text: str = "") -> None:
        mark = self.mark(spot)
        cardart.slot(self.grid, x, y, size, text, paper := self.paper(mark, ""))
        if mark:
            edge = cardart.edge(size, text=text)
            self._sign(x, y, mark, edge, size.height, ("black", paper or "found"))
        self.grid.clickable(x, y, size.width, size.height, spot)
        self.places[spot] = x, y, size

    def top(self, x: int, y: int, size: Size, pile: str) -> None:
        """A pile that shows only its top card."""
        paint = self.card if self.position.piles[pile] else self.slot
        paint(x, y, size, self.position.top_spot(pile))

    def fan(self, x: int, y: int, size: Size, pile: str, under: range, step: int) -> int:
        """The cards that show from under a pile's top one. Returns where that goes."""
        for place in under:
            paper = "shade" if place == under[-1] else "deep shade"
            self.card(x, y, size, (pile, place), 0, paper, step, plain=True)
            x += step
        return x

    def foundation(self, x: int, y: int, size: Size, slot: int, touches: bool = False) -> None:
        """If another `touches` it from below, its last half row is left bare."""
        pile, spot = self.position.foundations[slot], (FOUNDATION, slot)
        foundation, base_rank = self.position.rules.foundations[slot], self.position.base_rank

        def paint() -> None:
            if pile:
                self.card(x, y, size, spot)
                if touches:
                    self.grid.put(x, y + size.height - 1, "▀" * size.width, ("face", "felt"))
            else:
                self.slot(x, y, size, spot, shown(foundation.first_card(base_rank)))

        look = pile, base_rank, self.marks.get(spot), self.overlay.found
        self.once((x, y, size, spot, look), paint)

    def foundations(self, x: int, y: int, size: Size, title: str, first: int = 0) -> Box:
        """Four of them, two by two, in a frame."""
        box = Box(x, y, 2 * size.width + 5, 2 * size.height + 2)
        self.once(box, lambda: self.grid.frame(box, DIM, title))
        for i in range(4):
            across, down = i % 2 * (size.width + 1), i // 2 * size.height
            self.foundation(x + 2 + across, y + 1 + down, size, first + i, touches=not down)
        return box

    def stock(self, x: int, y: int, size: Size, empty: str = "") -> None:
        """The face-down pile that a draw takes from."""
        spot, rules = button(DRAW), self.position.rules
        if not View.of(self.position).face_down(rules.STOCK):
            self.slot(x, y, size, spot, empty)
            return
        mark = self.mark(spot)
        cardart.back(self.grid, x, y, size, paper=(paper := self.paper(mark, "back")))
        if mark:
            self.grid.put(x + 1, y, _LOOKS[mark][0], ("black", paper))
        self.grid.clickable(x, y, size.width, size.height, spot)
        self.places[spot] = x, y, size

    def letter(self, x: int, y: int, size: Size, pile: str, name: str = "") -> None:
        """A pile's letter, which stands for the whole pile when it is clicked."""
        self.caption(x, y, size, pile, name)
        self.grid.clickable(x, y, size.width, 1, (pile, len(self.position.piles[pile])))

    def caption(self, x: int, y: int, size: Size, key: str, name: str, presses: str = "") -> None:
        """What to type for the card at `x`, and what it is called."""
        if not name:
            self.grid.write(x + (size.width - len(key) + 1) // 2, y, [Span(key, KEY, presses)])
            return
        name = f" {name}" if key else name
        x = max(x + (size.width - len(key + name) + 1) // 2, 0)
        self.grid.write(x, y, [Span(key, KEY, presses), Span(name, DIM, presses)])

    def carried(self) -> None:
        """The chosen cards, where the pointer is dragging them."""
        chosen = [spot for spot in self.places if self.marks.get(spot) == CHOSEN][-8:]
        if self.overlay.carried and chosen:
            size = max(size for _, _, size in map(self.places.__getitem__, chosen))
            x, y = self.overlay.carried
            self.loose(x - size.width // 2, y, size, list(map(self.position.card_at, chosen)))

    def loose(self, x: int, y: int, size: Size, cards: list[Card]) -> None:
        """Cards in the air, kept within the window."""
        x = max(min(x, self.grid.width - size.width), 0)
        y = max(min(y, self.grid.height - size.height - len(cards) + 1), 0)
        for i, card in enumerate(cards):
            cardart.face(self.grid, x, y + i, card, size)
