"""A review as its page shows it, from one seat. Importing this loads NumPy."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from fifteentwo.coach.explain.reasons import explain
from fifteentwo.coach.explain.results import GRADE_LABELS
from fifteentwo.coach.review import report
from fifteentwo.coach.review.decision_words import (
    describe_best,
    describe_cost,
    describe_move,
    describe_position,
    skunk_cost,
    skunk_note,
)
from fifteentwo.coach.review.luck import lead_over_best, leads
from fifteentwo.coach.review.results import Decision, Review, objective_of
from fifteentwo.engine.actions import Deal, Discard, Move, Play, Skip, cards_of
from fifteentwo.engine.cards import UNSEEN, Cards, codes
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.text.sentences import Players, say
from fifteentwo.protocol.responses import (
    FinalScore,
    GameReview,
    GradedDecision,
    GradedMove,
    LedgerRow,
    ReviewStep,
)
from fifteentwo.protocol.table import SeatState, TableState
from fifteentwo.protocol.views.game import game_view
from fifteentwo.protocol.views.table import rules_view
from fifteentwo.record import is_estimated, replay
from fifteentwo.record.assumptions import no_discards_given
from fifteentwo.strategy.objectives_and_grades import POINTS
from fifteentwo.tables.history import History


def review_view(
    review: Review, seat: int, reader: int | None, bots: Sequence[str | None]
) -> GameReview:
    """Returns one seat's review. `reader` is where the reader sat, and `bots` has seats' levels."""
    names, rules = review.record.players, review.record.start.rules
    side = rules.side_of[seat]
    steps = list(_steps(review, seat, report.players_of(review.record, reader)))
    index_of = {step.step: index for index, step in enumerate(steps) if step.decision}
    return GameReview(
        seat=seat,
        players=names,
        sides=[FinalScore(each.name, each.score) for each in steps[-1].game.sides],
        in_points=review.in_points,
        sentence=report.sentence(review, side, reader),
        findings=report.findings(review, side, reader),
        notes=report.caveats(review, reader),
        ledger=[LedgerRow(*line) for line in report.ledger_lines(review, side, reader)],
        costliest=[index_of[decision.step] for decision in review.costliest(seat)],
        table=TableState(list(map(SeatState, names, rules.side_of, bots)), rules_view(rules)),
        moments=steps,
        ledger_unit=report.ledger_unit(review),
        score=_score(review, steps[-1]),
        estimated=any(isinstance(each, Skip) and each.estimated for each in review.record.actions),
    )


def _score(review: Review, last: ReviewStep) -> str:
    game, estimated = replay(review.record).game, is_estimated(review.record)
    scores = ", ".join(
        f"{each.name} {'about ' * (estimated and each.score < game.rules.target)}{each.score}"
        for each in last.game.sides
    )
    between_deals = game.phase in (Phase.CUT, Phase.DEAL, Phase.OVER)
    return f"Score: {scores}" if between_deals else f"Before deal {game.deal} is counted: {scores}"


def _steps(review: Review, seat: int, players: Players) -> Iterator[ReviewStep]:
    """Yields the game before each deal, at each of the seat's turns, and at the end."""
    record, side = review.record, review.record.start.rules.side_of[seat]
    turns = {turn.step: turn for turn in review.turns if turn.seat == seat}
    chances = iter([1 - chance if side else chance for chance in review.chances])
    history, chance = History(game=record.start, rear_pegs=record.start.scores), None

    def current_step(line: str, turn: Decision | None = None) -> ReviewStep:
        game, step = history.game, len(history.actions)
        shown = replace(game_view(history, record.players, seat), number=step)
        return ReviewStep(
            step=step,
            line=line,
            level=_lead(game, side) if objective_of(review) is POINTS else chance,
            game=replace(shown, show=None) if game.phase is Phase.DISCARD else shown,
            decision=_decision(turn, players) if turn and not turn.forced else None,
            lead=lead_over_best(game, side),
        )

    for step, action in enumerate(record.actions):
        game, turn = history.game, turns.get(step)
        if isinstance(action, Deal):
            chance = next(chances, None)
            yield current_step(f"The end of deal {game.deal}." if game.deal else "The start.")
        elif turn or (
            isinstance(action, Discard | Play) and action.seat == seat and _is_known(game, seat)
        ):
            chance = turn.options[0].win if turn and turn.options else chance
            move = turn.move if turn else action
            assert isinstance(move, Move)
            yield current_step(say("{} {}.", players.seats(seat), describe_move(move)), turn)
        history = history.then(action)
    chance, ending = next(chances, None), "The record stops here."
    if review.winner is not None:
        ending = say("{} won.", players.side(review.winner))
    yield current_step(ending)


def _is_known(game: Game, seat: int) -> bool:
    thrown_known = UNSEEN not in game.thrown[seat] or no_discards_given(game)
    return thrown_known and UNSEEN not in game.hands[seat]


def _lead(game: Game, side: int) -> float:
    return float(leads(game.rules, enumerate(game.scores))[side])


def _decision(decision: Decision, players: Players) -> GradedDecision:
    view, options, objective = decision.view, decision.options, objective_of(decision)

    def graded(cards: Cards, loss: float, why: str) -> GradedMove:
        cost = f"{describe_cost(loss, objective)} {skunk_cost(decision, cards)}".strip()
        grade = objective.grade(loss)
        return GradedMove(
            codes(cards), grade, objective.format(loss), why, cost, GRADE_LABELS[grade]
        )

    return GradedDecision(
        setting=describe_position(decision, players),
        did=say("{} {}.", players.seats(decision.seat), describe_move(decision.move)),
        instead=describe_best(decision),
        skunk=skunk_note(decision),
        made=graded(cards_of(decision.move), decision.loss, decision.why),
        options=[
            graded(
                each.cards,
                objective.loss(options[0], each),
                explain(view, options, each, decision.scoring),
            )
            for each in options
        ],
    )
