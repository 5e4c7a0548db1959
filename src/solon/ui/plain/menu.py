"""The menu in lines of text: games, daily deals, options and statistics."""

from contextlib import suppress
from itertools import groupby

from solon.engine.cards import deal_number
from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.text import BadFile, clock, counted, listed, sentence, whole_number
from solon.games import FIRST_TEN
from solon.games.catalogue import among, every_game
from solon.play import standings
from solon.play.app import App
from solon.play.dailies import DAILIES, OF_THE_DAY, Dailies, daily_of
from solon.play.dealing import REAL_CARDS, Request
from solon.play.gamehelp import help_for
from solon.play.words import scores_in_words
from solon.storage import days, helpfile, history, pools, saves, settings
from solon.storage.figures import Figures
from solon.storage.history import History
from solon.storage.library import Library, is_path
from solon.ui.plain import learning, waiting
from solon.ui.plain.coaching import PlainReview
from solon.ui.plain.game import play
from solon.ui.plain.speech import LEAVE, Left, read_line, say, tell_notices, width, write

_COMMANDS = (
    "Type a game's name, with a deal number if you like. For real cards, put real before it.",
    "Or type more, waiting, daily, learn, options, statistics, help or quit.",
)
_LETTERS = {"d": "daily", "o": "options", "s": "statistics", "stats": "statistics", "h": "help"}
_LETTERS |= {"m": "more", "games": "more", "n": "learn", "lesson": "learn", "puzzles": "puzzle"}
_RECENT = 10


def run(app: App, game: Game | None, request: Request) -> None:
    with suppress(Left):
        if not game or play(app, game, request):
            PlainMenu(app).run(Request() if game else request)


