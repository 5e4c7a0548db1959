"""A player's own game, from the lines with which a record or a printout carries its rules."""

from solon.boards.board import Asked, fault
from solon.boards.sheet import Sheet
from solon.engine.game import Game
from solon.engine.text import BadFile, Fields, labelled, meaningful_lines, split_lines
from solon.games import description, gamefile

HEADERS = ("game", "title", "rules")


def game_from(fields: Fields, title: str) -> Game:
    """Takes the `HEADERS` out of the fields. Raises BadFile."""
    (_, name), _, (number, rules) = (fields.pop(each, (0, "")) for each in HEADERS)
    if not name:
        raise fault(number, "'rules:' goes with a 'game:' line")
    try:
        found = description.from_line(rules)
        return gamefile.game_of(gamefile.name_from(name), found, " ".join(title.split()))
    except BadFile as error:
        raise fault(number, error) from None


def without_its_game(sheet: Sheet, asked: Asked) -> tuple[Sheet, Asked]:
    """Takes a printout's lines on its game for part of the command. Its title may say anything."""
    said = (line for line in sheet.lines if not line.is_comment)
    own = {line.label: line for line in said if line.label in HEADERS}
    if "rules" not in own:
        return sheet, asked
    title = own["title"].written.partition(":")[2] if "title" in own else ""
    asked.check(game := game_from({n: (line.number, line.value) for n, line in own.items()}, title))
    first = min(line.number for line in own.values())
    lines = [
        line._replace(text=line.text.rpartition(",")[2].strip()) if line.number < first else line
        for line in sheet.lines
        if line not in own.values()
    ]
    return sheet._replace(lines=lines), asked._replace(game=asked.game or game)


def title_in(text: str, fields: Fields) -> str:
    """With its letter case, and any sign that would start a comment."""
    return split_lines(text)[fields["title"][0] - 1].partition(":")[2] if "title" in fields else ""


def game_in(text: str) -> Game | None:
    """Of a record. Raises BadFile."""
    lines = ((number, *labelled(line)) for number, line in meaningful_lines(text))
    fields = {name: (number, value) for number, name, value in lines if name in HEADERS}
    return game_from(fields, title_in(text, fields)) if "rules" in fields else None
