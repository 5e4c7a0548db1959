"""The rules of play of every game file."""

from collections.abc import Iterator, Mapping, Sequence

from solon.engine.cards import DECK, KING, RANK, RANKS, Card, shown
from solon.engine.game import Game
from solon.engine.move import DRAW, UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, WHOLE_SUITS, Foundation, Role, Spot
from solon.engine.rules import NO_CARD_IN, Position
from solon.engine.text import counted
from solon.games import dealer, suits, talon
from solon.games.building import Building
from solon.games.description import Description

NOTHING_TO = {role: f"Cards cannot be moved to the {role}" for role in (Role.RESERVE, Role.WASTE)}
CELL_TO_CELL = "A card cannot move from cell to cell"
CELL_IS_FULL = "A cell holds only one card"
GAPS = "Fill every empty column before you deal"
LEAVES_BY_ITSELF = "A run leaves the table by itself, once it goes from King to Ace"
NOT_ON_TOP = "That card is not on top of a foundation"
ONLY_TO_COLUMNS = "A card comes back from a foundation only onto a column"
NO_ROOM = "cards, and there is room to move only"


class Columns(suits.InSuit):
    """Cards are built on columns, from those and from cells, a reserve and a waste."""

    COUNTS = True

    def __init__(self, game: Game, options: Mapping[str, str], description: Description) -> None:
        self.description, self.building = description, Building(description)
        self.columns, self.cells, self.reserves, self.waste = letters = description.letters()
        self.sources = "".join(letters)
        roles = zip(letters, (Role.COLUMN, Role.CELL, Role.RESERVE, Role.WASTE), strict=True)
        self.roles = {name: role for names, role in roles for name in names}
        self.roles |= {self.STOCK: Role.STOCK} if description.stock_to else {}
        in_pack, copies = description.suits_in_pack, description.foundations // description.suits
        self.pack = tuple(card for card in DECK if card[1] in in_pack) * copies
        self.goal = len(self.pack)
        self.turn = description.turn
        self.takes_back = description.take_back
        self.dealing_order = description.dealt
        self.taken_out = self.pack[::KING] if description.start == "aces" else ()
        self.prefers_suit = description.prefers_suit
        self.sweeps = description.take != WHOLE_SUITS
        self.foundations = suits.one_each(in_pack * copies)
        if not self.sweeps:
            self.foundations = (Foundation(WHOLE_SUITS),) * description.foundations
        self.question = "Which card starts the foundation?" if description.wraps else ""
        self.notation = self._notation()
        super().__init__(game, options)

    def _notation(self) -> str:
        pile = f"[{self.sources}]"
        forms = {
            f"{pile}-{pile}(-[1-9][0-9]?)?": True,
            f"{pile}-up": self.sweeps,
            "draw": bool(self.description.stock_to),
            f"[{RANKS}][CDHS]-{pile}": self.takes_back,
        }
        return "|".join(form for form, is_used in forms.items() if is_used)

    def shuffled(self, deal: int) -> list[Card]:
        if self.description.shuffle == "microsoft":
            return dealer.microsoft_shuffle(deal)
        return super().shuffled(deal)

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        return dealer.dealt(self.description, self.bare(deal), cards)

    def shaped(self, answer: str) -> Position:
        if not self.description.wraps:
            return self.opening(1)
        if answer not in self.pack:
            raise ValueError("Type a card of the pack, such as 7h")
        bare = self.opening(1)._replace(foundations=self.bare(1).foundations)
        return suits.sent_home(bare._replace(base_rank=RANK[answer]), answer)

    # What may move.

    def movable(self, position: Position, source: str) -> range:
        if self.roles[source] != Role.COLUMN:
            return super().movable(position, source)
        return self.building.movable(position.piles[source], position.down.get(source, 0))

    def capacity(self, position: Position, target: str) -> int:
        """The most cards that may go to a column at once."""
        if self.description.move != "one card":
            return self.goal
        cells = sum(not position.piles[cell] for cell in self.cells)
        spaces = self.columns if self.description.empty == "any card" else ""
        return (1 + cells) << sum(not position.piles[name] for name in spaces if name != target)

    def other_moves(self, position: Position) -> Iterator[Move]:
        piles = position.piles
        takers = [(name, self.building.takes(piles[name])) for name in self.columns]
        for source in (source for source in self.sources if piles[source]):
            cards = piles[source][self.movable(position, source).start :]
            for target, taken in takers:
                if target != source and not taken.isdisjoint(cards):
                    most = self.capacity(position, target)
                    counts = [n for n in range(min(len(cards), most), 0, -1) if cards[-n] in taken]
                    # Of the moves between two piles, the longest has no count.
                    yield from (Move(source, target, n * (n != counts[0])) for n in counts)
        if free := [cell for cell in self.cells if not piles[cell]]:
            held = (name for name in self.sources if piles[name] and name not in self.cells)
            yield from (Move(name, cell) for name in held for cell in free)
        if talon.can_draw(position, self.waste) if self.waste else not self._deal_refusal(position):
            yield DRAW
        if self.takes_back:
            for card in dict.fromkeys(pile[-1] for pile in position.foundations if pile):
                yield from (Move(card, target) for target, taken in takers if card in taken)

    def picked(self, position: Position, move: Move) -> list[Spot]:
        if move.source in RANK:
            return [(FOUNDATION, _slot_with(position, move.source))]
        if self.roles.get(move.target) != Role.COLUMN:
            return super().picked(position, move)
        places = range(self._start(position, move), len(position.piles[move.source]))
        return [(move.source, place) for place in places]

    # Making a move.

    def after(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            position = self._moved(position, move)
        elif self.waste:
            position = talon.drawn(position, self.waste)
        else:
            position = self._row_dealt(position)
        return position if self.sweeps else self._without_whole_suits(position)

    def _moved(self, position: Position, move: Move) -> Position:
        source, target, piles = move.source, move.target, position.piles
        if target == UP and not self.sweeps:
            raise IllegalMove(LEAVES_BY_ITSELF)
        if (pile := piles.get(source)) == ():
            raise IllegalMove(NO_CARD_IN[self.roles[source]])
        if (role := self.roles.get(target)) in NOTHING_TO:
            raise IllegalMove(NOTHING_TO[role])
        if pile is None:
            return self._taken_back(position, source, target)
        keep = len(pile) - 1
        if target == UP:
            if pile[-1] not in (wanted := suits.wanted(position)):
                raise IllegalMove(self._not_next(position))
            return self._cut(suits.put_on(position, wanted.index(pile[-1]), pile[-1]), source, keep)
        if role == Role.COLUMN:
            keep = self._start(position, move)
        elif source in self.cells:
            raise IllegalMove(CELL_TO_CELL)
        elif piles[target] or move.cards > 1:
            raise IllegalMove(CELL_IS_FULL)
        return self._cut(position, source, keep, target)

    def _not_next(self, position: Position) -> str:
        if self.game.help:  # The written help has the original's message.
            return suits.NOT_NEXT
        base = shown(RANKS[position.base_rank - 1]) if self.description.wraps else "Ace"
        return f"{suits.NOT_NEXT}: each goes up in suit from the {base}"

    def _start(self, position: Position, move: Move) -> int:
        """The place of the lowest card that a move onto a column takes, or IllegalMove."""
        pile, onto = position.piles[move.source], position.piles[move.target]
        if move.source == move.target:
            raise IllegalMove(self.building.misfit(bool(onto)))
        taken = self.building.takes(onto)
        if pile and not move.cards and pile[-1] in taken and taken.isdisjoint(pile[:-1]):
            return len(pile) - 1  # As in most moves, no other card could be meant.
        places: Sequence[int] = self.movable(position, move.source)
        if move.cards > len(places):
            most = counted(len(places), "card")
            raise IllegalMove(f"Only {most} can be picked up from {move.source}")
        if move.cards:
            places = [len(pile) - move.cards]
        if not (places := [place for place in places if pile[place] in taken]):
            raise IllegalMove(self.building.misfit(bool(onto)))
        room = self.capacity(position, move.target)
        for place in places:
            if len(pile) - place <= room:
                return place
        asked = len(pile) - places[-1]
        raise IllegalMove(f"That is {asked} {NO_ROOM} {room}: {self._why_no_room()}")

    def _why_no_room(self) -> str:
        by_way = self.description.room_to_move
        return "they go one at a time" + (f", by way of empty {by_way}" if by_way else "")

    def _cut(self, position: Position, name: str, keep: int, onto: str = "") -> Position:
        """Take cards off a pile, and put them `onto` any other.

        That may turn a card up, or make the reserve fill a column.
        """
        piles, down = dict(position.piles), position.down
        piles[name] = (pile := piles[name])[:keep]
        if onto:
            piles[onto] += pile[keep:]
        if keep and down.get(name) == keep:
            down = {**down, name: keep - 1}
        if not keep and self.description.refills and name in self.columns:
            piles[name], piles[self.reserves] = piles[self.reserves][-1:], piles[self.reserves][:-1]
        return Position(self, position.deal, piles, position.foundations, down, *position[5:])

    def _taken_back(self, position: Position, card: Card, column: str) -> Position:
        if not self.takes_back:
            raise IllegalMove("Nothing comes back from a foundation")
        if self.roles.get(column) != Role.COLUMN:
            raise IllegalMove(ONLY_TO_COLUMNS)
        slot, onto = _slot_with(position, card), position.piles[column]
        if card not in self.building.takes(onto):
            raise IllegalMove(self.building.misfit(bool(onto)))
        foundations = list(position.foundations)
        foundations[slot] = foundations[slot][:-1]
        return position.with_piles({column: (*onto, card)})._replace(foundations=tuple(foundations))

    def _deal_refusal(self, position: Position) -> str:
        if not position.piles.get(self.STOCK):
            return talon.NO_STOCK
        sizes = [len(position.piles[column]) for column in self.columns]
        return GAPS if self.description.no_gaps and 0 in sizes and sum(sizes) >= len(sizes) else ""

    def _row_dealt(self, position: Position) -> Position:
        if refusal := self._deal_refusal(position):
            raise IllegalMove(refusal)
        return talon.row_dealt(position, self.columns)

    def ends_in_whole_suit(self, position: Position, column: str) -> bool:
        pile = position.piles[column]
        if len(pile) - position.down.get(column, 0) < KING or pile[-1][0] != RANKS[0]:
            return False
        return pile[-KING:] == tuple(rank + pile[-1][1] for rank in RANKS[::-1])

    def _without_whole_suits(self, position: Position) -> Position:
        for column in self.columns:
            while self.ends_in_whole_suit(position, column):
                pile = position.piles[column]
                foundations = list(position.foundations)
                foundations[foundations.index(())] = pile[-KING:][::-1]
                position = position._replace(foundations=tuple(foundations))
                position = self._cut(position, column, len(pile) - KING)
        return position


def _slot_with(position: Position, card: Card) -> int:
    """The foundation that a card comes back from: the last, as it went up to the first."""
    for slot, pile in reversed(list(enumerate(position.foundations))):
        if pile[-1:] == (card,):
            return slot
    raise IllegalMove(NOT_ON_TOP)
