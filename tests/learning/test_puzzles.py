"""The shipped puzzles, and how their results are kept."""

import json
from collections import Counter
from hashlib import sha256
from itertools import islice
from pathlib import Path

import puzzles as script
import pytest

from player import Player, keys_for
from positions import NAMES, every_game, rules_of, session_of, solved, texts
from solon.cli import main
from solon.coach.tasks import SOLVED, WRONG, Attempt
from solon.engine.session import Session
from solon.engine.work import finished
from solon.play.practice import Practice
from solon.storage import days, pools
from solon.storage.folder import Folder
from solon.storage.puzzles import MOVE, WIN, Puzzles
from stored import results, saved


def shipped(game):
    found = Puzzles(rules_of(game).game)
    return {number: found[number] for number in found.numbers}


def first_of(game, kind):
    return next((n, puzzle) for n, puzzle in shipped(game).items() if puzzle.kind == kind)


@pytest.fixture
def on_day(monkeypatch):
    return lambda day: monkeypatch.setattr(days, "today", lambda: f"2027-01-{day:02}")


@every_game
def test_each_game_has_60_puzzles_that_differ(game):
    puzzles = {number: puzzle for number, puzzle in shipped(game).items() if puzzle.answers}
    assert len({puzzle.record.text() for puzzle in puzzles.values()}) == len(puzzles) >= 60


@pytest.mark.parametrize(("game", "kind"), [("lucie", WIN), ("golf", MOVE)])
def test_the_proof_fails_a_wrong_answer_and_another_position(game, kind):
    _, puzzle = first_of(game, kind)
    moves = Session(puzzle.record).position.moves()
    assert not script.is_proved(puzzle._replace(lines=[(move,) for move in sorted(moves)]))
    assert not script.is_proved(puzzle._replace(record=puzzle.record._replace(steps=())))


def test_the_proof_fails_a_puzzle_that_leaves_out_a_right_move():
    puzzle = shipped("zodiac")[18]
    assert script.is_proved(puzzle)
    assert not script.is_proved(puzzle._replace(lines=puzzle.lines[:1]))


def test_a_puzzle_keeps_its_number():
    first_sixty = [pair for game in NAMES for pair in list(shipped(game).items())[:60]]
    lines = [
        puzzle._replace(lines=[[""]]).text(number).replace("retired", "")
        for number, puzzle in first_sixty
    ]
    assert sha256("\n".join(lines).encode()).hexdigest()[:16] == "112fb05dcb02ddc4"


def test_a_retired_puzzle_is_not_served(home, capfd):
    practice = Practice(Folder(str(home)), rules_of("zodiac").game)
    names = [task.name for task in islice(practice.puzzles(31), 4)]
    assert names[0] == "31" and "33" in names and "32" not in names
    assert main(["puzzle", "zodiac", "--number", "32", "--json"]) == 2
    assert "retired" in capfd.readouterr().err


def test_a_move_that_the_analysis_does_not_fault_is_not_refused(home):
    _, record, _ = shipped("zodiac")[42]
    rows = script.real_rows(Session(record).sight)
    task = Practice(Folder(str(home)), rules_of("zodiac").game).puzzle(61)
    task = task._replace(record=record, lines=[next(row.line for row in rows if not row.is_poor)])
    replies = [finished(Attempt(task).play([row.move])).outcome for row in rows]
    assert replies == [WRONG if row.grade in ("doubtful", "mistake") else SOLVED for row in rows]
    assert replies.count(SOLVED) > 1


def test_no_rule_of_thumb_solves_half_of_zodiacs_and_they_are_served_mixed(home):
    tasks = list(Practice(Folder(str(home)), rules_of("zodiac").game).puzzles())
    thumbs, sorts = Counter(), []
    for task in (task for task in tasks if task.lines):
        plays = [move for move in Session(task.record).position.moves() if not move.verb]
        firsts = [line[0] for line in task.lines]
        thumbs.update({move.verb or move.target for move in firsts})
        thumbs["the last card that fits"] += any(move in firsts for move in plays[-1:])
        sorts.append(firsts[0].verb == "shift")
    assert max(thumbs.values()) < len(sorts) / 2 and sum(sorts) >= 30
    assert all(0 < sum(sorts[at : at + 8]) < 8 for at in range(len(sorts) - 8))


