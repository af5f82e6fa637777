"""Why one card is better than another in the play.

Each plain fact about the two cards is weighed in points, and the heaviest is the reason.
"""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from fifteentwo.coach.words import any_of, at_the_score, by_the_score, listed, needs, the
from fifteentwo.engine.cards import Card, Cards
from fifteentwo.engine.events import Award
from fifteentwo.engine.pegging import Pegging, is_scored, lay, move_on, playable
from fifteentwo.engine.scoring import MAX_COUNT, Combos, score_play, total
from fifteentwo.engine.speech import number
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import unseen_cards
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.simple import taste

_WORTH_SAYING = 0.04  # points
_IN_SIGHT = 25  # points from the target
_ALIKE = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}


class Fact(NamedTuple):
    weight: float
    text: str
    defensive: bool = False


class Reply(NamedTuple):
    """A rank that the next opponent could lay on my card, and my best answer to it."""

    rank: int
    copies: int
    combos: Combos
    answer: Card | None
    answered: Combos


class Laid:
    """One of my cards on the pile, and what could follow it."""

    def __init__(self, view: View, card: Card) -> None:
        assert view.starter
        self.view, self.card = view, card
        self.after, awards = lay(view.rules, view.pegging, view.seat, card, view.starter)
        self.combos = tuple(combo for award in awards for combo in award.combos)
        self.rest = _without(view.hand, card)
        self.unseen = Counter(card.rank for card in unseen_cards(view))
        self.next = _next_opponent(view) if self.after.count < MAX_COUNT else None
        self.held = 0 if self.next is None else view.cards_left[self.next]
        self.floor = 1 if self.next is None else view.pegging.floors[self.next]
        self.possible = {r: n for r, n in self.unseen.items() if Card(r).pips >= self.floor}
        fitting = playable(self.after, tuple(map(Card, sorted(self.possible))))
        self.replies = [self._reply(reply) for reply in fitting if self.held]
        self.threats = [reply for reply in self.replies if reply.combos]

    def _reply(self, card: Card) -> Reply:
        pile, room = (*self.after.pile, card), MAX_COUNT - self.after.count - card.pips
        # With a third player between us, the pile will have changed before I can answer.
        mine = [c for c in self.rest if c.pips <= room and self.view.rules.players == 2]
        answer = max(mine, key=lambda mine: total(self.pegs((*pile, mine))), default=None)
        answered = self.pegs((*pile, answer)) if answer else ()
        return Reply(card.rank, self.unseen[card.rank], self.pegs(pile), answer, answered)

    def pegs(self, pile: Cards) -> Combos:
        rules = self.view.rules
        return score_play(pile, rules) if is_scored(rules, self.after) else ()

    def holds(self, copies: int) -> float:
        """The chance that the opponent holds any of so many cards."""
        left = sum(self.possible.values())
        return 1 - comb(left - copies, self.held) / comb(left, self.held)

    @property
    def risk(self) -> float:
        return sum(self.holds(reply.copies) * total(reply.combos) for reply in self.threats)

    @property
    def comeback(self) -> float:
        return sum(self.holds(reply.copies) * total(reply.answered) for reply in self.threats)

    @property
    def traps(self) -> list[Reply]:
        """The harmless replies that I would score on."""
        return [reply for reply in self.replies if reply.answered and not reply.combos]

    @property
    def catch(self) -> float:
        """What the traps can expect to score, if the opponent walks into half of them."""
        caught = sum(reply.copies * total(reply.answered) for reply in self.traps)
        return caught / max(_copies(self.replies), 1) / 2

    @property
    def shuts_out(self) -> float:
        return 1 - self.holds(_copies(self.replies)) if self.held else 0

    @property
    def name(self) -> str:
        return the(self.card) if self.view.pegging.count else f"leading {the(self.card)}"

    def of_unseen(self, replies: list[Reply]) -> str:
        return f"{_copies(replies)} of the {self.unseen.total()} cards you can't see"


