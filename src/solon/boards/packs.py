"""A pack in dealing order: its two readings, and finding it from an opening."""

from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest

from solon.boards import notation
from solon.boards.board import choice, fault, take
from solon.boards.cards import check_pack, read_cards
from solon.engine.cards import DECK, RANKS, SUITS, UNSEEN, Card
from solon.engine.piles import Role
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.text import Fields, Words

DOWN, ACROSS = "down", "across"
_DIGITS = 3 * len(DECK)


def from_digits(lines: Words) -> str:
    """A Klondike pack, with three digits for a card."""
    digits = [(number, digit) for number, line in lines for digit in line if digit.isdigit()]
    if len(digits) != _DIGITS:
        cause = f"a Klondike deal has {_DIGITS} digits, and this has {len(digits)}"
        raise fault(lines[0][0], cause)
    cards = []
    for at in range(0, _DIGITS, 3):
        code = "".join(digit for _, digit in digits[at : at + 3])
        if not (1 <= int(code[:2]) <= len(RANKS) and 1 <= int(code[2]) <= len(SUITS)):
            cause = "a rank from 01 to 13, and then a suit from 1 to 4"
            raise fault(digits[at][0], f"Klondike's card {at // 3 + 1}, {code}, is not {cause}")
        cards.append(RANKS[int(code[:2]) - 1] + SUITS[int(code[2]) - 1])
    return " ".join(cards).lower()


def readings(rules: Rules, deal: int, fields: Fields, is_real: bool = False) -> list[Record]:
    """From `cards:` and `dealt:`, which are taken out of the fields. The usual way is first."""

    def read_pack(text: str) -> list[Card]:
        if UNSEEN in (cards := read_cards(text)) and not is_real:
            raise ValueError("a pack cannot have ??. To leave cards out, type the position")
        check_pack(cards, rules.pack, whole=UNSEEN not in cards)
        if len(cards) != len(rules.pack):
            raise ValueError(f"the pack has {len(rules.pack)} cards, not {len(cards)}")
        return cards

    cards, usual = take(fields, "cards", read_pack), rules.dealing_order
    if "dealt" in fields and not usual:
        raise fault(fields["dealt"][0], f"{rules.game.title} is dealt in only one way")
    way = choice(fields, "dealt", (DOWN, ACROSS))
    # FreeCell's packs have always been across, in every program.
    is_open = usual and not way and not notation.is_for(rules.game)
    ways = [usual, DOWN if usual == ACROSS else ACROSS] if is_open else [way or usual]
    packs = dict.fromkeys(tuple(dealt(rules, cards, each)) for each in ways)
    return [Record(rules, deal, cards=list(pack)) for pack in packs]


def meant(records: list[Record], with_moves: Callable[[Record], Record], line: int) -> Record:
    """Of a pack's readings, the one under which the moves are legal. Raises BadFile."""
    records = list(map(with_moves, records))
    legal = [record.opening().legal_count(record.moves) for record in records]
    if legal.count(len(records[0].moves)) > 1:
        cause = "the pack can be dealt in two ways. Add 'dealt: across' for row by row"
        raise fault(line, f"{cause}, or 'dealt: down' for a column at a time")
    return records[legal.index(max(legal))]


def column_sizes(rules: Rules) -> list[int]:
    piles = rules.opening(1).piles
    return [len(piles[name]) for name in rules.piles(Role.COLUMN)]


def dealt(rules: Rules, cards: list[Card], way: str) -> list[Card]:
    """A pack that is dealt in this way, in the order in which the rules deal it."""
    if way == rules.dealing_order:
        return cards
    slots = rules.dealt_out(cards)
    places = iter(slots)
    columns = [[next(places) for _ in range(size)] for size in column_sizes(rules)]
    by_rows = [at for row in zip_longest(*columns) for at in row if at is not None]
    targets, sources = (by_rows, slots) if way == ACROSS else (slots, by_rows)
    moved = {to: cards[source] for to, source in zip(targets, sources, strict=False)}
    return [moved.get(at, card) for at, card in enumerate(cards)]


def as_opening(record: Record) -> Record:
    """A game that starts from a position as a deal or a pack, if that position is an opening."""
    rules, start = record.rules, record.start
    if not start or any(UNSEEN in pile for pile in start.position.piles.values()):
        return record
    if record.numbered and Sight.of(rules.opening(record.deal)) == start:
        return Record(rules, record.deal)
    # Dealing numbers shows where each card of a pack goes, unless the deal depends on the cards.
    with suppress(KeyError, IndexError):
        numbers = rules.dealt(1, [str(at) for at in range(len(rules.pack))]).piles
        spots = {n: (name, at) for name, pile in numbers.items() for at, n in enumerate(pile)}
        cards = [start.position.card_at(spots[str(at)]) for at in range(len(rules.pack))]
        if Sight.of(rules.dealt(record.deal, cards)) == start:
            pack = Record(rules, record.deal, cards=cards)
            return pack._replace(numbered=False, real=True) if record.real else pack
    return record
