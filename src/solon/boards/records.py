"""Solon's own records. docs/formats.md describes them.

This is on the way to the first screen, so whatever only a rare record needs is imported on use.
"""

from functools import partial

from solon.boards.board import Asked, Board, choice, fault, take
from solon.engine.cards import Pile, deal_number
from solon.engine.game import Game
from solon.engine.move import Move, UnreadableMove, spelled
from solon.engine.record import LATEST_FORMAT, LEVELS, MOVE_LIMIT, Notes, Record
from solon.engine.rules import Rules
from solon.engine.text import (
    BadFile,
    Fields,
    Words,
    field,
    format_version,
    labelled,
    meaningful_lines,
    split_lines,
    whole_number,
)
from solon.games import FIRST_TEN

NO_RECORD = "not a Solon record: no line says 'solon 1'"
_NO_YES = ("no", "yes")


def parse(text: str, stored: bool = False, game: Game | None = None) -> Record:
    """Raises BadFile. `Session` checks the moves.

    An unknown header is a typing mistake, unless the record is `stored` in the data folder.
    `game` is the one that it should be of.
    """
    if not (board := read(text, Asked(game, stored=stored))):
        raise BadFile(NO_RECORD)
    return board.record


def content(text: str) -> Words:
    """The meaningful lines, less those that only rule off others."""
    return [(number, line) for number, line in meaningful_lines(text) if line.strip("-= ")]


def read(text: str, asked: Asked) -> Board | None:
    """None if no line gives a record's format version."""
    lines = content(text) if "solon" in text.lower().replace("\0", "") else []
    for i, (_, line) in enumerate(lines):
        # A title such as "Solon 1992" may stand above the real version line.
        titled = i + 1 < len(lines) and lines[i + 1][1] in ("solon 1", "solon 2", "solon 3")
        if not titled and (version := format_version(line, "solon", LATEST_FORMAT)):
            headers, move_lines = _sort_lines(lines[:i], lines[i + 1 :], version)
            game = _game(headers, asked, text)
            rules, notes = asked.rules(game, headers), _read_notes(headers, game)
            board = _read_cards(rules, headers, move_lines, asked, version)
            if headers and not asked.stored:
                name, (number, _) = next(iter(headers.items()))
                raise fault(number, f"{game.title} has no option {name[:20]!r}")
            written = split_lines(text) if headers else []
            unknown = tuple(written[number - 1].strip("\0") for number, _ in headers.values())
            assisted = notes.assisted or board.record.notes.assisted
            notes = notes._replace(assisted=assisted, unknown=unknown)
            return board._replace(record=board.record._replace(notes=notes))
    return None


def _sort_lines(above: Words, below: Words, version: int) -> tuple[Fields, Words]:
    headers: Fields = {}
    move_lines: Words = []
    basic = ["game", "deal", "cards", "dealt", "assisted", "result", "ended"]
    basic += [option.name for game in FIRST_TEN for option in game.options]
    known, last = {*basic, *Notes._fields}, ""
    for number, line in below:
        name, value = labelled(line)
        last = name or last
        # A pack or a stock is long, and may be broken into lines.
        is_long = version > 1 and last in ("stock", "draw", "waste", "rules")
        if not name and (is_long or last in ("cards", "hand 2", "hand 3")):
            headers[last] = (headers[last][0], f"{headers[last][1]} {value}"[:2000])
        elif name == "moves" or (move_lines and not name):
            move_lines.append((number, value))
        elif not name:
            raise fault(number, f"expected 'name: value' or 'moves:', not {line[:30]!r}")
        elif name == "time" or (name not in known and version == 1):  # A save adds these again.
            headers[name] = (number, value)
        elif headers.setdefault(name, (number, value))[1] != value:
            raise fault(number, f"{name[:20]!r} is given twice, with different values")
    # What stands above the version line is a title, unless it is a header that is missing below.
    for number, line in above:
        if (header := field(line)) and header[0] in basic:
            headers.setdefault(header[0], (number, header[1]))
    return headers, move_lines


def _game(headers: Fields, asked: Asked, text: str) -> Game:
    if "rules" not in headers:
        return take(headers, "game", asked.find, asked.game)
    from solon.boards import own

    return own.game_from(headers, own.title_in(text, headers))


def _read_cards(rules: Rules, headers: Fields, moves: Words, asked: Asked, version: int) -> Board:
    """With the moves. Takes out the headers that it knows."""
    is_real = version > 2 and choice(headers, "real", _NO_YES) == "yes"
    is_position = version == 2 or (version > 2 and any(p.lower() in headers for p in rules.roles))
    if "cards" in headers:
        from solon.boards import packs

        line, deal = headers["cards"][0], take(headers, "deal", deal_number, 0)
        packed = packs.readings(rules, deal or 1, headers, is_real)
        if packed[1:] and not asked.stored:
            record = packs.meant(packed, partial(with_moves, move_lines=moves), line)
        else:
            record = with_moves(packed[0], moves)
        if not deal and rules.FINAL:
            record = record._replace(numbered=False, real=True)
    elif is_position:
        from solon.boards import position

        start = position.read(rules, take(headers, "deal", deal_number, 0), headers).record
        record = with_moves(start, moves)
    elif "dealt" in headers:
        raise fault(headers["dealt"][0], "'dealt:' goes with 'cards:'")
    else:
        record = with_moves(Record(rules, take(headers, "deal", deal_number)), moves)
    if is_real:
        return Board(record._replace(real=True, hands=_hands(headers)), is_followed=True)
    has_shuffled = record.real and any(move in rules.FINAL for move in record.moves)
    if (asked.stored or has_shuffled) and not Board(record).unknown:
        # It was played with the shuffles of deal 1.
        record = record._replace(real=False, numbered=record.numbered or bool(record.cards))
    return Board(record)


def _hands(headers: Fields) -> tuple[Pile, ...]:
    from solon.boards.cards import read_cards

    hands = [tuple(take(headers, f"hand {number}", read_cards, list[str]())) for number in (2, 3)]
    return tuple(hands if hands[-1] else filter(None, hands))


def _read_notes(headers: Fields, game: Game) -> Notes:
    return Notes(
        assisted=choice(headers, "assisted", _NO_YES) == "yes",
        played=choice(headers, "played", _NO_YES) == "yes",
        declined=choice(headers, "declined", _NO_YES) == "yes",
        level=choice(headers, "level", LEVELS),
        daily=take(headers, "daily", str, ""),
        time=take(headers, "time", whole_number, 0),
        result=choice(headers, "result", game.outcomes),
        ended=take(headers, "ended", str, ""),
        score=take(headers, "score", str, ""),
        id=take(headers, "id", str, ""),
    )


def with_moves(record: Record, move_lines: Words) -> Record:
    words: Words = []
    for number, line in move_lines:
        line = line.replace(" -", "-").replace("- ", "-").replace("+", " + ")
        words += [(number, word) for word in line.replace(",", " ").replace(";", " ").split()]
    if sum(word != "+" for _, word in words) > MOVE_LIMIT:
        raise BadFile(f"the record has more than {MOVE_LIMIT:,} moves")
    if record.rules.game.key == "freecell" and any("-" not in w and w != "+" for _, w in words):
        from solon.boards import notation

        words = notation.translated(record.opening(), words)
    record = record._replace(lines=[number for number, word in words if word != "+"])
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
