import pytest

from fifteentwo.bots.game_loop import BotError, play_game
from fifteentwo.engine.actions import Discard, Play, Resign, Skip
from fifteentwo.engine.cards import Card
from fifteentwo.engine.errors import RulesError
from fifteentwo.engine.events import Counted
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.scoring import total
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.engine.step import apply


def first_move(view):
    return view.moves[0]


def first_cards(view):
    move = view.moves[0]
    return move.card if view.phase is Phase.PLAY else list(reversed(move.cards))


def test_a_bot_may_answer_with_a_move_or_just_the_cards():
    assert play_game([first_move, "novice"], seed=1) == play_game([first_cards, "novice"], seed=1)


def test_a_game_is_its_actions_and_only_a_seed_repeats_it():
    played, game = play_game([first_move] * 2), new_game()
    for action in played.actions:
        game, _ = apply(game, action)
    assert game == played.game != play_game([first_move] * 2).game


def test_a_bots_points_are_claimed_for_it():
    events = play_game([first_cards] * 2, parse_rules("tournament muggins"), seed=1).events
    counts = [event for event in events if isinstance(event, Counted)]
    assert counts and all(count.claimed == total(count.combos) for count in counts)


def test_a_bot_may_resign():
    assert play_game([lambda view: Resign(view.seat), first_move]).game.winner == 1


@pytest.mark.parametrize(
    "bot",
    [
        lambda view: None,
        lambda view: "5H 5C",
        lambda view: view.hand[0],
        lambda view: view.hand[:2],
        lambda view: view.unseen[:2],
        lambda view: [view.hand[0]] * 2,
        lambda view: [0, 1],
        lambda view: Play(view.seat, view.hand[0]),
        lambda view: Discard(view.seat, view.hand[:3]),
        lambda view: Resign(1 - view.seat),
        lambda view: [Card(card.rank) for card in view.hand[:2]],
        lambda view: Skip((121, 0), 0),
    ],
)
def test_an_illegal_answer_is_named_with_what_was_asked(bot):
    with pytest.raises(BotError, match=r"asked to (throw 2|play on \d+) from .*, it answered"):
        play_game([bot, first_move], seed=1)


def test_every_seat_needs_a_player():
    with pytest.raises(RulesError, match="need 3 players, not 2"):
        play_game(["club", "club"], parse_rules("captains"))
