"""Verdicts are honest: every search agrees with an unpruned one."""

import random
from collections import Counter

import pytest

import small
import solon
from positions import (
    VARIANTS,
    deal,
    label,
    made_up,
    played,
    read,
    rules_of,
    solved,
    texts,
    wander,
    winning,
)
from small import small_positions
from solon.coach.advice import Coach, play_out
from solon.coach.players.spider_table import SpiderTable
from solon.engine import lookahead
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import gamefile
from solon.games.catalogue import shipped
from solon.solver import (
    chains,
    fans,
    klondike,
    klondike_bits,
    klondike_states,
    ordering,
    pyramid,
)
from solon.solver.general.pruning import Pruning
from solon.solver.klondike_states import Deal
from solon.solver.search import PlainSearch
from solon.solver.shorten import shortened

klondike_variants = pytest.mark.parametrize(
    "rules", [rules for rules in VARIANTS if rules.game.name == "klondike"], ids=label
)


def both_seen(verdicts, least=10):
    assert min(verdicts["won"], verdicts["lost"]) >= least, verdicts


@pytest.mark.parametrize(
    "rules",
    [r for r in VARIANTS if r.game.name not in ("klondike", "spider", "freecell", "yukon")],
    ids=label,
)
@pytest.mark.long
def test_pruned_and_unpruned_search_agree(rules):
    verdicts = Counter()
    for start, reachable in small_positions(rules, 300 if rules.FINAL else 120):
        verdict = solved(start, 10**6).verdict
        assert verdict == ("won" if any(p.won for p in reachable) else "lost"), start
        verdicts[verdict] += 1
    both_seen(verdicts, 5)


@pytest.mark.parametrize("game", ["freecell", "yukon"])
def test_a_loss_is_one_by_the_real_rules_too(game):
    """A win has been played through by them, so only losses need the check."""
    chance, checked = random.Random(1), 0
    while checked < 12:
        start = getattr(small, game)(chance, {})
        if solved(start, 1000).verdict == "lost" and (reachable := small.reachable(start, 500)):
            assert not any(position.won for position in reachable), start
            checked += len(reachable) > 3


@pytest.mark.parametrize("game", ["freecell", "yukon"])
def test_sending_safe_cards_up_changes_no_verdict(game, monkeypatch):
    chance, verdicts = random.Random(2), Counter()
    for _ in range(150):
        start = getattr(small, game)(chance, {})
        if (verdict := solved(start, 5000).verdict) == "lost":  # A win has been played through.
            with monkeypatch.context() as patch:
                patch.setattr(Pruning, "of", lambda _: Pruning())
                verdict = solved(start, 20_000).verdict
            assert verdict != "won", start
        verdicts[verdict] += 1
    both_seen(verdicts, 5)


def test_the_compact_moves_of_spiders_coach_are_real_ones():
    number, moves = winning("spider")
    for position, _, _ in Sight.of(deal("spider", number)).along(moves[:-1])[::3]:
        search, after = SpiderTable(position), (m for m in position.moves() if not m.verb)
        real = {search.key(SpiderTable(position.play(move)).first()) for move in after}
        assert {search.key(state) for state, _ in search.successors(search.first())} <= real


def test_spider_is_lost_only_when_nothing_was_left_out():
    tops = dict(zip("ABCDEFGHIJ", ["2S 9S", *["KS"] * 8, "4S 8S"], strict=True))
    stuck = made_up("spider", {**tops, "stock": "AS " * 10})
    assert not any(position.won for position in small.reachable(stuck, 500))
    assert solved(stuck, 10**6).verdict == "lost"
    assert solved(deal("spider", suits=4), 3000).verdict != "lost"


@pytest.mark.parametrize("game", ["intelligence", "lucie"])
def test_every_way_of_ending_a_hand_is_found(game):
    checked = 0
    for start, reachable in small_positions(rules_of(game), 120, shuffling=False):
        if start.redeals:
            hand, endings = fans.Hand(start, (), 0), set()
            while hand.frontier:
                endings |= {table[1] for _, table, _ in hand.explore()}
            assert endings == {tuple(map(len, p.foundations)) for p in reachable}
            checked += len(endings) > 2
    assert checked >= 10


