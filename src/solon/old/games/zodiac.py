"""The Zodiac double-deck game: each drawn card opens the Table pile of its rank."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import cycle

from solon.old.cards import ACE, DECK, KING, RANK, RANKS, SUITS, Card, shuffled
from solon.old.games.option import Option
from solon.old.games.position import UPWARDS, IllegalMove, Move, Position, Spot

PLAY_LETTERS = "ABCDEFGHIJKLMNOP"


class Zodiac(Position):
    """Foundations 0 to 3 are the Ace Stacks, and 4 to 7 the King Stacks."""

    game = "zodiac"
    TITLE = "Zodiac"
    ABOUT = "Two decks. Stack up from Aces and down from Kings."
    HELP = "ZODIAC.HLP"
    ALIASES = ("ddsol",)
    DECKS = 2
    MOVE = r"([A2-9TJQK]|P[A-P])-(up|down)|draw|shift"
    WISHES = (
        Option(
            "min-draw",
            "Draw Pile minimum",
            ("0", "20", "25", "30"),
            "Deal again until the Draw pile starts with this many cards. More is easier.",
        ),
    )

    play_pile: str | None
    """The rank of the Table pile that is picked up."""

    def _dealt(self) -> Zodiac:
        cards = shuffled(DECK * 2, self.game, self.deal)[::-1]
        piles: dict[str, list[Card]] = {name: [] for name in (*RANKS, "draw")}
        ranks = cycle(RANKS)
        while cards:
            rank, card = next(ranks), cards.pop()
            piles[rank].append(card)
            extra = (RANK[card] in (ACE, KING)) + 2 * (card[0] == rank)
            piles["draw"] += [cards.pop() for _ in range(min(extra, len(cards)))]
        return self._with({name: tuple(pile) for name, pile in piles.items()}, play_pile=None)

    def _wanted(self) -> list[Card]:
        kings = zip(UPWARDS, self.foundations[4:], strict=True)
        return [*super()._wanted()[:4], *(suit[12 - len(pile)] for suit, pile in kings)]

    def playable(self) -> dict[str, Spot]:
        """The cards within reach, by the name that a move gives them."""
        spots = {
            rank: (rank, len(self.piles[rank]) - 1)
            for rank in RANKS
            if self.piles[rank] and rank != self.play_pile
        }
        if self.play_pile:
            for place in range(len(self.piles[self.play_pile])):
                spots["P" + PLAY_LETTERS[place]] = (self.play_pile, place)
        return spots

    def reach(self, name: str) -> Spot:
        """Where the card of that name lies, or IllegalMove if there is none."""
        if name[0] == "P":
            place = PLAY_LETTERS.index(name[1])
            if not self.play_pile or place >= len(self.piles[self.play_pile]):
                raise IllegalMove("No such card in the Play pile")
            return self.play_pile, place
        if name == self.play_pile:
            raise IllegalMove("That pile is picked up: its cards are in the Play pile")
        if not self.piles[name]:
            raise IllegalMove("No cards in that pile")
        return name, len(self.piles[name]) - 1

    def home_moves(self) -> list[Move]:
        wanted = self._wanted()
        return [
            f"{name}-up" if slot < 4 else f"{name}-down"
            for name, (pile, place) in self.playable().items()
            if (card := self.piles[pile][place]) in wanted
            for slot in self.room(card)
        ]

    def _other_moves(self) -> Iterator[Move]:
        if self.piles["draw"]:
            yield "draw"
        if self.play_pile and len(self.piles[self.play_pile]) > 1:
            yield "shift"

    def _after(self, move: Move) -> Zodiac:
        if move == "draw":
            return self._drawn()
        if move == "shift":
            return self._shifted()
        name, way = move.split("-")
        rank, place = self.reach(name)
        pile = self.piles[rank]
        slot = SUITS.index(pile[place][1]) + 4 * (way == "down")
        if slot not in self.room(pile[place]):
            stack = "Ace Stack" if way == "up" else "King Stack"
            raise IllegalMove(f"That card is not the next one for its {stack}")
        return self._with({rank: pile[:place] + pile[place + 1 :]})._sent_home(pile[place], slot)

    def _drawn(self) -> Zodiac:
        if not self.piles["draw"]:
            raise IllegalMove("No cards in the Draw pile")
        card = self.piles["draw"][-1]
        piles = {"draw": self.piles["draw"][:-1], card[0]: (*self.piles[card[0]], card)}
        return self._with(piles, play_pile=card[0])

    def _shifted(self) -> Zodiac:
        if not self.play_pile or len(pile := self.piles[self.play_pile]) < 2:
            raise IllegalMove("Shift needs two cards in the Play pile")
        return self._with({self.play_pile: pile[-1:] + pile[:-1]})

    def peek(self, rank: str) -> Card | None:
        """The card under a Table pile's top card, if there is one. Looking is not a move."""
        _, top = self.reach(rank)
        return self.piles[rank][top - 1] if top else None

    @property
    def progress(self) -> int:
        return self.home - len(self.piles["draw"])

    def must_draw(self) -> bool:
        return bool(self.piles["draw"])

    def _may_quit(self) -> bool:
        return self.must_draw()

    def face_down(self, pile: str) -> int:
        return len(self.piles[pile]) if pile == "draw" else 0

    def origin(self, move: Move) -> Spot | None:
        name, dash, _ = move.partition("-")
        return self.reach(name) if dash else None

    def leaves_choice(self, move: Move) -> bool:
        return [self.card(other) for other in self.home_moves()].count(self.card(move)) > 1

    def shortfall(self, wishes: Mapping[str, str]) -> str | None:
        size, least = len(self.piles["draw"]), int(wishes.get("min-draw", "0"))
        if size < least:
            return (
                f"Deal {self.deal} has {size} cards in the Draw pile, under the minimum of {least}"
            )
        return None

    def facts(self) -> dict[str, str]:
        return {"Draw pile": str(len(self.piles["draw"]))}
