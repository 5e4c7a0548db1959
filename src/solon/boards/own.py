"""A player's own game, from the lines with which a record or a printout carries its rules."""

from __future__ import annotations

from solon.boards.board import fault
from solon.engine.game import Game
from solon.engine.text import BadFile, Fields, labelled, meaningful_lines, split_lines
from solon.games import description, gamefile

HEADERS = ("game", "title", "rules")


def game_from(fields: Fields, text: str) -> Game:
    """Takes the `HEADERS` out of the fields. The title is as the text has it. Raises BadFile."""
    (_, name), (titled, title), (number, rules) = (fields.pop(each, (0, "")) for each in HEADERS)
    if titled:
        title = split_lines(text)[titled - 1].partition(":")[2] or title
    if not name:
        raise fault(number, "'rules:' goes with a 'game:' line")
    try:
        found = description.from_line(rules)
        return gamefile.game_of(gamefile.name_from(name), found, " ".join(title.split()))
    except BadFile as error:
        raise fault(number, error) from None


def headers_in(text: str) -> Fields:
    """The `HEADERS`, if the text has rules."""
    lines = ((number, *labelled(line)) for number, line in meaningful_lines(text))
    fields = {name: (number, value) for number, name, value in lines if name in HEADERS}
    return fields if "rules" in fields else {}


def game_in(text: str) -> Game | None:
    return game_from(fields, text) if (fields := headers_in(text)) else None
