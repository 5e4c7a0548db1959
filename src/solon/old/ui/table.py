"""One game on screen: its marks, and the input that every game's layout shares."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Generic, TypeVar, cast

from solon.old.cards import RANKS
from solon.old.games import Move, Position, Spot, lookahead
from solon.old.session import Session
from solon.old.storage.history import History
from solon.old.storage.saves import Save
from solon.old.ui import cardart
from solon.old.ui.events import Event
from solon.old.ui.grid import KEY, Box, Span, labels
from solon.old.ui.screen import App, Screen

P = TypeVar("P", bound=Position)

Hints = dict[Position, tuple[str, Move]]
"""What the solver has found: for a position, its verdict and the move to make."""

HOME = "up"
"""In a spot, the name of the foundations. The place is then the foundation's number."""

RANK_KEYS = {**{rank: rank for rank in RANKS}, "1": "A", "0": "T"}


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
        self.fresh: set[Spot] = set()
        """The cards that the last move brought."""
        self.dead_end = False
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
        self.show_step(len(self.session.steps))

    def show_step(self, step: int) -> None:
        """Show the game as it was after that many steps."""
        session = self.session
        dealt = not step or session.is_final(session.steps[step - 1])
        self.show(session.positions[step], None if dealt else session.positions[step - 1])

    def show(self, position: Position, before: Position | None = None) -> None:
        """Put a position on the table, and mark what is new since the one `before`."""
        self.dead_end &= before is self.position  # No move leads out of a dead end.
        self.position, self.marks = cast(P, position), {}
        self.fresh = set(_arrivals(before, position)) if before else set()
        self.chores.pop("dead end", None)
        if not (self.dead_end or position.won):
            self.chores["dead end"] = self._look_for_way_on()
            self.do_chore("dead end", 1)

    def _look_for_way_on(self) -> Iterator[None]:
        self.dead_end = (yield from lookahead.way_on(self.position)) == []

    # Input.

    async def read(self, prompt: list[Span], timeout: float | None = None) -> Event:
        while (event := await super().read(prompt, timeout)).key in ("f10", "/"):
            await self._find()
        if event.key == "Z":
            raise BackToMenu
        return event

    async def _find(self) -> None:
        try:
            while True:
                prompt = [Span("Find which card?  ")]
                for rank in RANKS:
                    style = ("black", "found") if rank == self.found else KEY
                    prompt.append(Span(f" {cardart.name(rank)} ", style, rank))
                prompt += [Span("   "), *labels({"esc": "Return"})]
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

    async def offer(self, move: Move, hinted: bool = False) -> None:
        """Play a move. One that cannot be undone may need a yes first."""
        question = ""
        if move in self.position.final_moves():
            if self.position.home_moves() and (hinted or self.app.settings.on("ask-shuffle")):
                question = f"A card can still go to the foundation. {move.title()} anyway?"
            elif hinted:
                question = f"{move.title()} now? It cannot be undone."
        if not question or await self.ask(question):
            self.play(move)

    # A move, pointed out.

    def describe(self, move: Move) -> str:
        if not (card := self.position.card(move)):
            return self.WORDS[move]
        source, target = move.split("-")
        target = "the foundation" if target == HOME else target
        return f"move {cardart.name(card)} from {source} to {target}"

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

    def keys(self) -> dict[str, str]:
        """The keys that are active now."""
        keys = {"f1": "Help", "f10": "Find", "esc": "End", "Z": "Menu", **self.KEYS}
        keys |= {"U": "Undo", "Y": "Redo", "X": "Sweep", "W": "Hint", "V": "Verdict"}
        if self.help_file in self.app.help_off:
            del keys["f1"]
        return keys | {"ctrl-r": "Restart"}


def _arrivals(before: Position, after: Position) -> Iterator[Spot]:
    """Where cards have come to lie."""
    for name, pile in after.piles.items():
        old = before.piles[name]
        if len(pile) >= len(old) and pile != old:
            yield from ((name, i) for i, card in enumerate(pile) if old[i : i + 1] != (card,))
    for slot, pile in enumerate(after.foundations):
        if pile != before.foundations[slot]:
            yield HOME, slot
