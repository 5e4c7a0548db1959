"""The deal numbers that come with Solon: each game's daily deals, and its graded ones."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from solon.engine.game import Game
from solon.engine.record import LEVELS, Notes, Record
from solon.engine.rules import Rules
from solon.engine.text import BadFile
from solon.games import FIRST_TEN, catalogue
from solon.storage import files

if TYPE_CHECKING:
    from datetime import date

FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "pools")
OF_THE_DAY = os.path.join(FOLDER, "game-of-the-day.txt")


class NoSuchLevel(ValueError):
    pass


def path_of(game: Game, kind: str) -> str:
    return os.path.join(FOLDER, f"{game.key}-{kind}.txt")


def _lists(game: Game, kind: str) -> dict[str, list[int]]:
    """A file has headings that end in a colon, each followed by lines of numbers."""
    try:
        _, *parts = re.split(r"(?m)^(.*):\s*$", files.read(path_of(game, kind)).decode())
    except BadFile as error:
        raise BadFile(f"{path_of(game, kind)}: {error}") from None
    lists = zip(parts[::2], parts[1::2], strict=True)
    return {name: list(map(int, text.split())) for name, text in lists}


def heading(rules: Rules, level: str) -> str:
    return f"{level}, {rules.variant}" if rules.variant else level


def graded(rules: Rules, level: str) -> list[int]:
    lists = _lists(rules.game, "levels") if rules.game in FIRST_TEN else {}
    if numbers := lists.get(heading(rules, level)):
        return numbers
    options = ", ".join(rules.game.in_words(rules.variant))
    name = f"{rules.game.title} ({options})" if options else rules.game.title
    has_others = any(heading(rules, other) in lists for other in LEVELS)
    raise NoSuchLevel(f"{name} has no {level} deals" if has_others else f"{name} has no levels")


def daily_kind(rules: Rules) -> str:
    """As in "daily-suits-4"."""
    usual = Rules.of(rules.game).options
    return "daily" + "".join(f"-{o}-{v}" for o, v in rules.options.items() if v != usual[o])


def has_daily(rules: Rules) -> bool:
    return os.path.exists(path_of(rules.game, daily_kind(rules)))


def daily_rules(game: Game, chosen: Mapping[str, str]) -> Rules:
    """The default options, but for a chosen one that has daily deals of its own."""
    others = (Rules.of(game, {name: value}) for name, value in chosen.items())
    return next((r for r in others if r != Rules.of(game) and has_daily(r)), Rules.of(game))


def daily(game: Game, day: date, chosen: Mapping[str, str]) -> Record:
    """Dates go round the list, so neither it nor its length may ever change."""
    rules = daily_rules(game, chosen)
    numbers = _lists(game, daily_kind(rules))["daily"]
    number = numbers[day.toordinal() % len(numbers)]
    return Record(rules, number, notes=Notes(daily=day.isoformat()))


def game_of_the_day(day: date) -> Record:
    """Dates go round this list too. Below a title, each line has a game's name and a deal."""
    _, *lines = files.read(OF_THE_DAY).decode().splitlines()
    name, number = lines[day.toordinal() % len(lines)].split()
    rules = Rules.of(catalogue.shipped(name))
    return Record(rules, int(number), notes=Notes(daily=day.isoformat()))
