"""All that follows from a game file besides its rules of play."""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cache
from typing import ClassVar

from solon.engine.aspects import Formats, Guide, View, Wording, passes_left
from solon.engine.cards import RANK, RANKS, UNSEEN, Card, shown
from solon.engine.game import Game
from solon.engine.move import Move
from solon.engine.piles import Role
from solon.engine.rules import Aspect
from solon.engine.text import counted
from solon.games import catalogue
from solon.games.columns import Columns
from solon.games.description import Description, from_line

_PATIENCE, _PATIENCE_WITH_ANY_CARDS = 1500, 3000
"""Each is about a tenth of a second's positions, in FreeCell and in Yukon."""


@cache
def _needs(rules: Columns, base_rank: int) -> dict[Card, set[Card]]:
    """For each card, those that must all be up before no column can have a use for it."""
    description, onto = rules.description, rules.building.onto
    lone_copies = len(set(rules.pack)) == len(rules.pack)
    # Such a card can follow it up, where in other games what lay on it might have to go along.
    next_follows = lone_copies and (description.match, description.move) == ("suit", "one card")
    needs = {}
    for order in (foundation.cards(base_rank) for foundation in rules.foundations):
        for place, card in enumerate(order):
            # A card that starts a foundation needs no place, unless cards are built on it.
            others = {other for other in onto[card] if RANK[other] != base_rank or onto[other]}
            others -= set(order[place + 1 : place + 2] if next_follows else ())
            # Until every copy of the card before is up, its twin may be the one to send.
            needs[card] = others | set(order[:place][-1:])
    return needs


class FileGuide(Guide):
    rules: Columns

    def progress(self) -> int:
        rules, piles = self.rules, self.position.piles
        return super().progress() - sum(len(piles[name]) for name in rules.reserves + rules.waste)

    def essence(self) -> Hashable:
        rules, piles = self.rules, self.position.piles
        columns = [piles[name] for name in rules.columns]
        if rules.description.empty == "any card":  # Only then do cards wander between spaces.
            columns.sort()
        cells = sorted([piles[name] for name in rules.cells])
        others = [piles[name] for name in rules.reserves + rules.waste]
        return (*columns, *cells, *others, piles.get(rules.STOCK), self.position.redeals)

    def leaves_choice(self, move: Move) -> bool:
        rules, position = self.rules, self.position
        if move.source == rules.waste and rules.turn > 1:
            return True  # Taking it regroups the stock for the next pass.
        leaves_gap = move.source in rules.columns and len(position.piles[move.source]) == 1
        if leaves_gap and rules.description.no_gaps and position.piles[rules.STOCK]:
            return True
        needs = _needs(rules, position.base_rank)[position.top(move.source)]
        up = Counter(card for pile in position.foundations for card in pile if card in needs)
        return any(up[card] < rules.pack.count(card) for card in needs)

    def patience(self) -> int:
        return _PATIENCE_WITH_ANY_CARDS if self.rules.description.move == "any cards" else _PATIENCE


class FileWording(Wording):
    rules: Columns

    def facts(self) -> dict[str, str]:
        rules, position, description = self.rules, self.position, self.rules.description
        stock, facts = len(position.piles.get(rules.STOCK, ())), dict[str, object]()
        if description.wraps:
            facts["Base rank"] = shown(RANKS[position.base_rank - 1])
        if rules.waste:
            facts |= {"Passes left": passes_left(position.redeals), "Cards in stock": stock}
        elif description.stock_to:
            facts["Deals left"] = -(-stock // len(rules.columns))
        if description.refills:
            facts["Cards in reserve"] = len(position.piles[rules.reserves])
        if description.move == "one card" and description.room_to_move:
            facts["Longest move"] = min(rules.capacity(position, ""), len(RANKS))
        if position.down and not facts:
            facts["Face down"] = sum(position.down.values())
        return {label: str(value) for label, value in facts.items()}


class FileFormats(Formats):
    rules: Columns

    def json_keys(self) -> dict[str, object]:
        position, keys = self.position, dict[str, object]()
        if position.down:
            keys["hidden"] = list(position.down.values())
        if self.rules.waste:
            keys["passes_left"] = position.redeals
        if self.rules.description.wraps:
            keys["base_rank"] = RANKS[position.base_rank - 1]
        return keys

    def fault(self, pile: str) -> str:
        rules, cards, description = self.rules, self.position.piles[pile], self.rules.description
        for card in (card for card in cards if card not in (*rules.pack, UNSEEN)):
            fault = f"has {card}, which is not in this pack"
            advice = ". Give the number of suits, as 'Suits: 4'"
            return fault + advice if description.suits_offered else fault
        if rules.roles[pile] == Role.COLUMN:
            return self._column_fault(pile)
        row = len(rules.columns)
        is_in_rows = pile == rules.STOCK and description.stock_to == "columns"
        if is_in_rows and cards and (description.stock_size - len(cards)) % row:
            last = description.stock_size % row
            rows = f"rows of {row}" + (f", and a last one of {last}" if last else "")
            return f"has {counted(len(cards), 'card')}, but is dealt in {rows}"
        return ""

    def _column_fault(self, column: str) -> str:
        rules, position, description = self.rules, self.position, self.rules.description
        cards, first = position.piles[column], View.of(rules.opening(1))
        dealt_face_up = any(first.on_show(name)[1:] for name in rules.columns)
        if not (dealt_face_up or description.stock_to == "columns"):
            for place in View.of(position).on_show(column)[1:]:
                if cards[place] not in rules.building.takes(cards[:place]):
                    fault = f"has {cards[place]} on {cards[place - 1]}, which is no run"
                    return f"{fault}. Put face-down cards in brackets" if position.down else fault
        if not rules.sweeps and rules.ends_in_whole_suit(position, column):
            return "ends in a whole run, which would have left the table"
        was_dealt = description.columns[rules.columns.index(column)]
        if was_dealt and not cards and description.refills and position.piles[rules.reserves]:
            return "is empty, but would have been filled from the reserve"
        return ""


class Described(Columns):
    """The rules of a game file, with one set of its options."""

    ASPECTS: ClassVar[tuple[type[Aspect], ...]] = (FileGuide, FileWording, FileFormats)

    def __init__(self, game: Game, options: Mapping[str, str]) -> None:
        description = from_line(game.file_rules or catalogue.shipped(game.name).file_rules)
        super().__init__(game, options, self.varied(description, options))

    def varied(self, description: Description, options: Mapping[str, str]) -> Description:
        suits, turn = options.get("suits", description.suits), options.get("turn", description.turn)
        return description._replace(suits=int(suits), turn=int(turn))
