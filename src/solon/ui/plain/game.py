"""Reads one command a line, and answers in sentences."""

import re
from collections.abc import Sequence
from time import monotonic

from solon.engine import lookahead, real
from solon.engine.aspects import Formats, Wording
from solon.engine.game import Game
from solon.engine.move import IllegalMove, Move
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.text import BadFile, counted
from solon.engine.work import finished
from solon.play import dealing, summary, words
from solon.play.active import ActiveGame
from solon.play.app import App
from solon.play.commands import CHANGES, commands_of
from solon.play.tutor import Tutor
from solon.play.waiting import END_NOW
from solon.storage import saves
from solon.storage.library import Library
from solon.thinking import thought
from solon.ui.plain import speech, telling
from solon.ui.plain.coaching import Coaching, PlainReview
from solon.ui.plain.learning import lesson
from solon.ui.plain.speech import LEAVE, read_line, read_or_leave, say, says_yes, tell, tell_notices
from solon.ui.plain.table import PlainTable

_HELP = """\
Type a move as in a record, such as {example}, or with spaces for the dashes.
A pile's name alone plays its card to the obvious place.{own}
look: the whole table. look {pile}: one pile, with what a peek shows. find Q: the queens.
moves: the legal moves. why: every move, rated. why and a move: that one, with its plan.
{commands}
rules: the game's help. lesson: learn it. end: end the game and count it.
review: after that, go over it. quit: leave, and keep the game."""


def play(app: App, game: Game, request: dealing.Request, from_menu: bool = False) -> bool:
    """True if the menu is to follow."""
    active = dealing.resumed(app, game, request)
    if saves.waiting(app.folder, game, most=1):
        kept = "Your unfinished game is kept, and this is another"
        kept = "Others are waiting" if active else kept
        say(f"{kept}. In the menu, waiting {Library(app.folder).name(game)} lists them.")
    if not active and "real" in request.flags:
        request = dealing.Request(record=_blank(request.rules(app, game)))
    active = active or ActiveGame(app, Session(_dealt(app, game, request)))
    try:
        list(active.history.catch_up())
        following = PlainGame(app, active).run(from_menu)
    finally:
        active.leave()
    if isinstance(following, Record):
        return play(app, game, dealing.Request(record=following), from_menu)
    return following


def _blank(rules: Rules) -> Record:
    """A game with every card unknown. Raises Left."""
    while rules.question:
        say(rules.question)
        try:
            return real.blank(rules, words.as_answer(read_or_leave()))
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


