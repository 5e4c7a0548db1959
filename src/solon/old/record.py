"""A game as text, and back. docs/formats.md describes the format."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from solon.old.cards import deal_number
from solon.old.games import GAMES, IllegalMove, Move, Option, Position, UnreadableMove, find_game
from solon.old.text import BadFile, field, fields_text, is_version_line, meaningful_lines

MOVE_LIMIT = 100_000

Step = str
"""The moves that one undo takes back, joined by "+"."""

T = TypeVar("T")
_Headers = dict[str, tuple[int, str]]

_ASSISTED = Option("assisted", "Assisted", ("no", "yes"), "")
_COMMON_HEADERS = ("game", "deal", "assisted", "result", "ended")


class Record(NamedTuple):
    opening: Position
    steps: Sequence[Step] = ()
    assisted: bool = False
    result: str = ""
    """How a finished game was counted."""
    ended: str = ""
    lines: Sequence[int] = ()
    """For a record that was read, the line of each move."""

    @property
    def move_count(self) -> int:
        return len(self.steps) + "".join(self.steps).count("+")

    def text(self) -> str:
        opening = self.opening
        extras = {"assisted": "yes" * self.assisted, "result": self.result, "ended": self.ended}
        headers: dict[str, object] = {"game": opening.game, "deal": opening.deal, **opening.options}
        headers |= {name: value for name, value in extras.items() if value}
        rows = [" ".join(self.steps[i : i + 12]) for i in range(0, len(self.steps), 12)]
        return fields_text("solon", headers) + "\n".join(["moves:", *rows, ""])

    def positions(self) -> Iterator[Position]:
        """The opening and the position after each step, or BadFile at a move that is not legal."""
        position, played = self.opening, 0
        yield position
        for step in self.steps:
            for move in step.split("+"):
                try:
                    position = position.play(move)
                except (IllegalMove, UnreadableMove) as error:
                    line = f"line {self.lines[played]}, " if self.lines else ""
                    raise BadFile(f"{line}move {played + 1} ({move[:20]}): {error}") from None
                played += 1
            yield position


def parse(text: str) -> Record:
    """Read a record, or raise BadFile. Its moves are checked by `Record.positions`."""
    above, below = _split_at_version(text)
    headers: _Headers = {}
    move_lines: list[tuple[int, str]] = []
    for number, line in below:
        name, value = field(line) or ("", line)
        if name == "moves" or (move_lines and not name):
            move_lines.append((number, value))
        elif not name:
            raise BadFile(f"line {number}: expected 'name: value' or 'moves:', not {line[:30]!r}")
        elif headers.setdefault(name, (number, value))[1] != value:
            raise BadFile(f"line {number}: {name[:20]!r} is given twice, with different values")
    # What stands above the version line is a title, unless it is a header that is missing below.
    known = [*_COMMON_HEADERS, *(option.name for game in GAMES for option in game.OPTIONS)]
    for number, line in above:
        if (header := field(line)) and header[0] in known:
            headers.setdefault(header[0], (number, header[1]))
    steps, lines = _read_moves(move_lines)
    return _read_headers(headers)._replace(steps=steps, lines=lines)


def _split_at_version(text: str) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
    lines = list(meaningful_lines(text))
    for i, (_, line) in enumerate(lines):
        # A title such as "Solon 1992" may stand above the real version line.
        titled = i + 1 < len(lines) and lines[i + 1][1] == "solon 1"
        if not titled and is_version_line(line, "solon"):
            return lines[:i], lines[i + 1 :]
    raise BadFile("not a Solon record: no line says 'solon 1'")


def _read_headers(headers: _Headers) -> Record:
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

    game = take("game", find_game)
    options = {o.name: take(o.name, o.read, o.values[0]) for o in game.OPTIONS}
    record = Record(
        game.opening(take("deal", deal_number), options),
        assisted=take("assisted", _ASSISTED.read, "no") == "yes",
        result=take("result", Option("result", "Result", game.OUTCOMES, "").read, ""),
        ended=take("ended", str, ""),
    )
    for name, (number, _) in headers.items():
        raise BadFile(f"line {number}: {game.TITLE} has no option {name[:20]!r}")
    return record


def _read_moves(move_lines: list[tuple[int, str]]) -> tuple[list[Step], list[int]]:
    pieces: list[str] = []
    lines: list[int] = []
    joint = " "
    for number, line in move_lines:
        line = line.replace(" -", "-").replace("- ", "-").replace("+", " + ")
        for word in line.replace(",", " ").replace(";", " ").split():
            if word == "+":
                joint = "+" if pieces else " "
                continue
            pieces.append(joint + _spelled(word))
            lines.append(number)
            joint = " "
            if len(lines) > MOVE_LIMIT:
                raise BadFile(f"the record has more than {MOVE_LIMIT:,} moves")
    return "".join(pieces).split(), lines


def _spelled(word: str) -> Move:
    """Words in lower case, piles and cards in capitals."""
    parts = word.replace("10", "t").split("-")
    return "-".join(part if len(part) > 2 or part == "up" else part.upper() for part in parts)
