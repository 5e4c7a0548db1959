"""A position in play, from the lines of its printout. Every other form is turned into those."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache, partial

from solon.boards import checks, foundations
from solon.boards.board import Board, fault, take, with_cards
from solon.boards.cards import cards_of, check_pack, read_cards
from solon.engine import printout
from solon.engine.cards import ACE, KING, RANK, UNSEEN, Card, Pile
from solon.engine.record import Notes, Record
from solon.engine.rules import Position, Rules
from solon.engine.seen import Sight
from solon.engine.text import BadFile, Fields, counted, listed
from solon.engine.view import View
from solon.engine.wording import Wording, passes_left
from solon.games.description import MOST_PASSES

_LEFT = {passes_left(left): left for left in (None, *range(MOST_PASSES))}
_LEFT |= {str(left): left for left in range(MOST_PASSES)} | {"none": 0, "one": 1, "two": 2}
_LIFTS = {"used": True, "ready": False, "in the last hand": False}


@cache
def names(rules: Rules) -> dict[str, str]:
    """The piles, by all that a line may call them."""
    opening, found = rules.opening(1), dict[str, str]()
    for pile in opening.piles:
        spoken = Wording.of(opening).pile_name(pile).lower().removeprefix("the ")
        found |= dict.fromkeys((pile.lower(), f"column {pile.lower()}", spoken), pile)
    # In a printout, "Draw pile" is a count.
    found.pop("draw pile", None)
    return found | {a: found[b] for a, b in (("stock", "draw"), ("10", "t")) if b in found}


def read(rules: Rules, deal: int, fields: Fields) -> Board:
    """Takes out the fields that it knows. A deal of 0 is none. Raises BadFile."""
    opening = rules.opening(deal or 1)
    piles: dict[str, Pile] = dict.fromkeys(opening.piles, ())
    hidden, lines = dict.fromkeys(piles, 0), dict.fromkeys(piles, 0)
    for name, pile in names(rules).items():
        if name in fields:
            if piles[pile]:
                raise fault(
                    fields[name][0], f"{Wording.of(opening).pile_name(pile)} is given twice"
                )
            lines[pile] = fields[name][0]
            piles[pile], hidden[pile] = take(fields, name, partial(_read_pile, opening, pile))
    position = opening._replace(piles=piles, down={name: hidden[name] for name in opening.down})
    position = _with_state(position, fields)
    for pile, cause in checks.of_the_piles(position, hidden):
        raise fault(lines[pile], f"in this {rules.game.title} board, {cause}")

    if "foundation" in fields:
        fields["foundations"] = fields.pop("foundation")
    tops = take(fields, "foundations", foundations.read_tops, list[Card]())
    base_ranks = [ACE]
    if "Base rank" in printout.state(opening):
        base_ranks = take(fields, "base rank", _read_rank, [*range(ACE, KING + 1)])
    for name in (*printout.state(opening), "Status", "Legal moves"):
        fields.pop(name.lower(), None)
    spots = [(name, at) for name, p in piles.items() for at, card in enumerate(p) if card == UNSEEN]
    try:
        position, unknown = _completed(position, base_ranks, tops, hidden)
    except ValueError as error:
        raise BadFile(
            f"in this {rules.game.title} board, {error}{_where(position, lines)}"
        ) from None
    position = with_cards(position, dict(zip(spots, unknown, strict=True)))

    # Only of a stock can more have been seen than now shows.
    for pile in piles.keys() - {rules.STOCK}:
        hidden[pile] = max(hidden[pile], View.of(position).out_of_sight(pile))
    start = Sight(position, {name: count for name, count in hidden.items() if count})
    record = Record(rules, deal or 1, notes=Notes(assisted=True), start=start, numbered=bool(deal))
    return Board(record, frozenset(spots))


def _read_rank(text: str) -> list[int]:
    if not (cards := cards_of(f"{text}s")) or cards[1:]:
        raise ValueError(f"the base rank is A, 2 to 10, J, Q or K, not {text[:20]!r}")
    return [RANK[cards[0]]]


def _completed(
    position: Position, base_ranks: list[int], tops: list[Card], hidden: dict[str, int]
) -> tuple[Position, list[Card]]:
    """With its foundations, and the cards that its `??` stand for. Raises ValueError."""
    found, faults = [], []
    for rank in base_ranks:
        try:
            based = position._replace(base_rank=rank)
            based = based._replace(foundations=foundations.worked_out(based, tops))
            found.append((based, _left_over(based, hidden, bool(tops))))
        except ValueError as error:
            faults.append(error)
    if base_ranks[1:] and len(found) != 1:
        raise ValueError("the rank that starts the foundations does not show. Add 'Base rank:'")
    if not found:
        raise faults[0]
    return found[0]


def _read_pile(opening: Position, pile: str, text: str) -> tuple[Pile, int]:
    """Its cards, and how many at the bottom are not seen."""
    name, cards, hidden, is_down = Wording.of(opening).pile_name(pile), list[Card](), 0, False
    for part in re.split(r"([][])", text):
        if part in ("[", "]"):
            if is_down == (part == "["):
                raise ValueError(f"the brackets of {name} do not pair")
            is_down = not is_down
        elif found := read_cards(part):
            if is_down and hidden < len(cards):
                raise ValueError(f"in {name}, a face-down card lies on top of one that is face up")
            cards += found
            unseen = [at for at, card in enumerate(cards, 1) if is_down or card == UNSEEN]
            hidden = max([hidden, *unseen])
            if len(cards) > len(opening.rules.pack):
                raise ValueError(f"{name} has more cards than the pack")
    if is_down:
        raise ValueError(f"the brackets of {name} do not pair")
    return tuple(cards), hidden


def _with_state(position: Position, fields: Fields) -> Position:
    """With what cannot be seen from the cards."""
    stated = {name.lower() for name in printout.state(position)} & fields.keys()

    def read_left(text: str) -> int | None:
        most, left = position.redeals, _LEFT.get(text, -1)
        if left not in ([None] if most is None else range(most + 1)):
            can_be = "unlimited" if most is None else listed([*map(str, range(most + 1))], "or")
            can_be = f"0 to {most}" if most and most > 3 else can_be
            raise ValueError(f"with these options that can only be {can_be}, not {text[:20]!r}")
        return left

    def read_lift(text: str) -> bool:
        if text not in _LIFTS:
            raise ValueError(f"the lift is used or ready, not {text[:20]!r}")
        if _LIFTS[text] and position.redeals:
            raise ValueError("the lift is used only in the last hand. Add 'Shuffles left: 0'")
        return _LIFTS[text]

    def read_held(text: str) -> str:
        pile = names(position.rules).get(text, "")
        if pile == position.rules.STOCK or not (pile or text in ("none", "", printout.NO_CARD)):
            raise ValueError(f"the Play pile is given by its rank, not as {text[:20]!r}")
        return pile

    for name in stated & {"shuffles left", "passes left"}:
        position = position._replace(redeals=take(fields, name, read_left))
    if "lift" in stated:
        position = position._replace(grace_used=take(fields, "lift", read_lift))
    if "play pile" in stated:
        position = position._replace(held=take(fields, "play pile", read_held))
    return position


def _left_over(position: Position, hidden: dict[str, int], has_foundations: bool) -> list[Card]:
    """The cards that the `??` stand for. Raises ValueError."""
    rules = position.rules
    cards = Counter(card for p in (*position.piles.values(), *position.foundations) for card in p)
    marks = cards.pop(UNSEEN, 0)
    left = sorted((Counter(rules.pack) - cards).elements())
    if not marks and "waste" in position.piles and not position.foundations and left[3:]:
        raise ValueError(
            f"{_missing(left, 0)}. Under the waste's top card, they may be ??x{len(left)}"
        )
    check_pack(cards.elements(), rules.pack, whole=not marks)
    if marks > len(left):
        first = Sight.of(rules.opening(1)).unseen
        marked = [name for name, pile in position.piles.items() if UNSEEN in pile]
        likely = [name for name in marked if hidden[name] > first.get(name, 0)] or marked
        piles = listed([Wording.of(position).pile_name(name) for name in likely[:10]])
        raise ValueError(
            f"there are too many ??: {marks} for {len(left)} cards. Count {piles} again"
        )
    if marks < len(left):
        also = "" if has_foundations or not position.foundations else ", or give the foundations"
        raise ValueError(f"{_missing(left, marks)}. Add ?? for each{also}")
    return left


def _missing(left: list[Card], marks: int) -> str:
    among = " ".join(left[:8]) + " and more" * (len(left) > 8)
    count = len(left) - marks
    return f"{counted(count, 'card')} {'is' if count == 1 else 'are'} missing, of {among}"


def _where(position: Position, lines: dict[str, int]) -> str:
    """The lines of the first card that is there too often, if there is one."""
    cards = Counter(card for pile in position.piles.values() for card in pile if card != UNSEEN)
    for card in cards - Counter(position.rules.pack):
        found = sorted({lines[name] for name, pile in position.piles.items() if card in pile} - {0})
        if found:
            return f" ({card} is on line{'s' * bool(found[1:])} {listed([*map(str, found)])})"
    return ""
