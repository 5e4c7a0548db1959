"""A position in words, for both front ends. Nothing here names a card that cannot be seen."""

from collections.abc import Mapping

from solon.engine.aspects import View, Wording
from solon.engine.cards import RANKS, shown
from solon.engine.game import Game, Scoring
from solon.engine.lookahead import final_moves
from solon.engine.piles import FOUNDATION, Role, Spot
from solon.engine.rules import Position
from solon.engine.session import Session
from solon.games.catalogue import rates

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANK_WORDS = dict(zip(RANKS, _RANK_NAMES.split(), strict=True))
MANY_UNDECIDED = 0.05


def whereabouts(position: Position, rank: str, width: int = 76) -> str:
    """Where the cards of a rank are, in as many words as fit. Each buried one has its depth."""
    rules, found = position.rules, []
    for name, pile in position.piles.items():
        for place in View.of(position).on_show(name):
            if pile[place][0] == rank:
                depth = len(pile) - 1 - place if name != position.held else 0
                depth += len(View.of(position).lying_on(name))
                where = Wording.of(position).pile_name(name)
                found.append((shown(pile[place]), where, depth))
    up = [shown(card) for pile in position.foundations for card in pile if card[0] == rank]
    if not found and not up:
        return f"No {RANK_WORDS[rank]} is in view"
    in_suit = rules.foundations and rules.foundations[0].suit
    gone = f"on {Wording.of(position).pile_name(FOUNDATION)}" if in_suit else "gone"
    for form, buried, ups in (
        ("{} in {}", " under {}", f"{' '.join(up)} {gone}"),
        ("{} {}", " under {}", f"{len(up)} up"),
        ("{} {}", "+{}", f"{len(up)} up"),
    ):
        places = [form.format(*at) + (buried.format(n) if n else "") for *at, n in found]
        words = ", ".join(places + ([ups] if up else []))
        if len(words) <= width:
            break
    return words


def asked_place(session: Session, spot: Spot) -> str:
    """Where a card lies that is asked for, as in "in D"."""
    position, (pile, _) = session.position, spot
    if pile == position.rules.STOCK and not View.of(position).on_show(pile):
        return "dealt next" if position.rules.piles(Role.COLUMN) and not position.held else "drawn"
    is_in = position.rules.roles.get(pile) in (Role.COLUMN, Role.CELL, Role.PLACE)
    return f"{'in' if is_in else 'on'} {Wording.of(position).pile_name(pile)}"


def as_answer(typed: str) -> str:
    """To `Rules.question`: a card by its proper name, and anything else as it is."""
    from solon.boards.cards import cards_of, words

    return next(iter(cards_of("".join(words(typed.lower())))), typed)


def dead_end(position: Position) -> str:
    final = final_moves(position)
    return f"Dead end: {f'only a {final[0].verb} can help' if final else 'no move leads anywhere'}."


def rules_in_words(game: Game, variant: str) -> str:
    return ", ".join(game.in_words(variant)) or "Usual rules"


def share_winnable(game: Game) -> str:
    """As in "75%", or "52-100%" where many deals were undecided. Empty if it is not measured."""
    if not (found := rates(game)):
        return ""
    won, undecided = found["solver"], found["undecided"]
    most = min(won + undecided, 1)
    return f"{100 * won:.0f}-{most:.0%}" if undecided >= MANY_UNDECIDED else f"{won:.0%}"


def needs_in_words(game: Game, scoring: Scoring) -> str:
    """Why a game is not scored."""
    needs = ", ".join(f"{name} {value}" for name, value in scoring.needs.items())
    return f"not scored without {rules_in_words(game, needs).lower()}"


def scores_in_words(game: Game, figures: Mapping[str, int]) -> list[str]:
    words = []
    for scoring in game.scorings:
        if (best := figures.get(f"best_{scoring.name}")) is not None:
            words.append(f"Best {scoring.label.replace('Score', 'score')}: {best}")
        if scoring.running and (total := figures.get(f"total_{scoring.name}")) is not None:
            words.append(f"Balance: {total}")
    return words
