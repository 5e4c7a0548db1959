"""Trying again, the tutor, the marks for playable cards, and progress."""

import json

import pytest

from player import Player
from positions import every_game, made_up, read, rules_of, session_of
from solon.cli import main
from solon.coach import tutor
from solon.coach.analysis import Analysis
from solon.coach.progress import Habit, Summary, trend
from solon.engine.record import Record
from solon.engine.work import finished
from solon.storage import reviews
from solon.storage.folder import Folder
from solon.ui.kit.events import TICK
from stored import finish

# The Q♣ is right at the end, and the Q♦ a mistake.
GOLF = "solon 1\ngame: golf\ndeal: 224\nmoves: JD TH JC TS 9H draw 4S 3S 4C 3C 2C AH draw AC draw "


def golf(moves=""):
    return session_of(GOLF + moves).record()


class TestTryingAgain:
    @pytest.fixture
    def player(self, home):
        player = Player(home, golf("QD")).press("esc", "y", "v")
        return (
            player.click_text("Move 16:").expect("Second try", "At move 16").lacks("Q♣ from", "»")
        )

    def test_the_mistake_is_explained_and_a_better_move_solves_it(self, player, home):
        player.press("b").expect("Not that one", "Leaves the Q♣").press("d").expect("Solved!")
        player.press("enter").expect("Move 16: a mistake").press("t").expect("Second try")
        assert "-16: failed" in (home / "learned" / "golf.txt").read_text()

    def test_the_better_move_is_given_when_it_is_asked_for(self, player):
        player.press("w").expect("Q♣", "»").press("esc", "esc", "b").expect("Better")

    def test_it_becomes_a_puzzle_until_it_is_solved(self, player, talk):
        said = talk("puzzle golf --plain", "9h", "next", "skip")
        assert said.index("At move 3") < said.index("At move 16") < said.index("puzzle 1.")
        assert "At move 3" not in talk("puzzle golf --plain", "skip", "skip")

    def test_in_plain_mode(self, talk):
        said = talk("golf --plain --deal 224", *GOLF.split()[7:], "qd", "end", "y", "review")
        assert "Move 16" in said and "Better" not in said
        said = talk("--plain", "recent", "review 1", "try 16", "qc", "answer 16", "try 4")
        assert said.index("Solved!") < said.index("Better: play queen") < said.index("no mistake")


class TestTheTutor:
    def test_it_speaks_after_a_mistake_and_the_game_is_assisted(self, home):
        player = Player(home, golf(), tutor="yes").press("d").lacks("takes it back").press("u")
        player.driver.feed("b")
        assert player.lacks("takes it back").steps[-1] == "QD"  # The move has not waited.
        player.idle()
        player.expect("Leaves the Q♣ on the 3♥", "U takes it back.").press("u").lacks("takes it")
        Player(home, "golf", 1, tutor="yes").lacks("assisted").press("s").expect("assisted")

    def test_it_is_off_by_default_and_silent_on_a_move_that_is_undone(self, home):
        Player(home, golf()).press("b").lacks("takes it back")
        player = Player(home / "other", golf(), tutor="yes")
        for key in ("b", TICK, "u", "d"):
            player.driver.feed(key)
        player.press(TICK).lacks("takes it back")

    def test_it_catches_up_with_a_quick_player(self, home):
        player = Player(home, golf(), tutor="yes")
        player.driver.feed("b")
        player.press("s").expect("U twice takes it back.")

    def test_a_poor_shuffle_asks_first(self, home, talk):
        position = made_up("lucie", {"I": "KD QD JD", "L": "TD 9D"}, "KC 8D KH KS", redeals=1)
        player = Player(home, position, tutor="yes", ask_shuffle="no").press("s")
        player.expect("Tutor: Every card could have gone up", "Shuffle anyway?")
        assert (player.press("n").steps[:], player.press("s", "y").steps) == ([], ["shuffle"])
        said = talk("--plain", "set tutor yes", "lucie 1", "shuffle", "shuffle")
        assert said.index("type shuffle again") < said.index("Shuffled")

    def test_in_plain_mode(self, talk):
        said = talk("--plain", "golf 224", *GOLF.split()[7:], "z", "set tutor yes", "golf", "qd")
        assert said.count("Tutor: Leaves the queen of clubs") == said.count("Tutor:") == 1

    def test_a_doubtful_move_is_let_pass(self):
        sight = session_of("solon 1\ngame: golf\ndeal: 165\nmoves:").sight
        assert not finished(tutor.fault(Analysis(sight), read(sight.position, "9S")[0]))


@every_game
def test_the_cards_that_have_a_move_are_marked(home, game):
    player = Player(home, game, 2, playable="yes", size=(120, 40))
    position, marked = player.position, player.table.faint_marks()
    picks = [position.rules.picked(position, m) for m in position.moves() if not m.verb]
    assert {spots[0] for spots in picks} <= set(marked) <= {s for spots in picks for s in spots}
    assert player.lacks("assisted").text.count("+") == len(marked) > 0
    Player(home, game, 2, size=(120, 40)).lacks("+")


