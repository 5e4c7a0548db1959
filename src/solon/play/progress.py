"""A player's recent games of one kind, measured by their reviews and put into words."""

from collections.abc import Generator
from itertools import islice
from statistics import fmean

from solon.coach.acts import times
from solon.coach.judgement import FEWEST_CHOICES
from solon.coach.progress import FOR_A_TREND, HABITS, Habit, Summary, added_up, summary_of, trend
from solon.coach.review import Review
from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.session import Session
from solon.engine.text import BadFile, counted
from solon.play.report import points
from solon.storage import reviews
from solon.storage.folder import Folder
from solon.storage.history import History

RECENT = 30
"""Games."""


class Progress:
    def __init__(self, folder: Folder, game: Game) -> None:
        self._folder, self.game, history = folder, game, History(folder, game)
        records = filter(None, map(history.record, history.names()[::-1]))
        alone = (record for record in records if record.steps and not record.notes.assisted)
        # A synced copy of a game is the same game.
        once = {record.notes.id or id(record): record for record in [*islice(alone, RECENT)][::-1]}
        self._records = list(once.values())
        self._summaries = [reviews.load(folder, record) for record in self._records]

    @property
    def unreviewed(self) -> int:
        return self._summaries.count(None)

    def work(self) -> Generator[float, None, None]:
        """Review the games that lack it, the latest first. Yields the share done."""
        lacking = [at for at, summary in enumerate(self._summaries) if not summary][::-1]
        for done, at in enumerate(lacking):
            if not (record := self._checked(self._records[at])):
                del self._records[at], self._summaries[at]
                continue
            review = Review(record)
            for _ in review.work():
                yield (done + len(review.judgements) / len(review.sights)) / len(lacking)
            self._summaries[at] = reviews.store(self._folder, record, summary_of(review))

    def _checked(self, record: Record) -> Record | None:
        try:
            Session(record)
        except BadFile as error:
            game = f"{self.game.title}, {record.name}"
            self._folder.tell_once(f"Cannot review {game}: {error}")
            return None
        return record

    @property
    def summaries(self) -> list[Summary]:
        """Oldest first."""
        return list(filter(None, self._summaries))

    @property
    def accuracies(self) -> list[int]:
        """Release 1.2.0 stored one for a game of any length."""
        games = zip(self._records, self._summaries, strict=True)
        found = (own.accuracy for game, own in games if own and game.moves[FEWEST_CHOICES - 1 :])
        return [accuracy for accuracy in found if accuracy is not None]

    @property
    def habits(self) -> list[Habit]:
        return added_up(habit for own in self.summaries for habit in own.habits)[:HABITS]

    def trend(self) -> str:
        if not (found := trend(self.accuracies)):
            more = counted(FOR_A_TREND - len(self.accuracies), "more unassisted game")
            return f"It takes {more} to see a trend."
        gap = f"{found.earlier:.0f} in the earlier half of these games, {found.later:.0f} since"
        way = "is rising" if found.later > found.earlier else "is falling"
        return f"Accuracy {way if found.is_clear else 'has no clear trend'}: {gap}."

    def sums(self) -> str:
        """Play and luck apart. Empty with no game, or if the game has no chances."""
        summaries = self.summaries
        if not any(own.play or own.luck for own in summaries):
            return ""
        luck = round(100 * fmean(own.luck for own in summaries))
        cards = f"gave you {luck}" if luck > 0 else f"took {-luck}" if luck else "came out even"
        play = points(fmean(own.play for own in summaries))
        return f"In a game, on average, your moves gave away {play} and the cards {cards}."

    def habit(self, habit: Habit) -> str:
        often = f"{times(habit.times)} in {counted(len(self.summaries), 'game')}"
        cost = f", for {points(habit.cost)}" if habit.cost else ""
        return f"{habit.principle}: broken {often}{cost}"

    def lines(self) -> list[str]:
        accuracies = ", ".join(map(str, self.accuracies))
        lines = [f"Accuracy, oldest game first: {accuracies}." if accuracies else ""]
        lines += [self.trend(), self.sums()]
        lines += [f"{n}. {self.habit(habit)}." for n, habit in enumerate(self.habits, 1)]
        return list(filter(None, lines))
