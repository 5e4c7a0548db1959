"""Reads one command a line, and answers in sentences."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from time import monotonic

from solon.engine import lookahead, real
from solon.engine.formats import Formats
from solon.engine.game import Game
from solon.engine.move import IllegalMove, Move, UnreadableMove, spelled
from solon.engine.quick_typing import TYPE_CHECKING
from solon.engine.record import Record
from solon.engine.rules import Position, Rules
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.text import BadFile, counted, meaningful_lines
from solon.engine.wording import Wording
from solon.engine.work import finished
from solon.storage import saves
from solon.storage.helpfile import narrowed
from solon.storage.library import Library
from solon.ui import dealing, summary, words
from solon.ui.app import App
from solon.ui.plain import speech
from solon.ui.plain.speech import say, tell
from solon.ui.sitting import Sitting

if TYPE_CHECKING:
    from solon.ui.plain.coaching import Coaching

LEAVE = (None, "quit", "exit")
_KEYS = {"u": "undo", "y": "redo", "x": "sweep", "w": "hint", "v": "verdict", "z": "menu"}
_COMMANDS = """\
Type a move as in a record, such as {example}, or with spaces for the dashes.
A pile's name alone plays its card to the obvious place.{verbs}
look: the whole table. look {pile}: one pile, with what a peek shows. find Q: the queens.
moves: the legal moves. undo or u, redo or y. sweep or x: send up what can safely go.
hint or w: the coach's move. why: every move, rated. why and a move: that one, with its plan.
verdict or v: whether the game can be won. rules: the game's help. lesson: learn it.
end: end the game and count it. review: after that, go over it.
menu or z: the menu. quit: leave. Both keep the game."""


class Left(Exception):
    """In a lesson or a puzzle, the player has typed quit or the input is at its end."""


def read_line() -> str | None:
    """In lower case, with single spaces. None at the end of input."""
    if sys.stdin and sys.stdin.isatty():
        print("> ", end="", flush=True)
    if not (data := sys.stdin.buffer.readline(10_000) if sys.stdin else b""):
        return None
    return " ".join(line for _, line in meaningful_lines(data.decode(errors="replace")))


def tell_notices(app: App) -> None:
    folder = app.folder
    for notice in folder.notices or [f"Not saved: {folder.trouble}"] * bool(folder.trouble):
        say(f"{notice}.")
    folder.notices.clear()


def run(app: App, game: Game | None, request: dealing.Request) -> None:
    with suppress(Left):
        if not game or play(app, game, request):
            from solon.ui.plain.menu import PlainMenu

            PlainMenu(app).run(dealing.Request() if game else request)


def play(app: App, game: Game, request: dealing.Request, from_menu: bool = False) -> bool:
    """True if the menu is to follow."""
    sitting = dealing.resumed(app, game, request)
    if saves.waiting(app.folder, game, most=1):
        kept = "Your unfinished game is kept, and this is another"
        kept = "Others are waiting" if sitting else kept
        say(f"{kept}. In the menu, waiting {Library(app.folder).name(game)} lists them.")
    if not sitting and "real" in request.flags:
        request = dealing.Request(
            record=_blank(Rules.of(game, {**app.settings.of(game), **request.flags}))
        )
    sitting = sitting or Sitting(app, Session(_dealt(app, game, request)))
    try:
        list(sitting.history.catch_up())
        if request.record and request.record.notes.assisted:
            sitting.assist()
        following = PlainGame(app, sitting).run(from_menu)
    finally:
        sitting.leave()
    if isinstance(following, Record):
        return play(app, game, dealing.Request(record=following), from_menu)
    return following


def _blank(rules: Rules) -> Record:
    """A game with every card unknown. Raises Left."""
    while rules.question:
        say(rules.question)
        if (line := read_line()) in LEAVE:
            raise Left
        try:
            return real.blank(rules, words.as_answer(line or ""))
        except ValueError as error:
            tell(error)
    return real.blank(rules)


def _dealt(app: App, game: Game, request: dealing.Request) -> Record:
    """A long search for a winnable deal says how far it has got."""
    work, said = dealing.new_deal(app, game, request), 0
    try:
        while True:
            if said < (tenths := int(10 * next(work))) < 10:
                say(f"Looking for a winnable deal: {10 * (said := tenths)}% of the search is done.")
    except StopIteration as end:
        record: Record = end.value
        return record


def _can_repeat(position: Position, move: Move) -> bool:
    return move in position.moves() and move not in position.rules.FINAL


class PlainGame:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app, self._sitting, self._session = app, sitting, sitting.session
        self._warned: object = None
        """Where the tutor has spoken against a move that cannot be undone."""
        self._hinted: Sequence[Move] = ()
        """At a real table, what an empty line would play."""
        self._before: tuple[Sight, Move] | None = None
        """A move that the tutor is still to look at."""

    def run(self, from_menu: bool) -> Record | bool:
        """Returns whether the menu is to follow, or a deal that a lesson has led to."""
        session, record = self._session, self._session.record()
        game = session.rules.game
        about = [game.title, record.name, *map(str.lower, game.in_words(session.rules.variant))]
        about += [record.notes.level, "real cards" if record.real else ""]
        resumed = f" Resumed after {counted(session.move_count, 'move')}." if session.steps else ""
        say(f"{', '.join(filter(None, about))}.{resumed} Type help for the commands.")
        if self._sitting.needs_aim and not record.real:
            say(f"{game.aim} Type lesson to learn how.")
        if not self._sitting.is_asking:
            self._look()
            self._remark()
        while not self._sitting.over:
            tell_notices(self._app)
            if self._sitting.is_asking:
                from solon.ui.plain.telling import question

                say(question(session))
            asked, line = monotonic(), read_line()
            self._sitting.spend(monotonic() - asked, pressed=True)
            if line in LEAVE or (line := self._spelled_out(line or "")) == "menu":
                kept = "The game is kept." if session.notes.played else ""
                self._sitting.keep()
                if trouble := self._app.folder.trouble:
                    kept = f"Not saved: {trouble}."
                if self._sitting.would_lose_cards:
                    kept = "The cards that you gave are not kept, since the opening is not whole."
                say(kept or ("Nothing was played." if line == "menu" else "Goodbye."))
                return line == "menu"
            try:
                if self._sitting.is_asking:
                    self._answer(line or "")
                elif line not in ("lesson", "learn"):
                    self._obey(line or "")
                elif easy := self._lesson():
                    return easy
            except (IllegalMove, BadFile) as refusal:
                tell(refusal)
        tell_notices(self._app)
        if not session.steps:
            return from_menu
        otherwise = "for the menu" if from_menu else "to leave"
        say(f"Type review to go over the game, or anything else {otherwise}.")
        if (line := read_line()) == "review":
            from solon.ui.plain.coaching import PlainReview

            review = PlainReview(self._app, session.record())
            has_mistakes = review.run()
            while has_mistakes and review.obey((line := read_line()) or ""):
                say(f"Type try or answer again, or anything else {otherwise}.")
        return line == "menu" or (from_menu and line not in LEAVE)

    def _answer(self, line: str) -> None:
        """While cards are asked for."""
        from solon.ui.plain.telling import cards_in

        if line.partition(" ")[0] in ("undo", "correct", "look", "help", "?", "rules", "end"):
            self._obey(line)
            return
        try:
            self._sitting.tell(cards_in(line, bool(self._session.rules.gaps)))
        except IllegalMove as error:
            rest = ". No card of that line was taken" if line.split()[1:] else ""
            raise IllegalMove(f"{error}{rest}") from None
        if self._sitting.is_asking:
            return
        if self._session.steps:
            self._tell_step()
        else:
            self._look()
            say("Type each move here too. Or type hint, and then an empty line to play it.")

    def _lesson(self) -> Record | None:
        from solon.ui.plain.learning import lesson

        if not (deal := lesson(self._app, self._sitting.game)):
            say("Back to your game.")
            self._look()
        return deal

    def _spelled_out(self, line: str) -> str:
        """With the word that a key stands for. A verb's first letter does too, if it is no pile."""
        command, space, rest = line.partition(" ")
        verbs, piles = self._sitting.game.verbs, self._session.position.piles
        initials = {verb[0]: verb for verb in verbs.values() if verb[0].upper() not in piles}
        keys = initials | {key.lower(): verb for key, verb in verbs.items()} | _KEYS
        return keys.get(command, command) + space + rest

    def _help(self) -> None:
        rules, verbs = self._session.rules, []
        for key, verb in self._sitting.game.verbs.items():
            card = "" if re.fullmatch(rules.notation, verb) else ", and then a card"
            verbs.append(f"{verb} or {key.lower()}{card}")
        own = f"\nThis game's own moves: {'; '.join(verbs)}." if verbs else ""
        own += " A number after draw repeats it." * ("draw" in own)
        moves = (
            rules.opening(1) if self._sitting.is_asking else self._session.sights[0].position
        ).moves()
        example = next((move for move in moves if not move.verb), next(iter(moves), "A-B"))
        own += (
            "\nA card and a column, such as 5h c, take that card back." if rules.takes_back else ""
        )
        if self._sitting.is_real:
            from solon.ui.plain.telling import CORRECTING

            own += f"\n{CORRECTING}\nAn empty line after a hint plays it."
        speech.write(
            _COMMANDS.format(
                example=example, verbs=own, pile="row 2" if rules.gaps else "A"
            ).splitlines()
        )

    def _obey(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        sitting, position = self._sitting, self._session.position
        hinted, self._hinted = self._hinted, ()
        if command in ("hint", "verdict", "why"):
            sitting.check_help(f"For help, type {command}")
        sitting.is_warned = False
        if hinted and not line:
            self._play(hinted)
        elif command == "correct" and sitting.is_real:
            from solon.ui.plain.telling import correct

            say(correct(sitting, rest))
        elif command == "look":
            self._look(rest)
        elif command == "find":
            self._find(rest)
        elif line in ("undo", "redo"):
            self._step(line)
        elif line == "sweep":
            self._play(sitting.sweep_moves())
        elif line == "hint":
            moves = self._coaching.hint()
            self._hinted = moves if sitting.is_real else ()
        elif line == "verdict":
            self._coaching.verdict()
        elif command == "why":
            self._coaching.why(self._move(rest) if rest else None)
        elif line == "review":
            say("The review is for a game that is over. Type end first.")
        elif line == "moves":
            say(f"Legal moves: {', '.join(map(str, position.moves())) or 'none'}.")
        elif line in ("help", "?"):
            self._help()
        elif line == "rules":
            from solon.ui.gamehelp import help_for

            text = narrowed(help_for(position.rules), speech.width())
            after_two_sections = [*text.sections, None, None, None][2]
            speech.write("\n".join(text.lines[:after_two_sections]).rstrip().splitlines())
        elif line == "end":
            say("End this game now? (Y/N)")
            if read_line() in ("y", "yes"):
                self._end()
            else:
                say("The game goes on.")
        elif rest.isdecimal() and len(rest) < 3 and _can_repeat(position, Move(verb=command)):
            self._play([Move(verb=command)] * max(int(rest), 1))
        elif line:
            self._play([self._move(line)])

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
            raise IllegalMove(
                f"No card of {Wording.of(position).pile_name(text)} has anywhere to go"
            )
        raise IllegalMove(f"{line[:30]!r} is not a move or a command. Type help for those")

    def _play(self, moves: Sequence[Move]) -> None:
        sight, position = self._session.sight, self._session.position
        tutored, is_final = self._app.settings.on("tutor"), moves[0] in position.rules.FINAL
        if tutored and is_final and moves[0] in position.moves() and self._warned is not sight:
            self._sitting.assist()
            if words := self._coaching.fault(sight, moves[0]):
                self._warned = sight
                say(f"Tutor: {words}. It cannot be undone, so type {moves[0]} again to do it.")
                return
        self._sitting.play([Formats.of(position).as_listed(m) if m.cards else m for m in moves])
        self._before = (sight, moves[0]) if tutored and not is_final else None
        self._tell_step()

    def _step(self, command: str) -> None:
        session = self._session
        if command == "redo":
            self._sitting.redo()
            self._tell_step()
            return
        step, made = session.steps[-1] if session.steps else (), len(session.steps)
        self._sitting.undo()
        self._before = None
        if len(session.steps) == made:
            say("The last card is taken back.")
            return
        more = f", and {counted(len(step) - 1, 'move')} after it" if step[1:] else ""
        say(f"Undone: {Wording.of(session.position).describe(step[0])}{more}.")

    def _tell_step(self) -> None:
        """At a real table, once all that it shows has been told."""
        session = self._session
        if self._sitting.is_asking:
            return
        position = session.sights[-2].position
        for move in session.steps[-1]:
            say(speech.happened(position, move))
            position = position.play(move)
        if position.won:
            say("!!!YOU WON!!!")
            self._end()
            return
        if session.is_final(session.steps[-1]):
            self._look()
        self._remark()
        before, self._before = self._before, None
        if before and (words := self._coaching.fault(*before)):
            say(f"Tutor: {words}. Undo takes it back.")

    def _remark(self) -> None:
        sight = self._session.sight
        if lookahead.finish(sight):
            say("Every card can now go up: sweep would finish the game.")
        elif finished(lookahead.way_on(sight)) == []:
            say(words.dead_end(sight.position))

    def _look(self, name: str = "") -> None:
        position = self._session.position
        names = {pile.lower(): pile for pile in position.piles}
        names = {
            Wording.of(position).pile_name(p).lower().removeprefix("the "): p
            for p in position.piles
        } | names
        if not name:
            for line in speech.table(position):
                say(line)
            if found := self._sitting.score():
                (scoring, score), game = found, self._sitting.game
                told = words.needs_in_words(game, scoring) if score is None else score
                say(f"{scoring.label}: {told}.")
        elif pile := names.get(name) or names.get(name.replace("10", "t")):
            say(speech.pile(position, pile, closely=True))
        else:
            rows = dict.fromkeys(map(Wording.of(position).pile_name, position.piles))
            piles = rows if position.rules.gaps else position.piles
            say(f"There is no pile {name[:20]!r}. The piles are {', '.join(piles)}.")

    def _find(self, name: str) -> None:
        ranks = {word: rank for rank, word in words.RANK_WORDS.items()} | {
            "1": "A",
            "10": "T",
            "0": "T",
        }
        ranks |= {rank.lower(): rank for rank in words.RANK_WORDS}
        if rank := ranks.get(name) or ranks.get(name.removesuffix("s")):
            say(words.whereabouts(self._session.position, rank, width=1000) + ".")
        else:
            say("Find takes a rank: A, 2 to 10, J, Q or K.")

    @cached_property
    def _coaching(self) -> Coaching:
        from solon.ui.plain.coaching import Coaching

        return Coaching(self._sitting)

    def _end(self) -> None:
        say(" ".join(f"{name}: {value}." for name, value in self._sitting.end()))
        if self._sitting.to_share:
            say(f"To share: {self._sitting.to_share}")
            say("The coach is playing the same deal.")
            say(f"The coach {finished(summary.coachs_result(self._session.record()))}.")
