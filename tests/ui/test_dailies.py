"""The daily deals: their marks, the streak of days, and what their end gives."""

import json
import re
import sys
import time
from datetime import date, datetime, timezone
from hashlib import sha256
from pathlib import Path

import pytest

from player import Player, play_out
from positions import ROOT, rules_of, solved, texts
from solon.games import catalogue
from solon.storage import days, pools
from solon.ui.kit.events import TICK
from stored import finish

in_a_zone = pytest.mark.skipif(sys.platform == "win32", reason="needs time.tzset")
LONDON, TOKYO, HAWAII = "GMT0BST,M3.5.0/1,M10.5.0", "JST-9", "HST10"


@pytest.fixture
def clock(monkeypatch):
    """Sets the time, which is given in UTC, and the zone."""

    def clock(when, zone="UTC0"):
        moment = datetime.fromisoformat(when).replace(tzinfo=timezone.utc).timestamp()
        monkeypatch.setattr(time, "time", lambda: moment)
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield clock
    monkeypatch.undo()
    time.tzset()


def daily(game, day, **options):
    return pools.daily(rules_of(game).game, date.fromisoformat(day), options)


def end(home, day, game="lucie", result="win", **notes):
    finish(home, daily(game, day), result=result, daily=day, **notes)


def streaks(talk, game="lucie"):
    stats = json.loads(talk("stats --json"))[game]
    return stats["day_streak"], stats["best_day_streak"]


def win_of(game, day):
    return solved(daily(game, day).opening()).moves


@in_a_zone
class TestTheDayStreak:
    def test_it_lasts_through_the_next_day_and_no_longer(self, home, clock, talk):
        for when in ("2026-05-30 00:00", "2026-05-31 23:59", "2026-06-01 00:00"):
            clock(when)
            end(home, when[:10])
        clock("2026-06-02 23:59")
        assert streaks(talk) == (3, 3)
        clock("2026-06-03 00:00")
        assert streaks(talk) == (0, 3)
        end(home, "2026-06-03")
        assert streaks(talk) == (1, 3)

    @pytest.mark.parametrize(
        "notes",
        [{"day": "2026-05-30"}, {"day": "2026-06-01"}, {"assisted": True}, {"result": "loss"}],
        ids=["after midnight", "early", "with help", "lost"],
    )
    def test_what_does_not_count(self, home, clock, talk, notes):
        clock("2026-05-31 00:01")
        end(home, **{"day": "2026-05-31"} | notes)
        assert streaks(talk) == (0, 0)

    @pytest.mark.parametrize(
        ("times", "length"),
        [
            (("2026-03-28 23:30", "2026-03-29 22:30", "2026-03-29 23:30"), 23),
            (("2026-10-23 23:30", "2026-10-25 23:30", "2026-10-26 23:30"), 25),
        ],
    )
    def test_it_survives_a_change_of_clocks(self, home, clock, talk, times, length):
        for when in times:
            clock(when, LONDON)
            end(home, days.today())
        assert streaks(talk) == (3, 3)
        clock("2026-03-29 00:00" if length == 23 else "2026-10-24 23:00", LONDON)
        assert days.until_midnight() == 3600 * length

    def test_a_flight_west_into_yesterday_keeps_it(self, home, clock, talk):
        for when in ("2026-06-01 16:00", "2026-06-02 16:00"):
            clock(when, TOKYO)
            end(home, days.today())
        clock("2026-06-02 23:00", HAWAII)
        assert (days.today(), streaks(talk)) == ("2026-06-02", (2, 2))
        Player(home).expect("Day streak: 2", "1 of 11")

    def test_the_menus_is_of_all_games_and_a_games_its_own(self, home, clock, talk):
        for day, game in enumerate(("lucie", "yukon", "lucie"), 1):
            clock(f"2026-06-0{day} 12:00")
            end(home, days.today(), game)
        end(home, days.today(), "pyramid", assisted=True)
        Player(home).expect("Day streak: 3", "2 of 11")
        assert "Day streak: 3, best 3. Won today: 2 of 11." in talk("--plain")
        assert (streaks(talk), streaks(talk, "yukon")) == ((1, 1), (1, 1))


