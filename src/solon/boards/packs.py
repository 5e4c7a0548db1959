"""A pack in dealing order: its two readings, and finding it from an opening."""

from __future__ import annotations

from contextlib import suppress
from itertools import zip_longest

from solon.boards.board import Board, fault, take
from solon.boards.cards import check_pack, read_cards
from solon.engine.cards import ACE, RANK, UNSEEN, Card
from solon.engine.game import Option
from solon.engine.piles import Role
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.text import Fields

DOWN, ACROSS = "down", "across"
_WAYS = {DOWN: "a column at a time", ACROSS: "across the table, row by row"}


def read(rules: Rules, deal: int, fields: Fields) -> Board:
    """From `cards:` and `dealt:`, which are taken out of the fields."""

    def read_pack(text: str) -> list[Card]:
        if UNSEEN in (cards := read_cards(text)):
            raise ValueError("a pack cannot have ??. To leave cards out, type the position")
        check_pack(cards, rules.pack)
        return cards

    cards, usual = take(fields, "cards", read_pack), rules.dealing_order
    if "dealt" in fields and not usual:
        raise fault(fields["dealt"][0], f"{rules.game.title} is dealt in only one way")
    way = take(fields, "dealt", Option("dealt", "", (DOWN, ACROSS), "").read, "")
    doubt = ""
    if (
        usual
        and not way
        and dealt(rules, cards, other := DOWN if usual == ACROSS else ACROSS) != cards
    ):
        doubt = f"the pack was dealt {_WAYS[usual]}. If you meant {_WAYS[other]}, "
        doubt += f"add the line 'dealt: {other}'"
    return Board(Record(rules, deal, cards=dealt(rules, cards, way or usual)), doubt=doubt)


def _column_sizes(rules: Rules) -> list[int]:
    return [len(rules.opening(1).piles[name]) for name in rules.piles(Role.COLUMN)]


def dealt(rules: Rules, cards: list[Card], way: str) -> list[Card]:
    """A pack that is dealt in this way, in the order in which the rules deal it."""
    if way == rules.dealing_order:
        return cards
    # An Ace that goes up as it is dealt takes no place in a column.
    slots = [at for at, card in enumerate(cards) if not (rules.deals_aces_up and RANK[card] == ACE)]
    places = iter(slots)
    columns = [[next(places) for _ in range(size)] for size in _column_sizes(rules)]
    by_rows = [at for row in zip_longest(*columns) for at in row if at is not None]
    pairs = (
        zip(by_rows, slots, strict=False) if way == ACROSS else zip(slots, by_rows, strict=False)
    )
    moved = {to: cards[source] for to, source in pairs}
    return [moved.get(at, card) for at, card in enumerate(cards)]


def as_opening(record: Record) -> Record:
    """A game that starts from a position as a deal or a pack, if that position is an opening."""
    rules, start = record.rules, record.first_sight()
    if record.numbered and Sight.of(rules.opening(record.deal)) == start:
        return Record(rules, record.deal)
    # Dealing numbers shows where each card of a pack goes, unless the deal depends on the cards.
    with suppress(KeyError, IndexError):
        numbers = rules.dealt(1, [str(at) for at in range(len(rules.pack))]).piles
        spots = {n: (name, at) for name, pile in numbers.items() for at, n in enumerate(pile)}
        cards = [start.position.card_at(spots[str(at)]) for at in range(len(rules.pack))]
        if Sight.of(rules.dealt(record.deal, cards)) == start:
            return Record(rules, record.deal, cards=cards)
    return record