class PlainGame(PlainTable):
    def __init__(self, app: App, active: ActiveGame) -> None:
        super().__init__(app, active)
        self._coaching, self._tutor = Coaching(active), Tutor(active)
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
        if self._active.needs_aim and not record.real:
            say(f"{game.aim} Type lesson to learn how.")
        if not self._active.is_asking:
            self._look()
            self._remark()
        while not self._active.over:
            tell_notices(self._app)
            if self._active.is_asking:
                say(telling.question(session))
            asked, line = monotonic(), read_line()
            self._active.spend(monotonic() - asked, pressed=True)
            if line in LEAVE or (line := self._spelled_out(line or "")) == "menu":
                kept = "The game is kept." if session.notes.played else ""
                self._active.keep()
                if trouble := self._app.folder.trouble:
                    kept = f"Not saved: {trouble}."
                if self._active.would_lose_cards:
                    kept = "The cards that you gave are not kept, since the opening is not whole."
                say(kept or ("Nothing was played." if line == "menu" else "Goodbye."))
                return line == "menu"
            try:
                if self._active.is_asking:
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
            review = PlainReview(self._app, session.record())
            has_mistakes = review.run()
            while has_mistakes and review.obey((line := read_line()) or ""):
                say(f"Type try or answer again, or anything else {otherwise}.")
        return line == "menu" or (from_menu and line not in LEAVE)

    def _answer(self, line: str) -> None:
        """While cards are asked for."""
        if line.partition(" ")[0] in ("undo", "correct", "look", "help", "?", "rules", "end"):
            self._obey(line)
            return
        try:
            self._active.tell(telling.cards_in(line, bool(self._session.rules.gaps)))
        except IllegalMove as error:
            rest = ". No card of that line was taken" if line.split()[1:] else ""
            raise IllegalMove(f"{error}{rest}") from None
        if self._active.is_asking:
            return
        if self._session.steps:
            self._tell_step()
        else:
            self._look()
            say("Type each move here too. Or type hint, and then an empty line to play it.")

    def _lesson(self) -> Record | None:
        if not (deal := lesson(self._app, self._active.game)):
            say("Back to your game.")
            self._look()
        return deal

    def _help(self) -> None:
        rules, verbs, own = self._session.rules, [], [""]
        for key, verb in self._active.game.verbs.items():
            card = "" if re.fullmatch(rules.notation, verb) else ", and then a card"
            verbs.append(f"{verb} or {key.lower()}{card}")
        if verbs:
            again = " A number after draw repeats it." if rules.draws else ""
            own.append(f"This game's own moves: {'; '.join(verbs)}.{again}")
        if rules.takes_back:
            own.append("A card and a column, such as 5h c, take that card back.")
        if self._active.is_real:
            own += [telling.CORRECTING, "An empty line after a hint plays it."]
        start = rules.opening(1) if self._active.is_asking else self._session.sights[0].position
        example = min(start.moves(), key=lambda move: bool(move.verb), default="A-B")
        commands = (f"{c.word} or {c.key.lower()}: {c.about}" for c in commands_of(rules))
        text = _HELP.format(
            example=example,
            own="\n".join(own),
            pile="row 2" if rules.gaps else "A",
            commands="\n".join(commands),
        )
        speech.write(text.splitlines())

    def _obey(self, line: str) -> None:
        (command, _, rest), active = line.partition(" "), self._active
        hinted, self._hinted = self._hinted, ()
        if command in ("hint", "verdict", "why"):
            active.check_help(f"For help, type {command}")
        active.is_warned = False
        if hinted and not line:
            self._play(hinted)
        elif command == "correct" and active.is_real:
            say(telling.correct(active, rest))
        elif line in CHANGES:
            self._change(line)
        elif line == "hint":
            moves = self._coaching.hint()
            self._hinted = moves if active.is_real else ()
        elif line == "verdict":
            self._coaching.verdict()
        elif command == "why":
            self._coaching.why(self._move(rest) if rest else None)
        elif line == "review":
            say("The review is for a game that is over. Type end first.")
        elif line in ("help", "?"):
            self._help()
        elif line != "end":
            super()._obey(line)
        elif says_yes(END_NOW):
            self._end()
        else:
            say("The game goes on.")

    def _play(self, moves: Sequence[Move]) -> None:
        sight, position = self._session.sight, self._session.position
        tutored, is_final = self._app.settings.on("tutor"), moves[0] in position.rules.FINAL
        asks = tutored and is_final and moves[0] in position.moves() and self._warned is not sight
        if asks and (words := thought(self._tutor.objection(moves[0]))):
            self._warned = sight
            say(f"Tutor: {words}. It cannot be undone, so type {moves[0]} again to do it.")
            return
        self._active.play([Formats.of(position).as_listed(m) if m.cards else m for m in moves])
        self._before = (sight, moves[0]) if tutored and not is_final else None
        self._tell_step()

    def _change(self, word: str) -> None:
        steps, self._before = list(self._session.steps), None
        CHANGES[word](self._active)
        if len(self._session.steps) > len(steps):
            self._tell_step()
        elif len(self._session.steps) == len(steps):
            say("The last card is taken back.")
        else:
            first, *rest = steps[-1]
            more = f", and {counted(len(rest), 'move')} after it" if rest else ""
            say(f"Undone: {Wording.of(self._session.position).describe(first)}{more}.")

    def _tell_step(self) -> None:
        """At a real table, once all that it shows has been told."""
        session = self._session
        if self._active.is_asking:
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
        if before and (words := thought(self._tutor.fault(*before))):
            say(f"Tutor: {words}. Undo takes it back.")

    def _remark(self) -> None:
        sight = self._session.sight
        if lookahead.finish(sight):
            say("Every card can now go up: sweep would finish the game.")
        elif finished(lookahead.way_on(sight)) == []:
            say(words.dead_end(sight.position))

    def _end(self) -> None:
        say(" ".join(f"{name}: {value}." for name, value in self._active.end()))
        if self._active.to_share:
            say(f"To share: {self._active.to_share}")
            say("The coach is playing the same deal.")
            say(f"The coach {finished(summary.coachs_result(self._session.record()))}.")
