"""The wording of a whole game's review, which is the same on the page and in the terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from typing import NamedTuple

from fifteentwo.coach.explain.skunks import NOT_COUNTED, describe_scoring
from fifteentwo.coach.review.decision_words import describe_move
from fifteentwo.coach.review.results import (
    GradedDeal,
    Review,
    errors_by_cost,
    objective_of,
)
from fifteentwo.engine.result import GAME_POINTS
from fifteentwo.engine.text.sentences import (
    Players,
    Subject,
    capitalised,
    phrase,
    plural,
    say,
)
from fifteentwo.record import Record, assumptions
from fifteentwo.strategy.objectives_and_grades import POINTS, WINNING

_NO_LUCK = "Too much is missing to judge the luck."
_LUCK = {1: "good", 0: "about average", -1: "poor"}
# These speak of luck and not of cards: ordinary cards can come at the wrong time.
_FORTUNE = {1: "luck was with {}", 0: "the luck was about even", -1: "luck was against {}"}
_FAR_FROM_EVEN = 2  # times the least luck that is mentioned, so a chance of 30% or 70%


class _Cause(NamedTuple):
    """A part of the result, in the review's unit. `sign` is 0 if it is not worth a mention."""

    size: float
    sign: int


class LedgerLine(NamedTuple):
    """A line of the ledger. The parts of luck are `inset`."""

    label: str
    figure: str
    inset: bool = False


def players_of(record: Record, reader: int | None = None) -> Players:
    """Returns the players, named for the reader. Whoever types a record may be "Me" in it."""
    typist = (seat for seat, name in enumerate(record.players) if name.lower() in ("me", "i"))
    reader = next(typist, None) if reader is None else reader
    return Players(record.start.rules, record.players, reader)


def sentence(review: Review, side: int, reader: int | None = None) -> str:
    """Returns the verdict: the largest cause of the result, if it is known, and then the others."""
    if not review.turns:
        return "There is no decision to grade here."
    players = players_of(review.record, reader)
    me, them = players.side(side), players.opponents_of(side)
    finished = _was_played_out(review)
    if not _luck_is_known(review):
        errors = _errors(review, side, me)
        if not finished:
            return f"{errors} {_NO_LUCK}"
        outcome = say("{} won" if review.winner == side else "{} lost", me)
        return f"{outcome}, but too much is missing to say why. {errors}"
    causes = _causes(review, side)
    if finished:
        return _result_and_causes(review, side, causes, me, them)
    play = _who_played_better(review, causes["skill"].sign, me, them)
    return f"{play} As far as the game went, {phrase(_FORTUNE[causes['luck'].sign], me)}."


def _was_played_out(review: Review) -> bool:
    return review.winner is not None and review.resigned is None


def _who_played_better(review: Review, skill: int, me: Subject, them: Subject) -> str:
    if not skill:
        return "The play was about even."
    if skill > 0 and len(review.sides) > 2:
        return say("{} played better than the others did.", me)
    return say("{} played better.", me if skill > 0 else them)


def _result_and_causes(
    review: Review, side: int, causes: Mapping[str, _Cause], me: Subject, them: Subject
) -> str:
    """Returns the verdict on a game that was played out, and whose luck is known."""
    start, skill, luck = (causes[name].sign for name in ("start", "skill", "luck"))
    play, fortune = _who_played_better(review, skill, me, them), phrase(_FORTUNE[luck], me)
    won = 1 if review.winner == side else -1
    outcome = say("{} won" if won > 0 else "{} lost", me)
    result, objective = review.sides[side].result, objective_of(review)
    if objective.counts_skunks and abs(result) > GAME_POINTS[review.scoring][0]:
        outcome = say("{} skunked {}", me, them) if won > 0 else say("{} got skunked", me)
    position = f"a {'strong' if start > 0 else 'weak'} starting position"
    because = {
        "start": f"because of {position}",
        "skill": "by playing better" if won > 0 else phrase("because {} played better", them),
        "luck": f"because of {'good' if won > 0 else 'bad'} luck",
    }
    others = {"skill": play, "luck": capitalised(fortune) + " too" * (skill == luck == won) + "."}
    largest = max(causes, key=lambda name: won * causes[name].size)
    if largest == "luck" and skill == luck == won:
        more = phrase("luck helped {} more" if won > 0 else "luck cost {} more", me)
        others = {"both": f"{play.removesuffix('.')}, but {more}."}
    elif causes[largest].sign == won:
        outcome += f" {because[largest]}"
        others.pop(largest, None)
    if start == -won:
        outcome += f", despite {position}"
    return " ".join([f"{outcome}.", *others.values()])


def _luck_is_known(review: Review) -> bool:
    """Checks that nothing was unseen or assumed. The ledger would count any such gap as luck."""
    return not (review.unseen or assumptions(review.record, graded=True))


def _causes(review: Review, side: int) -> dict[str, _Cause]:
    """Returns how much the start, the play and luck each did for a side."""
    ledger, objective = review.sides[side], objective_of(review)
    # From no score, the first crib is the only advantage, and that is part of any game.
    even = 0.5 if objective is WINNING else 0
    start = ledger.start - even if any(review.record.start.scores) else 0
    skill = ledger.their_error - ledger.error
    return {
        "start": _Cause(start, _sign(start, _FAR_FROM_EVEN * objective.notable_luck)),
        "skill": _Cause(skill, _sign(skill, objective.notable_error)),
        "luck": _Cause(ledger.luck, _sign(ledger.luck, objective.notable_luck)),
    }