def plain_reason(view: View, better: Option, worse: Option) -> str | None:
    """What a player could see at the table, if any such thing tells the cards apart."""
    good, bad = Laid(view, better.cards[0]), Laid(view, worse.cards[0])
    (mine, theirs), lowball = needs(view), view.rules.lowball
    if not lowball and total(good.combos) >= mine > total(bad.combos):
        return f"{the(good.card)} makes {_named(good.combos)}, and that wins the game"
    facts = [_points(bad, good), _risk(bad, good)] if lowball else list(_facts(good, bad))
    fact = max(filter(None, facts), default=None)
    if not fact or fact.weight < _WORTH_SAYING:
        return None
    if lowball:
        return f"in lowball every point hurts its scorer: {fact.text}"
    if fact.defensive and theirs <= max(total(reply.combos) for reply in bad.threats):
        return f"they need only {theirs}, and {fact.text}"
    if better.points >= worse.points:
        return fact.text
    if fact.defensive:
        why = f"they need {theirs}" if theirs <= _IN_SIGHT else None
        return f"{f'{why}, so' if why else f'{at_the_score(view)},'} play safe: {fact.text}"
    why = f"you need {mine}, so" if mine <= _IN_SIGHT else f"{at_the_score(view)},"
    return f"{why} play for points: {fact.text}"


def by_the_figures(view: View, better: Option, worse: Option) -> str:
    """What the search found further ahead than a plain fact reaches."""
    (good,), (bad,) = better.cards, worse.cards
    gain = taste(view.rules) * (better.points - worse.points)
    if gain >= 0.05:
        kept = f"keeping {the(bad)} for later" if bad.pips < good.pips else the(good)
        than = "playing it now" if bad.pips < good.pips else the(bad)
        return f"over the rest of the play, {kept} comes out {gain:.1f} points better than {than}"
    if abs(gain) < 0.05 and better.merit - worse.merit < (0.05 if better.win is None else 0.002):
        return f"there is next to nothing between {the(good)} and {the(bad)}"
    return by_the_score(view, better, worse, the(good), the(bad))


def _facts(good: Laid, bad: Laid) -> Iterator[Fact | None]:
    if _alone(good.view):
        yield _run_out(good, bad)
    else:
        for fact in (_points, _risk, _comeback, _trap, _go, _last_word):
            yield fact(good, bad)


def _points(good: Laid, bad: Laid) -> Fact | None:
    points, fewer = total(good.combos), total(bad.combos)
    if points <= fewer:
        return None
    other = f"only {fewer}" if fewer else "nothing"
    text = f"{the(good.card)} makes {_named(good.combos)} for {points}"
    return Fact(points - fewer, f"{text}, and {the(bad.card)} pegs {other}")


def _risk(good: Laid, bad: Laid) -> Fact | None:
    if not bad.threats:
        return None
    by_score: dict[str, list[int]] = {}
    for reply in bad.threats:
        by_score.setdefault(_named(reply.combos), []).append(reply.rank)
    if len(by_score) > 2:
        opens = f"{any_of([reply.rank for reply in bad.threats])} score"
    else:
        opens = listed([f"{any_of(ranks)} make {what}" for what, ranks in by_score.items()])
    taken = f" pegs {total(bad.combos)}, but" if total(bad.combos) > total(good.combos) else ""
    if not good.threats:
        other = f"nothing {'they can hold ' * (good.floor > 1)}scores on {the(good.card)}"
    elif _copies(good.threats) < _copies(bad.threats):
        other = f"against {_copies(good.threats)} for {the(good.card)}"
    else:
        most = max(total(reply.combos) for reply in good.threats)
        if most >= max(total(reply.combos) for reply in bad.threats):
            return None
        other = f"{the(good.card)} gives away {most} at most"
    joint = "," if other.startswith("against") else ";"
    text = f"{bad.name}{taken} lets {opens}: {bad.of_unseen(bad.threats)}{joint} {other}"
    return Fact(bad.risk - good.risk, text, defensive=True)


def _comeback(good: Laid, bad: Laid) -> Fact | None:
    reply = max(good.threats, key=lambda r: r.copies * total(r.answered), default=None)
    if not (reply and reply.answer and reply.answered):
        return None
    alike = [r.rank for r in good.threats if r[2:4] == reply[2:4]] or [reply.rank]
    text = (
        f"if they answer {the(good.card)} with {any_of(alike)} for {total(reply.combos)},"
        f" {_my(good, reply.answer)} makes {_named(reply.answered)} for {total(reply.answered)}"
    )
    return Fact(good.comeback - bad.comeback, text)


