"""What each card is worth in the play: sets up the search from a seat's view, and runs it."""

from functools import lru_cache

import numpy as np

from fifteentwo.engine.cards import JACK, Card, Cards
from fifteentwo.engine.pegging import playable
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.view import View
from fifteentwo.strategy.hand_tables import unseen_cards
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.solved import endings
from fifteentwo.strategy.solved.hands import FIRST, KEPT, PONE, Array
from fifteentwo.strategy.solved.hidden_cards import SHOWS, HiddenCards, addition_matrix
from fifteentwo.strategy.solved.opponent import Opponent
from fifteentwo.strategy.solved.policy import hand_of, histories
from fifteentwo.strategy.solved.races import Races
from fifteentwo.strategy.solved.search import Search
from fifteentwo.strategy.solved.win_chances import BoardPosition, winning_chances

RARE = 1 / 2000  # hands less likely than this are sampled, to keep the search small
_MAX_PEGGED = 32  # more than a player can peg in a deal
_MAX_SHOWN = SHOWS + 6  # a flush and nobs are added to any hand, possible or not
_LEAST = 1e-5  # no hand that they could hold counts for less, so a needless risk always shows
# A chance is rounded, so that cards tie in a decided game and points rank them. Once every hand is
# searched, it keeps enough digits to show a risk from the rarest.
_DIGITS, _EXACT_DIGITS = 5, 9
_OUT_OF_REACH = 1000  # the points needed, when the score is to be ignored


def evaluate_plays(view: View, races: Races | None) -> list[Option]:
    """Returns an option for each card that the seat can play, in no special order.

    Without `races`, the score is ignored.
    """
    if races:
        opponent = opponent_in(view, races)
        search = Search(races.game, opponent, races.stakes, _Show(view, races, opponent).my_chances)
    else:
        board = BoardPosition(BoardPosition.of(view).me, _OUT_OF_REACH, _OUT_OF_REACH)
        opponent = Opponent(view, board, None)
        search = Search(board, opponent, np.zeros(0), lambda mine, *_: np.zeros((0, len(mine))))
    hands, weights = _resample(*opponent.possible_hands())
    values = search.card_values(opponent.path[-1], hand_of(view), hands, weights)

    cards = playable(view.pegging, view.hand)
    by_rank = dict(zip(sorted({card.rank for card in cards}), values.T, strict=True))
    digits = _EXACT_DIGITS if hands[0] < FIRST[3] else _DIGITS
    return [_option(card, by_rank[card.rank], races, digits) for card in cards]


def opponent_in(view: View, races: Races) -> Opponent:
    """Returns the opponent, playing for whichever race mattered most when the deal began."""
    assert view.starter
    pone, dealer = histories(view)[-1].pegged
    dealer += STANDARD.heels * (view.starter.rank == JACK)
    since = (pone, dealer) if races.game.me == PONE else (dealer, pone)
    return Opponent(view, *races.leading(*since))


def _option(card: Card, values: Array, races: Races | None, digits: int) -> Option:
    figures = races.figures(values[:-1], digits) if races else {}
    return Option((card,), float(values[-1]), **figures)


def _resample(hands: Array, weights: Array) -> tuple[Array, Array]:
    """Returns fewer hands, with weights that still add up to one (systematic resampling).

    Each run of rare hands whose probabilities add up to `RARE` is replaced by one of them.
    Hands of two cards or fewer are all kept.
    """
    before = weights.sum(axis=0)
    if hands[0] < FIRST[3]:
        after = before.clip(_LEAST)
        return hands, weights * after / before / after.sum()
    rare = before < RARE
    chosen = np.diff(np.rint((before * rare).cumsum() / RARE), prepend=0)
    after = np.where(rare, chosen * RARE, before)
    return hands[after > 0], (weights * after / before / after.sum())[:, after > 0]


class _Show:
    """My chance in each race once the play is over, counting the show and the deals after it."""

    def __init__(self, view: View, races: Races, opponent: Opponent) -> None:
        assert view.starter
        self._opponent, played = opponent, opponent.played
        not_mine = tuple(sorted((*unseen_cards(view), *played, view.starter)))
        crib = _crib(opponent.ending, opponent.seat, view.thrown, view.starter, not_mine)
        my_show, boards = total(score_hand(view.kept, view.starter)), races.boards.values()
        self._chances = np.array([_chances_by_points(b, my_show, crib).ravel() for b in boards])
        self._my_needs = np.array([[b.my_needs] for b in boards])
        self._their_needs = np.array([[b.their_needs] for b in boards])
        # If we both peg enough, whoever ended the game was second.
        self._mine_first = self._my_needs < races.game.my_needs
        self._nobs_chance = opponent.hidden.nobs(played, view.starter)
        self._flush_points = KEPT + (bool(played) and played[0].suit == view.starter.suit)

    def my_chances(self, my_points: Array, their_points: Array, their_hand: Array) -> Array:
        """Returns [race, case], given what each of us pegs from now on and what they hold now."""
        hand = their_hand - self._opponent.lowest_hand
        flush, nobs = self._opponent.flush_chance[hand], self._nobs_chance[hand]

        def with_nobs(at: Array) -> Array:
            plain = self._chances.take(at, axis=1)
            return np.asarray(plain + nobs * (self._chances.take(at + 1, axis=1) - plain))

        at = my_points * (_MAX_PEGGED + _MAX_SHOWN) + their_points + self._opponent.shown[hand]
        chances = with_nobs(at)
        chances += flush * (with_nobs(at + self._flush_points) - chances)
        mine_out, theirs_out = my_points >= self._my_needs, their_points >= self._their_needs
        chances = np.where(theirs_out, mine_out & self._mine_first, np.maximum(chances, mine_out))
        return np.asarray(chances)


def _chances_by_points(board: BoardPosition, my_show: int, crib: Array) -> Array:
    """Returns [what I peg, what they peg and show] -> my chance, with my hand and the crib."""
    mine, theirs = my_show + _MAX_PEGGED, _MAX_PEGGED + _MAX_SHOWN
    pone, dealer = (mine, theirs) if board.me == PONE else (theirs, mine)
    pones = board.after_show(winning_chances(), pone, dealer + SHOWS - 1)
    pones = pones @ addition_matrix(crib, dealer).T
    return board.my_chance(pones if board.me == PONE else pones.T)[my_show:]


@lru_cache(maxsize=64)
def _crib(ending: int | None, seat: int, thrown: Cards, starter: Card, not_mine: Cards) -> Array:
    """Returns the distribution of the crib's points, which is the same all through the play."""
    bias = endings.shipped().discard_bias(ending, seat)
    crib = HiddenCards(bias, not_mine).crib([thrown], (starter,))[0, 0].astype(float)
    return np.asarray(crib / crib.sum())