def test_a_pile_is_put_in_order_by_shifts_and_a_draw(talk):
    number, puzzle = next(
        found for found in shipped("zodiac").items() if found[0] > 66 and script.is_order(found[1])
    )
    shifts = f"shift {len(puzzle.lines[0]) - 1}"
    said = talk(f"puzzle zodiac --plain --number {number}", "draw", shifts, "draw")
    assert "best order" in said and said.count("taken back") == said.count("Solved!") == 1


def test_intelligence_has_puzzles_with_cards_in_the_stock():
    served = [puzzle for puzzle in shipped("intelligence").values() if puzzle.lines]
    assert sum(map(script.has_stock, served)) >= 29


def test_a_puzzle_as_json(capfd):
    assert main(["puzzle", "lucie", "--number", "7", "--json"]) == 0
    answer = json.loads(capfd.readouterr().out)
    position = session_of(answer["record"]).position
    wins = [m for m in position.moves() if solved(position.play(m)).verdict == "won"]
    assert answer | {"record": ""} == {
        "number": 7,
        "kind": "win",
        "record": "",
        "answers": texts(sorted(wins)),
        "lines": [texts([move]) for move in sorted(wins)],
    }
    assert main(["puzzle", "lucie", "--number", "999"]) == 2
    assert "has puzzles 1 to 73" in capfd.readouterr().err


@pytest.mark.parametrize("game", ["lucie", "freecell", "pyramid", "klondike"])
def test_a_move_that_throws_the_win_away_is_said_to_at_once(home, game):
    number, puzzle = first_of(game, WIN)
    position, answers = Session(puzzle.record).position, puzzle.answers
    player = Player(home).press("n", rules_of(game).game.letter, str(number), "enter")
    wrong = next(move for move in position.moves() if move not in answers)
    player.expect("Win from here").press(*keys_for(position, wrong)).expect("throws the win away")
    for move in solved(position).moves:
        player.lacks("Solved").press(*keys_for(position, move)).lacks("takes it back")
        position = position.play(move)
    player.expect("Solved!").press("esc").expect("0 of")
    assert (saved(home), results(home, game)) == ([], (0, 0, 0))


@every_game
def test_the_answers_solve_a_puzzle(talk, game):
    said = talk(f"puzzle {game} --plain --number 2", *["answer"] * 120)
    assert said.count("Solved!") == 1 and "taken back" not in said


def test_cards_that_were_seen_can_be_looked_up(home):
    number, puzzle = first_of("pyramid", WIN)
    stock = Session(puzzle.record).position.piles["stock"]
    player = Player(home).press("n", "p", str(number), "enter").expect("Tab Cards seen")
    player.press("tab").expect("The stock, going down: " * bool(stock[1:]), "going down")


def test_a_failed_puzzle_comes_back_on_a_later_day(home, talk, on_day):
    right = {number: str(puzzle.answers[0]) for number, puzzle in shipped("golf").items()}

    def state():
        practice = Practice(Folder(str(home)), rules_of("golf").game)
        return practice.next_number(), practice.score()

    on_day(1)
    talk("puzzle golf --plain", right[1], "next", "answer", "next", "look")
    talk("puzzle golf --plain --number 2", right[2])
    assert state() == (3, "1 of 60 solved, 1 at the first try")
    on_day(2)
    assert "puzzle 2." in talk("puzzle golf --plain", right[2])
    talk("puzzle golf --plain --number 1", "answer")
    assert state() == (3, "2 of 60 solved, 1 at the first try")


def test_a_damaged_puzzle_or_result_gets_one_line_and_loses_no_other(
    home, talk, capfd, monkeypatch, tmp_path
):
    right = str(shipped("golf")[2].answers[0])
    text = Path(pools.FOLDER, "golf-puzzles.txt").read_text()
    (tmp_path / "golf-puzzles.txt").write_text(text.replace("\n1 | move | ", "\n1 | move | \x1bK"))
    monkeypatch.setattr(pools, "FOLDER", str(tmp_path))
    assert main(["puzzle", "golf", "--number", "1", "--json"]) == 1
    assert capfd.readouterr().err.startswith("solon: Puzzle 1 of Golf is damaged")
    (results_file := home / "learned" / "golf.txt").parent.mkdir(parents=True)
    results_file.write_text("solon learned 1\n9: first try\n8: fir\n")
    said = talk("puzzle golf --plain", right)
    assert said.count("is damaged") == said.count("line 3 is no result") == 1
    assert results_file.read_text() == "solon learned 1\n9: first try\n2: first try\n8: fir\n"
