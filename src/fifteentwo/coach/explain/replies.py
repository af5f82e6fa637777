"""What can follow a card in the play, as far as the seat that plays it can tell."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import comb, prod
from typing import NamedTuple

from fifteentwo.coach.explain.facts import Pool
from fifteentwo.coach.explain.goals import Race
from fifteentwo.engine.cards import Card, Cards, without
from fifteentwo.engine.events import Award
from fifteentwo.engine.pegging import Pegging, is_scored, lay, move_on, playable
from fifteentwo.engine.points import can_score
from fifteentwo.engine.scoring import MAX_COUNT, Combos, score_play, total
from fifteentwo.engine.view import View
from fifteentwo.strategy.evaluator import inferred_ranks
from fifteentwo.strategy.hand_tables import unseen_cards


class PossibleRank(NamedTuple):
    """A rank that the next player may hold."""

    rank: int
    cards: Cards
    """The cards of the rank that I have not seen."""
    chance: float
    """The chance that they hold at least one, given how they have played."""
    prior: float
    """The same chance if their cards were drawn at random."""


class Reply(NamedTuple):
    """What an opponent's card would peg on mine, and my best answer to it."""

    held: PossibleRank
    combos: Combos
    gets_go: bool
    """Whether I could not play on it, so that they are sure of one more point."""
    answer: Card | None
    """None if I have no card that fits, or if the reply settles the race."""
    answer_combos: Combos

    @property
    def points(self) -> int:
        return total(self.combos)


class Line(NamedTuple):
    """One way for the play to go on, as far as it is known or until the race is settled."""

    cards: Cards
    """My cards, in order."""
    mine: int
    theirs: int


class Candidate:
    """A card that I could play, and the next opponent's possible replies to it."""

    def __init__(self, view: View, card: Card, race: Race, scoring: str) -> None:
        assert view.starter
        self.view, self.card, self.race, self._scoring = view, card, race, scoring
        self.after, awards = lay(view.rules, view.pegging, view.seat, card, view.starter)
        self.combos = tuple(combo for award in awards for combo in award.combos)
        self.points = total(self.combos)
        self.reaches_goal = self.points >= race.mine
        self.rest = without(view.hand, card)

    @property
    def possible(self) -> list[PossibleRank]:
        return _possible_ranks(self.view, self._scoring)

    @property
    def pool(self) -> Pool:
        floor = self.view.pegging.floors[_next_seat(self.view)]
        return Pool(sum(len(held.cards) for held in self.possible), floor)

    @cached_property
    def replies(self) -> list[Reply]:
        """Returns a reply for each rank that fits."""
        room = MAX_COUNT - self.after.count
        return [self._reply(held) for held in self.possible if Card(held.rank).pips <= room]

    @cached_property
    def threats(self) -> list[Reply]:
        """Returns the replies that score."""
        return [reply for reply in self.replies if reply.combos]

    @property
    def mean_conceded(self) -> float:
        return sum(reply.held.chance * reply.points for reply in self.threats)

    @property
    def exposure(self) -> int:
        """Returns the points that would be scored on this card, added up over the pool."""
        return sum(len(reply.held.cards) * reply.points for reply in self.threats)

    def lines(self, theirs: Cards = ()) -> list[Line]:
        """Returns each order of my cards from this one, if the next player holds only `theirs`.

        If other cards are still unknown, a line stops at the end of this count.
        """
        view = self.view
        held = [view.hand if seat == view.seat else () for seat in range(view.rules.players)]
        if theirs:
            held[_next_seat(view)] = theirs
        to_the_end = sum(map(len, held)) == sum(view.cards_left)
        return list(self._lines(view.pegging, held, self.card, Line((), 0, 0), to_the_end))

    def _lines(
        self, pegging: Pegging, held: Sequence[Cards], card: Card, line: Line, to_the_end: bool
    ) -> Iterator[Line]:
        view, rules, seat = self.view, self.view.rules, pegging.turn
        assert view.starter and seat is not None
        held = [without(hand, card) if each == seat else hand for each, hand in enumerate(held)]
        after, awards = lay(rules, pegging, seat, card, view.starter)
        after, events = move_on(rules, after, held)
        cards, mine, theirs = line
        cards += (card,) * (seat == view.seat)
        for award in (event for event in (*awards, *events) if isinstance(event, Award)):
            is_mine = award.side == view.side
            if can_score(rules, view.scores[award.side] + (mine if is_mine else theirs), award):
                mine, theirs = mine + award.points * is_mine, theirs + award.points * (not is_mine)
            if mine >= self.race.mine or theirs >= self.race.theirs:
                yield Line(cards, mine, theirs)
                return
        line = Line(cards, mine, theirs)
        if after.turn is None or not (after.count or to_the_end):
            yield line
            return
        for following in playable(after, held[after.turn]):
            yield from self._lines(after, held, following, line, to_the_end)

    def _reply(self, held: PossibleRank) -> Reply:
        pile, count = (*self.after.pile, Card(held.rank)), self.after.count + Card(held.rank).pips
        combos = self._pegs(pile)
        # With a third player between us, the pile will have changed before I can answer.
        if self.view.rules.players > 2 or total(combos) >= self.race.theirs:
            return Reply(held, combos, False, None, ())
        fitting = (card for card in self.rest if count + card.pips <= MAX_COUNT)
        answer = max(fitting, key=lambda card: total(self._pegs((*pile, card))), default=None)
        gets_go = not answer and count < MAX_COUNT and _has_plain_go(self.view)
        return Reply(held, combos, gets_go, answer, self._pegs((*pile, answer)) if answer else ())

    def _pegs(self, pile: Cards) -> Combos:
        rules = self.view.rules
        return score_play(pile, rules) if is_scored(rules, self.after) else ()