def _trap(good: Laid, bad: Laid) -> Fact | None:
    ways: dict[tuple[Card, str], list[Reply]] = {}
    for reply in good.traps:
        assert reply.answer
        ways.setdefault((reply.answer, _named(reply.answered)), []).append(reply)
    if not ways:
        return None
    (answer, what), replies = max(ways.items(), key=lambda way: _copies(way[1]))
    text = (
        f"after {the(good.card)}, {any_of([reply.rank for reply in replies])} lets"
        f" {_my(good, answer)} make {what}: {good.of_unseen(replies)}"
    )
    return Fact(good.catch - bad.catch, text)


def _go(good: Laid, bad: Laid) -> Fact | None:
    rules = good.view.rules
    if not (good.held and bad.held and rules.players == 2 and is_scored(rules, good.after)):
        return None
    fit = f"only {good.of_unseen(good.replies)} can follow"
    if not good.replies:
        fit = "nothing they can hold will fit"
    text = f"{the(good.card)} plays for the go: at {good.after.count}, {fit}"
    # The go changes hands, so it counts twice.
    weight = 2 * rules.last_card * (good.shuts_out - bad.shuts_out)
    return Fact(weight, f"{text}, against {_copies(bad.replies)} at {bad.after.count}")


def _last_word(good: Laid, bad: Laid) -> Fact | None:
    """A low card is kept to follow a ten."""

    def follows(laid: Laid) -> bool:
        return any(reply.answer for reply in laid.replies if reply.rank >= 10)

    if not follows(good) or follows(bad) or not any(reply.rank >= 10 for reply in bad.replies):
        return None
    text = (
        f"if a ten follows {the(good.card)}, you can still play on {good.after.count + 10};"
        f" after {the(bad.card)}, you would have to say go on {bad.after.count + 10}"
    )
    return Fact(good.view.rules.last_card / 4, text) if bad.after.count < 21 else None


def _run_out(good: Laid, bad: Laid) -> Fact | None:
    """Nobody else can play, so what my cards peg is certain."""
    view = good.view
    (points, cards), (fewer, _) = (
        _best_line(view, view.pegging, view.hand, laid.card) for laid in (good, bad)
    )
    line = ", then ".join(map(the, cards))
    text = f"nobody else can play: {line} pegs {points}, and {the(bad.card)} first pegs {fewer}"
    return Fact(points - fewer, text)


def _best_line(view: View, pegging: Pegging, hand: Cards, card: Card) -> tuple[int, Cards]:
    assert view.starter
    rules, rest = view.rules, _without(hand, card)
    after, awards = lay(rules, pegging, view.seat, card, view.starter)
    held = [rest if seat == view.seat else () for seat in range(rules.players)]
    after, events = move_on(rules, after, held)
    points = sum(award.points for award in (*awards, *events) if isinstance(award, Award))
    others_resume = not after.count and sum(view.cards_left) > len(view.hand)
    following = [] if others_resume or after.turn is None else playable(after, rest)
    more, cards = max((_best_line(view, after, rest, c) for c in following), default=(0, ()))
    return points + more, (card, *cards)


def _waiting(view: View) -> list[int]:
    """The other seats that may yet play in this count."""
    others = view.rules.seats_after(view.seat)[:-1]
    return [seat for seat in others if view.cards_left[seat] and seat not in view.pegging.goes]


def _alone(view: View) -> bool:
    return not _waiting(view)


def _next_opponent(view: View) -> int | None:
    return next((s for s in _waiting(view)[:1] if s in view.rules.opponents(view.seat)), None)


def _named(combos: Combos) -> str:
    names = {"fifteen": "fifteen", "thirty_one": "31", "flush": "a flush"}
    said = Counter(
        names.get(kind) or (_ALIKE[len(cards)] if kind == "pair" else f"a run of {number(points)}")
        for kind, cards, points in combos
    )
    return listed([name if n == 1 else f"{number(n)} {name}s" for name, n in said.items()])


def _my(laid: Laid, card: Card) -> str:
    return the(card).replace("the", "your other" if card.rank == laid.card.rank else "your")


def _copies(replies: list[Reply]) -> int:
    return sum(reply.copies for reply in replies)


def _without(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
