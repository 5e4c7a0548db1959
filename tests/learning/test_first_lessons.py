"""The lessons that are made from a game file's rules."""

import pytest

from descriptions import MINE, every_later_game, random_game
from solon.coach.tasks import SOLVED, Attempt
from solon.coach.teacher import principles_in
from solon.engine.move import DRAW
from solon.engine.piles import Role
from solon.engine.work import finished
from solon.play.practice import lesson_steps


def solved_steps(game):
    steps = lesson_steps(game)
    for step in (*steps, *lesson_steps(game, plain=True)):
        assert all(0 < len(line) <= 76 for line in (*step.goal, step.praise)), step
    for step in steps:
        assert finished(Attempt(step).play(step.lines[0])).outcome == SOLVED
    return steps


@every_later_game
def test_each_kind_of_move_and_each_principle_has_its_step(rules):
    steps = solved_steps(rules.game)
    moves = [step.lines[0][0] for step in steps]
    assert steps[0].goal[0] == rules.game.aim
    assert {rules.roles[move.source] for move in moves if move.source in rules.roles} >= (
        set(rules.roles.values()) - {Role.STOCK, Role.CELL}
    )
    assert (DRAW in moves) == bool(rules.description.stock_to)
    assert any(move.target in [*rules.cells] for move in moves) == bool(rules.cells)
    assert {step.name for step in steps} >= {each.name for each in principles_in(rules.game)}


@pytest.mark.parametrize("seed", range(10))
def test_a_random_game_has_a_lesson(seed):
    assert solved_steps(random_game(seed)[1].game)


def test_a_players_file_is_taught_and_then_dealt(home, talk, tmp_path):
    (path := tmp_path / "mine.toml").write_text(MINE)
    said = talk(f"learn {path} --plain", *["answer"] * 8, "new")
    assert "My Game, lesson 1 of 8." in said and said.count("Solved!") == 8
    assert "Lesson complete." in said and "My Game, deal " in said
