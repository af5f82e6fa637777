"""A game for two that was played with real cards, and is entered from memory by tapping.

The person who enters it is seat 0. Its rules and scores all come from reading it as a record.
These structs are stored, so `storage/formats.py` applies.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from fifteentwo.engine.actions import Deal, Skip
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.state import Game
from fifteentwo.record import Record, RecordError, read_record, steps
from fifteentwo.record.lines import write_name
from fifteentwo.record.play import name_in_play

UNKNOWN, GO = "?", "go"
KEPT, THROWN, STARTER = range(4), range(4, 6), 6
"""Indexes into `EnteredDeal.cards`."""
COUNTS = ("mine", "theirs", "crib")
"""What `EnteredDeal.totals` are the totals of."""


class EnteredDeal(Struct, frozen=True, omit_defaults=True):
    cards: tuple[str, ...] = field(default=(UNKNOWN,) * 7, name="cards")
    """Each is a code, with or without its suit."""
    play: tuple[tuple[int, str], ...] = field(default=(), name="play")
    """A seat, and a rank or `GO`."""
    totals: tuple[int | None, ...] = field(default=(None,) * 3, name="totals")
    scores: tuple[int, ...] = field(default=(), name="scores")
    """The scores after the deal, if they are remembered."""
    winner: int | None = field(default=None, name="winner")
    """Who won the game in this deal, if the loser's score is not remembered."""


class Place(Struct, frozen=True, omit_defaults=True):
    """What the page is asking for."""

    deal: int = field(default=0, name="deal")
    asking: str = field(default="card", name="asking")
    """`card`, `play`, one of `COUNTS`, `score`, `winner`, or `more` for the deal's menu."""
    slot: int = field(default=0, name="slot")
    """Which card is asked for."""
    suit_for: int | None = field(default=None, name="suit_for")
    """The card that a tap on a suit applies to."""
    scores: tuple[int | None, ...] = field(default=(None, None), name="scores")
    """The scores so far, until both have been given."""

    @property
    def correcting(self) -> bool:
        """Whether the card is asked for because it was tapped, and not because it comes next."""
        return self.asking == "card" and self.suit_for == self.slot


class Draft(Struct, frozen=True):
    """All that Undo restores."""

    deals: tuple[EnteredDeal, ...] = field(default=(EnteredDeal(),), name="deals")
    place: Place = field(default=Place(), name="place")


class EntrySetup(Struct, frozen=True):
    names: tuple[str, ...] = field(name="names")
    date: str = field(name="date")
    target: int = field(name="target")
    first_dealer: int = field(name="first_dealer")
    scores: tuple[int, ...] = field(name="scores")

    @property
    def rules(self) -> Rules:
        return STANDARD.changed({"target": self.target})

    def dealer(self, deal: int) -> int:
        return (self.first_dealer + deal) % 2


class EnteredGame(Struct, frozen=True):
    id: int = field(name="id")
    setup: EntrySetup = field(name="setup")
    draft: Draft = field(default=Draft(), name="draft")
    earlier: tuple[Draft, ...] = field(default=(), name="earlier")
    """The drafts that Undo goes back through, the latest last."""
    taps: int = field(default=0, name="taps")
    """Numbers each tap, so that one from a page that is out of date is refused."""
    counts: bool = field(default=False, name="counts")
    """Whether it counts towards the person's level, once it has a winner."""
    final_scores: tuple[int, ...] = field(default=(), name="final_scores")
    """Empty until someone has won. It is kept so that a list of games reads no records."""

    @property
    def winner(self) -> int | None:
        return self.final_scores.index(self.setup.target) if self.final_scores else None

    @property
    def open_deal(self) -> tuple[EnteredDeal, int]:
        """The deal that the page is on, and its dealer."""
        number = self.draft.place.deal
        return self.draft.deals[number], self.setup.dealer(number)


class Score(NamedTuple):
    points: tuple[int, ...]
    estimated: bool = False