def findings(review: Review, side: int, reader: int | None = None) -> list[str]:
    """Returns what the ledger shows, without its arithmetic."""
    players, ledger = players_of(review.record, reader), review.sides[side]
    sides = sorted(range(len(review.sides)), key=lambda each: each != side)
    dealt, starters, rest = (
        _LUCK[_sign(figure, objective_of(review).notable_luck)]
        for figure in (ledger.deals, ledger.starters, ledger.rest)
    )
    me, errors = players.side(side), [_errors(review, each, players.side(each)) for each in sides]
    if not _luck_is_known(review):
        return [*errors, _NO_LUCK]
    return [
        *errors,
        say("{}'s luck was {} in the cards dealt, {} in the starters,", me, dealt, starters)
        + f" and {rest} in the crib and the play.",
    ]


def ledger_lines(review: Review, side: int, reader: int | None = None) -> list[LedgerLine]:
    """Returns the ledger as text, rounded so that it still adds up."""
    players, objective = players_of(review.record, reader), objective_of(review)
    me, them = players.side(side), players.opponents_of(side)
    digits, unit = objective.digits, " points" if objective is POINTS else objective.symbol
    start, error, theirs, finish, deals, starters, result = (
        round(objective.scale * figure, digits) for figure in astuple(review.sides[side])
    )
    luck = result - start + error - theirs - finish

    def shown(figure: float, *, signed: bool = True) -> str:
        sign = "" if not round(figure, digits) else "−" if figure < 0 else "+" * signed
        return f"{sign}{abs(figure):.{digits}f}{unit}"

    is_chance = objective is WINNING
    cause = "luck" if _luck_is_known(review) else "luck, or by what is missing"
    first, last = _first_and_last_labels(review, side)
    return [
        LedgerLine(say(first, me), shown(start, signed=not is_chance)),
        LedgerLine(say("Lost by {}'s errors", me), shown(-error)),
        LedgerLine(say("Gained by {}'s errors", them), shown(theirs)),
        *[LedgerLine("Errors that cost chances, not points", shown(finish))] * bool(finish),
        LedgerLine(f"{'Lost' if round(luck, digits) < 0 else 'Gained'} by {cause}", shown(luck)),
        LedgerLine("in the cards dealt", shown(deals), inset=True),
        LedgerLine("in the starters", shown(starters), inset=True),
        LedgerLine("in the crib and the play", shown(luck - deals - starters), inset=True),
        LedgerLine(say(last, me), shown(result, signed=not is_chance)),
    ]


def ledger_unit(review: Review) -> str:
    """Returns what the figures of the ledger stand for."""
    if (objective := objective_of(review)) is POINTS:
        return "Each line is in points of lead."
    if objective.counts_skunks:
        return "Each line is in game points. A minus means that they go to the other player."
    return (
        "Each line adds to the chance of winning, or takes from it. Luck can give back what an"
        " error took, so errors can come to more than 100%."
    )


def caveats(review: Review, reader: int | None = None) -> list[str]:
    """Returns what a reader should know before trusting the figures."""
    players, notes = players_of(review.record, reader), []
    if objective_of(review) is POINTS:
        notes.append(
            "Under these rules the coach cannot work out a chance of winning, so it counts in"
            " points. Near the end, it also allows for who is likely to get out first."
        )
    if objective_of(review).counts_skunks:
        notes.append(f"{describe_scoring(review.scoring)} Errors and luck are in game points.")
    elif review.scoring != "wins":
        notes.append(NOT_COUNTED)
    if review.unseen:
        notes.append(
            say("Some of {}'s cards were not seen.", players.seats(*sorted(review.unseen)))
            + " A move from such a hand is not graded, and any error in it counts as luck."
        )
    notes += assumptions(review.record, graded=True)
    if review.resigned is not None:
        resigned = players.seats(review.resigned)
        notes.append(say("{} resigned, and the review stops there.", resigned))
    return notes


def so_far(graded: Sequence[GradedDeal], seat: int, players: Players) -> str:
    """Returns what there is to say of a seat while later deals are still being graded.

    It leaves out the best move, because the player may want to try the decision again.
    """
    errors = errors_by_cost((turn for deal in graded for turn in deal.turns), seat)
    if not errors:
        return "No error has been found so far."
    worst = errors[0]
    did = phrase("{} {}", players.seats(seat), describe_move(worst.move))
    return f"The costliest decision so far is in deal {worst.view.deal}, where {did}."


def _errors(review: Review, side: int, who: Subject) -> str:
    """Returns how often a side went wrong, as a sentence."""
    decisions = [each for each in review.decisions if each.view.side == side]
    if not decisions:
        return say("{} could not be graded.", who)
    errors = sum(each.is_error for each in decisions)
    made = plural(errors, "error") if errors else "no errors"
    return say("{} made {} in {}.", who, made, plural(len(decisions), "decision"))


def _first_and_last_labels(review: Review, side: int) -> tuple[str, str]:
    """Returns the templates for the two ends of a side's ledger."""
    finished = _was_played_out(review)
    if objective_of(review).counts_skunks:
        end = "won" if review.winner == side else "lost"
        last = f"{end} at the end" if finished else "could expect where the game stopped"
        return "Game points that {} could expect at the start", "Game points that {} " + last
    if objective_of(review) is POINTS:
        over = ", over the others' average" * (len(review.sides) > 2)
        last = "{}'s lead at the end" + over
        if over and review.winner not in (None, side) and review.sides[side].result > 0:
            last = "{} lost, though ahead of the others' average by"
        return "{}'s expected lead, from the cribs and any start", last
    last = "{}'s chance where the game stopped"
    if finished:
        last = "At the end, {} had won" if review.winner == side else "At the end, {} had lost"
    return "{}'s chance of winning at the start", last


def _sign(figure: float, least: float) -> int:
    """Returns 1 or -1 if the figure is at least `least` above or below zero, and otherwise 0."""
    return (figure >= least) - (figure <= -least)
