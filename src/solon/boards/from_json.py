"""Solvitaire's JSON and Solon's own, turned into the lines of a printout."""

import json
from collections import Counter
from typing import Any

from solon.boards import own
from solon.boards.board import Asked, fault
from solon.boards.cards import line_of, read_cards
from solon.boards.notation import CELLS, COLUMNS
from solon.engine.aspects import View
from solon.engine.cards import RANK
from solon.engine.game import Game
from solon.engine.rules import Rules
from solon.engine.text import BadFile, Fields
from solon.games.catalogue import find

_TABLEAU = "tableau piles"
_SPELLINGS = {"tableau_piles": _TABLEAU, "foundation": "foundations"}
_OWN_KEYS = {"deal", "numbered", "status", "home", "options", "piles", "foundations", "legal"}
_OWN_KEYS |= {"hidden", "lift_used"}
_STATE = {"shuffles_left": "shuffles left", "passes_left": "passes left", "play_pile": "play pile"}
_STATE |= {"base_rank": "base rank", "shifts_left": "shifts left"}


def read(text: str, start: int, asked: Asked) -> tuple[Game, Fields, str]:
    """The game, the lines with its options and deal among them, and the text after the JSON."""
    try:
        # Word processors curl the quotes.
        plain = text[start:].translate(str.maketrans("“”„\xa0", '""" '))
        found, end = json.JSONDecoder(object_pairs_hook=_by_key).raw_decode(plain)
    except json.JSONDecodeError as error:
        line = text.count("\n", 0, start) + error.lineno
        raise fault(line, f"this is not valid JSON: {error.msg.lower()}") from None
    except (RecursionError, ValueError):
        raise BadFile("this JSON is not a board") from None
    found = {_SPELLINGS.get(name.lower(), name.lower()): value for name, value in found.items()}
    try:
        game, lines = _solons(found, asked) if "piles" in found else _solvitaires(found, asked)
    except (TypeError, AttributeError, KeyError, IndexError):
        raise BadFile(f"a board in JSON has {_TABLEAU!r}, each a list of cards") from None
    except ValueError as error:
        raise BadFile(str(error)) from None
    fields = {name.lower(): (0, str(value).lower()) for name, value in lines.items()}
    return game, fields, "\n" * text.count("\n", 0, start + end) + text[start + end :]


def _by_key(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for name, count in Counter(name.lower() for name, _ in pairs).most_common(1):
        if count > 1:
            raise BadFile(f"{name[:20]!r} is given twice")
    return dict(pairs)


def _solons(found: dict[str, Any], asked: Asked) -> tuple[Game, dict[str, Any]]:
    headers = {name: (0, str(found[name])) for name in own.HEADERS if name in found}
    is_own, title = "rules" in headers, str(found.get("title", ""))
    game = own.game_from(headers, title) if is_own else asked.find(found["game"])
    lines = dict(found.get("options", {}))
    rules = Rules.of(game, {name: str(value) for name, value in lines.items()})
    table = rules.opening(1).with_piles({name: tuple(p) for name, p in found["piles"].items()})
    for key in found.keys() - {*_OWN_KEYS, *_STATE, *own.HEADERS}:
        raise ValueError(f"{game.title} has no {key[:20]!r}")
    hidden = found.get("hidden", [*table.down.values()])
    if len(hidden) != len(table.down) or any(type(n) is not int or n < 0 for n in hidden):
        raise ValueError("'hidden' has a whole number for each column with face-down cards")
    down = dict(zip(table.down, hidden, strict=True))
    table = table._replace(down={**table.down, **down}, held=found.get("play_pile") or "")
    for name, pile in found["piles"].items():
        lines[name] = line_of(pile, View.of(table).out_of_sight(name))
    if piles := found.get("foundations"):
        tops = (pile[-1:] if piles[1:] else pile for pile in piles)
        lines["foundations"] = " ".join(" ".join(top) or "--" for top in tops)
    lines |= {line: found[key] for key, line in _STATE.items() if found.get(key) is not None}
    lines |= {"lift": "used"} if found.get("lift_used") else {}
    is_numbered = "deal" in found and found.get("numbered", True)
    return game, lines | ({"deal": found["deal"]} if is_numbered else {})


def _solvitaires(found: dict[str, Any], asked: Asked) -> tuple[Game, dict[str, Any]]:
    """It writes a face-down card in small letters."""
    columns, stock = found.pop(_TABLEAU), found.pop("stock", None)
    if not all(isinstance(pile, list) for pile in (columns, stock or [], *columns)):
        raise TypeError
    name = "freecell" if stock is None else "klondike"
    game, wide = find(name), len(COLUMNS) - (stock is not None)
    if len(columns) != wide:
        what = "FreeCell's 8 tableau piles, or of Klondike's 7 and its stock"
        raise ValueError(f"this JSON has {len(columns)} piles, but can only be of {what}")
    asked.check(game)
    is_opening = [*map(len, columns)] == [*range(1, 8)] and len(stock or ()) == 24
    lines: dict[str, Any] = {}
    for column, pile in zip(COLUMNS, columns, strict=False):
        down = len(pile) - 1 if is_opening else sum(card != card.upper() for card in pile[:-1])
        lines[column] = line_of(pile, down if stock is not None else 0)
    if stock is not None:
        lines["stock"] = line_of(stock, len(stock) - (asked.flags.get("turn") == "1"))
        lines["waste"] = " ".join(found.pop("waste", ()))
    else:
        if len(cells := found.pop("cells", ())) > len(CELLS):
            raise ValueError(f"FreeCell has only {len(CELLS)} cells")
        lines |= dict(zip(CELLS, (card or "" for card in cells), strict=False))
    up = found.pop("foundations", ())
    cards = [card for pile in up for card in ([pile] if isinstance(pile, str) else pile) if card]
    in_order = sorted(read_cards(" ".join(cards).lower()), key=lambda card: RANK.get(card, 0))
    lines["foundations"] = " ".join({card[1]: card for card in in_order}.values())
    for key in (key for key, value in found.items() if value):
        raise ValueError(f"{game.title} has no {key[:20]!r}")
    return game, lines
