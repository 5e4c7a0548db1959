"""The Zodiac double-deck game: each drawn card opens the Table pile of its rank.

Foundations 0 to 3 are the Ace Stacks, and 4 to 7 the King Stacks. The Play pile is `held`.
"""

from collections.abc import Iterator, Mapping
from itertools import cycle

from solon.engine.aspects import Formats, Guide, View, Wording
from solon.engine.cards import ACE, DECK, KING, NOT_TOLD, RANK, RANKS, SUITS, Card, StandIn, shown
from solon.engine.move import DOWN, DRAW, UP, IllegalMove, Move
from solon.engine.piles import STACK_NAMES, Role, Spot
from solon.engine.rules import Position
from solon.games import suits

PLAY_NAMES = tuple("P" + letter for letter in "ABCDEFGHIJKLMNOP")
"""What moves call the cards of the Play pile, from its bottom."""
SHIFT = Move(verb="shift")
_MOST_TO_DRAW = 78
"""Each of the 26 cards that are left to deal can send three there."""


def playable(position: Position) -> dict[str, Spot]:
    """The cards within reach, by the name that a move gives them."""
    piles, held = position.piles, position.held
    spots = {rank: (rank, len(piles[rank]) - 1) for rank in RANKS if piles[rank] and rank != held}
    if held:
        spots |= {name: (held, at) for at, name in enumerate(PLAY_NAMES[: len(piles[held])])}
    return spots


def reach(position: Position, name: str) -> Spot:
    """Where the card of that name lies, or IllegalMove if there is none."""
    if name in PLAY_NAMES:
        place = PLAY_NAMES.index(name)
        if not position.held or place >= len(position.piles[position.held]):
            raise IllegalMove("No such card in the Play pile")
        return position.held, place
    if name == position.held:
        raise IllegalMove("That pile is picked up: its cards are in the Play pile")
    if not position.piles[name]:
        raise IllegalMove("No cards in that pile")
    return position.top_spot(name)


def peek(position: Position, rank: str) -> Card | None:
    """The card under a Table pile's top card, if there is one. Looking is not a move."""
    _, top = reach(position, rank)
    if top and isinstance(position.piles[rank][top - 1], StandIn):
        raise IllegalMove(NOT_TOLD)
    return position.piles[rank][top - 1] if top else None


class ZodiacView(View):
    def out_of_sight(self, pile: str) -> int:
        if pile in ("draw", self.position.held):
            return self.face_down(pile)
        return max(len(self.position.piles[pile]) - 2, 0)

    def on_show(self, pile: str) -> range:
        places = super().on_show(pile)
        return places if pile == self.position.held else places[-1:]


class ZodiacGuide(Guide):
    def leaves_choice(self, move: Move) -> bool:
        position, ups = self.position, self.rules.home_moves(self.position)
        cards = [position.card_at(reach(position, up.source)) for up in ups]
        return cards.count(position.card_at(reach(position, move.source))) > 1


class ZodiacWording(Wording):
    def facts(self) -> dict[str, str]:
        return {"Draw pile": str(len(self.position.piles["draw"]))}

    def pile_name(self, pile: str) -> str:
        if pile in ("draw", self.position.held):
            return "the Draw pile" if pile == "draw" else "the Play pile"
        return f"pile {shown(pile)}" if pile in self.position.piles else "the Stacks"

    def describe(self, move: Move) -> str:
        if move.verb:
            return "draw a card" if move == DRAW else "shift the Play pile"
        spot = reach(self.position, move.source)
        card, pile = shown(self.position.card_at(spot)), self.pile_name(spot[0])
        return f"play {card} from {pile} to its {STACK_NAMES[move.target]}"