@in_a_zone
class TestTheCalendar:
    def test_a_new_player_has_missed_nothing(self, home, clock):
        clock("2026-12-25 12:00")
        end(home, "2026-12-01", "intelligence")
        assert re.findall(r"\d+ [·*]", Player(home).press("d").text) == ["1 *"]

    def test_its_marks(self, home, clock):
        clock("2026-12-20 12:00")
        end(home, "2026-12-20", "intelligence", assisted=True)
        end(home, "2026-12-21", "intelligence", result="loss")
        end(home, "2026-12-22", "intelligence")
        end(home, "2026-12-22", "intelligence", assisted=True)
        clock("2026-12-25 12:00")
        end(home, "2026-12-19", "lucie", ended="2026-12-19 12:00")
        player = Player(home).press("d").expect("Best: 1", "* won")
        marks = re.findall(r"\d+ [·*+×]", player.text)
        assert marks == ["19 ·", "20 +", "21 ×", "22 *", "23 ·", "24 ·"]

    def test_it_turns_over_at_midnight_and_so_does_the_menu(self, home, clock):
        clock("2026-12-31 23:59")
        end(home, "2026-12-31")
        menu, calendar = Player(home).expect("1 of 11"), Player(home).press("d").expect("[31")
        assert menu.driver.show.timeout == calendar.driver.show.timeout == 60
        clock("2027-01-01 00:00")
        menu.press(TICK).expect("0 of 11", "Day streak: 1")
        calendar.press(TICK).expect("January 2027", "[ 1").press("enter").expect("2027-01-01")


def test_a_waiting_one_is_marked_and_resumed_though_the_options_have_changed(home, talk):
    talk("--plain", "daily klondike", "draw", "menu", "set turn 1")
    player = Player(home).press("d", "k").expect("Klondike, today: waiting.").press("enter")
    assert player.expect("Turn three").steps == ["draw"]


def test_winning_one_twice_raises_no_streak(talk):
    moves = texts(win_of("golf", "2026-01-05"))
    assert "Streak: 1, your best." in talk("golf --daily 2026-01-05 --plain", *moves)
    assert "Streak: 1 (this deal was won" in talk("golf --daily 2026-01-05 --plain", *moves)
    stats = json.loads(talk("stats --json"))["golf"]
    assert (stats["wins"], stats["streak"], stats["best_streak"]) == (2, 1, 1)


@pytest.mark.parametrize("typed", [("hint", "end", "y"), ("end", "y", "review"), ("end", "y")])
def test_help_or_a_review_holds_for_every_later_try(talk, typed):
    talk("golf --daily 2026-01-05 --plain", "draw", *typed)
    said = talk("golf --daily 2026-01-05 --plain", *texts(win_of("golf", "2026-01-05")))
    assert ("Result: win, assisted." in said) == (len(typed) == 3)
    mark = "won with help" if len(typed) == 3 else "won"
    assert f"Golf: {mark}." in talk("--plain", "daily 2026-01-05")


@pytest.mark.usefixtures("quick_coach")
def test_help_with_one_set_of_rules_leaves_anothers_deal_alone(home, talk):
    end(home, "2026-01-05", "klondike", "loss", assisted=True)
    said = talk("klondike --daily 2026-01-05 --turn 1 --plain", "draw", "end", "y", "quit")
    assert "Result: loss." in said and "Solon 2026-01-05 Klondike (turn one): lost, 0 of 52" in said


@pytest.mark.parametrize("won", [True, False])
def test_the_end_has_the_coachs_result_and_a_line_to_share(home, talk, won):
    coach = json.loads(talk(f"coach tripeaks --deal {daily('tripeaks', '2026-01-05').deal} --json"))
    moves, player = win_of("tripeaks", "2026-01-05"), Player(home, daily("tripeaks", "2026-01-05"))
    play_out(player, moves) if won else player.press("s", "esc", "y")
    mine = f"won in {len(moves)} moves" if won else "lost, 0 of 28 cleared"
    its = f"deal in {len(coach['moves'])} moves" if coach["won"] else f"deal, {coach['home']} of"
    player.press(" ").expect(
        f"Solon 2026-01-05 TriPeaks: {mine}, 0:0", "Coach:", its, "Day streak:"
    )


