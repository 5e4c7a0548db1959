"""Makes yes-or-no choices that put events in order, so that no event has to come before itself.

This is a clause-learning SAT search that also knows which events follow which. From each dead end
it learns a clause, which rules that dead end out wherever else it would come up.
"""

from collections import deque

from solon.solver.search import LOST, PAUSE, UNKNOWN, WON, Run

Claim = int
"""One answer to a choice. For speed, the search writes its denial as `claim ^ 1`, and its choice
as `claim >> 1`."""
TRUE, FALSE = 0, 1

Clause = list[Claim]
"""At least one of these holds. It is looked at only when one of its first two fails."""
Reason = Clause | tuple[int, int]
"""Why a claim holds: a clause, or two events of which the first is known to come earlier."""
Links = tuple[tuple[int, Claim], ...]
"""The events that are linked straight to one, each with the claim that links it."""

CLAIMS_PER_PAUSE = 800
"""These take about as long as the positions between two pauses of another search."""
RESTART, GROWTH = 50, 1.15
"""Dead ends between fresh starts, and how much more each one counts than the one before."""
STATE_LIMIT = 100_000
"""Dead ends, since the clause of each is kept."""


def denied(claim: Claim) -> Claim:
    return claim ^ 1


class Ordering:
    def __init__(self) -> None:
        self.holds: list[bool] = []
        """For each claim. Until a choice is made, neither of its claims holds."""
        self._watching: list[list[Clause]] = []
        self._links: list[list[tuple[int, int]]] = []
        # For each choice.
        self._guess: list[Claim] = []
        self._weight: list[float] = []
        self._made: list[tuple[int, int, Reason]] = []
        """After how many guesses, after how many claims, and why."""
        # For each event.
        self._later: list[int] = []
        """A bit for each event that is known to come after it."""
        self._earlier: list[Links] = []
        self._may_be_earlier: list[dict[int, list[Claim]]] = []
        """The events that some claim would link to it, with those claims."""
        self._may_bits: list[int] = []
        """The same events, as bits."""

        self._route: list[Claim] = []
        """The claims that hold, oldest first. Those up to `_followed` have been followed up."""
        self._followed = 0
        self._guesses: list[tuple[int, list[int], list[Links]]] = []
        """What to go back to for each: the route's length, `_later` and `_earlier`."""
        self._assume(self.choice(), [])

    def event(self) -> int:
        self._later.append(0)
        self._earlier.append(())
        self._may_be_earlier.append({})
        self._may_bits.append(0)
        return len(self._later) - 1

    def choice(self, weight: float = 0) -> Claim:
        """A new claim, which is first guessed to hold. Weighty choices are guessed first."""
        claim = len(self.holds)
        self.holds += [False, False]
        self._watching += [[], []]
        self._links += [[], []]
        self._guess.append(claim)
        self._weight.append(weight)
        self._made.append((0, 0, []))
        return claim

    def require(self, *claims: Claim) -> None:
        """At least one of these."""
        if TRUE not in claims:
            clause = [claim for claim in claims if claim != FALSE]
            self._watch(clause + [FALSE] * (2 - len(clause)))

    def link(self, first: int, second: int, claim: Claim = TRUE) -> None:
        """If the claim holds, the first event comes before the second."""
        self._links[claim].append((first, second))
        self._may_be_earlier[second].setdefault(first, []).append(claim)
        self._may_bits[second] |= 1 << first

    def run(self) -> Run:
        """WON once every choice is made, as `holds` then says."""
        holds, choices, stake, work = self.holds, list(range(len(self._guess))), 1.0, 0
        for dead_ends in range(1, STATE_LIMIT):
            choices.sort(key=self._weight.__getitem__, reverse=True)
            unmade = (c for c in choices if not (holds[2 * c] or holds[2 * c + 1]))
            broken = None
            while not broken:
                if self._followed == len(self._route):
                    if (choice := next(unmade, None)) is None:
                        return WON
                    self._guesses.append((len(self._route), self._later[:], self._earlier[:]))
                    self._assume(self._guess[choice], [])
                claim = self._route[self._followed]
                self._followed += 1
                broken = self._follow_clauses(claim) or self._follow_links(claim)
                if not (work := work + 1) % CLAIMS_PER_PAUSE:
                    yield PAUSE
            if not self._guesses:
                return LOST
            self._learn(broken, stake)
            stake *= GROWTH
            if not dead_ends % RESTART:
                self._weight, stake = [weight / stake for weight in self._weight], 1.0
                self._take_back(0)
        return UNKNOWN

    def _watch(self, clause: Clause) -> None:
        self._watching[clause[0]].append(clause)
        self._watching[clause[1]].append(clause)

    def _assume(self, claim: Claim, reason: Reason) -> None:
        self.holds[claim] = True
        self._made[claim >> 1] = len(self._guesses), len(self._route), reason
        self._route.append(claim)

    def _follow_clauses(self, claim: Claim) -> Clause | None:
        """Assume what the clauses now demand. Returns one that can no longer be met."""
        holds, failed, watching = self.holds, claim ^ 1, self._watching
        clauses, kept = iter(watching[failed]), list[Clause]()
        watching[failed] = kept
        for clause in clauses:
            if (other := clause[0]) == failed:
                other = clause[0] = clause[1]
                clause[1] = failed
            if holds[other]:
                kept.append(clause)
                continue
            for place in range(2, len(clause)):
                if not holds[(spare := clause[place]) ^ 1]:
                    clause[1], clause[place] = spare, failed
                    watching[spare].append(clause)
                    break
            else:
                kept.append(clause)
                if holds[other ^ 1]:
                    kept += clauses
                    return clause
                self._assume(other, clause)
        return None

    def _follow_links(self, claim: Claim) -> Clause | None:
        """Deny every claim that would now close a circle. Returns the clause of one that has."""
        later, earlier, holds = self._later, self._earlier, self.holds
        for first, second in self._links[claim]:
            if later[first] >> second & 1:
                continue
            earlier[second] += ((first, claim),)
            following, events = later[second] | 1 << second, [(first, claim)]
            for event, _ in events:
                if not (new := following & ~later[event]):
                    continue
                later[event] |= new
                events += earlier[event]
                new &= self._may_bits[event]
                while new:
                    other = new.bit_length() - 1
                    new ^= 1 << other
                    for circle in self._may_be_earlier[event][other]:
                        if holds[circle]:
                            return [circle ^ 1, *self._way(event, other, len(self._route))]
                        if not holds[circle ^ 1]:
                            self._assume(circle ^ 1, (event, other))
        return None

    def _way(self, first: int, last: int, until: int) -> Clause:
        """The denials of a few early claims, whose links lead from one event to another."""
        between, met = self._later[first] | 1 << first, set()
        queue: deque[tuple[int, Clause]] = deque([(last, [])])
        while True:
            event, denials = queue.popleft()
            if event == first:
                return denials
            if event not in met:
                met.add(event)
                for before, claim in self._earlier[event]:
                    guesses, place, _ = self._made[claim >> 1]
                    if between >> before & 1 and place < until:
                        if guesses:
                            queue.append((before, [*denials, claim ^ 1]))
                        else:
                            queue.appendleft((before, denials))

    def _causes(self, claim: Claim) -> Clause:
        _, place, reason = self._made[claim >> 1]
        return self._way(*reason, place) if isinstance(reason, tuple) else reason

    def _learn(self, broken: Clause, stake: float) -> None:
        """Trace a dead end back to one claim since the last guess, and deny that from now on."""
        met, older, recent = set(), [], 0
        suspects = (claim for claim in reversed(self._route) if claim >> 1 in met)
        while True:
            for claim in broken:
                if (choice := claim >> 1) not in met and (guesses := self._made[choice][0]):
                    met.add(choice)
                    self._weight[choice] += stake
                    if guesses == len(self._guesses):
                        recent += 1
                    else:
                        older.append((guesses, claim))
            culprit = next(suspects)
            if not (recent := recent - 1):
                break
            broken = self._causes(culprit)
        older = sorted(older, reverse=True) or [(0, FALSE)]
        self._take_back(older[0][0])
        self._watch(clause := [culprit ^ 1, *(claim for _, claim in older)])
        self._assume(clause[0], clause)

    def _take_back(self, kept: int) -> None:
        """All guesses but the first few."""
        if kept == len(self._guesses):
            return
        self._followed, self._later, self._earlier = self._guesses[kept]
        for claim in self._route[self._followed :]:
            self.holds[claim], self._guess[claim >> 1] = False, claim
        del self._route[self._followed :], self._guesses[kept:]