class TestProgress:
    def answer(self, capfd):
        assert main(["progress", "golf", "--json"]) == 0
        out, err = capfd.readouterr()
        return json.loads(out)["golf"], err

    def fill(self, home, accuracies):
        for deal, accuracy in enumerate(accuracies, 1):
            record = Record(rules := rules_of("golf"), deal, [(rules.read_move("draw"),)] * 5)
            finish(home, record, result="loss")
            habits = [Habit("Save the links", 2, 0.01), Habit("Open the table", 1, 0.2)]
            reviews.store(Folder(str(home)), record, Summary(accuracy, 0.21, -0.05, habits, []))

    def test_only_unassisted_games_are_measured_and_each_only_once(self, home, capfd, monkeypatch):
        finish(home, golf("QD"), result="loss")
        finish(home, golf("QC"), result="loss", assisted=True)
        finish(home, golf("QC"), result="loss")
        answer, _ = self.answer(capfd)
        (worse, better), habit = answer["accuracy"], answer["habits"][0]
        assert worse < better and habit["principle"] == "Open the table" and habit["cost"] > 0.3
        monkeypatch.setattr("solon.play.progress.Review", None)
        assert self.answer(capfd) == (answer, "")

    def test_a_game_of_one_move_has_no_accuracy_though_one_was_stored(self, home, capfd):
        finish(
            home,
            game := Record(rules := rules_of("golf"), 1, [(rules.read_move("draw"),)]),
            result="loss",
        )
        reviews.store(Folder(str(home)), game, Summary(100, 0, 0, [], []))
        assert self.answer(capfd)[0]["accuracy"] == []

    def test_a_habit_leads_to_its_step_and_to_ones_own_positions(self, home, talk):
        finish(home, golf("QD"), result="loss")
        player = Player(home).press("n", "g", "left", "enter")
        player.expect("Open the table: broken", "It takes 9 more unassisted games")
        player.press("l").expect("Lesson 6 of 7").press("d", "enter").expect("PROGRESS")
        player.press("enter").expect("At move 16")
        said = talk("--plain", "progress golf", "learn golf 1", "qc", "practise golf 1")
        assert said.index("1. Open the table") < said.index("lesson 6 of 7") < said.index("At move")

    def test_nothing_is_reviewed_unasked_and_a_key_stops_it(self, home, monkeypatch):
        monkeypatch.setattr("solon.ui.kit.screen.SLICE", 1e-4)
        monkeypatch.setattr("solon.coach.review.Review.work", lambda _: iter(lambda: None, 0))
        finish(home, golf("QD"), result="loss")
        player = Player(home).press("n", "g", "left")
        player.driver.feed("enter")
        player.expect("Reviewing 1 game").press("x").expect("Not reviewed yet: 1 game")
        assert not (home / "reviews").exists()

    @pytest.mark.parametrize("size", [(80, 23), (160, 48)])
    def test_the_chart_and_the_sums(self, home, size):
        self.fill(home, [1] * 5 + [40, 50] * 7 + [None] + [90, 100] * 7 + [95])
        player = Player(home, size=size).press("n", "g", "left", "enter").expect("█", "29 games")
        player.expect("is rising: 45 in the earlier half of these games, 95 since")
        player.expect("gave away 21 points and the cards took 5")
        player.expect("► Open the table: broken 30 times in 30 games, for 600 points")

    def test_no_trend_is_claimed_from_few_games_or_from_noise(self):
        assert trend([10] * 5 + [90] * 4) is None
        assert not trend([10, 90, 20, 80, 30, 60, 95, 15, 85, 40]).is_clear
        assert trend([50, 60, 55, 45, 50, 30, 35, 25, 40, 30]) == (52, 32, True)

    @pytest.mark.parametrize(
        ("old", "new"),
        [
            (" of 100\n", ""),
            ("slip: 16", "slip: 99"),
            ("| QC |", "| 9C |"),
            ("play: ", "play: 1e999"),
            ("habit: Open the table |", "habit: \x1b[2J"),
            ("solon review 1", ""),
        ],
    )
    def test_a_damaged_review_gets_one_line_and_is_made_again(self, home, capfd, old, new):
        finish(home, golf("QD"), result="loss")
        answer, _ = self.answer(capfd)
        (path,) = home.glob("reviews/golf/*")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        again, err = self.answer(capfd)
        assert again == answer and err.count("\n") == 1 and "Cannot use reviews" in err
        assert self.answer(capfd) == (answer, "")

    def test_a_newer_review_is_left_as_it_is(self, home, capfd):
        self.fill(home, [50])
        (path,) = home.glob("reviews/golf/*")
        path.write_text("solon review 2\n")
        assert "newer Solon" in self.answer(capfd)[1] and path.read_text() == "solon review 2\n"
