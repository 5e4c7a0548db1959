"""A position, and the rules that say what may happen to it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache

from solon.engine.cards import DECK, Card, Pile, shown, shuffled
from solon.engine.game import Game, part
from solon.engine.move import DOWN, UP, IllegalMove, Move, UnreadableMove, parse
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.quick_typing import ClassVar, NamedTuple
from solon.engine.text import counted

Points = tuple[int, ...]
"""What a game must remember of its moves to give a score."""

NO_CARDS = "No cards in that column"


class Position(NamedTuple):
    """A value that never changes. What may happen to it is for its `rules` to say."""

    rules: Rules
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

    def moves(self) -> list[Move]:
        """Every legal move, once."""
        return [] if self.won else [*self.rules.home_moves(self), *self.rules.other_moves(self)]

    def play(self, move: Move) -> Position:
        """The next position, or IllegalMove."""
        if self.won:
            raise IllegalMove("The game is already won")
        return self.rules.after(self, move)

    def played(self, moves: Iterable[Move]) -> Position:
        position = self
        for move in moves:
            position = position.play(move)
        return position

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
            raise IllegalMove(NO_CARDS)
        return self.piles[pile][-1]

    def top_spot(self, pile: str) -> Spot:
        return pile, len(self.piles[pile]) - 1

    def card_at(self, spot: Spot) -> Card:
        pile, place = spot
        return self.foundations[place][-1] if pile == FOUNDATION else self.piles[pile][place]

    def with_piles(self, changed: Mapping[str, Pile]) -> Position:
        return Position(self.rules, self.deal, {**self.piles, **changed}, *self[3:])

    def __hash__(self) -> int:
        return hash(tuple(self.piles.values()))

    def __repr__(self) -> str:
        piles = "; ".join(f"{name}: {' '.join(pile)}" for name, pile in self.piles.items() if pile)
        return f"<{self.rules.game.title}, deal {self.deal}, {self.home} home; {piles}>"


class Rules(ABC):
    """One game with one set of options. `Rules.of` makes each only once."""

    NOTATION: ClassVar[str]
    """A pattern that matches the text of every move."""
    STOCK: ClassVar[str] = "stock"
    """The face-down pile that cards are drawn or dealt from, if there is one."""
    FINAL: ClassVar[tuple[Move, ...]] = ()
    """Moves that shuffle, and so cannot be undone."""
    COUNTS: ClassVar[bool] = False
    """Whether a move may say how many cards go."""
    SWEEPS: ClassVar[bool] = False
    """Whether there are ever `home_moves`."""
    LOOKAHEAD: ClassVar[int] = 20_000
    """How many positions are worth trying before a dead end is given up on."""
    POINTS: ClassVar[Points] = ()

    pack: Pile = DECK
    goal = len(DECK)
    """How many cards are home when the game is won."""

    def __init__(self, game: Game, options: Mapping[str, str]) -> None:
        self.game, self.options = game, options

    @staticmethod
    def of(game: Game, options: Mapping[str, str] | None = None) -> Rules:
        """The rules with these options. Names that are not this game's options are ignored."""
        given = options or {}
        return _made(game, tuple(o.read(given.get(o.name, o.default)) for o in game.options))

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

    @abstractmethod
    def facts(self, position: Position) -> dict[str, str]:
        """What the status area tells the player, by label."""

    # A game overrides the rest where it differs. Play:

    def shuffled(self, deal: int) -> list[Card]:
        return shuffled(self.pack, self.game.name, deal)

    def home_moves(self, position: Position) -> list[Move]:
        """The legal moves that send one card out of play and need no other."""
        return []

    def moves_from(self, position: Position, source: str) -> list[Move]:
        return [move for move in position.moves() if move.source == source and not move.verb]

    def in_reach(self, position: Position) -> dict[Card, str]:
        """In a game whose moves name cards: those that a move may name, each with its pile."""
        return {}

    def movable(self, position: Position, source: str) -> range:
        """The places of the cards that may be picked up, each with all that lies on it."""
        return self.on_show(position, source)[-1:]

    def leaves_choice(self, position: Position, move: Move) -> bool:
        """Whether one of `home_moves` is a real decision, which a sweep must not make."""
        return False

    def home(self, position: Position) -> int:
        return sum(map(len, position.foundations))

    def is_won(self, position: Position) -> bool:
        return not any(position.piles.values())

    def may_quit(self, position: Position) -> bool:
        """Whether stopping now is a quit rather than a loss."""
        return False

    def progress(self, position: Position) -> int:
        """Grows with every step towards a win, and is level while cards only go to and fro."""
        return self.home(position) - sum(position.down.values())

    def essence(self, position: Position) -> Hashable:
        """Equal for positions that offer the same play."""
        return (*position.piles.values(), position.redeals, position.grace_used)

    def shortfall(self, opening: Position, wishes: Mapping[str, str]) -> str | None:
        """Why a deal does not meet the player's wishes, if it does not."""
        return None

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        return points

    def score(
        self, position: Position, points: Points, preferences: Mapping[str, str]
    ) -> tuple[str, int] | None:
        """The name of the scoring in use, and the score."""
        return None

    # What the player can see:

    def face_down(self, position: Position, pile: str) -> int:
        """How many of a pile's cards, from the bottom, lie face down."""
        return len(position.piles[pile]) if pile == self.STOCK else position.down.get(pile, 0)

    def out_of_sight(self, position: Position, pile: str) -> int:
        """How many of a pile's cards, from the bottom, not even a peek shows."""
        return self.face_down(position, pile)

    def on_show(self, position: Position, pile: str) -> range:
        """The places of the cards that can be read off the table."""
        return range(self.face_down(position, pile), len(position.piles[pile]))

    def lying_on(self, position: Position, pile: str) -> list[Card]:
        """The cards of other piles that overlap this one."""
        return []

    # A move, for people:

    def picked(self, position: Position, move: Move) -> list[Spot]:
        """Where the cards lie that a legal move picks up, lowest first."""
        return [] if move.verb else [position.top_spot(move.source)]

    def landing(self, position: Position, move: Move) -> Spot | None:
        """The card or the empty place that a legal move puts its cards on."""
        return position.top_spot(move.target) if move.target in position.piles else None

    def pile_name(self, position: Position, pile: str) -> str:
        return f"the {pile}" if pile.islower() else pile

    def describe(self, position: Position, move: Move) -> str:
        """A legal move as an order: "move 5♥ from A to C"."""
        if move.verb:
            return move.verb
        first, *rest = self.picked(position, move)
        cards = shown(position.card_at(first))
        if rest:
            cards += f" and {counted(len(rest), 'card')} on it"
        target = FOUNDATION if move.target in (UP, DOWN) else move.target
        source, target = self.pile_name(position, first[0]), self.pile_name(position, target)
        return f"move {cards} from {source} to {target}"

    def first_card(self, position: Position, slot: int) -> Card:
        """That a foundation starts with. Empty in a game whose cards only leave the table."""
        return ""

    def way(self, slot: int) -> str:
        """In which a foundation is built: UP or DOWN."""
        return UP

    # Text:

    def as_listed(self, position: Position, move: Move) -> Move:
        """A legal move in the one spelling that the list of legal moves has for it."""
        longest = move._replace(cards=0)
        return longest if move.cards and move.cards == len(self.picked(position, longest)) else move

    def json_keys(self, position: Position) -> dict[str, object]:
        """What a position's JSON has besides the keys of all games. These are promised for ever."""
        return {}

    def stated(self, position: Position) -> dict[str, str]:
        """What a printout must say to be read back, besides the piles, the facts and the top card
        of each foundation."""
        return {}

    # The same for all games.

    def opening(self, deal: int, cards: Sequence[Card] = ()) -> Position:
        """A numbered deal. With `cards`, the number only seeds later shuffles."""
        return self.dealt(deal, list(cards) or self.shuffled(deal))

    def read_move(self, text: str) -> Move:
        import re  # On use: it is slow to load, and a new game reads no move.

        if not re.fullmatch(self.NOTATION, text):
            raise UnreadableMove(f"{text[:20]!r} is not a move in {self.game.title}")
        return parse(text)

    @property
    def stated_options(self) -> dict[str, str]:
        """The options as records and JSON give them."""
        values = zip(self.game.options, self.options.values(), strict=True)
        return {o.name: value for o, value in values if not (o.tacit and value == o.default)}

    @property
    def variant(self) -> str:
        """The options in brief, as in "turn 1, passes limited". The first is always given."""
        values = enumerate(zip(self.game.options, self.options.values(), strict=True))
        return ", ".join(f"{o.name} {v}" for i, (o, v) in values if not i or v != o.default)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules.of, (self.game, self.options)


@cache
def _made(game: Game, values: tuple[str, ...]) -> Rules:
    kind = part(f"solon.games.{game.name}.RULES")
    names = (option.name for option in game.options)
    rules: Rules = kind(game, dict(zip(names, values, strict=True)))
    return rules
