"""Every kind of thing that the coach says of a move, each with a check by the real rules.

A reason is taken apart into claims. One that has words left over is of a kind that nothing checks.
"""
# ruff: noqa: E501  (One claim to a line.)

import re
from collections import Counter
from itertools import takewhile

from positions import solved
from solon.coach.chance import estimate
from solon.coach.players.fans import shuffle_measures
from solon.engine.aspects import View
from solon.engine.cards import DECK, RANK, shown
from solon.engine.lookahead import way_on
from solon.engine.move import DRAW, Move
from solon.engine.piles import Role
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import suits

CARDS = {shown(card): card for card in DECK}
PARTS = {
    "CARD": r"the (\w+[♣♦♥♠])",
    "PLACE": r"(up|down|on the \w+[♣♦♥♠]|to (?:cell )?[A-R])",
    "PILE": r"(?:cell |reserve |the )?([A-R]\b|waste|reserve)",
    "TIMES": r"(once|twice|\d+ times)",
    "SOME": r"((?:the \w+[♣♦♥♠](?:, | and )?)*the \w+[♣♦♥♠])",
    "COUNT": r"(\d+)",
    "FIGURE": r"(\d+)%",
}
CHECKS = []
SEEN = Counter()
"""How often each kind has been checked."""


class Said:
    """What a reason was said of: a line of moves, and for a poor one also the better line."""

    def __init__(self, position, moves, better=()):
        self.before, self.rules, self.moves = position, position.rules, list(moves)
        self.steps, self.better = steps(position, moves), steps(position, better)
        self.move, self.cards, _, self.after = self.steps[0]
        self.source = next(iter(self.rules.picked(position, self.move)), [""])[0]
        self.cells, self.waste = self.rules.piles(Role.CELL), "".join(self.rules.piles(Role.WASTE))
        self.pile = position.piles.get(position.held, ())

    def legal_next(self):
        return [steps(self.after, [move])[0] for move in self.after.moves()]

    def left_as(self):
        """The Play pile, once the line's first Shifts are made."""
        shifts = takewhile(lambda move: move.verb == "shift", self.moves)
        return self.before.played(shifts).piles[self.before.held]


def steps(position, moves):
    """Each move with its cards, where they go, and the position after it."""
    found = []
    for move in moves:
        cards = [position.card_at(spot) for spot in position.rules.picked(position, move)]
        pile = position.piles.get(move.target)
        way = "down" if move.target == "down" and position.rules.game.name != "zodiac" else "up"
        place = (
            way if pile is None else f"on the {shown(pile[-1])}" if pile else f"to {move.target}"
        )
        position = position.play(move)
        found.append((move, cards, place, position))
    return found


def goes(line, card, place):
    return any(cards[:1] == [card] and to == place.replace("cell ", "") for _, cards, to, _ in line)


def onto(card):
    return f"on the {shown(card)}"


def number(word):
    return {"once": 1, "twice": 2}.get(word) or int(word.split()[0])


def listed(text):
    return [CARDS[name] for name in re.findall(r"\w+[♣♦♥♠]", text)]


def run_of(line, verb):
    return len(list(takewhile(lambda step: step[0].verb == verb, line)))


def chain(line):
    return [cards[0] for _, cards, _, _ in takewhile(lambda step: step[0] != DRAW, line)]


def face_down(position):
    return sum(View.of(position).face_down(p) for p in position.piles if p != "stock")


def turned(said, line):
    return face_down(said.before) - face_down(line[len(chain(line)) - 1][3])