def test_lucie_pruning_changes_no_verdict_in_real_last_hands(monkeypatch):
    def every_move(_, table):
        columns, heights, _, lift = table
        tops = {column[-1]: i for i, column in enumerate(columns) if column}
        ups = [(i, fans.HOME, -1) for card, i in tops.items() if card in fans._wanted(heights)]
        builds = [(i, tops[card + 1], -1) for card, i in tops.items() if card + 1 in tops]
        lifts = [(i, i, place) for i, c in enumerate(columns) for place in range(len(c) - 1)]
        return ups[:1] or builds + lifts * lift

    verdicts = Counter()
    for number in range(1, 70):
        position = deal("lucie", number)
        while position.redeals and not position.won:
            position = played(position, finished(lookahead.way_on(Sight.of(position))) or "shuffle")
        with monkeypatch.context() as patch:
            patch.setattr(fans.Hand, "moves", every_move)
            truth = solved(position, 2000).verdict
        if truth != "unknown":
            assert solved(position, 10**6).verdict == truth, number
            verdicts[truth] += 1
    assert min(verdicts["won"], verdicts["lost"]) >= 10, verdicts


class Unpruned(Deal):
    prunes = False


def unpruned(position):
    return Unpruned(position, position.rules.options["take-back"] == "yes")


@klondike_variants
def test_forgetting_twins_reaches_what_the_real_rules_reach(rules, monkeypatch):
    monkeypatch.setattr("solon.solver.klondike_states.safe_to_send_up", lambda *_: 0)
    klondike_states._returnable.cache_clear()
    for start, reachable in small_positions(rules, 8):
        states = unpruned(start)
        seen = frontier = {states.first}
        while frontier:
            moves = ((s, m) for s in frontier for m in klondike_bits.each(states.moves(s)))
            frontier = {states.after(*move) for move in moves} - seen
            seen = seen | frontier
        real = {unpruned(position).first for position in reachable}
        assert {(s[0], s[2], s[5]) for s in seen} == {(s[0], s[2], s[5]) for s in real}
    klondike_states._returnable.cache_clear()


@klondike_variants
@pytest.mark.long
def test_klondike_pruning_changes_no_verdict(rules, monkeypatch):
    chance, verdicts = random.Random(2), Counter()
    monkeypatch.setattr(klondike, "HEAD_START", 0)
    monkeypatch.setattr(klondike, "PAUSE", 5)
    for _ in range(150):
        position = small.klondike(chance, dict(rules.options), lowest=4, talon=2)
        with monkeypatch.context() as patch:
            patch.setattr(klondike, "STATE_LIMIT", 2000)
            truth = finished(klondike.KlondikeSearch(position).search(unpruned(position)))
        if truth != "unknown":
            assert solved(position, 10**6).verdict == truth, position
            verdicts[truth] += 1
    both_seen(verdicts)


def test_klondike_takes_two_talon_cards_to_send_one_card_up(monkeypatch):
    """To get the 9H up, the 8H must go up and the 9D take over its run. Neither helps alone."""
    monkeypatch.setattr(Deal, "is_blocked", lambda *_: False)  # Most of the pack is missing.
    piles = {"A": "TS 9H 8C", "B": "TC", "C": "6C TH", "stock": "8H 9D"}
    position = made_up("klondike", piles, "5C 7D 7H 2S", {"turn": 1}, down={"C": 1})
    search = klondike.KlondikeSearch(position)
    finished(search.search(Deal(position)))
    assert "TH" in played(position, search.line(search.best)).foundations[2]


