"""Tells which game a file is of, and reads it in the one way that it can be meant."""

import re
from contextlib import suppress
from itertools import zip_longest

from solon.boards import from_json, grid, labels, own, packs, position, records, title, unlabelled
from solon.boards.board import Asked, Board, fault, take
from solon.boards.cards import cards_of, is_row, words
from solon.boards.notation import MOVE, is_for
from solon.boards.sheet import Sheet
from solon.boards.table import Table
from solon.engine import real
from solon.engine.cards import deal_number
from solon.engine.game import Game
from solon.engine.piles import Role
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.text import BadFile, Fields, listed
from solon.games import FIRST_TEN, catalogue

_NAME_IT = "Name the game in the file's first line, or in the command"


def read(text: str, asked: Asked) -> tuple[Board, Session]:
    """Any record or board, with its moves checked. Raises BadFile."""
    board = records.read(text, asked) or _read_board(text, asked)._replace(is_record=False)
    return board, real.checked(board.record)


def _read_board(text: str, asked: Asked) -> Board:
    if start := re.search(r"(?m)^[ \t]*\{", text):
        return _read_json(text, start.end() - 1, asked)
    sheet, asked = own.without_its_game(Sheet.of(text), asked)
    named, starts_a_line = _named_in(sheet, asked)
    if not any(not line.is_comment for line in sheet.lines) and not sheet.more + sheet.moves:
        raise BadFile(f"{records.NO_RECORD}, and there is no board of cards")
    try:
        if named:
            asked.check(named)
        if game := asked.game or named:
            return _read_as(sheet, game, asked, is_named=True)
    except BadFile:
        # Nothing else looks like a FreeCell opening, so that says more than a word of a title.
        if not (opening := _freecell_opening(sheet, asked)):
            raise
        asked.check(opening.record.rules.game)
        if starts_a_line:
            Asked(named).check(opening.record.rules.game)
        return opening
    return _read_as_any(sheet, asked)


def _named_in(sheet: Sheet, asked: Asked) -> tuple[Game | None, bool]:
    """The game that the title names, and whether that starts a line."""
    firsts, others = set[Game](), set[Game]()
    for line in sheet.lines:
        if any(map(cards_of, words(line.value))) and is_row(line.value):
            continue
        if line.label in labels.CELL_WORDS and (not line.value or is_row(line.value)):
            continue
        for game, is_first in title.games_in(line, asked.game):
            if not line.is_comment:
                (firsts if is_first else others).add(game)
                continue
            with suppress(BadFile):
                others |= {game} if title.read(line, game)[1] else set()
    if len(firsts) > 1:
        titles = listed(sorted(game.title for game in firsts))
        raise BadFile(f"this board names both {titles}. Leave one out")
    games = firsts or others
    return (games.pop(), bool(firsts) or games is firsts) if len(games) == 1 else (None, False)


def _freecell_opening(sheet: Sheet, asked: Asked) -> Board | None:
    with suppress(BadFile):
        board = _read_as(sheet, catalogue.find("freecell"), asked._replace(game=None), False)
        return None if board.record.start else board
    return None


def _read_as_any(sheet: Sheet, asked: Asked) -> Board:
    boards, faults = [], {}
    for game in FIRST_TEN:
        try:
            boards.append(_read_as(sheet, game, asked, is_named=False))
        except BadFile as error:
            faults[game] = error
    boards = [board for board in boards if not board.record.start] or boards
    if boards[1:]:
        titles = listed([board.record.rules.game.title for board in boards], "or")
        raise BadFile(f"this board could be of {titles}. {_NAME_IT}")
    if boards:
        return boards[0]
    rows = [line for line in sheet.lines if is_row(line.value) and not line.is_comment]
    if any(re.fullmatch(r"(deal:? ?)?[0-9 ,]{100,}", line.text) for line in sheet.lines):
        raise faults[catalogue.find("klondike")]
    like_cards = (word for line in rows for word in words(line.text) if cards_of(word))
    if all(re.fullmatch(MOVE, word) for word in like_cards):
        raise faults[catalogue.find("freecell")]
    misfits = {game: _misfit(Rules.of(game), sheet) for game in FIRST_TEN}
    likeliest = min(misfits, key=misfits.__getitem__)
    if not any(line.label for line in rows) and misfits[likeliest][1] > len(rows) * 4:
        raise fault(rows[0].number, f"these rows of cards have the shape of no game. {_NAME_IT}")
    raise BadFile(f"{faults[likeliest]}. If it is another game, name it in the first line")


