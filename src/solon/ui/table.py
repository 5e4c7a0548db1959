"""One game on screen: what every game's layout has, and paints with."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar, Generic, TypeVar, cast

from solon.cards import SUITS, Card, Pile
from solon.games import Move, Position, Spot, lookahead
from solon.session import Session
from solon.storage.history import History
from solon.storage.saves import Save
from solon.ui import cardart
from solon.ui.cardart import Size
from solon.ui.events import TICK, Event
from solon.ui.grid import DIM, KEY, Box, Grid, Span, label, labels
from solon.ui.screen import App, Screen

P = TypeVar("P", bound=Position)

Hints = dict[Position, tuple[str, Move]]
"""What the solver has found: for a position, its verdict and the move to make."""

HOME = "up"
"""In a spot, the name of the foundations. The place is then the foundation's number."""

RANK_KEYS = {**{rank: rank for rank in "A23456789TJQK"}, "1": "A", "0": "T"}

_TALLY = {"win": "Wins", "loss": "Losses", "quit": "Quits"}
_SIGNS = {"chosen": "►", "found": "*", "fresh": "·"}


class BackToMenu(Exception):
    """Z was pressed, at whatever prompt."""


class Table(Screen, Generic[P]):
    """A layout is a subclass that supplies `paint`, `interact` and the words for its moves."""

    KEYS: ClassVar[dict[str, str]] = {}
    """The game's own keys, for the status area."""
    WORDS: ClassVar[dict[Move, str]] = {}
    """What a hint calls the moves that pick up no card."""

    def __init__(self, app: App, session: Session, save: Save | None = None) -> None:
        super().__init__(app)
        self.session, self.save = session, save
        self.help_file = session.position.HELP
        self.lifetime = History(app.folder, type(session.position)).figures().overall
        self.position = cast(P, session.position)
        """What is on show, which lags behind the session during an animation."""
        self.marks: dict[Spot, str] = {}
        """The paper of each card that is picked out."""
        self.found = ""
        """The rank that Find Card is showing."""
        self.peeked: Spot | None = None
        """The card that the message on show is about, for a layout to reveal."""
        self.note = ""
        self.only_keys: dict[str, str] = {}
        """Shown in place of the usual keys."""
        self.stage = Box(0, 0, 0, 0)
        """Where the last paint put the cards in play."""
        self.hints: Hints = {}
        self._fresh: set[Spot] = set()
        self._dead_end = False
        self._probe: Iterator[None] | None = None
        self.show(self.position)

    @abstractmethod
    async def interact(self) -> Event | None:
        """Let the player make a move, or return the key that is not this game's own.

        A refusal is raised as IllegalMove.
        """

    # Changing the game.

    def play(self, *moves: Move) -> None:
        self.session.play(*moves)
        self.changed()

    def changed(self) -> None:
        """Save first, so that whatever the player has seen is on disk."""
        if self.save:
            self.save.keep(self.session.record())
        history = self.session.positions
        dealt = len(history) < 2 or self.session.is_final(self.session.steps[-1])
        self.show(history[-1], None if dealt else history[-2])

    def show(self, position: Position, before: Position | None = None) -> None:
        """Put a position on the table, and mark what is new since the one `before`."""
        self._dead_end &= before is self.position  # No move leads out of a dead end.
        self.position, self.marks = cast(P, position), {}
        self._fresh = set(_arrivals(before, position)) if before else set()
        self._probe = None if self._dead_end or position.won else self._look_for_way_on()
        self._advance_probe(1)

    def _look_for_way_on(self) -> Iterator[None]:
        self._dead_end = (yield from lookahead.way_on(self.position)) == []

    def _advance_probe(self, positions: int) -> None:
        if self._probe and len(list(islice(self._probe, positions))) < positions:
            self._probe = None

    # Input.

    async def wait(self, prompt: list[Span], timeout: float | None = None) -> Event:
        """A long look for a dead end goes on here, between keys."""
        while self._probe and timeout is None:
            if (event := await super().wait(prompt, 0)).key != TICK:
                return event
            self._advance_probe(50)
        return await super().wait(prompt, timeout)

    async def read(self, prompt: list[Span], timeout: float | None = None) -> Event:
        while (event := await super().read(prompt, timeout)).key in ("f10", "/"):
            await self._find()
        if event.key == "Z":
            raise BackToMenu
        return event

    async def _find(self) -> None:
        try:
            while True:
                ranks = [
                    Span(
                        f" {r.replace('T', '10')} ",
                        ("black", "found") if r == self.found else KEY,
                        r,
                    )
                    for r in "A23456789TJQK"
                ]
                prompt = [
                    Span("Find which card?  "),
                    *ranks,
                    Span("   "),
                    *labels({"esc": "Return"}),
                ]
                if (key := (await self.wait(prompt)).key) == "esc":
                    return
                self.found = RANK_KEYS.get(key, self.found)
        except MemoryError:
            self.say("Sorry, but you don't have enough memory to find a card.")
        finally:
            self.found = ""

    def say(self, text: str, peeked: Spot | None = None) -> None:
        super().say(text)
        self.peeked = peeked

    async def confirm(self, move: Move, hinted: bool) -> bool:
        """Whether to go ahead with a legal move. One that cannot be undone may need a yes."""
        if move not in self.position.FINAL_MOVES:
            return True
        if self.position.home_moves() and (hinted or self.app.settings.on("ask-shuffle")):
            return await self.ask(f"A card can still go to the foundation. {move.title()} anyway?")
        return not hinted or await self.ask(f"{move.title()} now? It cannot be undone.")

    async def offer(self, move: Move, hinted: bool = False) -> None:
        """Play a move, if the rules allow it and the player is sure."""
        self.position.play(move)
        if await self.confirm(move, hinted):
            self.play(move)

    # A move, pointed out.

    def describe(self, move: Move) -> str:
        if not (card := self.position.card(move)):
            return self.WORDS[move]
        source, target = move.split("-")
        return f"move {cardart.name(card)} from {source} to {'the foundation' if target == 'up' else target}"

    def point_out(self, move: Move) -> None:
        """Mark the cards that a legal move takes, and where they go."""
        before, after = self.position, self.position.play(move)
        if not (spot := before.origin(move)):
            self.marks = {(move, 0): "chosen"}
            return
        target = move.split("-")[1]
        if target in before.piles:
            self.marks = {
                (spot[0], i): "chosen" for i in range(spot[1], len(before.piles[spot[0]]))
            }
            self.marks[target, len(before.piles[target]) - 1] = "found"
            return
        self.marks = {spot: "chosen"}
        for pile, slot in _arrivals(before, after):
            if pile == HOME and before.card(move) in after.foundations[slot][-1:]:
                self.marks[pile, slot] = "found"

    # The status area.

    def title(self) -> list[Span]:
        position = self.position
        extra = "  assisted" * self.session.assisted
        return [
            Span(position.TITLE.upper(), KEY),
            Span(f"  Deal {position.deal}"),
            Span(extra, DIM),
        ]

    def keys(self) -> dict[str, str]:
        """The keys that are active now."""
        keys = {"f1": "Help", "f10": "Find", "esc": "End", "Z": "Menu", **self.KEYS}
        keys |= {"U": "Undo", "Y": "Redo", "X": "Sweep", "W": "Hint", "V": "Verdict"}
        if self.help_file in self.app.help_off:
            del keys["f1"]
        return keys | {"ctrl-r": "Restart"}

    def key_rows(self, per_row: int, rows: int) -> list[list[Span]]:
        cells = [label(key, word, 11) for key, word in (self.only_keys or self.keys()).items()]
        return [
            [span for cell in cells[row * per_row :][:per_row] for span in cell]
            for row in range(rows)
        ]

    def tally(self) -> Span:
        tally = self.app.tally[self.position.game]
        return Span("  ".join(f"{_TALLY[way]}: {tally[way]}" for way in self.position.OUTCOMES))

    def lifetime_score(self) -> Span:
        wins, played = self.lifetime.wins, self.lifetime.played
        return Span(f"Lifetime: won {wins} of {played}" if played else "", DIM)

    def fact_rows(self) -> list[list[Span]]:
        return [[Span(f"{name}: {value}")] for name, value in self.position.facts().items()]

    def note_row(self) -> list[Span]:
        if self.note or not self._dead_end:
            return [Span(self.note, DIM)]
        final = [move for move in self.position.legal_moves() if move in self.position.FINAL_MOVES]
        words = f"only a {final[0]} can help" if final else "no move leads anywhere"
        return [Span(f"Dead end: {words}.", KEY)]

    # Cards.

    def paint_card(
        self, grid: Grid, x: int, y: int, size: Size, spot: Spot, rows: int = 99, card: Card = ""
    ) -> None:
        """The face-up card at a spot, with its marks. `card` is painted there instead, if given."""
        card = card or self.position.piles[spot[0]][spot[1]]
        mark = "found" if card[0] == self.found else self.marks.get(spot)
        if not mark and spot in self._fresh:
            mark = "fresh"
        # With no border, the shade is what parts a card from the next.
        paper = "face" if size.border or not spot[1] % 2 else "shade"
        if mark == "fresh" and size.height <= 3:
            cardart.face(grid, x, y, card, size, paper, rows)
            cardart.tint(grid, x, y, card, size, mark)
        else:
            cardart.face(grid, x, y, card, size, mark or paper, rows)
        if mark and not grid.look.tinted and grid.styles[y][x - 1][1] == "felt":
            grid.put(x - 1, y, _SIGNS[mark], KEY)
        grid.clickable(x, y, size.width, min(rows, size.height), spot)

    def paint_slot(
        self, grid: Grid, x: int, y: int, size: Size, spot: Spot, text: str = ""
    ) -> None:
        cardart.slot(grid, x, y, size, text, spot in self.marks)
        grid.clickable(x, y, size.width, size.height, spot)

    def paint_foundation(self, grid: Grid, x: int, y: int, size: Size, slot: int) -> None:
        if pile := self.position.foundations[slot]:
            card = next((card for card in pile if card[0] == self.found), pile[-1])
            self.paint_card(grid, x, y, size, (HOME, slot), card=card)
        else:
            self.paint_slot(grid, x, y, size, (HOME, slot), cardart.SIGNS[SUITS[slot % 4]])

    def paint_stock(self, grid: Grid, x: int, y: int, size: Size, pile: str) -> None:
        """A face-down pile that a `draw` takes from. A click on it has the spot ("draw", 0)."""
        if self.position.piles[pile]:
            cardart.back(grid, x, y, size, marked=("draw", 0) in self.marks)
            grid.clickable(x, y, size.width, size.height, ("draw", 0))
        else:
            self.paint_slot(grid, x, y, size, ("draw", 0))

    def paint_column(self, grid: Grid, x: int, y: int, size: Size, name: str) -> None:
        """A column's letter, and under it its cards, squeezed to end on the last row."""
        pile, down = self.position.piles[name], self.position.face_down(name)
        grid.put(x + size.width // 2, y, name, KEY)
        grid.clickable(x, y, size.width, 1, (name, len(pile) - 1))
        y += 1
        if not pile:
            self.paint_slot(grid, x, y, size, (name, -1))
        room = grid.height - y
        spread = (room - down - size.height) // max(len(pile) - down - 1, 1)
        step = max(min(spread, (size.height + 2) // 3), 1)
        places = _visible(pile, room, self.found)
        for place in places:
            rows = grid.height - y if place == places[-1] else 1 if place < down else step
            if place < down:
                cardart.back(grid, x, y, size, rows)
            else:
                self.paint_card(grid, x, y, size, (name, place), rows)
            y += rows
        if len(places) < len(pile):
            grid.put(x + size.width, grid.height - 1, "+", KEY)


def _visible(pile: Pile, room: int, rank: str) -> list[int]:
    """Which cards of a column get a row: the top one, any of the rank, and then the first."""
    if len(pile) <= room:
        return list(range(len(pile)))
    order = sorted(range(len(pile) - 1), key=lambda place: pile[place][0] != rank)
    return [*sorted(order[: room - 1]), len(pile) - 1]


def _arrivals(before: Position, after: Position) -> Iterator[Spot]:
    """Where cards have come to lie."""
    for name, pile in after.piles.items():
        old = before.piles[name]
        if len(pile) >= len(old) and pile != old:
            yield from ((name, i) for i, card in enumerate(pile) if old[i : i + 1] != (card,))
    for slot, pile in enumerate(after.foundations):
        if pile != before.foundations[slot]:
            yield HOME, slot