def achieves(said, line, aim):
    start, end = said.before, line[-1][3]
    if found := re.fullmatch(r"turns? up (a|the last) card in (.)", aim):
        down = start.down[found[2]]
        return end.down[found[2]] == down - 1 and (down == 1) == (found[1] == "the last")
    if found := re.fullmatch(r"empt\w+ (.), for a refill", aim):
        return line[-1][0].source == found[1] and end.piles["stock"] != start.piles["stock"]
    if found := re.fullmatch(
        r"empt\w+ (.)(?: for the reserve|, which the reserve then fills)", aim
    ):
        return any(
            move.source == found[1]
            and len(cards) == len(before.piles[found[1]])
            and after.piles[found[1]] == reserve(before)[-1:] != ()
            for before, (move, cards, _, after) in zip(
                [start, *(step[3] for step in line)], line, strict=False
            )
        )
    if found := re.fullmatch(r"takes a card off the reserve, leaving (\d+)", aim):
        return len(reserve(end)) == len(reserve(start)) - 1 == int(found[1])
    if found := re.fullmatch(r"play the (\S+)( from the reserve)?", aim):
        roles = [Role.RESERVE] if found[2] else [Role.RESERVE, Role.WASTE]
        return any(
            cards == [CARDS[found[1]]] and said.rules.roles.get(move.source) in roles
            for move, cards, _, _ in line
        )
    if found := re.fullmatch(r"empty (.)", aim):
        return start.piles[found[1]] and any(not after.piles[found[1]] for _, _, _, after in line)
    if found := re.fullmatch(r"send the (\S+) (up|down)", aim):
        return goes(line, CARDS[found[1]], found[2])
    if found := re.fullmatch(r"get the (\S+) into a run", aim):
        card = CARDS[found[1]]
        return any(
            cards == [card] and card in said.rules.at_home(after) for _, cards, _, after in line
        )
    if aim == "tidy up before the deal":
        return line[-1][0] == DRAW
    return "run from King to Ace" in aim and end.home >= start.home + 13


def reserve(position):
    return position.piles[position.rules.piles(Role.RESERVE)[0]]


def spaces(line):
    return sum(not line[-1][3].piles[name] for name in line[-1][3].rules.piles(Role.COLUMN))


def passes(said, card):
    """Where the waste's top card could have gone, if it is this one and the move draws over it."""
    assert said.move == DRAW and said.before.top(said.waste) == card != ()
    return [steps(said.before, [m])[0][2] for m in said.before.moves() if m.source == said.waste]


def stacks_for(position, card):
    """How many cards go before this one, on each Stack that lacks it."""
    suit = "CDHS".index(card[1])
    ace, king = position.foundations[suit], position.foundations[suit + 4]
    waits = {"Ace": RANK[card] - 1 - len(ace), "King": 13 - RANK[card] - len(king)}
    return {name: waits[name] for name, pile in (("Ace", ace), ("King", king)) if card not in pile}


def wait(said, card):
    return min(stacks_for(said.before, card).values())


def must_precede(said, first, second):
    one, other = stacks_for(said.before, first), stacks_for(said.before, second)
    (stack,) = one
    return first[1] == second[1] and list(other) == [stack] and one[stack] < other[stack]


def depth(pile, card):
    return pile[::-1].index(card)


def can_be_drawn(position, card):
    for _ in range(220):
        if position.piles[position.rules.piles(Role.WASTE)[0]][-1:] == (card,):
            return True
        position = position.play(DRAW) if DRAW in position.moves() else position
    return False


def ups(line):
    return sum(move.target == "up" for move, _, _, _ in line)


def refills(said, line):
    hand = takewhile(lambda step: step[0].verb != "shuffle", line)
    return len({len(p.piles.get("stock", ())) for p in (said.before, *(s[3] for s in hand))}) - 1


def left_by(said, line):
    return said.rules.goal - [said.before, *(step[3] for step in line)][-2].home


def left(said):
    return said.rules.goal - said.before.home


def shuffling(position):
    """The chance, in hundredths, if the hand ends here."""
    measures = shuffle_measures(tuple(map(len, position.foundations)), position.redeals)
    return estimate(position.rules, measures).figure[:-1]


def can_send_up(position):
    return bool(finished(way_on(Sight(position, {}), 5000)))


def in_row(said, row):
    return ["".join(said.after.piles[place]) for place in said.rules.rows[int(row) - 1]]


def claim(pattern, check):
    for name, part in PARTS.items():
        pattern = pattern.replace(name, part)
    CHECKS.append((re.compile(pattern), check))


def verify(words, said):
    rest = words[0].lower() + words[1:] if not re.match(r"[A-R]\b", words) else words
    for pattern, check in CHECKS:
        while found := pattern.search(rest):
            given = [CARDS.get(group, group) for group in found.groups()]
            assert check(said, *given), (words, pattern.pattern, said.before, said.moves)
            SEEN[pattern.pattern] += 1
            rest = f"{rest[: found.start()]}|{rest[found.end() :]}"
    assert not re.sub(r"\band\b|[|,;: ]", "", rest), (words, rest)


