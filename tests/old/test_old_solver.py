"""Verdicts are honest: every search agrees with the unpruned one on small positions."""

import random
from collections import Counter

import pytest

import solon.old as solon
from old_positions import VARIANTS, every_variant, finished, made_up, played, solved, winning
from solon.old import solver
from solon.old.cards import DECK, RANK, RANKS, SUITS
from solon.old.games import lookahead
from solon.old.games.fans import COLUMNS
from solon.old.solver import fans, klondike, zodiac

klondike_variants = pytest.mark.parametrize("options", [o for g, o in VARIANTS if g == "klondike"])


def tops(heights, kings=False):
    ranks = RANKS[::-1] if kings else RANKS
    return " ".join(ranks[h - 1] + SUITS[i % 4] if h else "-" for i, h in enumerate(heights))


def scattered(chance, game, up, names, **state):
    """The cards that are not `up`, thrown at random on a few piles."""
    bare = made_up(game, {}, up, **state)
    home = Counter(card for pile in bare.foundations for card in pile)
    cards = list((Counter(DECK * bare.DECKS) - home).elements())
    chance.shuffle(cards)
    piles = {name: [cards.pop()] for name in dict.fromkeys(names) if cards}
    for card in cards:
        piles[chance.choice(names)].append(card)
    return bare._with({name: tuple(pile) for name, pile in piles.items()})


def small_lucie(chance, _):
    shuffles = chance.choice([0, 0, 1, 2])
    up = tops([chance.randint(6, 10) for _ in range(4)])
    names = COLUMNS[: chance.randint(4, 7)]
    used = not shuffles and chance.random() < 0.3
    return scattered(chance, "lucie", up, names, shuffles_left=shuffles, lift_used=used)


def small_intelligence(chance, _):
    heights = [chance.randint(10, 13) for _ in range(8)]
    heights = [*map(max, heights[:4], heights[4:]), *map(min, heights[:4], heights[4:])]
    shuffles = chance.choice([0, 0, 0, 1])
    names = [*COLUMNS[: chance.randint(3, 5)], "stock"]
    return scattered(chance, "intelligence", tops(heights), names, shuffles_left=shuffles)


def small_zodiac(chance, _):
    # Two suits are left, and stop short of the middle or just past it.
    aces, kings = ([chance.randint(5, 7) if suit < 1 else 13 for suit in range(4)] for _ in "AK")
    if chance.random() < 0.5:
        aces[1], kings[1] = 12, 12
    up = f"{tops(aces)} {tops(kings, kings=True)}"
    return scattered(chance, "zodiac", up, [*chance.sample(RANKS, 3), "draw"])


def small_klondike(chance, options, lowest=2, talon=1):
    up = tops([chance.randint(lowest, lowest + 2) for _ in range(4)])
    names = [*"ABCDEFG", *"ABC" * 3, *["stock"] * talon, "H"]
    position = scattered(chance, "klondike", up, names, options=options)
    # Low cards go underneath in most columns, or nearly every position would be won.
    piles = {c: tuple(sorted(position.piles[c], key=RANK.get)) for c in chance.sample("ABCDEFG", 6)}
    return position._with(piles, hidden=tuple(len(position.piles[c]) - 1 for c in "ABCDEFG"))


SMALL = {
    "lucie": small_lucie,
    "intelligence": small_intelligence,
    "zodiac": small_zodiac,
    "klondike": small_klondike,
}


def small_positions(game, options, count, shuffling=True):
    """Each with every position that the real rules can reach from it."""
    chance = random.Random(1)
    while count:
        start = SMALL[game](chance, options)
        for _ in range(chance.randint(0, 4)):  # So that runs, wastes and Play piles turn up too.
            if moves := [move for move in start.legal_moves() if move != "shuffle"]:
                start = start.play(chance.choice(moves))
        seen, stack = {start}, [start]
        while stack and len(seen) < 400:
            position = stack.pop()
            moves = [move for move in position.legal_moves() if shuffling or move != "shuffle"]
            new = set(map(position.play, moves)) - seen
            seen |= new
            stack += new
        if not stack:
            count -= 1
            yield start, seen


@pytest.mark.parametrize("game", ["intelligence", "lucie", "zodiac"])
def test_pruned_and_unpruned_search_agree(game):
    verdicts = Counter()
    for start, reachable in small_positions(game, {}, 300):
        verdict = solved(start, 10**6).verdict
        assert verdict == ("won" if any(p.won for p in reachable) else "lost"), start.state()
        verdicts[verdict] += 1
    assert min(verdicts["won"], verdicts["lost"]) >= 10, verdicts


@pytest.mark.parametrize("game", ["intelligence", "lucie"])
def test_every_way_of_ending_a_hand_is_found(game):
    checked = 0
    for start, reachable in small_positions(game, {}, 200, shuffling=False):
        if start.shuffles_left:
            hand, endings = fans.Hand(start, (), 0), set()
            while hand.frontier:
                endings |= {table[1] for table, _ in hand.explore()}
            assert endings == {tuple(map(len, p.foundations)) for p in reachable}
            checked += len(endings) > 2
    assert checked >= 10


