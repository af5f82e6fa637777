"""Duplicate matches: the same deals are played from every side, so that the cards cancel out."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial
from math import ceil
from typing import NamedTuple, TextIO

from fifteentwo.arena.decisions import Grades
from fifteentwo.arena.load_bot import BotSpec, load_bot
from fifteentwo.arena.tally import Tally
from fifteentwo.bots.game_loop import PlayedGame, play_game
from fifteentwo.bots.levels import LEVELS
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.result import check_scoring
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.state import new_game
from fifteentwo.record import Record, scoring_headers, write_record

MAX_GAMES = 1_000_000
TIMEOUT = 10.0
ROUNDS_A_BATCH = 20
"""Rounds in one task. Fixed, so that a stateful bot gives the same result on any executor."""


class MatchSettings(NamedTuple):
    """What a worker needs to play its share of a match."""

    a: BotSpec
    b: BotSpec
    rules: Rules
    seed: int | str
    timeout: float
    scoring: str
    graded: bool = False


def duel(
    a: BotSpec,
    b: BotSpec,
    games: int = 1000,
    rules: Rules = STANDARD,
    *,
    seed: int | str = 0,
    executor: Executor | None = None,
    timeout: float = TIMEOUT,
    records: TextIO | None = None,
    progress: Callable[[Tally], object] | None = None,
    scoring: str = "wins",
) -> Tally:
    """Plays `a` on each side in turn, with `b` on every other, and returns the tally.

    `games` is rounded up to a multiple of the number of sides. `scoring` is what a champion on
    either side plays for, and how the tally counts game points.

    Without an `executor` the games are played in this process, with the same result. `timeout` is
    the seconds that a `cmd:` bot has for a move, and `progress` is given the tally as it grows.
    """
    settings = MatchSettings(a, b, rules, seed, timeout, scoring)
    return play_match(settings, games, executor, records, progress)[0]


def play_match(
    settings: MatchSettings,
    games: int,
    executor: Executor | None,
    records: TextIO | None,
    progress: Callable[[Tally], object] | None,
) -> tuple[Tally, Grades]:
    """Plays a `duel`. The grades, of A's choices, are empty unless the settings ask for them."""
    check_scoring(settings.scoring)
    if not 1 <= games <= MAX_GAMES:
        raise CribbageError(f"a match is of 1 to {MAX_GAMES:,} games, not {games:,}")
    rounds = range(ceil(games / settings.rules.sides))
    batches = [rounds[start : start + ROUNDS_A_BATCH] for start in rounds[::ROUNDS_A_BATCH]]
    play = partial(_play_batch, settings, records is not None)
    tally, grades = Tally(settings.rules, scoring=settings.scoring), Grades()
    for batch, graded, text in executor.map(play, batches) if executor else map(play, batches):
        tally.add(batch)
        grades.add(graded)
        if records:
            records.write(text)
        if progress:
            progress(tally)
    return tally, grades


def _play_batch(
    settings: MatchSettings, recorded: bool, rounds: range
) -> tuple[Tally, Grades, str]:
    rules, scoring = settings.rules, settings.scoring
    tally, grades, texts = Tally(rules, scoring=scoring), Grades(), []
    with ExitStack() as stack:
        # A program has one seat, so it sees neither a partner's cards nor the other side of a deal.
        a, b = (
            [stack.enter_context(load_bot(spec, settings.timeout, scoring)) for _ in rules.side_of]
            for spec in (settings.a, settings.b)
        )
        seatings = [
            [a[seat] if of == side else b[seat] for seat, of in enumerate(rules.side_of)]
            for side in range(rules.sides)
        ]
        for number in rounds:
            seed, dealer = f"{settings.seed}:{number}", number % rules.players
            games = [
                play_game(players, rules, seed=seed, dealer=dealer, scoring=scoring)
                for players in seatings
            ]
            tally.add_round(games)
            records = [_record(settings, side, dealer, game) for side, game in enumerate(games)]
            if settings.graded:
                grades.add_round(records, scoring)
            if recorded:
                texts += [f"{write_record(record)}\n" for record in records]
    return tally, grades, "".join(texts)


def _record(settings: MatchSettings, side: int, dealer: int, game: PlayedGame) -> Record:
    a, b = (
        spec if isinstance(spec, str) and spec in LEVELS else "bot"
        for spec in (settings.a, settings.b)
    )
    names = [
        f"A {a} {seat + 1}" if of == side else f"B {b} {seat + 1}"
        for seat, of in enumerate(settings.rules.side_of)
    ]
    start = new_game(settings.rules, dealer=dealer)
    return Record(tuple(names), start, tuple(game.actions), scoring_headers(settings.scoring))
