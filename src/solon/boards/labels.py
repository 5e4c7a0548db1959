"""What a line may call each pile of a game. It follows from the piles' roles."""

from functools import cache

from solon.engine import printout
from solon.engine.aspects import Wording
from solon.engine.piles import WHOLE_SUITS, Role
from solon.engine.rules import Rules

FOUNDATIONS, SUITS_REMOVED = "foundations", "suits removed"
CELLS, RESERVES = "cells", "reserves"
"""Each has a card for several piles."""
TALON = "talon"
"""The stock, with its next card first."""
LEGAL = "legal moves"
CELL_WORDS = ("cells", "cell", "free cells", "free cell", "freecells", "freecell", "fc")

_BY_ROLE = {
    Role.STOCK: ("stock", "stock pile", "stockpile", "draw pile", "deck"),
    Role.WASTE: ("waste", "waste pile", "wastepile", "discard", "discards", "discard pile"),
}
_FOUNDATION_WORDS = ("foundations", "foundation", "founds", "foundation piles")


@cache
def of(rules: Rules) -> dict[str, str]:
    """By each label, the one that a printout has for it in lower case, or one of those above."""
    opening, found = rules.opening(1), dict[str, str]()
    is_numbered = any(pile.isdigit() for pile in rules.roles)
    for number, column in enumerate(rules.piles(Role.COLUMN), 1):
        for name in (column.lower(), *([] if is_numbered else [str(number)])):
            forms = (name, f"column {name}", f"col {name}", f"pile {name}", f"tableau {name}")
            found |= dict.fromkeys(forms, column.lower())
    for pile, role in rules.roles.items():
        spoken = Wording.of(opening).pile_name(pile).lower().removeprefix("the ")
        names = () if rules.gaps else (spoken, *_BY_ROLE.get(role, ()))  # That would be its row's.
        found |= dict.fromkeys((pile.lower(), *names), pile.lower())
    if "t" in found:
        found["10"] = "t"
    if cells := rules.piles(Role.CELL):
        found |= {f"cell {number}": cell.lower() for number, cell in enumerate(cells, 1)}
        found |= dict.fromkeys(CELL_WORDS, CELLS)
    if rules.piles(Role.RESERVE)[1:]:
        found |= dict.fromkeys(("reserve", "reserves"), RESERVES)
    if rules.foundations:
        found |= dict.fromkeys(_FOUNDATION_WORDS, FOUNDATIONS)
        if rules.foundations[0].takes == WHOLE_SUITS:
            found |= dict.fromkeys((SUITS_REMOVED, "completed suits"), SUITS_REMOVED)
    for waste in () if rules.foundations else rules.piles(Role.WASTE):  # Cards leave for that.
        found |= dict.fromkeys(_FOUNDATION_WORDS, waste.lower())
    if rules.draws and rules.in_reach(opening):  # Elsewhere, many mean the waste by this word.
        found[TALON] = TALON
    stated = [name.lower() for name in (*printout.state(opening), "Status", LEGAL)]
    found |= {name: name for name in (*stated, *rules.options) if name not in _FOUNDATION_WORDS}
    return found
