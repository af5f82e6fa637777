"""`fifteentwo stats`."""

import sys

import click
from msgspec import to_builtins

from fifteentwo.cli.console import say, say_json, say_table
from fifteentwo.cli.options import examples, json_option
from fifteentwo.coach.progress import level_words
from fifteentwo.coach.progress.level import Level, your_level
from fifteentwo.coach.progress.stats import FinishedGame, Progress, RulesProgress, progress
from fifteentwo.coach.review.results import deals_in
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.text.sentences import plural
from fifteentwo.record import scoring_of
from fifteentwo.storage import entered_games
from fifteentwo.storage.entered_games import ENTERED_GAMES
from fifteentwo.storage.errors import SpoiledGameError
from fifteentwo.storage.games import Store
from fifteentwo.storage.summaries import played_as

_LATEST = 10  # games whose errors are listed


@click.command("stats", epilog=examples("fifteentwo stats", "fifteentwo stats --player Ann --json"))
@click.option("--player", metavar="NAME", help="Whose games; by default, each table's host.")
@json_option
def command(player: str | None, as_json: bool) -> None:
    """Your level, wins, errors and luck, over stored games."""

    with Store() as store:
        games, entered = played_as(store, player), _entered_as(store, player)
        if player is not None and not (games or entered):
            raise CribbageError(f"no finished game has a player called {quoted(player)}")
        waiting = [(None, game) for game in games] + entered
        _summarise_games(store, [(person, game) for person, game in waiting if game.needs_review])
        games, entered = played_as(store, player), _entered_as(store, player)
    found, level = progress(games), your_level(games + [game for _, game in entered])
    if as_json:
        say_json({**to_builtins(found), "level": to_builtins(level)})
    elif games or entered:
        _say_level(level)
        if games:
            _say_progress(found)
    else:
        say("No finished games yet. Try 'fifteentwo play'.")


def _entered_as(store: Store, name: str | None) -> list[tuple[str, FinishedGame]]:
    """Returns the games from memory that count for this name, or for anyone, with their owners."""
    return [
        (person, game)
        for person in ENTERED_GAMES.holders(store)
        for game in entered_games.finished_games(store, person)
        if name is None or game.names[game.seat].casefold() == name.strip().casefold()
    ]


def _summarise_games(store: Store, games: list[tuple[str | None, FinishedGame]]) -> None:
    """Reviews the games. One from memory comes with its owner, and any other with None."""
    if not games:
        return
    from fifteentwo.coach.progress.build_summary import summarise
    from fifteentwo.coach.review.game import grade_deal

    with click.progressbar(
        games, label="Reviewing", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        for person, game in bar:
            try:
                owners = filter(None, [person])
                held, record = entered_games.entered_or_played(store, game.id, *owners)
            except SpoiledGameError:
                continue
            seats, scoring = [game.seat], scoring_of(record)
            graded = [grade_deal(record, deal, seats, scoring) for deal in deals_in(record)]
            summary = summarise(record, game.seat, graded)
            store.commit([entered_games.save_any_summary(held or game.id, game.seat, summary)])


def _say_level(level: Level) -> None:
    if overall := level.overall:
        say(click.style(f"Your level: {level_words.headline(overall)}", bold=True))
        say(level_words.evidence(overall))
        say(f"For your closest match, try 'fifteentwo play --against {overall.level}'.")
        say(f"\nAm I getting better? {level_words.trend(overall)}")
        rows = [
            (name.capitalize(), level_words.part_level(part), level_words.TRENDS[part.trend])
            for name, part in level.parts.items()
        ]
        say_table(rows, "<<<")
    if left_out := level_words.left_out(level):
        say(left_out)
    if habit := level.habit:
        say(click.style(f"\nYour costliest habit: {habit.words}.", bold=True))
        say(f"{habit.advice}\n{level_words.habit_evidence(habit)}")
        for example in habit.examples:
            say(f"  {example.date}: {example.words}")
    else:
        say(f"\nYour costliest habit: {level_words.no_habit(level)}")


def _say_progress(found: Progress) -> None:
    rows = [(r.opponent, r.won, r.lost, r.skunks_given, r.skunks_taken) for r in found.opponents]
    say()
    say_table([("Against", "Won", "Lost", "Skunks given", "Taken"), *rows], "<>>>>")
    for stats in found.by_scoring:
        _say_rules_progress(stats)


def _say_rules_progress(stats: RulesProgress) -> None:
    scoring = f", under {stats.scoring} scoring" * stats.objective.counts_skunks
    say(click.style(f"\n{plural(stats.games, 'game')} of {stats.rules}{scoring}", bold=True))
    means = [
        (f"{m.part.capitalize()} as {m.role}", m.deals, f"{m.mean:.1f}", m.champion or "")
        for m in stats.points
    ]
    say_table(
        [("Points a deal", "Deals", "You", "Champion" * (stats.unit != "points")), *means], "<>>>"
    )
    latest = (stats.objective.format(game.error) for game in stats.errors[-_LATEST:])
    say(f"\n{stats.trend}\nIn order: {', '.join(latest)}.")
    say(f"\nAre my cards normal? {stats.normal}")
    cards = [(f.label, f"{round(f.got, 2):g}", f"{f.expected:.2f}", f.verdict) for f in stats.cards]
    say_table([("", "Got", "Expected", ""), *cards], "<>><")
