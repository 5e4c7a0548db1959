"""What a game and a task have in common in plain mode: moves, and looking at the table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from solon.engine import lookahead
from solon.engine.aspects import Wording
from solon.engine.move import IllegalMove, Move, UnreadableMove, spelled
from solon.play import words
from solon.play.active import ActiveGame
from solon.play.app import App
from solon.play.commands import COMMANDS
from solon.play.gamehelp import help_for
from solon.storage.helpfile import narrowed
from solon.ui.plain import speech
from solon.ui.plain.speech import say


class PlainTable(ABC):
    def __init__(self, app: App, active: ActiveGame) -> None:
        self._app, self._active, self._session = app, active, active.session

    @abstractmethod
    def _play(self, moves: Sequence[Move]) -> None: ...

    def _obey(self, line: str) -> None:
        (command, _, rest), position = line.partition(" "), self._session.position
        verb = Move(verb=command)
        can_repeat = rest.isdecimal() and len(rest) < 3 and verb not in position.rules.FINAL
        if command == "look":
            self._look(rest)
        elif command == "find":
            self._find(rest)
        elif line == "moves":
            say(f"Legal moves: {', '.join(map(str, position.moves())) or 'none'}.")
        elif line == "rules":
            text = narrowed(help_for(position.rules), speech.width())
            after_two_sections = [*text.sections, None, None, None][2]
            speech.write("\n".join(text.lines[:after_two_sections]).rstrip().splitlines())
        elif can_repeat and verb in position.moves():
            self._play([verb] * max(int(rest), 1))
        elif line:
            self._play([self._move(line)])

    def _spelled_out(self, line: str) -> str:
        """With the word that a key stands for. A verb's first letter does too, if it is no pile."""
        command, space, rest = line.partition(" ")
        verbs, piles = self._active.game.verbs, self._session.position.piles
        initials = {verb[0]: verb for verb in verbs.values() if verb[0].upper() not in piles}
        keys = initials | {key.lower(): verb for key, verb in verbs.items()}
        keys |= {each.key.lower(): each.word for each in COMMANDS}
        return keys.get(command, command) + space + rest

    def _move(self, line: str) -> Move:
        position, text = self._session.position, spelled("-".join(line.replace("-", " ").split()))
        rules = position.rules
        try:
            return rules.read_move(text)
        except UnreadableMove:
            tops = {pile: card for card, pile in rules.in_reach(position).items()}
            named = [m for m in position.moves() if tops.get(text) in (m.source, m.target)]
            if moves := named or position.moves_from(text):
                return lookahead.obvious(position, [m for m in moves if not m.cards]) or moves[0]
        if rules.gaps and text in rules.pack:
            return Move(text)  # The rules say why it cannot move.
        if text in position.piles:
            name = Wording.of(position).pile_name(text)
            raise IllegalMove(f"No card of {name} has anywhere to go")
        raise IllegalMove(f"{line[:30]!r} is not a move or a command. Type help for those")

    def _look(self, name: str = "") -> None:
        position = self._session.position
        spoken = {Wording.of(position).pile_name(pile): pile for pile in position.piles}
        names = {name.lower().removeprefix("the "): pile for name, pile in spoken.items()}
        names |= {pile.lower(): pile for pile in position.piles}
        if not name:
            for line in speech.table(position):
                say(line)
            if found := self._active.score():
                (scoring, score), game = found, self._active.game
                told = words.needs_in_words(game, scoring) if score is None else score
                say(f"{scoring.label}: {told}.")
        elif pile := names.get(name) or names.get(name.replace("10", "t")):
            say(speech.pile(position, pile, closely=True))
        else:
            piles = spoken if position.rules.gaps else position.piles
            say(f"There is no pile {name[:20]!r}. The piles are {', '.join(piles)}.")

    def _find(self, name: str) -> None:
        ranks = {key: r for r, word in words.RANK_WORDS.items() for key in (word, r.lower())}
        ranks |= {"1": "A", "10": "T", "0": "T"}
        if rank := ranks.get(name) or ranks.get(name.removesuffix("s")):
            say(words.whereabouts(self._session.position, rank, width=1000) + ".")
        else:
            say("Find takes a rank: A, 2 to 10, J, Q or K.")