def _misfit(rules: Rules, sheet: Sheet) -> tuple[int, int]:
    """How many labels are not this game's, and how far the piles are from its opening's."""
    known, opening = labels.of(rules), rules.opening(1).piles
    lines = [line for line in sheet.lines if not line.is_comment]
    sizes = {known.get(line.label, ""): len(words(line.value)) for line in lines}
    rows = [len(words(line.value)) for line in lines if not line.label and is_row(line.value)]
    apart = sum(abs(len(pile) - sizes.get(name.lower(), 0)) for name, pile in opening.items())
    if len(rows) > 2 or sizes.keys() <= {""}:
        shapes = [[*map(len, rules.rows), *rows[len(rules.rows) :]]] if rules.rows else []
        if rules.piles(Role.CELL) or labels.TALON in sizes:
            shapes += [*grid.opening_shapes(rules), [len(rules.pack)]]
        pairs = (zip_longest(shape, rows, fillvalue=0) for shape in shapes)
        gaps = (sum(abs(a - b) for a, b in each) for each in pairs)
        apart = min(gaps, default=len(rules.pack) * 9)
    return len({line.label for line in lines} - {"", *known}), apart


def _read_as(sheet: Sheet, game: Game, asked: Asked, is_named: bool) -> Board:
    table = Table(sheet, game)
    if table.digits:
        board = _from_digits(table, asked)
    elif table.rows or table.fields.keys() - {"deal", *table.rules.options}:
        board = _from_cards(table, asked, is_named)
    else:
        board = _from_heading(table, asked)
    return board._replace(record=records.with_moves(board.record, table.moves))


def _from_cards(table: Table, asked: Asked, is_named: bool) -> Board:
    boards, faults = {}, []
    for way, fields in unlabelled.readings(table, is_named).items():
        try:
            boards[way] = built(table.rules.game, fields, asked)
            record = boards[way].record
            is_other_deal = "deal" in fields and (record.start or record.cards)
            if table.rows and is_other_deal and not table.rules.FINAL:
                del fields["deal"]  # Another program's number may not be Solon's.
                boards[way] = built(table.rules.game, fields, asked)
        except BadFile as error:
            faults.append(error)
    if not boards:
        raise faults[0]
    board, *others = boards.values()
    if any(other != board for other in others):
        how = "Start each column with a colon, or put the columns' numbers above the rows"
        raise fault(table.rows[0].number, f"{unlabelled.ROWS_OR_COLUMNS}. {how}")
    if [*boards] == [unlabelled.UNPLACED]:
        cause = "these rows do not show which columns are short. Type -- where a row has no card"
        raise fault(table.rows[-1].number, cause)
    return board


def built(game: Game, fields: Fields, asked: Asked) -> Board:
    fields = dict(fields)
    rules = asked.rules(game, fields)
    board = position.read(rules, take(fields, "deal", deal_number, 0), fields)
    for name, (number, _) in fields.items():
        raise fault(number, f"{game.title} has no pile or option {name[:20]!r}")
    return board._replace(record=packs.as_opening(board.record))


def _from_digits(table: Table, asked: Asked) -> Board:
    fields, game = dict(table.fields), table.rules.game
    if game.key != "klondike":
        raise fault(table.digits[0][0], f"these digits are a deal of Klondike, not of {game.title}")
    rules = asked.rules(game, fields)
    fields.pop("deal", None)
    for number in [number for number, _ in fields.values()] + [row.number for row in table.rows]:
        raise fault(number, "digits give a whole deal, so no line of cards goes with them")
    pack = {"cards": (table.digits[0][0], packs.from_digits(table.digits))}
    return Board(packs.readings(rules, 1, pack | {"dealt": (0, packs.ACROSS)})[0])


def _from_heading(table: Table, asked: Asked) -> Board:
    """FreeCell's moves under a heading that gives the deal."""
    fields, game = dict(table.fields), table.rules.game
    if not (table.moves and is_for(game)):
        raise BadFile(f"{records.NO_RECORD}, and there is no board of cards")
    if "deal" not in fields:
        raise BadFile("these FreeCell moves need their board, or a heading such as #617")
    return Board(Record(asked.rules(game, fields), take(fields, "deal", deal_number)))


def _read_json(text: str, start: int, asked: Asked) -> Board:
    """With any title above it, and any moves below."""
    above = Sheet.of(text[:start])
    if named := _named_in(above, asked)[0]:
        asked.check(named)
    game, fields, rest = from_json.read(text, start, asked._replace(game=asked.game or named))
    table, below = Table(above, game), Sheet.of(rest)
    for name, (number, value) in table.fields.items():
        if fields.setdefault(name, (number, value))[1] != value:
            raise fault(number, f"the JSON has another {name}")
    for number, _ in [*table.digits, *table.moves, *((row.number, "") for row in table.rows)]:
        raise fault(number, "only a title can stand above a board in JSON")
    board = built(game, fields, asked)
    moves = [(line.number, line.text) for line in below.lines if not line.is_comment]
    return board._replace(record=records.with_moves(board.record, moves + below.more + below.moves))