AIM = (
    r"(turns? up (?:a|the last) card in .|empt\w+ ., for a refill|send the \S+ (?:up|down)"
    r"|empty . for the reserve|empties ., which the reserve then fills|empty [A-R]\b"
    r"|takes a card off the reserve, leaving \d+|play the \w+[♣♦♥♠](?: from the reserve)?"
    r"|completes? a run from King to Ace|tidy up before the deal|get the \S+ into a run)"
)
FREES = "(?:frees|digs towards) CARD"
BRINGS = "(?:uncovers|digs towards|brings) CARD(?: to .)?, to take CARD"

# fmt: off
# Black Hole.
claim("frees CARD, which can follow at once", lambda s, card: s.after.top(s.source) == card and Move(card) in s.after.moves())
claim("frees CARD, which is needed COUNT moves on", lambda s, card, n: s.after.top(s.source) == card and s.steps[int(n)][1] == [card])
claim("lets CARD follow", lambda s, card: Move(card) in s.after.moves())
claim("spends CARD, leaving COUNT of its rank", lambda s, card, n: s.cards == [card] and int(n) == 4 - [c[0] for c in s.after.piles["waste"]].count(card[0]))

# Aces Up.
claim("CARD beats CARD, and that", lambda s, high, low: goes(s.steps[:1], low, "up") and high[1] == low[1] and (RANK[high] - 2) % 13 > (RANK[low] - 2) % 13 and any(s.before.piles[x][-1:] == (high,) for x in "ABCD"))
claim("leaves CARD where it blocks nothing", lambda s, card: s.after.piles[s.move.target] == (card,))
claim("lets COUNT cards? go out", lambda s, n: ups(s.steps) == int(n))
claim("no card can go out, so deal a new row", lambda s: s.move == DRAW and all(m.target != "up" for m in s.before.moves()))
claim("passes CARD, which could go out first", lambda s, card: s.move.target != "up" and goes([steps(s.before, [m])[0] for m in s.before.moves()], card, "up"))
claim("deals into an empty column", lambda s: s.move == DRAW and not all(map(s.before.piles.get, "ABCD")))

# Montana.
claim("no way is found to lengthen a run, and this", lambda s: all(line[0][0].verb for line in (s.steps, s.better) if line))
claim("deals COUNT cards again", lambda s, n: s.move.verb == "shuffle" and int(n) == left(s))
claim("opens a gap for CARD later", lambda s, card: any(after.piles[s.source] == (card,) for *_, after in s.steps[1:]))
claim("opens a gap for CARD", lambda s, card: any(after.piles[s.source] == (card,) for *_, after in s.legal_next()))
claim("starts a run in row COUNT", lambda s, row: in_row(s, row)[0] == s.cards[0] and RANK[s.cards[0]] == 2)
claim("starts row COUNT with CARD", lambda s, row, card: in_row(s, row)[0] == card == s.cards[0])
claim("brings the run in row COUNT to COUNT cards", lambda s, row, n: s.cards[0] in (run := in_row(s, row)[: int(n)]) and run == [rank + run[0][1] for rank in "23456789TJQK"[: int(n)]])
claim("puts CARD after CARD", lambda s, card, other: s.cards == [card] and any(f"{other} {card}" in " ".join(in_row(s, row)) for row in "1234"))
claim("leaves a dead gap after CARD", lambda s, king: RANK[king] == 13 and int(s.source) % 13 != 1 and s.after.piles[str(int(s.source) - 1)] == (king,))
claim("the runs end COUNT cards? shorter", lambda s, n: s.better[-1][3].home - s.steps[-1][3].home == int(n))

# Crescent.
claim("brings up the bottom cards, with COUNT shifts? to spare", lambda s, n: s.move.verb == "shift" and s.after.redeals == int(n))
claim(", in place of its twin in PILE", lambda s, pile: any(m == s.move._replace(source=pile) and cards == s.cards for m, cards, _, _ in s.better))

