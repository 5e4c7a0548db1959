"""A game's help page: the written one, or else one that is worded from its rules."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from solon.engine.game import ONE_KEY_LAYOUT
from solon.engine.piles import REMOVED, WHOLE_SUITS, Role
from solon.engine.rules import Rules
from solon.engine.text import listed
from solon.games import families, rulebook
from solon.games.columns import Columns
from solon.play.commands import commands_of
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
_ONE_KEY = "Type a column's letter, or click its top card, and that card is played."
_NOWHERE = {"has nowhere to go": "Space, a double click or a right click found no place for it."}
_ONE_KEY_MESSAGES = {"No card in reach has that letter": "Type one of those that the table shows."}
_DEAD_END = {"Dead end:": "No series of moves gets any further. Undo, or end the game."}
_KEYS = {
    "F10 or /": "Find Card.",
    "F1 or ?": "This help.",
    "F2": "The lesson.",
    "Esc": "Cancel what you began. With nothing begun, end the game.",
    "Ctrl-R": "Start this deal again. It counts like ending the game.",
    "Ctrl-N": "Start a new deal, in the same way.",
    "Ctrl-O": "This game's options.",
    "Ctrl-L": "Redraw the screen.",
    "Ctrl-C": "Leave at once. The game is kept.",
}
_ADVICE = (
    "Enter plays a hint, Esc cancels it, and W again lists every move. At a game's end, V opens "
    "the review. A hint rests only on what you have seen. It names a principle from STRATEGY "
    "where one applies, and gives your chance of winning where that is known. A verdict sees "
    "every card, thinks for up to five seconds, and may well not know. An answer from either "
    "marks the game as assisted."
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
    for heading, blocks in _sections(rules).items():
        lines += ["", f"  {heading}", *(line for block in blocks for line in ("", *block))]
    return helpfile.from_lines(lines)


def _sections(rules: Rules) -> dict[str, list[list[str]]]:
    from solon.coach.teacher import principles_in

    game, book = rules.game, rulebook.book(rules) if isinstance(rules, Columns) else rules.book
    topics = (f"{topic.rule} {topic.more}" for topic in book.topics)
    principles = (f"{p.name}. {p.gist} {p.more}" for p in principles_in(game))
    own = _ONE_KEY_MESSAGES if _is_one_key(rules) else _NOWHERE
    messages = {**book.refusals, **own, **_DEAD_END}.items()
    playing = [*_prose(_moving(rules)), _terms(_own_keys(rules)), *_prose([_ADVICE])]
    return {
        "GENERAL RULES": _prose([game.about, *book.paragraphs, *topics, *_variants(rules)]),
        "DEFINITIONS": [_terms(_definitions(rules))],
        "SCREEN DESCRIPTION": _prose(_screen(rules)),
        "PLAYING THE GAME": playing,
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


def _variants(rules: Rules) -> Iterator[str]:
    for option in rules.game.options:
        values, value = listed(option.values, "or"), rules.options[option.name]
        yield f'The option "{option.label}" may be {values}. This page has {value}.'
    if choice := families.CHOICES.get(rules.game.key):
        yield f"Books differ on these rules. {choice}"


def _is_one_key(rules: Rules) -> bool:
    return rules.game.layout == ONE_KEY_LAYOUT


def _definitions(rules: Rules) -> dict[str, str]:
    top = "The last card of a pile. In a column it is drawn lowest on the screen."
    terms = dict(rules.book.terms or {"Top card": top})
    if rules.COUNTS:
        terms["Run"] = "Face-up cards of which each is built on the one below it by the rules."
    for takes in (foundation.takes for foundation in rules.foundations[:1]):
        terms["Removed" if takes == REMOVED else "Foundation"] = {
            REMOVED: "The cards that have gone out.",
            WHOLE_SUITS: "Where finished runs go.",
        }.get(takes, "The piles that you are building.")
    by_role = {
        Role.CELL: "A place to keep one card out of the way.",
        Role.RESERVE: "Cards that are dealt aside, to be played from there.",
        Role.STOCK: "The face-down cards that the deal leaves over.",
        Role.WASTE: f"The cards that have been {'drawn' if rules.draws else 'played'}.",
    }
    return terms | {role.title(): words for role, words in by_role.items() if rules.piles(role)}


def _screen(rules: Rules) -> Iterator[str]:
    above = [f"the {r}" for r in (Role.STOCK, Role.WASTE, Role.RESERVE) if rules.piles(r)]
    above += ["the cells"] if rules.piles(Role.CELL) else []
    for foundation in rules.foundations[:1]:
        above.append("the removed cards" if foundation.takes == REMOVED else "the foundations")
    cards = rules.book.table or (
        f"Above or beside the columns {'are' if above[1:] or rules.foundations else 'is'} "
        f"{listed(above)}. When a column is too long for the window, two cards share a line or a + "
        "says that some are hidden, and Find Card brings those into view."
    )
    yield (
        "At the top are the game's name and deal, your wins and losses, and the keys that you need "
        f"most. Prompts and messages come next, and the game's figures are at the foot. {cards}"
    )
    yield (
        "Marked cards have a sign after their name as well as a colour: an arrowhead for the card "
        "that you have chosen, a ring for each place that would take it, a double arrow for a "
        "hint, a star for Find Card and a dot for the card that moved last."
    )


def _moving(rules: Rules) -> list[str]:
    if not _is_one_key(rules):
        how = _MOVING if rules.COUNTS else _MOVING.partition(" As many")[0] + " Esc cancels it."
        return [how, _short_cuts(rules), _CURSOR, _MOUSE]
    how = rules.book.keys or _ONE_KEY
    if rules.sweeps:
        how += (
            " It goes out if it can, and otherwise to the first empty column. For any other move, "
            "first type or click the empty column, and then the card."
        )
    return [how, "An arrow shows a cursor on the table, and Enter chooses what it is on."]


def _short_cuts(rules: Rules) -> str:
    enter = "A letter and Enter send the card to the foundation. " if rules.sweeps else ""
    if rules.builds_both_ways:
        enter += "If it fits both Stacks, Enter sends it up, and the - key sends it down. "
    places = ["the foundation"] if rules.sweeps else []
    places += ["the first column that takes it"]
    places += ["an empty cell"] if rules.piles(Role.CELL) else []
    return f"{enter}A letter and Space send it to its obvious place: {', or else '.join(places)}."


def _own_keys(rules: Rules) -> dict[str, str]:
    keys = {key: f"{verb.title()}." for key, verb in rules.game.verbs.items()}
    if rules.draws:
        keys = {"S or Space": "Turn the stock." if rules.piles(Role.WASTE) else "Deal a new row."}
    if rules.takes_back:
        keys["T"] = "Take a card back from a foundation."
    keys |= {command.key: command.about for command in commands_of(rules)}
    if rules.sweeps and _is_one_key(rules):
        keys["X"] = "Sweep: send up the cards that can go out."
    return keys | _KEYS


def _winning(rules: Rules) -> str:
    offer = (
        " Once no card is unseen and only foundation moves are needed, the game offers to make "
        "them for you."
    )
    return f"{rules.game.aim} Then you have won.{offer if rules.sweeps else ''}"


def _about(rules: Rules) -> str:
    game = rules.game
    also = f" It is also called {listed(game.aliases, 'or')}." if game.aliases else ""
    if game.is_own:
        return f"{game.title} is a player's own game. This page is worded from its rules.{also}"
    if not isinstance(rules, Columns):
        return f"{game.title} is of a shape that no game file describes.{also}"
    return (
        f"{game.title} belongs to the family of {game.family}.{also} This page is worded from its "
        f'game file, which "solon games {game.name}" prints. Change a copy, and you have a game of '
        "your own."
    )
