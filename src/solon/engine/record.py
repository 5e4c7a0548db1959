"""A game as text, and back. docs/formats.md describes the format."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from solon.engine.cards import Card, check_pack, deal_number, read_cards
from solon.engine.game import Game, Option, find
from solon.engine.move import Move, Step, UnreadableMove, spelled
from solon.engine.position import Position
from solon.engine.quick_typing import NamedTuple, TypeVar
from solon.engine.rules import Rules, Words
from solon.engine.text import (
    BadFile,
    field,
    fields_text,
    format_version,
    meaningful_lines,
    split_lines,
    whole_number,
)

MOVE_LIMIT = 100_000
LEVELS = ("easy", "medium", "hard")

T = TypeVar("T")
_Headers = dict[str, tuple[int, str]]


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

    def opening(self) -> Position:
        return self.rules.opening(self.deal, self.cards)

    @property
    def moves(self) -> list[Move]:
        return [move for step in self.steps for move in step]

    @property
    def name(self) -> str:
        """What the cards are called, as in "deal 7"."""
        if self.notes.daily:
            return f"daily {self.notes.daily[:10]}"
        return "own pack" if self.cards else f"deal {self.deal}"

    def followed_by(self, moves: Iterable[Move]) -> Record:
        return self._replace(steps=[*self.steps, *((move,) for move in moves)])

    def bare(self) -> Record:
        """Without what only the data folder needs."""
        return self._replace(notes=Notes(assisted=self.notes.assisted))

    def restarted(self, assisted: bool = False) -> Record:
        """The same deal from its start. What was learned of it with help stays learned."""
        old = self.notes
        notes = Notes(assisted or old.assisted, level=old.level, daily=old.daily)
        return self._replace(steps=(), notes=notes)

    def text(self) -> str:
        headers: dict[str, object] = {"game": self.rules.game.name, "deal": self.deal}
        headers |= self.rules.stated_options
        if self.cards:
            headers["cards"] = " ".join(self.cards)
        notes = self.notes._replace(played=False) if self.steps else self.notes  # Moves say so.
        for name, value in notes._replace(unknown=())._asdict().items():
            if value:
                headers[name] = "yes" if value is True else value
        steps = list(map(step_text, self.steps))
        rows = [" ".join(steps[i : i + 12]) for i in range(0, len(steps), 12)]
        return fields_text("solon 1", headers) + "\n".join([*notes.unknown, "moves:", *rows, ""])

    def fault(self, number: int, move: object, error: ValueError) -> BadFile:
        """The error for a move, counted from 0, that cannot be read or played."""
        line = f"line {self.lines[number]}, " if self.lines else ""
        return BadFile(f"{line}move {number + 1} ({str(move)[:20]}): {error}")


def step_text(step: Step) -> str:
    return "+".join(map(str, step))


def parse(text: str, games: Sequence[Game], stored: bool = False) -> Record:
    """Read a record, or another program's board. Raises BadFile. `Session` checks the moves.

    An unknown header is a typing mistake, unless the record is `stored` in the data folder.
    """
    lines = [(number, line) for number, line in meaningful_lines(text) if line.strip("-= ")]
    for i, (_, line) in enumerate(lines):
        # A title such as "Solon 1992" may stand above the real version line.
        titled = i + 1 < len(lines) and lines[i + 1][1] == "solon 1"
        if not titled and format_version(line, "solon"):
            headers, move_lines = _sort_lines(lines[:i], lines[i + 1 :], games)
            record = _read_headers(headers, games)
            if headers and not stored:
                name, (number, _) = next(iter(headers.items()))
                raise BadFile(
                    f"line {number}: {record.rules.game.title} has no option {name[:20]!r}"
                )
            written = split_lines(text) if headers else []
            unknown = tuple(written[number - 1].strip("\0") for number, _ in headers.values())
            record = record._replace(notes=record.notes._replace(unknown=unknown))
            return _with_moves(record, move_lines)
    for rules in (game.rules() for game in games if game.boards):
        if board := rules.read_board(lines):
            cards, move_lines = board
            return _with_moves(Record(rules, 1, cards=cards), move_lines)
    raise BadFile("not a Solon record: no line says 'solon 1'")


def _sort_lines(above: Words, below: Words, games: Sequence[Game]) -> tuple[_Headers, Words]:
    headers: _Headers = {}
    move_lines: Words = []
    basic = ["game", "deal", "cards", "assisted", "result", "ended"]
    basic += [option.name for game in games for option in game.options]
    known, last = {*basic, *Notes._fields}, ""
    for number, line in below:
        name, value = field(line) or ("", line)
        last = name or last
        if last == "cards" and not name:  # A pack is long, and may be broken into lines.
            headers[last] = (headers[last][0], f"{headers[last][1]} {value}"[:2000])
        elif name == "moves" or (move_lines and not name):
            move_lines.append((number, value))
        elif not name:
            raise BadFile(f"line {number}: expected 'name: value' or 'moves:', not {line[:30]!r}")
        elif name == "time" or name not in known:  # A save adds these as it grows.
            headers[name] = (number, value)
        elif headers.setdefault(name, (number, value))[1] != value:
            raise BadFile(f"line {number}: {name[:20]!r} is given twice, with different values")
    # What stands above the version line is a title, unless it is a header that is missing below.
    for number, line in above:
        if (header := field(line)) and header[0] in basic:
            headers.setdefault(header[0], (number, header[1]))
    return headers, move_lines


def _read_headers(headers: _Headers, games: Sequence[Game]) -> Record:
    """Takes out the headers that it knows."""

    def take(name: str, read: Callable[[str], T], default: T | None = None) -> T:
        if name not in headers:
            if default is None:
                raise BadFile(f"the record has no '{name}:' line")
            return default
        number, value = headers.pop(name)
        try:
            return read(value)
        except ValueError as error:
            raise BadFile(f"line {number}: {error}") from None

    def choice(name: str, values: tuple[str, ...]) -> str:
        return take(name, Option(name, "", values, "").read, "")

    def read_pack(text: str) -> Sequence[Card]:
        check_pack(cards := read_cards(text), rules.pack)
        return cards

    game = take("game", lambda name: find(games, name))
    rules = game.rules({o.name: take(o.name, o.read, o.default) for o in game.options})
    cards: Sequence[Card] = take("cards", read_pack, ())
    deal = take("deal", deal_number, 1 if cards else None)
    notes = Notes(
        assisted=choice("assisted", ("no", "yes")) == "yes",
        played=choice("played", ("no", "yes")) == "yes",
        declined=choice("declined", ("no", "yes")) == "yes",
        level=choice("level", LEVELS),
        daily=take("daily", str, ""),
        time=take("time", whole_number, 0),
        result=choice("result", game.outcomes),
        ended=take("ended", str, ""),
        score=take("score", str, ""),
        id=take("id", str, ""),
    )
    return Record(rules, deal, cards=cards, notes=notes)


def _with_moves(record: Record, move_lines: Words) -> Record:
    words: Words = []
    for number, line in move_lines:
        line = line.replace(" -", "-").replace("- ", "-").replace("+", " + ")
        words += [(number, word) for word in line.replace(",", " ").replace(";", " ").split()]
    words = record.rules.translate(record.deal, record.cards, words)
    lines = [number for number, word in words if word != "+"]
    if len(lines) > MOVE_LIMIT:
        raise BadFile(f"the record has more than {MOVE_LIMIT:,} moves")
    record = record._replace(lines=lines)
    steps: list[list[Move]] = []
    known: dict[str, Move] = {}
    joined = False
    for _, word in words:
        if word == "+":
            joined = bool(steps)
            continue
        if word not in known:
            try:
                known[word] = record.rules.read_move(spelled(word))
            except UnreadableMove as error:
                raise record.fault(sum(map(len, steps)), spelled(word), error) from None
        if not joined:
            steps.append([])
        steps[-1].append(known[word])
        joined = False
    return record._replace(steps=list(map(tuple, steps)))