def card_count(replies: Iterable[Reply]) -> int:
    """Returns how many cards of the pool make these replies."""
    return sum(len(reply.held.cards) for reply in replies)


def chance_of_any(replies: Iterable[Reply]) -> float:
    """Returns roughly the chance that they can make one of these replies."""
    return 1 - prod(1 - reply.held.chance for reply in replies)


def _has_plain_go(view: View) -> bool:
    """Checks whether the last card of this count scores one point, and a go nothing more."""
    rules = view.rules
    plain = (rules.last_card, rules.go_points, rules.after_go) == (1, "none", 0)
    return plain and not rules.stinkhole and is_scored(rules, view.pegging)


def seats_yet_to_play(view: View) -> list[int]:
    """Returns the other seats that may still play in this count, in order."""
    others = view.rules.seats_after(view.seat)[:-1]
    return [seat for seat in others if view.cards_left[seat] and seat not in view.pegging.goes]


def _next_seat(view: View) -> int:
    return (seats_yet_to_play(view) or view.rules.seats_after(view.seat))[0]


@lru_cache(maxsize=8)
def _possible_ranks(view: View, scoring: str) -> list[PossibleRank]:
    """Returns the ranks that the next player may hold. A go rules out any that would have fitted.

    There are none if that player is my partner, or if a house rule may score for more than a rank.
    """
    rules, seat = view.rules, _next_seat(view)
    floor, held = view.pegging.floors[seat], view.cards_left[seat]
    suits = {play.card.suit for play in view.pegging.plays if play.seat == seat}
    may_flush = rules.play_flush and held == 1 and len(suits) == 1
    bonus = rules.after_go and view.pegging.goes and seats_yet_to_play(view)
    if seat not in rules.opponents(view.seat) or not held or may_flush or bonus:
        return []
    pool = [card for card in unseen_cards(view) if card.pips >= floor]
    copies, hands = Counter(card.rank for card in pool), comb(len(pool), held)
    prior = {rank: 1 - comb(len(pool) - n, held) / hands for rank, n in copies.items()}
    inferred = inferred_ranks(view, scoring) or prior
    return [
        PossibleRank(rank, tuple(c for c in pool if c.rank == rank), inferred[rank], prior[rank])
        for rank in sorted(copies)
    ]
