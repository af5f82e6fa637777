"""Pegs awards and ends the game. No other code adds points to a game in progress."""

from collections.abc import Iterable

from fifteentwo.engine.events import Award, AwardKind, Event, Won
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import Game, Phase

_BARRED_IN_THE_STINKHOLE = (AwardKind.HEELS, AwardKind.LAST_CARD, AwardKind.GO)


def can_score(rules: Rules, score: int, award: Award) -> bool:
    """Checks whether a side that is on `score` may take the award."""
    stuck = rules.stinkhole and score == rules.target - 1
    return award.points > 0 and not (stuck and award.kind in _BARRED_IN_THE_STINKHOLE)


def apply_events(game: Game, new_events: Iterable[Event], events: list[Event]) -> Game:
    """Appends `new_events` to `events` and pegs their awards, stopping once the game is won."""
    for event in new_events:
        if game.winner is not None:
            break
        if not isinstance(event, Award):
            events.append(event)
        elif can_score(game.rules, game.scores[event.side], event):
            events.append(event)
            game = _peg(game, event, events)
    return game


def end_game(game: Game, winner: int, events: list[Event]) -> Game:
    events.append(Won(winner))
    return game.but(phase=Phase.OVER, winner=winner, reckoning=None)


def reach_target(game: Game, side: int, events: list[Event]) -> Game:
    return end_game(game, 1 - side if game.rules.lowball else side, events)


def _peg(game: Game, award: Award, events: list[Event]) -> Game:
    rules, side, scores = game.rules, award.side, list(game.scores)
    scores[side] = min(scores[side] + award.points, rules.target)
    game = game.but(scores=tuple(scores))
    return game if scores[side] < rules.target else reach_target(game, side, events)