class PlainMenu:
    def __init__(self, app: App) -> None:
        self._app = app
        self._waiting = waiting.PlainWaiting(app)
        self._recent: list[Record] = []
        self._reviewed: list[Record] = []
        self._review: PlainReview | None = None

    def run(self, request: Request) -> None:
        """`request` has the flags, which hold for whichever game is chosen."""
        self._list_games()
        while (line := read_line()) not in (*LEAVE, "e"):
            try:
                chosen = self._obey(line or "", request)
            except (ValueError, BadFile) as refusal:
                say(f"{sentence(str(refusal)).rstrip('.')}.")
                continue
            if chosen:
                if not play(self._app, *chosen, from_menu=True):
                    return
                self._list_games()
            tell_notices(self._app)

    def _list_games(self) -> None:
        say(f"Which game? {', '.join(self._marked(game, game.name) for game in FIRST_TEN)}.")
        if (dailies := Dailies(self._app)).streaks()[0] or dailies.done_today():
            say(_standing(dailies))
        say(" ".join(_COMMANDS))
        tell_notices(self._app)

    def _marked(self, game: Game, name: str) -> str:
        return f"{name} (resume)" if saves.waiting(self._app.folder, game, most=1) else name

    def _obey(self, line: str, request: Request) -> tuple[Game, Request] | None:
        """Returns a game to play, if that is what the line asks for."""
        command, _, rest = line.partition(" ")
        command = _LETTERS.get(command, command)
        if command == "daily":
            return self._daily(rest)
        if line.isdecimal():
            command, rest = "resume", line
        if command == "real" and rest:
            return self._game(rest), Request(flags=REAL_CARDS)
        if command in waiting.COMMANDS:
            return self._waiting.obey(command, rest, self._game, request)
        if command in ("learn", "puzzle", "progress", "practise"):
            return self._learn(command, rest)
        if self._review and self._review.obey(line):
            return None
        if command in ("review", "again", "export"):
            return self._finished_game(command, rest)
        if command == "more":
            self._more()
        elif command == "options":
            self._options()
        elif command == "set":
            self._set(rest)
        elif command == "statistics":
            self._statistics()
        elif command == "recent":
            self._list_recent(rest)
        elif command == "reset":
            self._reset(rest)
        elif command in ("help", "?"):
            text = help_for(Rules.of(self._game(rest))) if rest else helpfile.find("SOLON.HLP")
            write([text.title, *helpfile.narrowed(text, width()).lines, "", *_COMMANDS])
        elif line:
            name, _, number = line.rpartition(" ")
            if name and number[:1].isdigit() and not among(Library(self._app.folder).names, line):
                return self._game(name), request._replace(deal=deal_number(number))
            return self._game(line), request
        return None

    def _game(self, name: str) -> Game:
        lettered = (game for game in FIRST_TEN if game.letter == name.upper())
        if is_path(name):
            raise ValueError("a game file is played with solon and its path, and not from the menu")
        try:
            return next(lettered, None) or Library(self._app.folder).find(name)
        except ValueError:
            cause = f"{name[:30]!r} is not a game or a command"
            raise ValueError(f"{cause}. {' '.join(_COMMANDS)}") from None

    def _more(self) -> None:
        library = Library(self._app.folder)
        for family, games in groupby(library.on_offer(), lambda game: game.family):
            names = (self._marked(game, library.name(game)) for game in games)
            say(f"{family}: {', '.join(names)}.")
        for refusal in library.refusals:
            say(f"Cannot use {refusal}.")
        say("Type a game's name to play it, or help and its name for the rules.")

    def _daily(self, words: str) -> tuple[Game, Request] | None:
        name, _, when = words.rpartition(" ") if words[-1:].isdigit() else (words, "", "today")
        if (day := days.read_date(when)) > days.read_date("today"):
            raise ValueError("that day has not come yet")
        dailies = Dailies(self._app)
        its_game = pools.game_of_the_day(day).rules.game
        if name:
            game = its_game if among([OF_THE_DAY], name) else self._game(name)
            if game not in (*FIRST_TEN, its_game):
                raise ValueError(f"{game.title} has no daily deal on {day}")
            return game, Request(record=dailies.to_go_on_with(daily_of(game), day))
        list(dailies.catch_up())
        say(f"The daily deals of {day}.")
        for game in DAILIES:
            title = f"{game.title}, {its_game.title}" if game == OF_THE_DAY else game.title
            say(f"{title}: {dailies.results(game).get(day.isoformat(), 'not played')}.")
        say(_standing(dailies))
        say("Type daily and a game to play one. Add a date, such as 2026-12-25, for another day.")
        return None

    def _learn(self, command: str, words: str) -> tuple[Game, Request] | None:
        name, _, number = words.rpartition(" ") if words[-1:].isdigit() else (words, "", "0")
        if not name:
            learning.overview(self._app)
        elif deal := learning.obey(self._app, command, self._game(name), whole_number(number)):
            return deal.rules.game, Request(record=deal)
        else:
            say(" ".join(_COMMANDS))
        return None

    def _options(self) -> None:
        games = [game for game in every_game() if game in FIRST_TEN or game.options]
        for game in games:
            self._app.settings.of(game)
        for name, option in settings.options(games).items():
            values = listed(option.values, "or")
            say(f"{name} is {self._app.settings[name]}: {option.about} Takes {values}.")
        say("Type set, an option and its value, such as: set level easy.")
        say("The other games' options are set in the same way, such as: set fan.autoplay yes.")

    def _set(self, words: str) -> None:
        name, _, value = words.rpartition(" ")
        owner, _, option = name.rpartition(".")
        games = [self._game(owner)] if owner else []
        name = f"{games[0].key}.{option}" if games else name
        if not (changes := settings.resolved(name, value, games)):
            raise ValueError("type set, an option and its value. Type options for the list")
        before = dict(self._app.settings)
        for key, value in changes.items():
            self._app.settings.remember(key, value)
        for key, value in self._app.settings.items():
            is_named = key in changes and (games or key in settings.options())
            if is_named or value != before.get(key, value):
                say(f"{key} is now {value}.")

    def _statistics(self) -> None:
        list((found := standings.Standings(self._app.folder)).count())
        for game, title, rules, figures in (rows := found.rows()):
            say(f"{title}{rules and ', '}{rules}: {_figures(game, figures)}.")
        if not rows:
            say(standings.NONE_PLAYED)
        say("Type recent, or recent and a game, for finished games. Or type reset statistics.")

    def _list_recent(self, name: str) -> None:
        games = [self._game(name)] if name else Library(self._app.folder).played()
        pasts = [History(self._app.folder, game) for game in games]
        self._recent = list(history.latest(pasts, _RECENT).values())
        for number, record in enumerate(self._recent, 1):
            notes, moves = record.notes, counted(len(record.moves), "move")
            result = f"{notes.result}, assisted" if notes.assisted else notes.result
            game = f"{record.rules.game.title}, {record.name}"
            say(f"{number}. {game}: {result}, {moves}, {notes.ended}.")
        asks = "Type review, again or export, and a game's number."
        say(asks if self._recent else standings.NONE_PLAYED)

    def _finished_game(self, command: str, number: str) -> tuple[Game, Request] | None:
        numbered = {str(n): record for n, record in enumerate(self._recent, 1)}
        if not (record := numbered.get(number)):
            raise ValueError(f"type recent, and then {command} and a number from that list")
        if command == "again":
            return record.rules.game, Request(record=record.restarted(record in self._reviewed))
        if command == "export":
            say(f"{history.export(record)}.")
            return None
        self._reviewed.append(record)
        self._review = PlainReview(self._app, Session(record).record())
        self._review.run()
        return None

    def _reset(self, words: str) -> None:
        if words != "statistics":
            raise ValueError("to reset all statistics, type reset statistics. Nothing is deleted")
        say(standings.reset(self._app.folder))


def _standing(dailies: Dailies) -> str:
    streak, best = dailies.streaks()
    today = f"{dailies.done_today()} of {len(DAILIES)}"
    return f"Day streak: {streak}, best {best}. Won today: {today}."


def _figures(game: Game, figures: Figures) -> str:
    parts = [f"{name} {count}" for name, count in figures.outcomes().items() if count]
    parts += [f"{figures.win_rate():.0%} won", f"streak {figures['streak']}"]
    parts.append(f"best streak {figures['best_streak']}")
    if assisted := figures.played("assisted_"):
        parts.append(f"{assisted} assisted")
    if seconds := figures["best_time"]:
        parts.append(f"best time {clock(seconds)}, average {clock(figures.average('time'))}")
    if moves := figures["fewest_moves"]:
        parts.append(f"fewest moves {moves}, average {figures.average('moves')}")
    scores = (words.replace(":", "") for words in scores_in_words(game, figures))
    return ", ".join([*parts, *(words[0].lower() + words[1:] for words in scores)])
