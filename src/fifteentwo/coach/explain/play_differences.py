"""Finds the differences between two cards in the play, and estimates what each is worth.

Each function compares the better card with the other in one respect. It returns None unless the
difference favours the better.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from fifteentwo.coach.explain import facts
from fifteentwo.coach.explain.replies import (
    Candidate,
    Line,
    Reply,
    card_count,
    chance_of_any,
    seats_yet_to_play,
)
from fifteentwo.engine.cards import Card
from fifteentwo.engine.pegging import is_scored
from fifteentwo.engine.scoring import MAX_COUNT, score_hand, total
from fifteentwo.engine.view import View, played_by_others
from fifteentwo.strategy.club_heuristics import sign

_MIN_CHANCE = 0.2  # for a rank that their play suggests to be mentioned
_MIN_CHANCE_RATIO = 1.7  # how many times its prior that chance must be
_MAX_RANKS = 6  # that a condition on their last card may list


class Difference(NamedTuple):
    """A fact that favours the better card."""

    weight: float
    """Roughly what it is worth: in points, or in the chance of the goal."""
    fact: facts.Fact
    defensive: bool = False
    """Whether it is about what the opponent would score."""


def in_points(better: Candidate, other: Candidate) -> list[Difference]:
    """Returns the differences in the points that may follow, weighed in points."""
    view = better.view
    if not seats_yet_to_play(view):
        found = [_unopposed(better, other) or _last_card_gains(better, other)]
    elif view.rules.lowball:
        found = [_scoring_replies(better, other)]
    else:
        kinds = (_scoring_replies, _smaller_replies, _likely_reply, _answer, _trap, _go, _low_card)
        found = [kind(better, other) for kind in (*kinds, _last_card_gains)]
    return [each for each in found if each and each.weight > 0]


def at_the_goal(better: Candidate, other: Candidate) -> list[Difference]:
    """Returns the differences in who gets to the goal, weighed by their chance."""
    if better.view.rules.lowball or not better.race.is_near:
        return []
    if decisive := _last_card_decides(better, other):
        return [decisive]
    kinds = (_winning_replies, _winning_answers) if seats_yet_to_play(better.view) else ()
    return [found for kind in kinds if (found := kind(better, other)) and found.weight > 0]


def my_hand(view: View) -> int:
    """Returns what my hand will score in the show."""
    assert view.starter
    return total(score_hand(view.kept, view.starter, view.rules))


def _ranks(replies: Iterable[Reply]) -> facts.Ranks:
    return tuple(reply.held.rank for reply in replies)


def _scoring_replies(better: Candidate, other: Candidate) -> Difference | None:
    safe, risky = (other, better) if better.view.rules.lowball else (better, other)
    fewer = card_count(safe.threats)
    if card_count(risky.threats) <= fewer + bool(fewer):  # one card more is no reason
        return None
    counts = card_count(better.threats), card_count(other.threats)
    fact = facts.ScoringReplies(better.pool, *counts, _ranks(risky.threats))
    return Difference(risky.mean_conceded - safe.mean_conceded, fact, defensive=True)


def _smaller_replies(better: Candidate, other: Candidate) -> Difference | None:
    most, more = (max((r.points for r in each.threats), default=0) for each in (better, other))
    if not 0 < most < more:
        return None
    ranks = _ranks(reply for reply in other.threats if reply.points == more)
    fact = facts.SmallerReplies(better.pool, most, more, ranks)
    # A count of cards says more, so this is weighted to lose a tie with `_scoring_replies`.
    return Difference(0.9 * (other.mean_conceded - better.mean_conceded), fact, defensive=True)


def _likely_reply(better: Candidate, other: Candidate) -> Difference | None:
    if not played_by_others(better.view):
        return None
    on_better = _ranks(better.threats)
    likely = (
        reply
        for reply in other.threats
        if reply.held.rank not in on_better
        and reply.held.chance >= max(_MIN_CHANCE, _MIN_CHANCE_RATIO * reply.held.prior)
    )
    reply = max(likely, key=lambda reply: reply.held.chance * reply.points, default=None)
    if not reply or other.mean_conceded <= better.mean_conceded:
        return None
    fact = facts.LikelyReply(reply.held.rank, reply.held.chance, reply.combos)
    # Weighted to win a near tie with `_scoring_replies`, which does not say what they hold.
    return Difference(1.2 * reply.held.chance * reply.points, fact, defensive=True)


def _winning_replies(better: Candidate, other: Candidate) -> Difference | None:
    view, needs = better.view, better.race.theirs
    their_side = view.rules.side_of[seats_yet_to_play(view)[0]]
    if view.rules.sides > 2 and view.rules.target - view.scores[their_side] != needs:
        return None  # the next player is not the one who is about to go out
    on_better, on_other = (
        [reply for reply in each.replies if reply.points + reply.gets_go >= needs]
        for each in (better, other)
    )
    if card_count(on_better) >= card_count(on_other):
        return None
    with_go = any(reply.points < needs for reply in (*on_better, *on_other))
    counts = card_count(on_better), card_count(on_other)
    fact = facts.WinningReplies(better.pool, *counts, _ranks(on_other), with_go)
    return Difference(chance_of_any(on_other) - chance_of_any(on_better), fact, defensive=True)


def _winning_answers(better: Candidate, other: Candidate) -> Difference | None:
    needs = better.race.mine
    if better.race.i_count_first(better.view) and (hand := my_hand(better.view)) < needs:
        needs -= hand
    if max(better.points, other.points) >= needs:
        return None
    on_better, on_other = (
        [reply for reply in each.replies if each.points + total(reply.answer_combos) >= needs]
        for each in (better, other)
    )
    if card_count(on_better) <= card_count(on_other):
        return None
    counts = card_count(on_better), card_count(on_other)
    fact = facts.WinningAnswers(better.pool, *counts, _ranks(on_better), needs)
    return Difference(_share(better, on_better) - _share(other, on_other), fact)


def _share(candidate: Candidate, replies: Iterable[Reply]) -> float:
    """Returns roughly the chance that the card they play is one of these replies."""
    fitting = sum(reply.held.chance for reply in candidate.replies)
    return sum(reply.held.chance for reply in replies) / max(fitting, 1)


def _answer(better: Candidate, other: Candidate) -> Difference | None:
    def back(reply: Reply) -> float:
        return reply.held.chance * total(reply.answer_combos)

    repaid = (reply for reply in better.threats if total(reply.answer_combos) >= reply.points)
    if not (reply := max(repaid, key=back, default=None)):
        return None
    assert reply.answer
    fact = facts.Answer(reply.held.rank, reply.points, reply.answer, reply.answer_combos)
    return Difference(sum(map(back, better.threats)) - sum(map(back, other.threats)), fact)


def _trap(better: Candidate, other: Candidate) -> Difference | None:
    def traps(candidate: Candidate) -> list[Reply]:
        return [reply for reply in candidate.replies if reply.answer_combos and not reply.combos]

    def gain(candidate: Candidate, replies: Iterable[Reply]) -> float:
        return sum(_share(candidate, [reply]) * total(reply.answer_combos) for reply in replies)

    ways = defaultdict(list)
    for reply in traps(better):
        ways[reply.answer, *((c.kind, c.points) for c in reply.answer_combos)].append(reply)
    if not (replies := max(ways.values(), key=lambda way: gain(better, way), default=None)):
        return None
    _, _, _, card, combos = replies[0]
    assert card
    fact = facts.Trap(better.pool, card_count(replies), _ranks(replies), card, combos)
    return Difference(gain(better, traps(better)) - gain(other, traps(other)), fact)


def _go_points(view: View) -> int:
    """Returns what the last card of this count would score for me, against one opponent."""
    rules = view.rules
    barred = rules.stinkhole or rules.players > 2 or not is_scored(rules, view.pegging)
    return 0 if barred else rules.last_card


def _go(better: Candidate, other: Candidate) -> Difference | None:
    fit, other_fit = card_count(better.replies), card_count(other.replies)
    if MAX_COUNT in (better.after.count, other.after.count) or fit >= other_fit:
        return None
    fact = facts.PlaysForGo(better.pool, better.after.count, fit, other.after.count, other_fit)
    gain = chance_of_any(other.replies) - chance_of_any(better.replies)
    return Difference(2 * _go_points(better.view) * gain, fact)  # the go changes hands


def _low_card(better: Candidate, other: Candidate) -> Difference | None:
    tens = [reply for reply in better.replies if reply.held.rank >= 10]
    room = MAX_COUNT - other.after.count - 10
    if room <= 0 or any(card.pips <= room for card in other.rest):
        return None
    if not (tens and all(reply.answer for reply in tens)):
        return None
    fact = facts.KeepsLowCard(better.after.count + 10, other.after.count + 10)
    return Difference(_go_points(better.view) * max(reply.held.chance for reply in tens), fact)


def _unopposed(better: Candidate, other: Candidate) -> Difference | None:
    way = sign(better.view.rules)
    line, other_line = (
        max(each.lines(), key=lambda line: way * line.mine) for each in (better, other)
    )
    gain = way * (min(line.mine, better.race.mine) - min(other_line.mine, better.race.mine))
    fact = facts.Unopposed(line.cards, line.mine, other_line.mine)
    return Difference(gain, fact) if gain > 0 else None


def _one_card_is_unknown(candidate: Candidate) -> bool:
    view = candidate.view
    return view.rules.players == 2 and view.cards_left[1 - view.seat] == 1


def _read_from_play(candidate: Candidate, ranks: facts.Ranks) -> float | None:
    """Returns the chance that their last card has one of these ranks, if their play was read."""
    if all(held.chance == held.prior for held in candidate.possible):
        return None
    return sum(held.chance for held in candidate.possible if held.rank in ranks)


def _last_card_gains(better: Candidate, other: Candidate) -> Difference | None:
    if not _one_card_is_unknown(better) or better.view.rules.lowball:
        return None
    race, gains = better.race, {}
    for held in better.possible:
        both = [each.lines((Card(held.rank),)) for each in (better, other)]
        if all(each.mine < race.mine and each.theirs < race.theirs for each in both[0] + both[1]):
            net, other_net = (max(line.mine - line.theirs for line in lines) for lines in both)
            gains[held] = net - other_net
    if (mean := sum(held.chance * gain for held, gain in gains.items())) <= 0:
        return None
    gain = gains[max(gains, key=lambda held: held.chance * gains[held])]
    ranks = tuple(held.rank for held in gains if gains[held] >= gain)
    # Weighted to lose a near tie with a difference that says where the points come from.
    fact = facts.LastCardGains(ranks, gain, _read_from_play(better, ranks))
    return Difference(mean / 2, fact) if len(ranks) <= _MAX_RANKS else None


def _last_card_decides(better: Candidate, other: Candidate) -> Difference | None:
    if not _one_card_is_unknown(better):
        return None
    view, gain = better.view, 0.0
    decided = defaultdict(list)  # by whether it is I who get to the goal
    for held in better.possible:
        both = [each.lines((Card(held.rank),)) for each in (better, other)]
        results = [
            [max(_result(better, line, card) for line in lines) for lines in both]
            for card in held.cards
        ]
        gain += held.chance * sum(one - two for one, two in results) / len(results)
        if all(one == 1 > two for one, two in results):
            decided[True].append(held)
        if all(one > -1 == two for one, two in results):
            decided[False].append(held)
    if gain <= 0 or not decided:
        return None
    mine = max(decided, key=lambda mine: sum(held.chance for held in decided[mine]))
    ranks = tuple(held.rank for held in decided[mine])
    with_hand = better.race.i_count_first(view) if mine else better.race.they_count_first(view)
    fact = facts.LastCardDecides(ranks, mine, with_hand, _read_from_play(better, ranks))
    return Difference(gain, fact, defensive=not mine)


def _result(candidate: Candidate, line: Line, last_card: Card) -> int:
    """Returns 1 if I get to the goal first, by the end of pone's count; -1 if they do; or 0."""
    view, (_, mine, theirs) = candidate.view, candidate.race
    assert view.starter
    if line.mine >= mine or line.theirs >= theirs:
        return 1 if line.mine >= mine else -1
    if not view.my_crib:
        return int(line.mine + my_hand(view) >= mine)
    hand = (*played_by_others(view), last_card)
    return -int(line.theirs + total(score_hand(hand, view.starter, view.rules)) >= theirs)
