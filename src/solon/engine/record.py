"""A game as its start and its moves, and as text. docs/formats.md describes the format."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solon.engine.cards import Card, Pile, filled
from solon.engine.move import Move, Step
from solon.engine.rules import Position, Rules
from solon.engine.seen import Sight
from solon.engine.text import BadFile, fields_text

LATEST_FORMAT = 3
"""For a player's own game or a real table. Otherwise a position needs 2, and a deal only 1."""
MOVE_LIMIT = 100_000
LEVELS = ("easy", "medium", "hard")


class Notes(NamedTuple):
    """What a record says besides the cards and the moves. Each is a header, unless it is empty."""

    assisted: bool = False
    played: bool = False
    """A move was made, though none may stand."""
    declined: bool = False
    """The player said no to the offer to finish."""
    level: str = ""
    daily: str = ""
    """The date whose daily deal this is."""
    time: int = 0
    """Seconds of play. A save adds this header again as it grows, and the last one counts."""
    result: str = ""
    """How a finished game was counted."""
    ended: str = ""
    score: str = ""
    """The name of a scoring, and the score."""
    id: str = ""
    """Tells a finished game from a copy of itself."""
    unknown: tuple[str, ...] = ()
    """Not a header, but the lines of those that a later release has added."""


class Record(NamedTuple):
    rules: Rules
    deal: int
    steps: Sequence[Step] = ()
    cards: Sequence[Card] = ()
    """The pack in dealing order, if it is not that of the deal number."""
    notes: Notes = Notes()
    lines: Sequence[int] = ()
    """For a record that was read, the line of each move."""
    start: Sight | None = None
    """The position that the game starts from, if that is no opening."""
    numbered: bool = True
    """False for such a position that came with no deal number."""

    real: bool = False
    """Whether its cards lie on a real table, so that it may have UNSEEN for some."""
    hands: tuple[Pile, ...] = ()
    """At a real table, what each shuffle has dealt."""

    def opening(self) -> Position:
        position = self.start.position if self.start else None
        if not self.real:
            return position or self.rules.opening(self.deal, self.cards)
        if position:
            left = self.rules.in_play - Counter(sum(position.foundations, ()))
            position = laid_out(position, filled(in_dealing_order(position), left.elements()))
        position = position or self.rules.dealt(self.deal, filled(self.cards, self.rules.pack))
        return position._replace(hands=self.hands)

    def first_sight(self) -> Sight:
        opening = self.opening()
        return Sight(opening, self.start.unseen) if self.start else Sight.of(opening)

    def has_cards_of(self, other: "Record") -> bool:
        mine = self.rules, self.deal, list(self.cards), self.start, self.hands
        return mine == (other.rules, other.deal, list(other.cards), other.start, other.hands)

    @property
    def moves(self) -> list[Move]:
        return [move for step in self.steps for move in step]

    @property
    def name(self) -> str:
        """What the cards are called, as in "deal 7"."""
        if self.notes.daily:
            return f"daily {self.notes.daily[:10]}"
        return "own pack" if self.cards else f"deal {self.deal}" if self.numbered else "own board"

    def followed_by(self, moves: Iterable[Move]) -> "Record":
        return self._replace(steps=[*self.steps, *((move,) for move in moves)])

    def up_to(self, made: int) -> "Record":
        """With only so many of its moves, each a step, and nothing of what came later."""
        moves = self.moves[:made]
        hands = self.hands[: sum(move in self.rules.FINAL for move in moves)]
        return self._replace(steps=(), lines=(), hands=hands).followed_by(moves)

    def bare(self) -> "Record":
        """Without what only the data folder needs."""
        return self._replace(notes=Notes(assisted=self.notes.assisted))

    def restarted(self, assisted: bool = False) -> "Record":
        """The same deal from its start. What was learned of it with help stays learned."""
        old = self.notes
        notes = Notes(assisted or old.assisted, level=old.level, daily=old.daily)
        return self.up_to(0)._replace(notes=notes)

    def text(self) -> str:
        game = self.rules.game
        headers: dict[str, object] = {"game": game.name, **game.own_headers, "deal": self.deal}
        headers |= self.rules.stated_options
        if self.cards:
            headers |= {"dealt": self.rules.dealing_order} if self.rules.dealing_order else {}
            headers["cards"] = " ".join(self.cards)
        if self.real:
            headers["real"] = "yes"
            headers |= {f"hand {n}": " ".join(hand) for n, hand in enumerate(self.hands, 2) if hand}
        if self.start:
            from solon.engine import printout

            position = self.start.position
            headers |= printout.state(position) | printout.piles(position, self.start.unseen)
        if not self.numbered:
            del headers["deal"]
        notes = self.notes._replace(played=False) if self.steps else self.notes  # Moves say so.
        for name, value in notes._replace(unknown=())._asdict().items():
            if value:
                headers[name] = "yes" if value is True else value
        steps = list(map(step_text, self.steps))
        rows = [" ".join(steps[i : i + 12]) for i in range(0, len(steps), 12)]
        version = 3 if game.is_own or self.real else 2 if self.start else 1
        head = fields_text(f"solon {version}", headers)
        return head + "\n".join([*notes.unknown, "moves:", *rows, ""])

    def fault(self, number: int, move: object, error: ValueError) -> BadFile:
        """The error for a move, counted from 0, that cannot be read or played."""
        line = f"line {self.lines[number]}, " if self.lines else ""
        return BadFile(f"{line}move {number + 1} ({str(move)[:20]}): {error}")


def in_dealing_order(position: Position) -> list[Card]:
    """The cards of every pile, each from its top."""
    return [card for pile in position.piles.values() for card in pile[::-1]]


def laid_out(position: Position, cards: Iterable[Card]) -> Position:
    """The reverse of `in_dealing_order`."""
    rest = iter(cards)
    piles = {name: tuple(next(rest) for _ in pile)[::-1] for name, pile in position.piles.items()}
    return position.with_piles(piles)


def step_text(step: Step) -> str:
    return "+".join(map(str, step))