def record_text(game: EnteredGame) -> str:
    """Returns the game as a `.crib` record. A last deal with nothing in it is left out."""
    return _text(game.setup, _filled(game) or game.draft.deals)


def record_of(game: EnteredGame) -> Record:
    """Returns the game with its last deal counted, so that it ends at the score on the page."""
    return _counted(game.setup, _filled(game))


@lru_cache(maxsize=16)
def running_scores(setup: EntrySetup, deals: tuple[EnteredDeal, ...]) -> list[Score]:
    """Returns the score at the start and after each deal, as far as the deal that is won."""
    scores, estimated = [Score(setup.scores)], False
    for _, action, after, _ in steps(_counted(setup, deals)):
        estimated = action.estimated if isinstance(action, Skip) else estimated
        if not isinstance(action, Deal):
            scores.pop()
        scores.append(Score(after.scores, estimated))
    return scores


@lru_cache(maxsize=256)
def played_through(deal: EnteredDeal, dealer: int) -> Game | None:
    """Returns the game where a deal's cards stop, from no score. None if it cannot have been."""
    setup = EntrySetup(("Me", "Them"), "", STANDARD.target, dealer, (0, 0))
    try:
        record = read_record(_text(setup, [EnteredDeal(deal.cards, deal.play, deal.totals)]))
    except RecordError:
        return None
    return [step.after for step in steps(record) if not isinstance(step.action, Skip)][-1]


def after_pegging(deal: EnteredDeal, dealer: int) -> Game | None:
    """As `played_through`, but without the totals of the hands and the crib."""
    return played_through(EnteredDeal(deal.cards, deal.play), dealer)


def _filled(game: EnteredGame) -> tuple[EnteredDeal, ...]:
    deals = game.draft.deals
    return deals[:-1] if deals[-1] == EnteredDeal() else deals


def _counted(setup: EntrySetup, deals: Sequence[EnteredDeal]) -> Record:
    # Starting another deal has the reader estimate whatever the last one lacks.
    dealer = write_name(setup.names[setup.dealer(len(deals))])
    return read_record(f"{_text(setup, deals)}Dealer: {dealer}")


def _text(setup: EntrySetup, deals: Sequence[EnteredDeal]) -> str:
    lines = [f"Players: {', '.join(map(write_name, setup.names))}", f"Date: {setup.date}"]
    lines += [f"Rules: {setup.rules}"] * (setup.target != STANDARD.target)
    lines += [_scores_line(setup.scores)] * any(setup.scores)
    for number, deal in enumerate(deals):
        lines += ["", *_deal_lines(deal, setup.names, setup.dealer(number))]
        if deal.winner is not None:
            so_far = running_scores(setup, (*deals[:number], replace(deal, winner=None)))[-1]
            scores = [min(score, setup.target - 1) for score in so_far.points]
            scores[deal.winner] = setup.target
            lines.append(f"Scores: about {scores[0]}, {scores[1]}")
    return "\n".join(lines) + "\n"


def _deal_lines(deal: EnteredDeal, names: Sequence[str], dealer: int) -> Iterator[str]:
    me, them = written = list(map(write_name, names))
    kept, thrown = (" ".join(deal.cards[slot] for slot in part) for part in (KEPT, THROWN))
    mine, theirs, crib = deal.totals
    yield f"Dealer: {written[dealer]}"
    yield f"{me}: {kept} / {thrown}" + f" = {mine}" * (mine is not None)
    if theirs is not None:
        yield f"{them}: {theirs} points"
    yield f"Starter: {deal.cards[STARTER]}"
    if deal.play:
        yield "Play: " + ", ".join(f"{name_in_play(names[s])} {said}" for s, said in deal.play)
    if crib is not None:
        yield f"Crib: {crib} points"
    if deal.scores:
        yield _scores_line(deal.scores)


def _scores_line(scores: Sequence[int]) -> str:
    return f"Scores: {scores[0]}, {scores[1]}"
