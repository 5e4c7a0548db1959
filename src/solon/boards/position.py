"""A position in play, from the lines of its printout. Every other form is turned into those."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from solon.boards import foundations, labels
from solon.boards.board import Board, fault, take
from solon.boards.cards import cards_of, check_pack, line_of, read_cards
from solon.engine import printout
from solon.engine.aspects import Formats, View, Wording, passes_left
from solon.engine.cards import ACE, KING, NO_CARD, RANK, UNSEEN, Card, Pile
from solon.engine.piles import Role
from solon.engine.record import Notes, Record
from solon.engine.rules import Position, Rules
from solon.engine.seen import Sight
from solon.engine.text import BadFile, Fields, counted, listed
from solon.games.description import MOST_PASSES

_LEFT = {passes_left(left): left for left in (None, *range(MOST_PASSES))}
_LEFT |= {str(left): left for left in range(MOST_PASSES)} | {"none": 0, "one": 1, "two": 2}
_LIFTS = {"used": True, "ready": False, "in the last hand": False}


def stock_line(rules: Rules, cards: list[Card]) -> str:
    """As a printout has it."""
    position = rules.opening(1).with_piles({rules.STOCK: tuple(cards)})
    return line_of(cards, View.of(position).face_down(rules.STOCK))


def read(rules: Rules, deal: int, fields: Fields) -> Board:
    """Takes out the fields that it knows. A deal of 0 is none. Raises BadFile."""
    opening, own = rules.opening(deal or 1), Fields()
    for name in [name for name in fields if name in labels.of(rules)]:
        number, value = fields.pop(name)
        if own.setdefault(label := labels.of(rules)[name], (number, value))[1] != value:
            raise fault(number, f"{label!r} is given twice")
    if "cards in stock" in own and own["cards in stock"][1].isdecimal():
        own.setdefault(rules.STOCK, own["cards in stock"])
    lacks_stock = rules.STOCK in rules.roles and rules.STOCK not in own
    piles, hidden, lines = dict[str, Pile](), dict[str, int](), dict[str, int]()
    for pile in opening.piles:
        lines[pile] = own.get(pile.lower(), (0, ""))[0]
        read_pile = partial(_read_pile, opening, pile)
        usual = rules.taken_out if opening.piles[pile] == rules.taken_out else Pile()
        piles[pile], hidden[pile] = take(own, pile.lower(), read_pile, (usual, 0))
    position = opening._replace(piles=piles, down={name: hidden[name] for name in opening.down})
    position = _with_state(position, own)
    for pile, cause in _pile_faults(position, hidden):
        raise fault(lines[pile], f"in this {rules.game.title} board, {cause}")

    up = foundations.Given(take(own, labels.FOUNDATIONS, foundations.read_tops, list[Card]()))
    if labels.SUITS_REMOVED in own and not up.tops:
        up = take(own, labels.SUITS_REMOVED, foundations.read_suits)
    base_ranks = [ACE]
    if "Base rank" in printout.state(opening):
        base_ranks = take(own, "base rank", _read_rank, [*range(ACE, KING + 1)])
    follows = {name.lower() for name in (*printout.state(opening), "Status", labels.LEGAL)}
    fields |= {name: line for name, line in own.items() if name not in follows}
    try:
        position = _completed(position, base_ranks, up, hidden, lacks_stock)
    except ValueError as error:
        cause = f"in this {rules.game.title} board, {error}{_where(position, lines)}"
        raise BadFile(cause) from None

    view = View.of(position)
    hidden |= {rules.STOCK: len(position.piles[rules.STOCK])} if lacks_stock else {}
    for pile in piles.keys() - {rules.STOCK}:  # Only of a stock can more have been seen than shows.
        hidden[pile] = max(hidden[pile], view.out_of_sight(pile))
    start = Sight(position, {name: count for name, count in hidden.items() if count})
    record = Record(rules, deal or 1, notes=Notes(assisted=True), start=start, numbered=bool(deal))
    awaits_shuffle = bool(rules.FINAL and position.redeals and not deal)
    return Board(record._replace(real=awaits_shuffle or bool(Board(record).unknown)))


def _read_rank(text: str) -> list[int]:
    if not (cards := cards_of(f"{text}s")) or cards[1:]:
        raise ValueError(f"the base rank is A, 2 to 10, J, Q or K, not {text[:20]!r}")
    return [RANK[cards[0]]]


def _completed(
    position: Position,
    base_ranks: list[int],
    up: foundations.Given,
    hidden: dict[str, int],
    lacks_stock: bool,
) -> Position:
    """With its foundations, and any stock that was left out. Raises ValueError."""
    found, faults = [], []
    for rank in base_ranks:
        try:
            based = position._replace(base_rank=rank)
            based = _with_stock(based, up, hidden) if lacks_stock else based
            based = based._replace(foundations=foundations.worked_out(based, up))
            _check_cards(based, hidden, bool(up.tops))
            found.append(based)
        except ValueError as error:
            faults.append(error)
    if base_ranks[1:] and len(found) != 1:
        raise ValueError("the rank that starts the foundations does not show. Add 'Base rank:'")
    if not found:
        raise faults[0]
    return found[0]


def _with_stock(position: Position, up: foundations.Given, hidden: dict[str, int]) -> Position:
    """With the missing cards as unknown ones in the stock, if they can be nowhere else."""
    rules, opening = position.rules, position.rules.opening(1)
    missing = len(rules.pack) - sum(map(len, position.piles.values()))

    def with_so_many(size: int) -> Position:
        return position.with_piles({rules.STOCK: (UNSEEN,) * size})

    def can_be(size: int) -> bool:
        faults = _pile_faults(with_so_many(size), hidden | {rules.STOCK: size})
        return size >= 0 and not any(faults)

    sizes = [size for count in foundations.counts(position, up) if can_be(size := missing - count)]
    whole = len(opening.piles[rules.STOCK])
    shapes = [[*map(len, each.piles.values())] for each in (with_so_many(whole), opening)]
    if shapes[0] == shapes[1] and whole in sizes and not rules.FINAL:
        return with_so_many(whole)
    if not any(sizes) or (0 in sizes and not any(UNSEEN in p for p in position.piles.values())):
        return position
    if sizes[1:] or any(position.piles[waste] for waste in rules.piles(Role.WASTE)):
        others = "'Foundations:' with the top cards" if sizes[1:] else "?? for any under the waste"
        add = f"Add 'Stock:' with its number of cards, and {others}"
        raise ValueError(f"no pile has {missing} of the cards. {add}")
    return with_so_many(sizes[0])


def _read_pile(opening: Position, pile: str, text: str) -> tuple[Pile, int]:
    """Its cards, and how many at the bottom are not seen."""
    name, cards, hidden, is_down = Wording.of(opening).pile_name(pile), list[Card](), 0, False
    if pile == opening.rules.STOCK and (count := re.fullmatch(r"(\d{1,3})(?: cards?)?", text)):
        return (UNSEEN,) * int(count[1]), int(count[1])
    for part in re.split(r"([][])", text):
        if part in ("[", "]"):
            if is_down == (part == "["):
                raise ValueError(f"the brackets of {name} do not pair")
            is_down = not is_down
        elif found := [card for card in read_cards(part) if card not in opening.rules.gaps]:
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
        pile = labels.of(position.rules).get(text, "").upper()
        if pile not in position.piles and text not in ("none", "", NO_CARD):
            raise ValueError(f"the Play pile is given by its rank, not as {text[:20]!r}")
        return pile

    for name in stated & {"shuffles left", "shifts left", "passes left"}:
        position = position._replace(redeals=take(fields, name, read_left))
    if "lift" in stated:
        position = position._replace(grace_used=take(fields, "lift", read_lift))
    if "play pile" in stated:
        position = position._replace(held=take(fields, "play pile", read_held))
    return position


def _pile_faults(position: Position, hidden: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Piles, each with what is wrong. `hidden` counts their cards in brackets, or given as ??."""
    limits = Formats.of(position).most_cards()
    for pile, cards in position.piles.items():
        name, shown = Wording.of(position).pile_name(pile), View.of(position).on_show(pile)
        if cards and hidden[pile] == len(cards) and (shown or pile in position.down):
            yield pile, f"{name} has a face-down card on top"
        elif shown and hidden[pile] > shown.start:
            which = f"the top {len(shown)} cards" if shown.start else "all the cards"
            yield pile, f"{which} of {name} are face up, so none can be ?? or in brackets"
        elif len(cards) > limits.get(pile, len(cards)):
            many = counted(len(cards), "card")
            many = f"too many {UNSEEN}: {many}" if UNSEEN in cards else many
            yield pile, f"{name} has {many}, where there can be no more than {limits[pile]}"
        elif cause := Formats.of(position).fault(pile):
            yield pile, f"{name} {cause}"


