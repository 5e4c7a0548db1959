"""Each finished game counts once, whatever is done to its file or to the statistics."""

import json
import random

import pytest

from player import Player
from positions import rules_of
from solon.cli import main
from solon.engine.record import Notes, Record
from solon.storage import figures as figures_module
from solon.storage.fileset import FileSet, numbered
from solon.storage.history import History
from stored import figures, finish, results

SUMS = "solon statistics 2\nwins: 1\nlosses: 2\nquits: 0\ncounted: 1-3\nmeasured: 1-3\n"
with_and_without_ids = pytest.mark.parametrize("ids", [True, False], ids=["ids", "as in 1.0.0"])


def put(home, name, deal, ids=True):
    notes = Notes(result="loss", ended=f"2026-01-01 10:{deal % 60:02}", id=f"{deal:012}" * ids)
    (path := home / "finished" / "klondike" / f"{name}.solon").parent.mkdir(0o700, True, True)
    path.write_text(Record(rules_of("klondike"), deal, notes=notes).text())
    return path


def put_sums(home, text):
    (home / "statistics").mkdir(parents=True, exist_ok=True)
    (home / "statistics" / "klondike.txt").write_text(text, encoding="utf-8")


@pytest.fixture(autouse=True)
def short_memory(monkeypatch):
    """So that the first of three games is too old to be known by its id."""
    monkeypatch.setattr(figures_module, "RECENT", 2)


@with_and_without_ids
@pytest.mark.parametrize("name", ["20261225", "my best", "000001 (1)", "000099", "7", "9" * 40])
class TestAnotherName:
    @pytest.fixture
    def first(self, home, ids):
        paths = [put(home, f"{deal:06}", deal, ids) for deal in (1, 2, 3)]
        assert results(home) == (0, 3, 0)
        return paths[0]

    def test_a_new_game_counts_once(self, home, first, name, ids):
        put(home, name, 4, ids)
        assert results(home) == results(home) == (0, 4, 0)

    def test_a_renamed_game_counts_no_more(self, home, first, name, ids):
        first = first.rename(first.with_stem(name))
        assert results(home) == (0, 3, 0)
        first.rename(first.with_stem("again"))
        assert results(home) == (0, 3, 0)
        put(home, "000002 (conflict)", 4, ids)
        finish(home, Record(rules_of("klondike"), 5), result="win")
        assert results(home) == (1, 4, 0)

    def test_a_copy_counts_no_more(self, home, first, name, ids):
        # With no id, the same game under another number of Solon's is a second game.
        expected = (0, 3 + (name == "000099" and not ids), 0)
        first.with_stem(name).write_text(first.read_text())
        assert results(home) == expected
        (home / "statistics" / "klondike.txt").unlink()
        assert results(home) == expected


def test_a_game_that_was_renamed_under_format_1_is_measured_but_not_counted(home):
    put_sums(home, "solon statistics 1\nwins: 0\nlosses: 1\nquits: 0\ncounted: 1")
    put(home, "kept", 1, ids=False)
    assert results(home) == (0, 1, 0)
    assert "turn 3 / losses: 1" in (home / "statistics/klondike.txt").read_text()


def test_only_as_many_are_taken_for_renamed_as_are_gone(home):
    first = put(home, "000001", 1, ids=False)
    results(home), first.rename(first.with_stem("kept"))
    put(home, "given", 2, ids=False)
    assert results(home) == (0, 2, 0)


def test_deleted_games_stay_counted_and_hide_no_later_one(home):
    paths = [put(home, f"{deal:06}", deal) for deal in (1, 2, 3)]
    results(home), paths[0].unlink()
    put(home, "000003 (conflict)", 4)
    assert results(home) == (0, 4, 0)


def test_the_other_machines_game_counts_when_it_takes_the_name_of_ours(home):
    ours = put(home, "000001", 1)
    results(home), ours.rename(ours.with_stem("000001 (conflict)"))
    put(home, "000001", 2)
    assert results(home) == results(home) == (0, 2, 0)


@with_and_without_ids
def test_odd_names_are_counted_in_linear_time(home, monkeypatch, ids):
    calls = []
    for method in ("names", "record"):
        real = getattr(History, method)
        monkeypatch.setattr(History, method, lambda *a, real=real: calls.append(1) or real(*a))
    for deal in range(1, 101):
        put(home, f"{deal:06} (1)", deal, ids)
    assert (results(home), len(calls)) == ((0, 100, 0), 101)


def test_a_set_of_files_is_a_set():
    chance, files, plain = random.Random(1), FileSet(["30-20", "5-9", "7-12", "14"]), {14}
    plain |= set(range(5, 13))
    for number in chance.choices(range(1, 60), k=80):
        files.add(numbered(number)), plain.add(number)
        for each in (files, FileSet(str(files).split())):
            assert {n for n in range(70) if numbered(n) in each} == plain
            assert each.next_number() == max(plain) + 1
        assert len(str(files).split()) == sum(n - 1 not in plain for n in plain)


def test_a_vast_range_is_not_written_out(home):
    put_sums(home, SUMS.replace("1-3", "1-999999999999"))
    for _ in range(2):
        Player(home, "klondike", 1).press("s", "esc", "y")
    assert results(home) == (1, 4, 0)


@pytest.mark.parametrize(
    "line",
    [
        "\x1b]0;owned\x07\x1b[2J / wins: 1",
        "turn 1\x9b / wins: 1",
        "x" * 5000 + " / wins: 1",
        "counted: " + "9" * 5000,
        "measured: 1-" + "9" * 5000,
        "wins: " + "9" * 5000,
        "wins: 999999999999\nlosses: -999999999998",
        "best_time: -5",
        "streak: \x1b[2J",
    ],
    ids=lambda line: repr(line[:20]),
)
def test_statistics_that_cannot_be_are_counted_afresh(home, capfd, line):
    put(home, "000001", 1), put_sums(home, SUMS + line)
    assert main(["stats"]) == 0
    out, err = capfd.readouterr()
    assert (out + err).replace("\n", "").replace("\r", "").isprintable()
    assert "Cannot use statistics" in err and len(err) < 400
    assert main(["stats", "--json"]) == 0
    out, err = capfd.readouterr()
    assert (json.loads(out)["klondike"]["losses"], err) == (1, "")


def test_a_negative_score_is_read(home):
    put_sums(home, SUMS + "total_vegas: -47")
    assert figures(home, "klondike")["total_vegas"] == -47