def test_lucie_pruning_changes_no_verdict_in_real_last_hands(monkeypatch):
    def every_move(_, table):
        columns, heights, _, lift = table
        tops = {column[-1]: i for i, column in enumerate(columns) if column}
        ups = [(i, fans.UP, -1) for card, i in tops.items() if card in fans._wanted(heights)]
        builds = [(i, tops[card + 1], -1) for card, i in tops.items() if card + 1 in tops]
        lifts = [(i, i, place) for i, c in enumerate(columns) for place in range(len(c) - 1)]
        return ups[:1] or builds + lifts * lift

    verdicts = Counter()
    for number in range(1, 120):
        position = solon.deal("lucie", number)
        while position.shuffles_left and not position.won:
            position = played(position, finished(lookahead.way_on(position)) or ["shuffle"])
        with monkeypatch.context() as patch:
            patch.setattr(fans.Hand, "moves", every_move)
            truth = solved(position, 2000).verdict
        if truth != "unknown":
            assert solved(position, 10**6).verdict == truth, number
            verdicts[truth] += 1
    assert min(verdicts["won"], verdicts["lost"]) >= 10, verdicts


def test_the_zodiac_deadlock_check_changes_no_verdict_in_real_games(monkeypatch):
    verdicts = Counter()
    for number in range(1, 12):
        position, moves = (
            solon.deal("zodiac", number),
            solved(solon.deal("zodiac", number), 2000).moves,
        )
        for at in range(len(moves) // 2, len(moves), 6):
            # One move off a winning line is where a win is most often only just there, or gone.
            for move in (here := played(position, moves[:at])).legal_moves():
                with monkeypatch.context() as patch:
                    patch.setattr(zodiac, "_is_deadlocked", lambda *_: False)
                    truth = solved(here.play(move), 400).verdict
                if truth != "unknown":
                    assert solved(here.play(move), 10**6).verdict == truth
                    verdicts[truth] += 1
    assert min(verdicts["won"], verdicts["lost"]) >= 10, verdicts


class Unpruned(klondike.KlondikeSearch):
    def _prepare(self):
        first = super()._prepare()
        self._open_talon = False
        return first


def without_pruning(monkeypatch, position):
    monkeypatch.setattr(klondike, "_safe", lambda wanted: 0)
    return Unpruned(position)


@klondike_variants
def test_forgetting_twins_reaches_what_the_real_rules_reach(options, monkeypatch):
    for start, reachable in small_positions("klondike", options, 15):
        search = without_pruning(monkeypatch, start)
        seen = frontier = {search._prepare()}
        while frontier:
            frontier = {after for s in frontier for *_, after in search._successors(s)} - seen
            seen = seen | frontier
        real = {Unpruned(position)._prepare() for position in reachable}
        assert {(s[0], s[2], s[5]) for s in seen} == {(s[0], s[2], s[5]) for s in real}


@klondike_variants
def test_klondike_pruning_changes_no_verdict(options, monkeypatch):
    chance, verdicts = random.Random(2), Counter()
    for _ in range(250):
        position = small_klondike(chance, options, lowest=4, talon=2)
        with monkeypatch.context() as patch:
            patch.setattr(klondike, "STATE_LIMIT", 3000)
            truth = finished(without_pruning(patch, position).run())
        if truth != "unknown":
            assert solved(position, 10**6).verdict == truth, position.state()
            verdicts[truth] += 1
    assert min(verdicts["won"], verdicts["lost"]) >= 20, verdicts


def test_klondike_takes_two_talon_cards_to_send_one_card_up():
    """To get the 9H up, the 8H must go up and the 9D take over its run. Neither helps alone."""
    piles = {"A": "TS 9H 8C", "B": "TC", "C": "6C TH", "stock": "8H 9D"}
    position = made_up("klondike", piles, "5C 7D 7H 2S", {"turn": 1}, hidden=(0, 0, 1, 0, 0, 0, 0))
    search = klondike.KlondikeSearch(position)
    finished(search.run())
    assert "TH" in played(position, search.line()).foundations[2]


@every_variant
def test_a_win_replays(game, options):
    number, moves = winning(game, **options)
    assert played(solon.deal(game, number, **options), moves).won


@pytest.mark.parametrize("game", ["intelligence", "lucie"])
def test_a_tidy_win_sends_up_all_it_can_before_each_shuffle(game):
    shuffles = 0
    for number in range(1, 9):
        position = solon.deal(game, number)
        for move in solved(position, 5000, tidy=True).moves:
            assert move != "shuffle" or not position.home_moves()
            position, shuffles = position.play(move), shuffles + (move == "shuffle")
    assert shuffles >= 5


def test_a_line_that_the_rules_do_not_finish_is_no_win(monkeypatch):
    line = fans.FanSearch.line
    monkeypatch.setattr(fans.FanSearch, "line", lambda search: line(search)[:-1])
    assert solved(solon.deal("lucie", 1)).verdict == "unknown"


@pytest.mark.parametrize(
    ("module", "game"), [(fans, "intelligence"), (zodiac, "zodiac"), (klondike, "klondike")]
)
def test_running_out_of_room_is_not_a_loss(module, game, monkeypatch):
    monkeypatch.setattr(module, "STATE_LIMIT", 20)
    assert solved(solon.deal(game, 2), 10**9).verdict == "unknown"


def test_a_game_with_no_search_of_its_own_gets_the_plain_one(monkeypatch):
    monkeypatch.delitem(solver._SEARCHES, "lucie")
    position = made_up("lucie", {"A": "QC KC", "B": "KD"}, "JC QD KH KS", shuffles_left=0)
    assert "lift-QC" in solved(position).moves