def _check_cards(position: Position, hidden: dict[str, int], has_foundations: bool) -> None:
    """Raises ValueError unless there is a `??` for each card that is left over."""
    rules = position.rules
    cards = Counter(card for p in (*position.piles.values(), *position.foundations) for card in p)
    marks = cards.pop(UNSEEN, 0)
    left = sorted((rules.in_play - cards).elements())
    if not marks and "waste" in position.piles and not position.foundations and left[3:]:
        how = f"Under the waste's top card, they may be ??x{len(left)}"
        raise ValueError(f"{_missing(left, 0)}. {how}")
    check_pack(cards.elements(), tuple(rules.in_play.elements()), whole=not marks)
    if marks > len(left):
        first = Sight.of(rules.opening(1)).unseen
        marked = [name for name, pile in position.piles.items() if UNSEEN in pile]
        likely = [name for name in marked if hidden[name] > first.get(name, 0)] or marked
        piles = listed([Wording.of(position).pile_name(name) for name in likely[:10]])
        cause = f"there are too many ??: {marks} for {len(left)} cards"
        raise ValueError(f"{cause}. Count {piles} again")
    if marks < len(left):
        also = "" if has_foundations or not position.foundations else ", or give the foundations"
        raise ValueError(f"{_missing(left, marks)}. Add ?? for each to its pile{also}")


def _missing(left: list[Card], marks: int) -> str:
    among = " ".join(left[:8]) + (" and more" if len(left) > 8 else "")
    count = len(left) - marks
    return f"{counted(count, 'card')} {'is' if count == 1 else 'are'} missing, of {among}"


def _where(position: Position, lines: dict[str, int]) -> str:
    """The lines of the first card that is there too often, if there is one."""
    cards = Counter(card for pile in position.piles.values() for card in pile if card != UNSEEN)
    for card in cards - Counter(position.rules.pack):
        found = sorted({lines[name] for name, pile in position.piles.items() if card in pile} - {0})
        if found:
            noun = "lines" if found[1:] else "line"
            return f" ({card} is on {noun} {listed([*map(str, found)])})"
    return ""
