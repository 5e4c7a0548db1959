"""A position, and the rules that say what may happen to it."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from typing import Any, ClassVar, NamedTuple, TypeVar

from solon.engine.book import Book
from solon.engine.cards import ACE, DECK, Card, Pile, shuffled
from solon.engine.game import Game, part
from solon.engine.move import DOWN, DRAW, IllegalMove, Move, UnreadableMove, parse
from solon.engine.piles import FOUNDATION, Foundation, Role, Spot

NO_CARD_IN = {
    Role.COLUMN: "No cards in that column",
    Role.CELL: "No card in that cell",
    Role.RESERVE: "No cards in the reserve",
    Role.WASTE: "No cards in the waste",
}
NO_SPACES = "Cards cannot be moved to empty columns"


class Position(NamedTuple):
    """A value that never changes. What may happen to it is for its `rules` to say."""

    rules: "Rules"
    deal: int
    piles: Mapping[str, Pile]
    foundations: tuple[Pile, ...] = ()
    """The cards that have left play."""
    down: Mapping[str, int] = {}
    """For each column that has had face-down cards, how many it has."""
    redeals: int | None = 0
    """How often cards may still be shuffled, or the waste turned over. None is without limit."""
    held: str = ""
    """The pile that is picked up."""
    grace_used: bool = False
    """Whether a move that is allowed once in a game has been made."""
    base_rank: int = ACE
    """That a foundation starts with, if it is built upwards."""
    hands: tuple[Pile, ...] | None = None
    """What each later shuffle deals, as far as that has been told. None if `deal` decides it."""

    def moves(self) -> list[Move]:
        """Every legal move, once."""
        return [] if self.won else [*self.rules.home_moves(self), *self.rules.other_moves(self)]

    def moves_from(self, source: str) -> list[Move]:
        return [move for move in self.moves() if move.source == source and not move.verb]

    def play(self, move: Move) -> "Position":
        """The next position, or IllegalMove."""
        if self.won:
            raise IllegalMove("The game is already won")
        return self.rules.after(self, move)

    def played(self, moves: Iterable[Move]) -> "Position":
        return reduce(Position.play, moves, self)

    def legal_count(self, moves: Sequence[Move]) -> int:
        """How many of these can be played in turn, before one is refused."""
        position = self
        for made, move in enumerate(moves):
            try:
                position = position.play(move)
            except IllegalMove:
                return made
        return len(moves)

    @property
    def home(self) -> int:
        return self.rules.home(self)

    @property
    def won(self) -> bool:
        return self.rules.is_won(self)

    @property
    def outcome(self) -> str:
        """How the game counts if it ends now."""
        return "win" if self.won else "quit" if self.rules.may_quit(self) else "loss"

    def top(self, pile: str) -> Card:
        if not self.piles[pile]:
            raise IllegalMove(NO_CARD_IN[Role.COLUMN])
        return self.piles[pile][-1]

    def top_spot(self, pile: str) -> Spot:
        return pile, len(self.piles[pile]) - 1

    def card_at(self, spot: Spot) -> Card:
        pile, place = spot
        return self.foundations[place][-1] if pile == FOUNDATION else self.piles[pile][place]

    def with_piles(self, changed: Mapping[str, Pile]) -> "Position":
        return Position(self.rules, self.deal, {**self.piles, **changed}, *self[3:])

    def __hash__(self) -> int:
        return hash(tuple(self.piles.values()))

    def __repr__(self) -> str:
        piles = "; ".join(f"{name}: {' '.join(pile)}" for name, pile in self.piles.items() if pile)
        return f"<{self.rules.game.title}, deal {self.deal}, {self.home} home; {piles}>"


class Aspect:
    """Answers one kind of question about a position. `aspects.py` has the kinds."""

    def __init__(self, position: Position) -> None:
        self.position, self.rules = position, position.rules

    @classmethod
    def of(cls: "type[Kind]", position: Position) -> "Kind":
        aspect: Kind = position.rules.aspects.get(cls, cls)(position)
        return aspect


Kind = TypeVar("Kind", bound=Aspect)


class Rules(ABC):
    """How one game is played, with one set of options. `Rules.of` makes each only once."""

    STOCK: ClassVar[str] = "stock"
    """The name of the pile with that role, if there is one."""
    FINAL: ClassVar[tuple[Move, ...]] = ()
    """Moves that shuffle, and so cannot be undone."""
    COUNTS: ClassVar[bool] = False
    """Whether a move may say how many cards go."""
    COVERS: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For a pile of the role PLACE, those that overlap it."""
    ASPECTS: ClassVar[tuple[type[Aspect], ...]] = ()

    notation: str
    """A pattern that matches the text of every move."""
    roles: Mapping[str, str]
    """The `Role` of each pile, by its name."""
    foundations: tuple[Foundation, ...] = ()
    pack: Pile = DECK
    goal = len(DECK)
    """How many cards are home when the game is won."""
    turn = 1
    """How many cards a draw puts on the waste."""
    sweeps = False
    """Whether there are ever `home_moves`."""
    takes_back = False
    """Whether cards may come back from the foundations."""
    prefers_suit = False
    """Whether a card may be built in suit or out of it, and is better off in suit."""
    dealing_order = ""
    """To the columns: "down" or "across". Empty if a pack can be dealt in only one way."""
    taken_out: Pile = ()
    """The cards that are dealt to no column, wherever they lie in the pack."""
    deals_aces_up = False
    """Whether those are Aces, and go up in a later deal too."""
    gaps: Pile = ()
    """The cards that are dealt, and then taken out of the game to leave gaps."""
    book = Book()
    """Of a game that has neither a game file nor a written help page."""
    rows: Sequence[Sequence[str]] = ()
    """The piles of the role PLACE, as they lie from the top."""
    question = ""
    """What must be known of a real table to tell how many cards lie where."""

    def __init__(self, game: Game, options: Mapping[str, str]) -> None:
        self.game, self.options = game, options
        self.aspects: dict[type, Any] = {kind: own for own in self.ASPECTS for kind in own.__mro__}

    @staticmethod
    def of(game: Game, options: Mapping[str, str] | None = None) -> "Rules":
        """The rules with these options. Names that are not this game's options are ignored."""
        given = options or {}
        rules = _made(game, tuple(o.read(given.get(o.name, o.default)) for o in game.options))
        if game.file:  # It has the latest words, and more of them than a record carries.
            rules.game = game
        return rules

    # Each game supplies these.

    @abstractmethod
    def dealt(self, deal: int, cards: list[Card]) -> Position:
        """The opening position, from the pack in dealing order."""

    @abstractmethod
    def other_moves(self, position: Position) -> Iterator[Move]:
        """Every move that `after` accepts, but for `home_moves`."""

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position:
        """The position after a move that is in the game's notation, or IllegalMove."""

    # A game overrides these where it differs.

    def shuffled(self, deal: int) -> list[Card]:
        return shuffled(self.pack, self.game.name, deal)

    def shaped(self, answer: str) -> Position:
        """Any opening that agrees with the answer to `question`. Raises ValueError."""
        return self.opening(1)

    def shortfall(self, opening: Position, deal_filters: Mapping[str, str]) -> str | None:
        """Why a deal does not meet the player's filters, if it does not."""
        return None

    def read_move(self, text: str) -> Move:

        if not re.fullmatch(self.notation, text):
            raise UnreadableMove(f"{text[:20]!r} is not a move in {self.game.title}")
        return parse(text)

    def home_moves(self, position: Position) -> list[Move]:
        """The legal moves that send one card out of play and need no other."""
        return []

    def in_reach(self, position: Position) -> dict[Card, str]:
        """In a game whose moves name cards: those that a move may name, each with its pile."""
        return {}

    def movable(self, position: Position, source: str) -> range:
        """The places of the cards that may be picked up, each with all that lies on it."""
        return range(len(position.piles[source]))[-1:]

    def picked(self, position: Position, move: Move) -> list[Spot]:
        """Where the cards lie that a legal move picks up, lowest first."""
        return [] if move.verb else [position.top_spot(move.source)]

    def landing(self, position: Position, move: Move) -> Spot | None:
        """The card or the empty place that a legal move puts its cards on."""
        return position.top_spot(move.target) if move.target in position.piles else None

    def at_home(self, position: Position) -> list[Card]:
        """The cards that a shuffle would leave where they are."""
        return [card for pile in position.foundations for card in pile]

    def home(self, position: Position) -> int:
        return sum(map(len, position.foundations))

    def is_won(self, position: Position) -> bool:
        return not any(position.piles.values())

    def may_quit(self, position: Position) -> bool:
        """Whether stopping now is a quit rather than a loss."""
        return False

    # The same for all games.

    def piles(self, role: str) -> list[str]:
        return [name for name, own in self.roles.items() if own == role]

    @property
    def draws(self) -> bool:
        """Whether the player turns or deals the stock. It may only refill columns."""
        return DRAW.verb in self.notation

    @property
    def builds_both_ways(self) -> bool:
        return any(foundation.way == DOWN for foundation in self.foundations)

    @property
    def in_play(self) -> Counter[Card]:
        return Counter(self.pack) - Counter(self.gaps)

    def dealt_out(self, cards: Sequence[Card]) -> list[int]:
        """The places in a pack of all but the first copy of each card that is `taken_out`."""
        places: list[int] = []
        left = list(self.taken_out)
        for at, card in enumerate(cards):
            if card in left:
                left.remove(card)
            else:
                places.append(at)
        return places

    def across(self, columns: str, cards: Sequence[Card]) -> dict[str, Pile]:
        """Columns that are dealt row by row."""
        rest = [cards[at] for at in self.dealt_out(cards)]
        return {name: tuple(rest[at :: len(columns)]) for at, name in enumerate(columns)}

    def bare(self, deal: int) -> Position:
        """With no card dealt."""
        return Position(self, deal, {}, ((),) * len(self.foundations))

    def opening(self, deal: int, cards: Sequence[Card] = ()) -> Position:
        """A numbered deal. With `cards`, the number only seeds later shuffles."""
        return self.dealt(deal, list(cards) or self.shuffled(deal))

    @property
    def stated_options(self) -> dict[str, str]:
        """The options as records and JSON give them."""
        unsaid = {(each.name, each.default) for each in self.game.options if each.omits_default}
        return dict(item for item in self.options.items() if item not in unsaid)

    @property
    def variant(self) -> str:
        """The options in brief, as in "turn 1, passes limited". The first is always given."""
        values = enumerate(zip(self.game.options, self.options.values(), strict=True))
        return ", ".join(f"{o.name} {v}" for i, (o, v) in values if not i or v != o.default)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules.of, (self.game, self.options)


@cache
def _made(game: Game, values: tuple[str, ...]) -> Rules:
    names = (option.name for option in game.options)
    rules: Rules = part(game.rules)(game, dict(zip(names, values, strict=True)))
    return rules
