"""A game's help page: the written one, or else one that is worded from its game file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from textwrap import wrap
from typing import cast

from solon.engine.piles import Role
from solon.engine.rules import NO_CARD_IN, Rules
from solon.engine.text import listed
from solon.games import columns, families, rulebook, suits, talon
from solon.games.columns import Columns
from solon.storage import helpfile
from solon.storage.helpfile import WIDTH, Help

_TERM_WIDTH = 20

_MOVING = (
    "Two letters make a move: the pile to move from, and then the one to move to. As many cards go "
    "as can. To move fewer, type their number between the two letters, or set it with Up and Down. "
    "Esc cancels a move."
)
_MOUSE = (
    "With a mouse, click a card and then the place where it should go, or drag it there. A double "
    "click or a right click sends a card to its obvious place. A click on a key's label presses "
    "that key."
)
_CURSOR = (
    "An arrow shows a cursor on the table. Enter picks up the card under it, or presses what it is "
    "on. The cursor then visits only the places that would take the card, and Enter puts it there."
)
_KEYS = {
    "U": "Undo a move. You can go back as far as the deal.",
    "Y": "Redo a move that you have undone.",
    "W": "Hint: mark a move, and say why. Enter plays it, Esc cancels, and W again lists the rest.",
    "V": "Verdict: can this game still be won? At a game's end, the review.",
    "F10 or /": "Find Card.",
    "F1 or ?": "This help.",
    "F2": "The lesson.",
    "Esc": "Cancel what you began. With nothing begun, end the game.",
    "Z": "Go back to the menu. The game is kept.",
    "Ctrl-R": "Start this deal again. It counts like ending the game.",
    "Ctrl-N": "Start a new deal, in the same way.",
    "Ctrl-O": "This game's options.",
    "Ctrl-L": "Redraw the screen.",
    "Ctrl-C": "Leave at once. The game is kept.",
}
_ADVICE = (
    "A hint rests only on what you have seen. It names a principle from STRATEGY where one "
    "applies, and gives your chance of winning where that is known. A verdict sees every card, "
    "thinks for up to five seconds, and may well not know. An answer from either marks the game as "
    "assisted."
)
_LEAVING = (
    "Esc ends a game early, and that is always a loss.",
    "Leaving with Z or Ctrl-C, or closing the window, does not end a game: it is saved after every "
    "move and waits for you. Statistics, in the menu, counts a game from its first move on.",
)
_FIND = (
    'Press F10 or /, and the game asks "Find which card?". Type a rank: A or 1, 2 to 9, T or 0 for '
    "the ten, J, Q or K. The face-up cards of that rank light up, and the line says where they "
    "are. Type another rank to see that one, or press Esc to go on with the game."
)
_DISMISSING = (
    "A message goes at the next key. Space, Enter and Esc do no more than that; any other key also "
    "does its work. A question takes Y or N, and Esc means no."
)


def help_for(rules: Rules) -> Help:
    """Raises BadFile."""
    if rules.game.help:
        return helpfile.find(rules.game.help)
    lines = [rules.game.title.upper()]
    for heading, blocks in _sections(cast(Columns, rules)).items():
        lines += ["", f"  {heading}", *(line for block in blocks for line in ("", *block))]
    return helpfile.from_lines(lines)


def _sections(rules: Columns) -> dict[str, list[list[str]]]:
    from solon.coach.teachers.columns import principles_in

    game, description = rules.game, rules.description
    principles = (f"{p.name}. {p.gist} {p.more}" for p in principles_in(game))
    messages = _messages(rules).items()
    return {
        "GENERAL RULES": _prose([game.about, *rulebook.paragraphs(description), *_variants(rules)]),
        "DEFINITIONS": [_terms(_definitions(rules))],
        "SCREEN DESCRIPTION": _prose(_screen(rules)),
        "PLAYING THE GAME": [
            *_prose([_MOVING, _short_cuts(rules), _CURSOR, _MOUSE]),
            _terms(_own_keys(rules) | _KEYS),
            *_prose([_ADVICE]),
        ],
        "WINNING, LOSING AND QUITTING": _prose([_winning(rules), *_LEAVING]),
        "THE FIND CARD FEATURE": _prose([_FIND]),
        "MESSAGES": [
            *_prose([_DISMISSING]),
            *([*_lines(f'"{words}"', 4), *_lines(cause, 8)] for words, cause in messages),
        ],
        "STRATEGY": [*(_lines(words, 6, "    - ") for words in principles), *_prose(game.strategy)],
        "ABOUT": _prose([_about(rules)]),
    }


def _lines(text: str, indent: int, first: str = "") -> list[str]:
    spaces = " " * indent
    return wrap(text, WIDTH, initial_indent=first.ljust(indent), subsequent_indent=spaces)


def _prose(paragraphs: Iterable[str]) -> list[list[str]]:
    return [_lines(paragraph, 4) for paragraph in paragraphs]


def _terms(terms: dict[str, str]) -> list[str]:
    return [x for term, words in terms.items() for x in _lines(words, _TERM_WIDTH, f"      {term}")]


def _variants(rules: Columns) -> Iterator[str]:
    for option in rules.game.options:
        yield (
            f'The option "{option.label}" may be {listed(option.values, "or")}. '
            f"This page has {rules.options[option.name]}."
        )
    if choice := families.CHOICES.get(rules.game.key):
        yield f"Books differ on these rules. {choice}"


def _definitions(rules: Columns) -> dict[str, str]:
    terms = {
        "Top card": "The last card of a pile. In a column it is drawn lowest on the screen.",
        "Run": "Face-up cards of which each is built on the one below it by the rules.",
        "Foundation": "The piles that you are building."
        if rules.sweeps
        else "Where finished runs go.",
    }
    by_role = {
        Role.CELL: "A place to keep one card out of the way.",
        Role.RESERVE: "Cards that are dealt aside, to be played from there.",
        Role.STOCK: "The face-down cards that the deal leaves over.",
        Role.WASTE: "The cards that have been turned from the stock.",
    }
    return terms | {role.title(): words for role, words in by_role.items() if rules.piles(role)}


def _screen(rules: Columns) -> Iterator[str]:
    above = [f"the {r}" for r in (Role.STOCK, Role.WASTE, Role.RESERVE) if rules.piles(r)]
    above += ["the cells"] if rules.cells else []
    yield (
        "At the top are the game's name and deal, your wins and losses, and the keys that you need "
        "most. Prompts and messages come next, and the game's figures are at the foot. Above or "
        f"beside the columns are {listed([*above, 'the foundations'])}. "
        "When a column is too long for the window, two cards share a line or a + says that some "
        "are hidden, and Find Card brings those into view."
    )
    yield (
        "Marked cards have a sign after their name as well as a colour: an arrowhead for the card "
        "that you have chosen, a ring for each place that would take it, a double arrow for a "
        "hint, a star for Find Card and a dot for the card that moved last."
    )


def _short_cuts(rules: Columns) -> str:
    enter = "A letter and Enter send the card to the foundation. " if rules.sweeps else ""
    places = ["the foundation"] if rules.sweeps else []
    places += ["the first column that takes it", *(["an empty cell"] if rules.cells else [])]
    return f"{enter}A letter and Space send it to its obvious place: {', or else '.join(places)}."


def _own_keys(rules: Columns) -> dict[str, str]:
    keys = {}
    if rules.description.stock_to:
        keys["S or Space"] = "Turn the stock." if rules.waste else "Deal a new row."
    if rules.takes_back:
        keys["T"] = "Take a card back from a foundation."
    if rules.sweeps:
        keys["X"] = "Sweep: send up the cards that no column could still need."
    return keys


def _winning(rules: Columns) -> str:
    if not rules.sweeps:
        return "You win when the last run has left the table."
    return (
        "You win when every card is on a foundation. Once no card is unseen and only foundation "
        "moves are needed, the game offers to make them for you."
    )


def _messages(rules: Columns) -> dict[str, str]:
    """The refusals of these rules, each with its cause."""
    description, building = rules.description, rules.building
    roles = dict.fromkeys(rules.roles[name] for name in rules.sources)
    messages = {NO_CARD_IN[role]: "There is nothing there to move." for role in roles}
    messages[building.misfit(onto_a_card=True)] = "No card that can be picked up there fits."
    if description.empty != "any card":
        messages[building.misfit(onto_a_card=False)] = "That is the rule for an empty column."
    if rules.sweeps:
        messages[suits.NOT_NEXT] = "The card before it in its suit has to go up first."
    else:
        messages[columns.LEAVES_BY_ITSELF] = "No single card goes to the foundation."
    if description.move == "one card":
        messages[columns.NO_ROOM] = "The run is too long to be moved card by card."
    messages["can be picked up from"] = "You asked for more cards than can move as one."
    for role in (role for role in roles if role in columns.NOTHING_TO):
        messages[columns.NOTHING_TO[role]] = "Cards are only played from there."
    if rules.cells:
        messages[columns.CELL_IS_FULL] = "Choose an empty one, and a single card."
        messages[columns.CELL_TO_CELL] = "It would gain nothing."
    if rules.waste:
        messages[talon.NONE_LEFT] = "All of them have been played."
        if description.passes:
            messages[talon.NO_PASS] = "Only the waste's top card can still be had."
    elif description.stock_to:
        messages[talon.NO_STOCK] = "The last row has been dealt."
        if description.no_gaps:
            messages[columns.GAPS] = "Move a card there first."
    if rules.takes_back:
        messages[columns.NOT_ON_TOP] = "Only a top card can come back."
        messages[columns.ONLY_TO_COLUMNS] = "It cannot go to any other pile."
    messages["has nowhere to go"] = "Space, a double click or a right click found no place for it."
    return messages | {"Dead end:": "No series of moves gets any further. Undo, or end the game."}


def _about(rules: Columns) -> str:
    game = rules.game
    also = f" It is also called {listed(game.aliases, 'or')}." if game.aliases else ""
    if game.is_own:
        return f"{game.title} is a player's own game. This page is worded from its rules.{also}"
    return (
        f"{game.title} belongs to the family of {game.family}.{also} This page is worded from its "
        f'game file, which "solon games {game.name}" prints. Change a copy, and you have a game of '
        "your own."
    )