def test_taking_back_wins_what_is_lost_without():
    chance, gained = random.Random(3), 0
    while gained < 3:
        position = small.klondike(chance, {}, lowest=4, talon=2)
        with_it = position._replace(rules=rules_of("klondike", take_back="yes"))
        if solved(position).verdict == "lost" and (found := solved(with_it)).verdict == "won":
            assert any(len(move.source) == 2 for move in found.moves)
            gained += 1


@pytest.mark.parametrize("rules", [r for r in VARIANTS if label(r) != "spider-4"], ids=label)
def test_a_win_replays_from_its_text(rules):
    """Through the public interface, which shares nothing with the search but the rules."""
    number, moves = winning(rules.game.name, **rules.options)
    position = solon.deal(rules.game.name, number, **rules.options)
    for move in texts(moves):
        assert move in position.legal_moves()
        position = position.play(move)
    assert (position.won, position.home) == (True, rules.goal)


@pytest.mark.parametrize("game", ["intelligence", "lucie"])
def test_a_tidy_win_sends_up_all_it_can_before_each_shuffle(game):
    shuffles = 0
    for number in range(1, 9):
        position = deal(game, number)
        for move in solved(position, 5000, tidy=True).moves:
            assert move.verb != "shuffle" or not position.rules.home_moves(position)
            position, shuffles = position.play(move), shuffles + (move.verb == "shuffle")
    assert shuffles >= 5


def test_a_line_that_the_rules_do_not_finish_is_no_win(monkeypatch):
    line = fans.FanSearch.line
    monkeypatch.setattr(fans.FanSearch, "line", lambda *given: line(*given)[:-1])
    assert solved(deal("lucie")).verdict == "unknown"


@pytest.mark.parametrize(
    ("module", "limit", "game", "number"),
    [
        (fans, "STATE_LIMIT", "intelligence", 2),
        (ordering, "STATE_LIMIT", "zodiac", 2),
        (klondike, "STATE_LIMIT", "klondike", 5098),
        (pyramid.PyramidSearch, "ROOM", "pyramid", 7),
        (chains, "STATE_LIMIT", "golf", 2),
    ],
)
def test_running_out_of_room_is_not_a_loss(module, limit, game, number, monkeypatch):
    monkeypatch.setattr(module, limit, 2)
    monkeypatch.setattr(module, "PAUSE", 1, raising=False)
    assert solved(deal(game, number), 10**9).verdict == "unknown"


def test_a_changed_copy_of_a_game_gets_neither_its_solver_nor_its_coach():
    game = gamefile.read("klondike", shipped("klondike").file.replace('"kings"', '"any card"'))
    piles = {"A": "KH JS QS", "B": "KS QH"}  # Only a space can take the Q♠ off its Jack.
    position = made_up("klondike", piles, "KC KD JH TS", down={"A": 2, "B": 1})
    looser = position._replace(rules=Rules.of(game))
    assert (solved(position).verdict, solved(looser).verdict) == ("lost", "won")
    assert finished(play_out([Sight.of(looser)], Coach()))[1].won


def test_the_plain_search_serves_a_game_that_has_none():
    position = made_up("lucie", {"A": "QC KC", "B": "KD"}, "JC QD KH KS", redeals=0)
    search = PlainSearch(position)
    assert finished(search.run()) == "won"
    assert "lift-QC" in texts(search.line(search.best))


@pytest.mark.parametrize(
    ("line", "short"),
    [("A-I I-A A-up", "A-up"), ("A-I B-J I-up", "A-up B-J"), ("A-I A-J I-up", "A-up A-J")],
)
def test_detours_are_taken_out(line, short):
    position = made_up("freecell", {"A": "2H AS", "B": "9D 5C"})
    assert texts(shortened(position, read(position, line))) == short.split()


@pytest.mark.parametrize("game", ["intelligence", "freecell", "spider", "yukon"])
def test_shortening_keeps_the_end(game):
    moves = [move for move, _ in wander(deal(game), 1, 80)]
    short = shortened(deal(game), moves)
    assert len(short) < len(moves)
    assert deal(game).played(short) == deal(game).played(moves)
