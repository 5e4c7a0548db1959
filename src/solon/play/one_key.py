"""In a game where one key plays a card: which key that is, and what it plays."""

from functools import cache

from solon.engine.cards import SUITS
from solon.engine.move import Move
from solon.engine.piles import Role, Spot
from solon.engine.rules import Position, Rules

LETTERS = tuple("ABCDEFGHIJKLMNOPQR")


@cache
def slopes(rules: Rules) -> dict[str, int]:
    """For each of some overlapping places, how far along the bottom row its left slope ends."""
    found = {place: at for at, place in enumerate(rules.rows[-1])}
    for place in (place for row in rules.rows[-2::-1] for place in row):
        found[place] = min(found[cover] for cover in rules.COVERS[place])
    return found


@cache
def letters(rules: Rules) -> dict[str, str]:
    """Of the piles that always have the same. A place has that of its slope, since no two free
    cards are on one."""
    if not rules.COVERS:
        return {name: name for name in rules.piles(Role.COLUMN)}
    found, talon = slopes(rules), [rules.STOCK, *rules.piles(Role.WASTE)]
    if rules.STOCK in rules.in_reach(rules.opening(1)).values():
        found = found | {name: at for at, name in enumerate(talon, len(rules.rows[-1]))}
    return {name: LETTERS[at] for name, at in found.items()}


def ends(position: Position) -> dict[Move, list[Spot]]:
    """What can be chosen for each move of cards: those, and any empty place that they go to."""
    rules, found = position.rules, {}
    for move in (move for move in position.moves() if not move.verb):
        landing = rules.landing(position, move)
        empty = [landing] if landing and landing[1] < 0 else []
        found[move] = rules.picked(position, move) + empty
    return found


def lettered(position: Position) -> dict[Spot, str]:
    """Gaps are lettered as they are read. A card has its gap's letter or, if it could go to any
    that starts a row, its suit's."""
    rules = position.rules
    if not rules.gaps:
        piles = [*rules.in_reach(position).values()] or rules.piles(Role.COLUMN)
        return {position.top_spot(pile): letters(rules)[pile] for pile in piles}
    gaps = [position.top_spot(name) for name, pile in position.piles.items() if not pile]
    found = dict(zip(gaps, LETTERS, strict=False))
    for move, (card, gap) in ends(position).items():
        by_suit = LETTERS[len(gaps) + SUITS.index(move.source[1])]
        found[card] = by_suit if move.target else found[gap]
    return found


def partners(position: Position, spot: Spot) -> dict[Spot, Move]:
    """A spot's moves by their other ends. One that has no other is there by the spot itself."""
    own = ((move, spots) for move, spots in ends(position).items() if spot in spots)
    return {next((end for end in spots if end != spot), spot): move for move, spots in own}


def at_once(position: Position, spot: Spot) -> Move | None:
    """The move that choosing a spot makes, if that leaves nothing to ask."""
    moves = partners(position, spot)
    gaps = [pile for pile, place in (spot, *moves) if place < 0]
    # To a player who does not know the stock, one empty column is like another.
    are_alike = spot[1] >= 0 and position.rules.roles[spot[0]] == Role.COLUMN
    if moves and (spot in moves or (gaps and (are_alike or len(moves) == 1))):
        return next(iter(moves.values()))
    return None


def spots_for(position: Position, move: Move) -> list[Spot]:
    """The fewest to choose, in turn, for a move of cards."""
    spots = ends(position)[move]
    if alone := [spot for spot in spots if at_once(position, spot) == move]:
        return alone[:1]
    return spots[::-1] if at_once(position, spots[0]) else spots
