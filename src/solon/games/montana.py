"""Montana: the cards lie in four rows, and are sorted into suits by moving them to the gaps."""

from collections.abc import Iterator

from solon.engine.book import Book, Topic
from solon.engine.cards import DECK, KING, RANK, SUITS, Card, StandIn, shown
from solon.engine.move import IllegalMove, Move
from solon.engine.piles import Role, Spot
from solon.engine.rules import Position, Rules
from solon.games import shuffles
from solon.games.shuffles import HANDS, NO_SHUFFLE, SHUFFLE

PLACES = tuple(str(number) for number in range(1, len(DECK) + 1))
ROWS = [PLACES[first : first + KING] for first in range(0, len(PLACES), KING)]
ROW_OF = {place: number for number, row in enumerate(ROWS, 1) for place in row}
ACES, TWOS = DECK[::KING], DECK[1::KING]
NEXT = {card: DECK[at + 1] for at, card in enumerate(DECK) if RANK[card] != KING}
NO_GAP = "A card moves only to a gap on the right of the next lower card of its suit"
NOT_AT_THE_START = "A 2 moves only to a gap that starts a row"

BOOK = Book(
    ["The pack is dealt face up in four rows of 13, and the Aces are taken out to leave gaps."],
    (
        Topic(
            "Gaps",
            "A gap takes the next higher card, in suit, of the one on its left.",
            "A gap after a King or another gap takes nothing, until that changes.",
            lambda position, move: move.source and not move.target,
        ),
        Topic(
            "Twos",
            "A gap that starts a row takes any 2, even one that starts another.",
            "The cards that follow it in suit and in order are its run.",
            lambda position, move: move.target,
        ),
        Topic(
            "The shuffle",
            "Twice in a game, you may shuffle every card that is not in a run.",
            "They are dealt again with a gap after each run. It cannot be undone.",
            lambda position, move: move == SHUFFLE,
        ),
    ),
    {
        NO_GAP: "Make a gap there first, by moving the card that lies there.",
        NOT_AT_THE_START: "Move a row's first card away.",
        NO_SHUFFLE: "A game has three hands.",
    },
    terms={"Gap": "A place with no card.", "Run": "A row's first cards, from its 2 up in suit."},
    table="A card that can move has a +, and a gap shows the card that it takes where there is "
    "room. Cards that are in runs are shaded.",
    keys="A gap and the card that it takes have the same letter under them. Type it, or click "
    "either, and the card moves. While a gap starts a row, each 2 has a letter of its own. "
    "Where there is a choice, the game asks for a second letter or click.",
)


def runs(position: Position) -> list[list[Card]]:
    """Each row's cards that are in order from a 2 at its start."""
    found: list[list[Card]] = [[] for _ in ROWS]
    for run, row in zip(found, ROWS, strict=True):
        for cards in map(position.piles.__getitem__, row):
            wanted = [NEXT.get(run[-1])] if run else TWOS
            if not cards or cards[0] not in wanted or isinstance(cards[0], StandIn):
                break
            run += cards
    return found


class MontanaWording(shuffles.ShuffleWording):
    def facts(self) -> dict[str, str]:
        return {**super().facts(), "Cards to place": str(self.rules.goal - self.position.home)}

    def how_to_tell(self, is_opening: bool) -> str:
        return "Type them row by row." + (" A gap is a dash." if is_opening else "")

    def pile_name(self, pile: str) -> str:
        return f"row {ROW_OF[pile]}"

    def describe(self, move: Move) -> str:
        if not (gap := self.rules.landing(self.position, move)):
            return super().describe(move)
        place = "the start" if move.target else f"place {(int(gap[0]) - 1) % KING + 1}"
        return f"move {shown(move.source)} to {place} of {self.pile_name(gap[0])}"


class Montana(Rules):
    """The move of a 2 has the number of a row for its target."""

    FINAL, ASPECTS = (SHUFFLE,), (MontanaWording, shuffles.ShuffleFormats)
    roles, rows, gaps = dict.fromkeys(PLACES, Role.PLACE), ROWS, ACES
    notation, book = "[3-9TJQK][CDHS]|2[CDHS]-[1-4]|shuffle", BOOK
    goal = len(DECK) - len(SUITS)

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        piles = [() if c in ACES and not isinstance(c, StandIn) else (c,) for c in cards]
        return Position(self, deal, dict(zip(PLACES, piles, strict=True)), redeals=HANDS - 1)

    def _gaps(self, position: Position) -> dict[Move, str]:
        """Each legal move of a card, with the gap that it goes to."""
        piles, found = position.piles, dict[Move, str]()
        for at, gap in ((at, place) for at, place in enumerate(PLACES) if not piles[place]):
            if not at % KING:
                found |= {Move(two, str(ROW_OF[gap])): gap for two in TWOS}
            elif card := NEXT.get("".join(piles[PLACES[at - 1]])):
                found[Move(card)] = gap
        return found

    def other_moves(self, position: Position) -> Iterator[Move]:
        yield from self._gaps(position)
        if position.redeals:
            yield SHUFFLE

    def after(self, position: Position, move: Move) -> Position:
        if move == SHUFFLE:
            return self._next_hand(position)
        if not (gap := self._gaps(position).get(move)):
            raise IllegalMove(NOT_AT_THE_START if move.source in TWOS else NO_GAP)
        ((place, _),) = self.picked(position, move)
        return position.with_piles({place: (), gap: position.piles[place]})

    def _next_hand(self, position: Position) -> Position:
        position, cards = shuffles.next_hand(position)
        rest, piles = iter(cards), []
        for run in runs(position):
            others = [(next(rest),) for _ in range(KING - 1 - len(run))]
            piles += [*((card,) for card in run), (), *others]
        return position.with_piles(dict(zip(PLACES, piles, strict=True)))

    def in_reach(self, position: Position) -> dict[Card, str]:
        return {move.source: self.picked(position, move)[0][0] for move in self._gaps(position)}

    def picked(self, position: Position, move: Move) -> list[Spot]:
        return [(place, 0) for place, cards in position.piles.items() if move.source in cards]

    def landing(self, position: Position, move: Move) -> Spot | None:
        return None if move.verb else (self._gaps(position)[move], -1)

    def at_home(self, position: Position) -> list[Card]:
        return [card for run in runs(position) for card in run]

    def home(self, position: Position) -> int:
        return len(self.at_home(position))

    def is_won(self, position: Position) -> bool:
        return position.home == self.goal