# What a plan does.
claim(f"(?:the aim is to|aim:) {AIM}", lambda s, aim: achieves(s, s.steps, aim))
claim("the last stock card must be CARD, which clears the rest", lambda s, card: s.before.piles["stock"] == (card,) and solved(s.steps[len(chain(s.steps)) - 1][3].play(DRAW)).verdict == "won")
claim(f"passes a way to {AIM}", lambda s, aim: achieves(s, s.better, aim))
claim(f"no way is found to {AIM}", lambda s, aim: achieves(s, s.better, aim) and not achieves(s, s.steps, aim))
claim(f"{FREES}, which can then go PLACE", lambda s, card, to: goes(s.legal_next(), card, to))
claim(f"{FREES}, to go PLACE later", lambda s, card, to: goes(s.steps[1:], card, to))
claim(f"{BRINGS} later", lambda s, base, card: goes(s.steps[1:], card, onto(base)))
claim(BRINGS, lambda s, base, card: goes(s.legal_next(), card, onto(base)))
claim("empties PILE, to take CARD later", lambda s, pile, card: goes(s.steps[1:], card, f"to {pile}"))
claim("empties PILE, to take CARD", lambda s, pile, card: goes(s.legal_next(), card, f"to {pile}"))
claim("so that CARD can follow later", lambda s, card: goes(s.steps[1:], card, s.steps[0][2]))
claim("so that CARD can follow", lambda s, card: goes(s.legal_next(), card, s.steps[0][2]))
claim("so that CARD comes to the top later", lambda s, card: not can_be_drawn(s.before, card) and any(c == [card] for _, c, _, _ in s.steps))
claim("draw TIMES to (?:play SOME|send CARD up)", lambda s, n, some, card: run_of(s.steps, "draw") == number(n) and s.steps[number(n)][1] == (listed(some) if some else [card]))
claim("wins the game", lambda s: s.after.won)
claim(f"^(?:\\|, and )?{AIM}", lambda s, aim: achieves(s, s.steps[:1], aim))
claim(f"(?<=up, and ){AIM}", lambda s, aim: achieves(s, s.steps[:1], aim))
claim("leaving COUNT face down", lambda s, n: s.after.down[s.source] == int(n))

# What a poor move gives up.
claim("\\bcovers CARD, which was to go PLACE", lambda s, card, to: s.steps[0][2] == onto(card) and goes(s.better, card, to))
claim("\\bcovers CARD, which was to take CARD", lambda s, base, card: s.steps[0][2] == onto(base) and goes(s.better, card, onto(base)))
claim("\\bcovers CARD(?: with CARD)?", lambda s, base, card: s.steps[0][2] == onto(base) and card in (None, s.cards[0]))
claim("sends (up|down) CARD(?:, which was to take CARD)?", lambda s, way, base, card: goes(s.steps[:1], base, way) and (not card or goes(s.better, card, onto(base))))
claim("takes CARD out of play", lambda s, card: s.cards == [card] and s.after.home > s.before.home)
claim("buries CARD deeper in PILE", lambda s, card, pile: s.move.target == pile and card in s.before.piles[pile])
claim("fills the last cell", lambda s: s.move.target in s.cells and all(map(s.after.piles.get, s.cells)))
claim("fills a cell(?:, leaving COUNT)?", lambda s, n: s.move.target in s.cells and n in (None, str(sum(not s.after.piles[c] for c in s.cells))))
claim(", where CARD needed a space", lambda s, card: any(c[:1] == [card] and to.startswith("to ") for _, c, to, _ in s.better))
claim("fills PILE(?: with CARD)?", lambda s, pile, card: s.steps[0][2] == f"to {pile}" and card in (None, s.cards[0]))
claim("leaves no empty column", lambda s: spaces(s.better) > spaces(s.steps) == 0)
claim("leaves only COUNT of COUNT empty columns", lambda s, own, best: (spaces(s.steps), spaces(s.better)) == (int(own), int(best)))
claim("buries CARD, which could later go PLACE", lambda s, card, to: passes(s, s.before.top(s.waste)) is not None and card in s.before.piles[s.waste] and goes(s.better, card, to))
claim("buries CARD, which could go PLACE", lambda s, card, to: to.replace("cell ", "") in passes(s, card))
claim("then no move is left", lambda s: not s.after.moves())
claim("then no win is (?:left|found)", lambda s: not s.steps[-1][3].won)
claim(r"tends to leave COUNT more cards? (?:in play|face down|on the table|in the pyramid)", lambda s, n: int(n) > 0)
claim("passes CARD, which could go PLACE", lambda s, card, to: not s.cards and goes(s.better, card, to))
claim("puts CARD out of reach of the draws", lambda s, card: can_be_drawn(s.before, card) and not can_be_drawn(s.after, card))
claim("turns a card in PILE instead of PILE(?:, which hides COUNT)?", lambda s, own, other, n: s.after.down[own] < s.before.down[own] and s.better[-1][3].down[other] < s.before.down[other] and n in (None, str(s.before.down[other])))
claim("deals before CARD has joined CARD", lambda s, card, base: s.move == DRAW and goes(s.better, card, onto(base)))
claim("breaks the run at CARD", lambda s, card: s.after.top(s.source) == card and (RANK[card] - 1, card[1]) == (RANK[s.cards[0]], s.cards[0][1]))
claim("blocks CARD with CARD(?:, out of suit)?", lambda s, base, card: goes(s.steps[:1], card, onto(base)) and base[1] != card[1])
claim("comes too soon|turns the stock too soon", lambda s: not s.cards)

