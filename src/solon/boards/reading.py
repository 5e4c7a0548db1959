"""Tells which form a file is in, and which game it is of, and reads it."""

from __future__ import annotations

import re

from solon.boards import forms, freecell, from_json, own, packs, page, position, records
from solon.boards.board import Asked, Board, fault, take
from solon.boards.cards import ENOUGH, cards_of, is_row, words
from solon.boards.notation import MOVE
from solon.boards.page import Page
from solon.engine import printout
from solon.engine.cards import deal_number
from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.text import BadFile, Fields, Words, field, labelled, listed, split_lines
from solon.games import FIRST_TEN
from solon.games.catalogue import find

_FREECELL, _GOLF, _KLONDIKE = (find(name) for name in ("freecell", "golf", "klondike"))
_NAME_IT = "Name the game in the file's first line, or in the command"
_MOST_LINES = 200
"""Of a board. Its moves may have any number."""


def read(text: str, asked: Asked) -> tuple[Board, Session]:
    """Any record or board, with its moves checked. Raises BadFile."""
    board = records.read(text, asked) or _read_board(text, asked)
    session = Session(board.record)
    _check_unknown(board)
    return board, session


def _check_unknown(board: Board) -> None:
    """What a move turns up would be made up."""
    record, sight = board.record, board.record.first_sight()
    for number, move in enumerate(record.moves if board.unknown else ()):
        sight = sight.play(move)
        shows_one = any(sight.unseen.get(pile, 0) <= at for pile, at in board.unknown)
        if shows_one or move in record.rules.FINAL:
            cause = ValueError("it shows a card that is given as ??. Type that card in")
            raise record.fault(number, move, cause)


def _read_board(text: str, asked: Asked) -> Board:
    if headers := own.headers_in(text):
        text, asked = _without_own_game(text, headers, asked)
    found = page.read(text, asked.game)
    is_another = any(game not in FIRST_TEN for game in found.games)
    if asked.game in (None, _FREECELL) and not is_another and freecell.is_opening(found):
        # No other of the first ten looks like it, so whatever else the file says is a title.
        found, asked = found._replace(options={}), asked._replace(game=_FREECELL)
        if found.only_name:
            Asked(found.only_name).check(_FREECELL)
        board, moves = _freecell(found, asked)
        return board._replace(record=records.with_moves(board.record, moves + found.moves))
    if len(found.games) == 1:
        asked.check(game := found.games.pop())
        asked = asked._replace(game=game)
    if found.body and found.body[0][1].startswith("{"):
        game, fields, rest = from_json.read(text, asked)
        deal = take(fields, "deal", deal_number, 0)
        board = _built(game, deal, found.options | fields, asked)
        moves = page.read(rest).moves or records.content(rest)
    else:
        board, moves = _by_shape(found, asked)
        moves += found.moves
    return board._replace(record=records.with_moves(board.record, moves))


def _without_own_game(text: str, headers: Fields, asked: Asked) -> tuple[str, Asked]:
    """Takes a printout's lines on its game for part of the command. Its title may say anything."""
    lines, numbers = split_lines(text), [number for number, _ in headers.values()]
    asked.check(game := own.game_from(headers, text))
    for at, line in enumerate(lines):
        lines[at] = "" if at + 1 in numbers else line
        if at + 1 < min(numbers):
            lines[at] = line.strip().removeprefix(f"{game.title},")
    return "\n".join(lines), asked._replace(game=asked.game or game)


def _built(game: Game, deal: int, fields: Fields, asked: Asked) -> Board:
    fields = dict(fields)
    rules = asked.rules(game, fields)
    known = {*position.names(rules), *map(str.lower, printout.state(rules.opening(1)))}
    known |= {"status", "legal moves", "foundation", "foundations"}
    for name in (name for name in fields if name not in known):
        raise fault(fields[name][0], f"{game.title} has no pile or option {name[:20]!r}")
    board = position.read(rules, deal, fields)
    return board if board.unknown else board._replace(record=packs.as_opening(board.record))


def _by_shape(found: Page, asked: Asked) -> tuple[Board, Words]:
    """With the lines of moves that follow it with no `moves:`."""
    game, body, options = asked.game, found.body, dict(found.options)
    labels = page.labels_of(body[:_MOST_LINES])
    if forms.is_digits(body) and not (found.deal and page.is_moves(body[0][1])):
        rules = asked.rules(_KLONDIKE, options)
        _refuse(options, _KLONDIKE)
        pack = {"cards": (body[0][0], forms.from_digits(body)), "dealt": (0, packs.ACROSS)}
        return packs.read(rules, 1, pack), []
    if not labels and not any(_has_sure_card(line) for _, line in body[:_MOST_LINES]):
        return _solution(found, asked), body
    if "talon" in labels:
        lines = forms.from_talon(asked.rules(_GOLF, dict(options)), body)
        return _built(_GOLF, 0, options | lines, asked), []
    is_freecells = labels & {*freecell.FREE_CELLS, "founds"} or ":" in (line for _, line in body)
    if not is_freecells and _is_printout(body, labels, game):
        return _printout(found, asked), []
    game = _FREECELL if is_freecells else game or _game_of_rows(body)
    if game.key in forms.ROWS:
        lines = forms.from_rows(asked.rules(game, dict(options)), body)
        return _built(game, 0, options | lines, asked), []
    if game != _FREECELL:
        example = f"as `solon deal {'GAME' if game.is_own else game.name} --deal 1` does"
        raise fault(body[0][0], f"a {game.title} board names each pile, {example}")
    return _freecell(found, asked)