def test_the_line_is_printed_again_on_leaving(talk):
    said = talk("golf --daily 2026-01-05 --plain", "draw", "hint", "end", "y")
    line = "Solon 2026-01-05 Golf: lost with help, 0 of 35 cleared, 0:01\n"
    assert f"To share: {line}" in said and said.endswith(f"\n{line}")


@pytest.mark.parametrize(
    ("game", "option", "value"),
    [("klondike", "turn", "1"), ("spider", "suits", "2"), ("spider", "suits", "4")],
)
def test_some_options_have_deals_of_their_own(home, talk, game, option, value):
    usual, own = daily(game, "2026-01-05"), daily(game, "2026-01-05", **{option: value})
    assert own.rules == rules_of(game, **{option: value}) and own.deal != usual.deal
    talk("--plain", f"set {option} {value}", "set passes limited")
    for flag, record in (("", usual), (f"--{option} {value}", own)):
        printed = json.loads(talk(f"deal {game} --daily 2026-01-05 {flag} --json"))
        assert (printed["deal"], printed["options"]) == (record.deal, record.rules.stated_options)
    player = Player(home).press("d", record.rules.game.letter, "enter")
    assert player.position.rules == own.rules


def test_their_lists_never_change():
    paths = sorted((ROOT / "src" / "solon" / "pools").glob("*-daily-*.txt"))
    numbers = [re.findall(r"\d+", path.read_text()) for path in paths]
    assert [len(set(each)) for each in numbers] == [1000] * 3
    assert sha256(str(numbers).encode()).hexdigest()[:16] == "e54ea241b6fd7d28"


class TestTheGameOfTheDay:
    @staticmethod
    def day_of(name):
        days = (date.fromordinal(n) for n in range(date(2026, 3, 1).toordinal(), 10**6))
        return next(day for day in days if pools.game_of_the_day(day).rules.game.name == name)

    def test_the_list_never_changes_and_goes_round_all_forty(self):
        lines = Path(pools.OF_THE_DAY).read_text().splitlines()[1:]
        assert sha256(str(lines).encode()).hexdigest()[:16] == "44e6ac3220ff7058"
        names = [line.split()[0] for line in lines]
        assert len(set(lines)) == 1000 and names == names[:40] * 25
        assert sorted(names[:40]) == sorted(catalogue.NAMES)

    def test_the_commands(self, talk):
        record = pools.game_of_the_day(day := self.day_of("black-hole"))
        printed = json.loads(talk(f"deal --daily {day} --json"))
        assert (printed["game"], printed["deal"]) == ("black-hole", record.deal)
        assert f"Black Hole, daily {day}" in talk(f"--daily {day} --plain")
        assert talk("deal --daily") == talk("deal --daily today")
        assert "Game of the day, Black Hole: not played" in talk("--plain", f"daily {day}")
        for name in ("game of the day", "black hole"):
            assert f"Black Hole, daily {day}" in talk("--plain", f"daily {name} {day}")
        assert "Fan has no daily deal on" in talk("--plain", f"daily fan {day}")

    @in_a_zone
    def test_it_opens_with_its_aim_and_counts_for_the_streak(self, home, clock, talk):
        record = pools.game_of_the_day(day := self.day_of("black-hole"))
        clock(f"{day} 12:00")
        Player(home, "black-hole", 1).press("q", "esc", "y")  # So that it is not new to the player.
        player = Player(home).expect("0 of 11").press("d", "o").expect("Black Hole, today")
        player.press("enter").expect(record.rules.game.aim, f"Daily {day}")
        play_out(player, solved(record.opening()).moves)
        player.press("x").expect(f"Solon {day} Black Hole: won in 51 moves", "Next daily")
        assert streaks(talk, "black-hole") == (1, 1)
        Player(home).expect("1 of 11", "Day streak: 1").press("d").expect("Game of the day *")

    @in_a_zone
    def test_it_waits_and_is_offered_after_the_others(self, home, clock):
        day = self.day_of("aces-up")
        clock(f"{day} 12:00")
        player = Player(home, daily("golf", str(day))).press("s", "esc", "y", "y")
        player.expect("ACES UP").press("s", "z").press("d").expect("Game of the day »")
        assert player.press("o", "enter").steps == ["draw"]