class ZodiacFormats(Formats):
    def json_keys(self) -> dict[str, object]:
        return {"play_pile": self.position.held or None}

    def stated(self) -> dict[str, str]:
        return {"Play pile": self.position.held or "none"}

    def most_cards(self) -> dict[str, int]:
        """The cards of a pile's rank are still to be drawn onto it."""
        ranks = [card[0] for card in self.position.piles["draw"]]
        return {rank: len(PLAY_NAMES) - ranks.count(rank) for rank in RANKS}


class Zodiac(suits.InSuit):
    notation = r"([A2-9TJQK]|P[A-P])-(up|down)|draw|shift"
    STOCK = "draw"
    ASPECTS = (ZodiacView, ZodiacGuide, ZodiacWording, ZodiacFormats)
    roles = dict.fromkeys(RANKS, Role.COLUMN) | {STOCK: Role.STOCK}
    foundations = suits.one_each(SUITS, UP) + suits.one_each(SUITS, DOWN)
    question = "How many cards are in the Draw pile?"
    pack = DECK * 2
    goal = len(pack)

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        cards = cards[::-1]
        piles: dict[str, list[Card]] = {name: [] for name in (*RANKS, "draw")}
        ranks = cycle(RANKS)
        while cards:
            rank, card = next(ranks), cards.pop()
            piles[rank].append(card)
            extra = (RANK[card] in (ACE, KING)) + 2 * (card[0] == rank)
            piles["draw"] += [cards.pop() for _ in range(min(extra, len(cards)))]
        return self.bare(deal).with_piles({name: tuple(pile) for name, pile in piles.items()})

    def shaped(self, answer: str) -> Position:
        if not (answer.isdecimal() and len(answer) < 3 and int(answer) <= _MOST_TO_DRAW):
            raise ValueError(f"The Draw pile has from 0 to {_MOST_TO_DRAW} cards")
        draw, dealt = self.pack[: int(answer)], self.pack[int(answer) :]
        piles = {rank: dealt[at :: len(RANKS)] for at, rank in enumerate(RANKS)}
        return self.bare(1).with_piles({**piles, "draw": draw})

    def home_moves(self, position: Position) -> list[Move]:
        wanted = suits.wanted(position)
        return [
            Move(name, UP if slot < 4 else DOWN)
            for name, (pile, place) in playable(position).items()
            if (card := position.piles[pile][place]) in wanted
            for slot in suits.room(position, card)
        ]

    def other_moves(self, position: Position) -> Iterator[Move]:
        if position.piles["draw"]:
            yield DRAW
        if position.held and len(position.piles[position.held]) > 1:
            yield SHIFT

    def after(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return self._drawn(position)
        if move == SHIFT:
            if not position.held or len(pile := position.piles[position.held]) < 2:
                raise IllegalMove("Shift needs two cards in the Play pile")
            return position.with_piles({position.held: pile[-1:] + pile[:-1]})
        rank, place = reach(position, move.source)
        pile = position.piles[rank]
        taken = position.with_piles({rank: pile[:place] + pile[place + 1 :]})
        refusal = f"That card is not the next one for its {STACK_NAMES[move.target]}"
        return suits.sent_home(taken, pile[place], move.target, refusal)

    def _drawn(self, position: Position) -> Position:
        if not (draw := position.piles["draw"]):
            raise IllegalMove("No cards in the Draw pile")
        rank = draw[-1][0]
        piles = {"draw": draw[:-1], rank: (*position.piles[rank], draw[-1])}
        return position.with_piles(piles)._replace(held=rank)

    def may_quit(self, position: Position) -> bool:
        return bool(position.piles["draw"])

    def shortfall(self, opening: Position, deal_filters: Mapping[str, str]) -> str | None:
        size, least = len(opening.piles["draw"]), int(deal_filters.get("min-draw", "0"))
        if size >= least:
            return None
        cards = f"{size} cards in the Draw pile"
        return f"Deal {opening.deal} has {cards}, under the minimum of {least}"

    def picked(self, position: Position, move: Move) -> list[Spot]:
        return [] if move.verb else [reach(position, move.source)]
