"""A file that is no record, sorted into what it says of the game, its cards, and its moves."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from solon.boards import notation
from solon.boards.board import fault
from solon.boards.cards import ENOUGH, cards_of, is_row, words
from solon.boards.records import content
from solon.engine.game import Game
from solon.engine.text import Fields, Words, field, labelled, split_lines
from solon.games import FIRST_TEN, catalogue

_OPTIONS = {option.name for game in FIRST_TEN for option in game.options}
_STATE = ("shuffles left", "passes left", "lift", "play pile", "base rank")
_NUMBER = re.compile(
    r"(?:#|\b(?:deal|game|number|no\.?|freecell):?) ?#? ?([0-9]{1,9})(?![\w,]\w)\b"
)


class Page(NamedTuple):
    games: set[Game]
    """Those that its title names."""
    only_name: Game | None
    """One that a line of the title names and says no more of, but for its deal."""
    deal: int
    """That the title names, or 0."""
    options: Fields
    body: Words
    """The lines between the title and `moves:`."""
    moves: Words
    written: list[str]
    """Every line as it stands, for a form in which the spaces count."""


def labels_of(lines: Words) -> set[str]:
    return {labelled(line)[0] for _, line in lines} - {""}


def has_cards(line: str) -> bool:
    """Whether it is a row of cards, with or without a label."""
    return is_row(labelled(line)[1])


def is_moves(line: str) -> bool:
    """Whether it is FreeCell's moves. Some of those look like cards, as `5h` and `c4` do."""
    found = words(line[:ENOUGH])
    moves = [word for word in found if re.fullmatch(rf"{notation.MOVE}|[a-l]-\w+(-\d+)?", word)]
    cards = sum(bool(cards_of(word)) for word in {*found} - {*moves})
    return 2 * len(moves) > len(found) and not (cards or field(line) or all(map(cards_of, moves)))


@cache
def _game_names(asked: Game | None) -> tuple[dict[str, Game], re.Pattern[str]]:
    """The games by all their names, and what finds those in a title."""
    games = [*catalogue.every_game(), *([asked] if asked else [])]
    names = {n.lower(): game for game in games for n in (game.name, game.title, *game.aliases)}
    names |= {name.replace("-", " "): game for name, game in names.items()}
    names |= {"free cell": names["freecell"], "tri peaks": names["tripeaks"]}
    # The later games have names such as Fan and Limited, which in mid-line are only words.
    forms = (
        re.escape(name) if names[name] in FIRST_TEN or not name.isalpha() else f"^{name}"
        for name in sorted(names, key=len, reverse=True)
    )
    return names, re.compile(rf"(?<!\w)({'|'.join(forms)})(?!\w)")


def read(text: str, asked: Game | None = None) -> Page:
    game_names, pattern = _game_names(asked)
    written, lines = split_lines(text), content(text)
    at = next((i for i, (_, line) in enumerate(lines) if re.match(r"moves ?[:=]", line)), None)
    moves = [(n, re.sub("^moves ?[:=]", "", line)) for n, line in lines[at:] if at is not None]
    options: Fields = {}
    body: Words = []
    for number, line in lines[:at]:
        name, value = labelled(line)
        if name not in _OPTIONS:
            body.append((number, line))
        elif options.setdefault(name, (number, value))[1] != value:
            raise fault(number, f"{name!r} is given twice, with different values")

    # The title reaches down to its last line that names a game or a deal. It may be a comment.
    first = next((n for n, line in body if _is_content(line)), moves[0][0] if moves else 10**9)
    games, only_name, deal, last = set[Game](), None, 0, 0
    for number, line in enumerate(written[: first - 1], 1):
        line = " ".join(line[:ENOUGH].lower().replace("’", "'").split())
        named, numbered = pattern.findall(line.lstrip("# ")), _NUMBER.search(line)
        games |= {game_names[name] for name in named}
        only_name = game_names.get(line.removeprefix("game: ").partition(",")[0], only_name)
        deal = int(numbered[1]) if numbered else deal
        last = number if named or numbered else last
    kept = []
    for number, line in body:
        name, value = labelled(line)
        if name == "deal" and (numbered := _NUMBER.fullmatch(line)):
            deal = int(numbered[1])
        elif name == "game" and value in game_names:
            only_name = game_names[value]
        elif name in _STATE or (number > last and (number >= first or name)):
            kept.append((number, line))
    return Page({only_name} if only_name else games, only_name, deal, options, kept, moves, written)


def _is_content(line: str) -> bool:
    is_digits = bool(re.fullmatch(r"[0-9 ]{24,}", line))
    return is_digits or line == ":" or has_cards(line) or is_moves(line) or line[0] in "{["