# The fan games.
claim("every card could have gone up: FIGURE with COUNT left, certain with none", lambda s, now, n: s.better[-1][3].won and int(n) == left(s) and now == shuffling(s.before))
claim("COUNT more cards? could have gone up: FIGURE(?: to win)? with COUNT(?: left)?, FIGURE with COUNT(?:, FIGURE with COUNT)?", lambda s, n, now, own, best, after, last, fewest: ups(s.better) == int(n) == int(own) - int(after) > 0 and int(fewest or 0) < int(after) and int(own) == left(s) and int(now) <= int(shuffling(s.before)))
claim("gives up a refill of PILE: FIGURE to win with COUNT left, FIGURE if you play on", lambda s, pile, now, own, best: refills(s, s.better) and any(m.source == pile for m, _, _, _ in s.better) and int(own) == left(s))
claim("leaves no refill in sight", lambda s: refills(s, s.better) > refills(s, s.steps) == 0)
claim("leaves COUNT refills? in sight, of COUNT", lambda s, own, best: (refills(s, s.steps), refills(s, s.better)) == (int(own), int(best)))
claim("leaves COUNT cards? fewer to go up", lambda s, n: ups(s.better) - ups(s.steps) >= int(n))
claim("leaves the columns harder to clear", lambda s: refills(s, s.steps))
claim("whose COUNT (\\w+) tend to block each other", lambda s, n, suit: sum(card[1] == suit[0].upper() for pile in s.before.played(s.moves[:-1]).piles.values() for card in pile) == int(n))
claim("with no column of one card, which is easy to clear", lambda s: left_by(s, s.steps) % 3 != 1)
claim("with fewer columns to build on than one of COUNT", lambda s, n: left_by(s, s.better) == int(n) and (int(n) + 2) // 3 > (left_by(s, s.steps) + 2) // 3)
claim("leads to a hand of COUNT cards?", lambda s, own: left_by(s, s.steps) == int(own))
claim("leaves its twin in ([A-R])\\b(?:, on CARD)?", lambda s, pile, under: s.cards[0] in s.after.piles[pile] and under in (None, *s.after.piles[pile]))
claim("spends the lift on CARD(?: too soon|, not CARD)?", lambda s, card, other: str(s.move) == f"lift-{card}" and (not other or any(str(m) == f"lift-{other}" for m, _, _, _ in s.better)))
claim("(?:no more was found to go up|the hand is over):", lambda s: not s.rules.home_moves(s.before))
claim("the fewest that it can reach", lambda s: not can_send_up(s.before))
claim(", and FIGURE with the fewest, COUNT", lambda s, odds, n: int(n) < left(s) and can_send_up(s.before))
claim("(?:stop digging: |ends this hand: )?FIGURE with COUNT cards? left", lambda s, now, n: int(n) == left(s) and now == shuffling(s.before))

# Zodiac.
claim("shift TIMES:", lambda s, n: run_of(s.steps, "shift") == number(n))
claim("draw now:", lambda s: s.move == DRAW)
claim("CARD must come out before CARD", lambda s, a, b: must_precede(s, a, b) and depth(s.left_as(), a) < depth(s.left_as(), b))
claim("no card here is wanted sooner than CARD, left on top", lambda s, card: s.left_as()[-1] == card and wait(s, card) == min(wait(s, c) for c in s.pile))
claim("CARD then less often stays buried", lambda s, card: depth(s.left_as(), card) < depth(s.pile, card))
claim("CARD on top is wanted sooner than CARD", lambda s, a, b: s.left_as()[-1] == a and wait(s, a) < wait(s, b))
claim("CARD, wanted (soonest|last), is left under (?:only )?COUNT cards?", lambda s, card, when, n: depth(s.left_as(), card) == int(n) and wait(s, card) == (min if when == "soonest" else max)(wait(s, c) for c in s.pile))
claim("leaves CARD on top, with COUNT cards? to go before it", lambda s, card, n: s.left_as()[-1] == card and wait(s, card) == int(n))
claim("no card fits a Stack, so open another pile", lambda s: not s.rules.home_moves(s.before))
claim("opens another pile, and keeps back the cards that fit", lambda s: s.rules.home_moves(s.before))
claim(r"plays this (\S+) rather than its twin", lambda s, card: len({m.source for m in s.rules.home_moves(s.before) if steps(s.before, [m])[0][1] == [card]}) == 2)
claim(" on the (Ace|King) Stack", lambda s, stack: s.move.target == {"Ace": "up", "King": "down"}[stack])
claim("to uncover CARD", lambda s, card: s.after.top(s.source) == card)
claim(r"which completes its \w+ Stack", lambda s: sum(len(p) == 13 for p in s.after.foundations) > sum(len(p) == 13 for p in s.before.foundations))
claim("so that its Stack wants CARD", lambda s, card: card in suits.wanted(s.after))
claim("leaves CARD (on|over) CARD, and both are bound for the (\\w+) Stack", lambda s, a, how, b, stack: must_precede(s, b, a) and stack in stacks_for(s.before, a) and (how == "on") == (depth(s.pile, b) == depth(s.pile, a) + 1) and depth(s.pile, a) < depth(s.pile, b))
claim("CARD is wanted first, but on top tends to bury CARD", lambda s, top, card: wait(s, top) == min(wait(s, c) for c in s.pile) and top != card in s.pile)
claim("leaves CARD under COUNT cards?, where it more often stays buried when wanted", lambda s, card, n: depth(s.pile, card) == int(n) > 0)
claim("leaves CARD under COUNT cards?, with (?:only )?COUNT cards? to go before it", lambda s, card, n, before: (depth(s.pile, card), wait(s, card)) == (int(n), int(before)))
claim("puts CARD back unplayed", lambda s, card: card in s.pile and card in suits.wanted(s.before))
claim("leaves CARD unplayed", lambda s, card: goes(s.better, card, "up"))
claim(r"leaves its twin in (?:the Play pile|pile (\w+)), with COUNT other cards?", lambda s, rank, n: s.cards[0] in (pile := s.before.piles[(rank or s.before.held).replace("10", "T")]) and len(pile) == int(n) + 1)
claim(r"leaves the (\w+) Stack waiting for the other (\S+)", lambda s, stack, card: list(stacks_for(s.after, card)) == [stack])
claim("commits CARD before the choice need be made", lambda s, card: s.cards == [card])

# Pyramid, TriPeaks and Golf.
claim("passes a chain of COUNT(?:, from CARD)?", lambda s, n, card: s.move == DRAW and len(chain(s.better)) == int(n) and card in (None, chain(s.better)[0]))
claim("passes CARD(?:, which fits|, which needs no partner)", lambda s, card: s.move == DRAW and card in [str(m) for m in s.before.moves()])
claim("passes CARD(?:, which leads to turning up COUNT cards?)?", lambda s, card, n: goes(s.better, card, "up") and n in (None, str(turned(s, s.better))))
claim("makes a chain of COUNT(?:, where CARD starts one of COUNT)?", lambda s, own, card, best: len(chain(s.steps)) == int(own) and (not card or (chain(s.better)[0], len(chain(s.better))) == (card, int(best))))
claim("leaves CARD on (?:the table|CARD)", lambda s, card, _: card in chain(s.better) and card not in chain(s.steps))
claim("spends CARD, which SOME could follow later", lambda s, card, some: card in chain(s.steps) and all(s.rules.follows(c, card) for c in listed(some)))
claim("ends its chain on CARD", lambda s, card: chain(s.steps)[-1] == card)
claim("lets COUNT cards? follow, as far as CARD", lambda s, n, card: (len(chain(s.steps)) - 1, chain(s.steps)[-1]) == (int(n), card))
claim("(?:which )?turns up COUNT cards?", lambda s, n: turned(s, s.steps) == int(n))
claim("leads to the end in COUNT moves?", lambda s, n: s.steps[int(n) - 1][3].won)
claim("keeps SOME(?: for a later chain|, which may be needed for other pairs)", lambda s, some: s.move == DRAW and set(listed(some)) <= {c for m in s.before.moves() for c in m[:2]})
claim("no free card goes on CARD, so turn the stock", lambda s, card: s.before.moves() == [DRAW] and s.before.top("waste") == card)
claim("no two cards in reach make 13, so turn the stock", lambda s: not any(m.target for m in s.before.moves()))
claim("removes CARD: a King needs no partner", lambda s, card: s.cards == [card] and RANK[card] == 13)
claim("takes CARD off (?:a face-down card|CARD)", lambda s, card, under: card in s.cards and under not in s.rules.in_reach(s.after))
claim("clears CARD, the last card of its pile", lambda s, card: not s.after.piles[s.rules.in_reach(s.before)[card]])
claim("takes SOME out of the way", lambda s, some: listed(some) == s.cards)
claim("passes the pair of SOME", lambda s, some: listed(some) in [[*m[:2]] for m in s.before.moves()])
claim("takes the last partner that CARD could have", lambda s, card: any(RANK[c] + RANK[card] == 13 for c in s.cards))
claim("spends CARD, which CARD needed", lambda s, spent, card: spent in s.cards and any({spent, card} == set(c) for _, c, _, _ in s.better))
claim("spends SOME(?: with no card of the pyramid|, which other cards may need)?", lambda s, some: set(listed(some)) <= {*s.cards, *chain(s.steps)})

# The stock and the waste.
claim("moves CARD (?:onto CARD|to PILE) before a draw covers it", lambda s, card, base, pile: s.source == s.waste and s.before.redeals is not None and goes(s.steps[:1], card, onto(base) if base else f"to {pile}"))
claim("CARD has no place, so turn the stock", lambda s, card: passes(s, card) == [])
claim("leaves CARD in the waste, though it could go up", lambda s, card: "up" in passes(s, card))
claim("keeps CARD uncovered, rather than build CARD on it", lambda s, base, card: onto(base) in passes(s, card))
claim("keeps PILE empty, rather than spend it on CARD", lambda s, pile, card: f"to {pile}" in passes(s, card))
claim("the waste is empty, so a draw covers nothing", lambda s: s.move == DRAW and not s.before.piles[s.waste])
claim("no move is found that improves the table, so deal a new row", lambda s: all(line[0][0] == DRAW for line in (s.steps, s.better) if line))
claim("deals a new row onto the table as it is", lambda s: s.move == DRAW and not s.waste)

# What one move does.
claim("sends CARD (up|down)", lambda s, card, way: goes(s.steps[:1], card, way))
claim("builds CARD on CARD( in suit)?", lambda s, card, base, suit: goes(s.steps[:1], card, onto(base)) and (not suit or card[1] == base[1]))
claim("puts CARD in PILE", lambda s, card, pile: goes(s.steps[:1], card, f"to {pile}"))
claim("brings CARD to the top of PILE", lambda s, card, pile: s.after.top(pile) == card)
claim("brings CARD (?:back, to build on|to .)", lambda s, card: card in s.cards)
claim("plays CARD", lambda s, card: s.cards == [card])
claim("empties PILE", lambda s, pile: not s.after.piles[pile.replace("waste", s.waste).replace("reserve", s.source)])
claim("frees SOME", lambda s, some: all(c in s.rules.in_reach(s.after) or c in [s.after.piles[s.source][i] for i in s.rules.movable(s.after, s.source)] for c in listed(some)))
claim("(?:digs towards|uncovers) CARD", lambda s, card: card in s.after.piles[s.source])
claim("nothing else can be played, so bring in new cards", lambda s: s.before.moves() == [DRAW])
claim("brings in new cards, and leaves the table as it is|shows more of the stock, so that you know what you can use", lambda s: s.move == DRAW)
claim("(no move turns up a card, so deal a new row)|deals a new row, though a card could be turned up first", lambda s, none: bool(none) == all(s.before.play(m).down == s.before.down for m in s.before.moves() if m != DRAW))
claim("since no column may be empty for the next deal", lambda s: s.moves[-1] == DRAW)
# fmt: on
