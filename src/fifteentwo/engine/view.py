"""What one seat may know. Bots, hints and pages get this, and never the game."""

from typing import NamedTuple

from fifteentwo.engine.actions import Move
from fifteentwo.engine.cards import DECK, Card, Cards
from fifteentwo.engine.events import Counted, CountKind
from fifteentwo.engine.legal import choices
from fifteentwo.engine.pegging import Pegging
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import Game, Phase


class OpenClaim(NamedTuple):
    """A `hand`, `crib` or `card` that is being counted by hand, without its true count."""

    seat: int
    kind: CountKind
    cards: Cards
    claimed: int | None


class View(NamedTuple):
    """The public position, and one seat's own cards."""

    rules: Rules
    seat: int
    phase: Phase
    scores: tuple[int, ...]
    dealer: int
    deal: int
    hand: Cards
    """My cards that are neither thrown nor played."""
    kept: Cards
    """My whole hand, played or not; all that I was dealt, until I discard."""
    thrown: Cards
    starter: Card | None
    pegging: Pegging
    cards_left: tuple[int, ...]
    """How many cards each seat holds."""
    to_move: tuple[int, ...]
    show: tuple[Counted, ...]
    claim: OpenClaim | None
    winner: int | None

    @property
    def side(self) -> int:
        return self.rules.side_of[self.seat]

    @property
    def my_crib(self) -> bool:
        """Checks whether the crib counts for my side."""
        return self.rules.side_of[self.dealer] == self.side

    @property
    def moves(self) -> list[Move]:
        """Returns my legal moves: none unless it is my turn."""
        if self.seat not in self.to_move:
            return []
        return choices(self.rules, self.phase, self.pegging, self.seat, self.hand)

    @property
    def unseen(self) -> Cards:
        """Returns the cards that I have not been dealt, nor seen turned or played, in this deal."""
        seen = {*self.kept, *self.thrown, self.starter, *(p.card for p in self.pegging.plays)}
        return tuple(card for card in DECK if card not in seen)


def view_of(game: Game, seat: int) -> View:
    """Returns what the seat may know of the game."""
    return View(
        rules=game.rules,
        seat=seat,
        phase=game.phase,
        scores=game.scores,
        dealer=game.dealer,
        deal=game.deal,
        hand=game.held[seat],
        kept=game.hands[seat],
        thrown=game.thrown[seat],
        starter=game.starter,
        pegging=game.pegging,
        cards_left=tuple(map(len, game.held)),
        to_move=game.to_move,
        show=game.show,
        claim=_open_claim(game),
        winner=game.winner,
    )


def watchers_view(game: Game) -> View:
    """Returns a spectator's view: only what is public. Its `seat` is -1."""
    return view_of(game, 0)._replace(seat=-1, hand=(), kept=(), thrown=())


def my_score_and_theirs(view: View) -> tuple[int, int]:
    """Returns my side's score, and the highest of the other sides'."""
    others = list(view.scores)
    return others.pop(view.side), max(others)


def played_by_others(view: View) -> Cards:
    """Returns the cards that the other seats have played in this deal, in order."""
    return tuple(play.card for play in view.pegging.plays if play.seat != view.seat)


def _open_claim(game: Game) -> OpenClaim | None:
    if game.reckoning is None:
        return None
    truth = game.reckoning.truth
    return OpenClaim(truth.seat, truth.kind, truth.cards, truth.claimed)