def _freecell(found: Page, asked: Asked) -> tuple[Board, Words]:
    asked.check(_FREECELL)
    lines, moves = freecell.read(found)
    board = _built(_FREECELL, found.deal, found.options | lines, asked)
    # The number in a title is not believed against the cards.
    is_that_deal = not (board.record.cards or board.record.start)
    return (board if is_that_deal else _built(_FREECELL, 0, lines, asked)), moves


def _refuse(options: Fields, game: Game) -> None:
    for name, (number, _) in options.items():
        raise fault(number, f"{game.title} has no option {name!r}")


def _has_sure_card(line: str) -> bool:
    """One that cannot be a move in the standard notation."""
    cards = filter(cards_of, words(line[:ENOUGH]))
    return is_row(line) and not all(re.fullmatch(MOVE, card) for card in cards)


def _solution(found: Page, asked: Asked) -> Board:
    """FreeCell's moves under a heading that gives the deal."""
    is_solution = any(page.is_moves(line) for _, line in (found.body + found.moves)[:_MOST_LINES])
    if not (is_solution or (found.deal and found.body and asked.game == _FREECELL)):
        raise BadFile(f"{records.NO_RECORD}, and there is no board of cards")
    asked.check(_FREECELL)
    _refuse(found.options, _FREECELL)
    if not found.deal:
        raise BadFile("these FreeCell moves need their board, or a heading such as #617")
    first = (found.body + found.moves)[0][0]
    for number, line in enumerate(found.written[first:], first + 1):
        if re.match(r"\s*#[0-9]+\b", line[:100]) and any(n > number for n, _ in found.body[-1:]):
            raise fault(number, "a second deal starts here, and a file can have only one")
    return Board(Record(Rules.of(_FREECELL), found.deal))


def _is_printout(body: Words, labels: set[str], game: Game | None) -> bool:
    """Whether its lines are named after piles. FreeCell's rows may have labels of any kind."""
    names = {
        name for each in ([game] if game else FIRST_TEN) for name in position.names(Rules.of(each))
    }
    rows = [line for _, line in body[:_MOST_LINES] if page.has_cards(line)]
    if game in (None, _FREECELL) and sorted(forms.row_sizes(body)) in freecell.OPENINGS:
        return bool(labels & freecell.ONLY_IN_A_PRINTOUT)
    unnamed = sum(not field(line) for line in rows)
    return bool(labels & names - {"stock", "waste"} or (labels & names and unnamed < 3))


def _game_of_rows(body: Words) -> Game:
    sizes = forms.row_sizes(body)
    for name, shape in forms.ROWS.items():
        if 2 * sum(len(row) == size for row, size in zip(shape, sizes, strict=False)) > len(shape):
            return find(name)
    is_freecells = len(sizes) == 1 or any(field(line) for _, line in body[:_MOST_LINES])
    if not is_freecells and sum(6 <= size <= 8 for size in sizes) < 4 and sum(sizes) > 8:
        raise fault(body[0][0], f"these rows of cards have the shape of no game. {_NAME_IT}")
    return _FREECELL


def _printout(found: Page, asked: Asked) -> Board:
    fields, last = dict(found.options), ""
    for number, line in found.body:
        name, value = labelled(line)
        if not name and last and (is_row(value) or last == "legal moves"):  # A broken line.
            fields[last] = (fields[last][0], f"{fields[last][1]} {value}"[:2000])
        elif not name:
            raise fault(number, f"expected a pile such as 'A: 7C', or 'moves:', not {line[:30]!r}")
        elif name.startswith("piles"):
            continue
        elif fields.setdefault(last := name, (number, value))[1] != value:
            raise fault(number, f"{name[:20]!r} is given twice, with different values")
    if asked.game:
        return _built(asked.game, found.deal, fields, asked)
    boards, faults = [], {}
    for game in FIRST_TEN:
        try:
            boards.append(_built(game, found.deal, fields, asked))
        except BadFile as error:
            faults[game] = error
    boards = [board for board in boards if not board.record.start] or boards
    if boards[1:]:
        titles = listed([board.record.rules.game.title for board in boards], "or")
        raise BadFile(f"this board could be of {titles}. {_NAME_IT}")
    if not boards:
        likeliest = faults[min(FIRST_TEN, key=lambda game: _misfit(game, fields))]
        raise BadFile(f"{likeliest}. If it is another game, name it in the first line")
    return boards[0]


def _misfit(game: Game, fields: Fields) -> tuple[int, int]:
    """How many lines are not this game's, and how far the piles are from its opening's."""
    rules, opening = Rules.of(game), Rules.of(game).opening(1)
    names = position.names(rules)
    known = {*names, *map(str.lower, printout.state(opening)), *rules.options}
    sizes = {
        names[name]: len(value.split()) for name, (_, value) in fields.items() if name in names
    }
    apart = sum(abs(len(pile) - sizes.get(name, 0)) for name, pile in opening.piles.items())
    return len(fields.keys() - known), apart
