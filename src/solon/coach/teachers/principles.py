"""The principles of the games of columns. The rules say which of them a game has."""

from solon.coach.teacher import Principle
from solon.engine.piles import WHOLE_SUITS
from solon.games.description import Description

STOCK_FIRST = Principle(
    "See the stock first",
    "Moved before seeing the stock, {}",
    "Going through the stock costs nothing, so see all of it before you play.",
    "Then you know which cards you can count on, and need not guess between two moves.",
)
RESERVE = Principle(
    "Play the reserve",
    "Passed a way to play from the reserve, {}",
    "A card of the reserve is hard to place, so play it before any other.",
    "Build from the other piles mainly to make a place for it.",
)
TURN_UP = Principle(
    "Turn up cards",
    "Passed a way to turn up a card, {}",
    "Get at the face-down cards early, and first where the most are hidden.",
    "Work backwards from a card that lies on one: find what it could go on, and bring that to "
    "the top of its column.",
)
FREE_LOW_CARDS = Principle(
    "Free the low cards",
    "Built over a lower card {}",
    "Dig out the cards that go up first, and do not build over them.",
    "A card that lies on a lower one of its own suit has to move sideways before either can go up.",
)
PURPOSE = Principle(
    "Move with a purpose",
    "Covered a card for no gain, {}",
    "A build covers a card, so do not make one only because it fits.",
    "It should free a card, or give a place to one that you need.",
)
IN_SUIT = Principle(
    "Build in suit",
    "Built out of suit for no gain, {}",
    "Build in suit where you can: a mixed run has to be taken apart again.",
    "Where you must mix suits, do it on high cards, which leave the most room below them.",
)
FREE_CELLS = Principle(
    "Keep cells empty",
    "Filled a cell that was needed, {}",
    "Put a card in a cell only when you can see how it will come out again.",
    "Each full cell leaves less room for every later move.",
)
KINGS = Principle(
    "Spaces are for Kings",
    "Gave a space to the wrong King {}",
    "Give a space to the King that frees the most, since little else moves one.",
    "An empty column is of no use until a King can get to it.",
)
SPACES = Principle(
    "Guard empty columns",
    "Filled a space that was needed, {}",
    "An empty column is your best tool, so fill it only for a clear gain.",
    "It is a place for an awkward card, and a way to sort a run.",
)
WASTE = Principle(
    "Keep the waste short",
    "Buried a card in the waste {}",
    "Each draw buries the waste's top card, so look for a place for it first.",
    "A low card matters most, since its whole suit waits for it.",
)
TALON = Principle(
    "Work the stock",
    "Put a card of the stock out of reach, {}",
    "Taking a card changes which others the next pass brings to the top.",
    "So take one to bring out a card that you need, and leave one that would hide it.",
)
TIDY = Principle(
    "Tidy before a deal",
    "Dealt {} with runs still to be joined",
    "A new row covers every column, so put them in order before you deal.",
    "Join the runs, and turn up what you can.",
)
KEEP_A_BASE = Principle(
    "Keep a base",
    "Sent up a card that was needed to build on, {}",
    "Keep a card on the table while one that could go on it still needs a place.",
    "On the foundation it can no longer take that one.",
)


def principles_of(rules: Description) -> tuple[Principle, ...]:
    collects, hides = rules.take == WHOLE_SUITS, any(rules.face_down)
    few_passes = rules.stock_to == "waste" and rules.passes is not None
    endless = rules.stock_to == "waste" and not few_passes
    frees_low = not (collects or rules.refills) and (few_passes or not hides)
    next_follows = (rules.decks, rules.suits, rules.match, rules.move) == (1, 4, "suit", "one card")
    applies = {
        STOCK_FIRST: endless,
        RESERVE: rules.reserve,
        TURN_UP: hides,
        FREE_LOW_CARDS: frees_low,
        PURPOSE: not (frees_low or (rules.prefers_suit and hides)),
        IN_SUIT: rules.prefers_suit,
        FREE_CELLS: rules.cells,
        KINGS: rules.empty == "kings",
        SPACES: rules.empty == "any card" and not rules.refills,
        WASTE: few_passes,
        TALON: endless and max((rules.turn, *rules.turns_offered)) > 1,
        TIDY: rules.stock_to == "columns" and rules.stock_size >= len(rules.columns),
        KEEP_A_BASE: not (collects or next_follows),
    }
    return tuple(principle for principle, does in applies.items() if does)
