import pickle
from dataclasses import asdict, replace
from statistics import fmean, stdev

import pytest
from pytest import approx

from fifteentwo.bots.game_loop import play_game
from fifteentwo.coach.review import report
from fifteentwo.coach.review.game import review
from fifteentwo.coach.review.results import Decision, Ledger
from fifteentwo.engine.actions import Claim, Deal, Resign, TurnStarter
from fifteentwo.engine.cards import DECK
from fifteentwo.engine.position import discard_view
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.state import new_game
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.record import Record, as_seen_by, read_record, replay, write_record
from fifteentwo.strategy.evaluator import winning_chances
from fifteentwo.strategy.objectives_and_grades import POINTS, WINNING
from support.records import CLUB_NIGHT, NAMES, random_record


def played(*levels, rules="standard", seed=0, scores=None):
    rules = parse_rules(rules, players=len(levels))
    actions = play_game(levels, rules, seed=seed, dealer=0, scores=scores).actions
    return Record(NAMES[: len(levels)], new_game(rules, dealer=0, scores=scores), tuple(actions))


def verdicts(found, seat):
    return [(d.view.deal, d.move, d.loss, d.why) for d in found.decisions if d.seat == seat]


@pytest.fixture(scope="module")
def game():
    return played("novice", "champion")


@pytest.fixture(scope="module")
def reviewed(game):
    return review(game)


def test_the_ledger_of_a_whole_game(reviewed):
    ann, bob = reviewed.sides
    assert ann.start == approx(winning_chances()[121, 121])
    assert (ann.result, bob.result) == (reviewed.winner == 0, reviewed.winner == 1)
    anns = [d for d in reviewed.decisions if d.seat == 0]
    assert ann.error == approx(sum(d.loss for d in anns)) == bob.their_error
    assert ann.error > 0.05 and bob.error < 0.01
    assert (ann.luck, ann.deals, ann.starters) == approx((-bob.luck, -bob.deals, -bob.starters))


def test_a_review_is_plain_data_that_holds_its_reasons(reviewed):
    assert all(asdict(decision)["why"].endswith(".") for decision in reviewed.decisions[:5])
    assert b"numpy" not in pickle.dumps(reviewed)


def test_the_costliest_come_first_and_none_is_close(reviewed):
    worst = reviewed.costliest(0)
    assert [d.loss for d in worst] == sorted((d.loss for d in reviewed.decisions), reverse=True)[:3]
    assert reviewed.costliest(1) == []
    assert {d.grade for d in reviewed.costliest(0, 99)} <= {"slip", "mistake", "blunder"}


@pytest.mark.parametrize(
    "rules", ["short", "short counting=all muggins", "home players=3 target=31"]
)
def test_a_grade_depends_only_on_the_seats_view(rules):
    """Hiding the other hands, or all that came afterwards, changes nothing."""
    record = random_record(parse_rules(rules), 1)
    whole = review(record)
    for seat in range(2):
        alone = review(as_seen_by(record, [seat]))
        assert verdicts(alone, seat) == verdicts(whole, seat) != []
        assert {d.seat for d in alone.decisions} == {seat}
        assert alone.unseen == set(range(len(record.players))) - {seat}
    early = verdicts(review(replace(record, actions=record.actions[: len(record.actions) // 2])), 0)
    assert early == verdicts(whole, 0)[: len(early)] != []


def test_a_written_record_gets_the_same_review(game, reviewed):
    assert verdicts(review(read_record(write_record(game))), 0) == verdicts(reviewed, 0)


@pytest.mark.parametrize("rules", ["standard", "parlour"])
def test_the_luck_of_the_starter_is_nothing_over_the_whole_deck(rules):
    record = played("novice", "club", rules=rules, scores=(104, 110))
    dealt = {card for hand in record.actions[0].hands for card in hand}
    starters = [card for card in DECK if card not in dealt]
    games = (replace(record, actions=(*record.actions[:3], TurnStarter(c))) for c in starters)
    lucks = [review(each).sides[0].starters for each in games]
    assert fmean(lucks) == approx(0, abs=1e-6) and stdev(lucks) > 0.01


def test_errors_alone_predict_how_often_a_weak_player_wins():
    games = (played("novice", "club", seed=seed, scores=(106, 110)) for seed in range(80))
    ledgers = [review(each).sides[0] for each in games]
    for part in ("luck", "deals", "rest"):
        values = [getattr(each, part) for each in ledgers]
        assert abs(fmean(values)) < 3 * stdev(values) / len(values) ** 0.5
    assert fmean(each.error for each in ledgers) > 2 * fmean(each.their_error for each in ledgers)


def test_a_record_may_stop_anywhere():
    record = random_record(parse_rules("target=31"), 2)
    for length in (*range(15), len(record.actions)):
        found = review(replace(record, actions=record.actions[:length]))
        ann, bob = found.sides
        assert 0 <= ann.result <= 1 and ann.result + bob.result == approx(1)
        assert report.sentence(found, 0).endswith(".")


def test_before_the_starter_the_only_luck_is_the_deal():
    ledger = review(read_record(CLUB_NIGHT.partition("Starter")[0])).sides[0]
    assert ledger.deals != 0 and ledger.luck == approx(ledger.deals)


def test_resigning_is_neither_luck_nor_error(game):
    second_deal = [n for n, action in enumerate(game.actions) if isinstance(action, Deal)][1]
    stopped = replace(game, actions=game.actions[:second_deal])
    resigned = review(replace(stopped, actions=(*stopped.actions, Resign(0))))
    assert resigned.sides == review(stopped).sides
    assert report.caveats(resigned) == ["Ann resigned, and the review stops there."]


def test_a_club_night_with_unseen_cards():
    found = review(read_record(CLUB_NIGHT.replace("7H 8H", "? ?").replace(" 5C 4H", "")))
    assert {d.seat for d in found.decisions} == {0} and found.sides[1].error == 0
    assert "Some of Bob's cards were not seen" in report.caveats(found)[0]
    assert report.sentence(found, 0).startswith("Ann made")


def miscounts(rules, *lines, scores="12, 20"):
    text = CLUB_NIGHT.replace("target=61", f"target=61 {rules}").replace("12, 20", scores)
    found = review(read_record(text + "\n".join(lines)))
    return [decision for decision in found.decisions if not decision.options]


@pytest.mark.parametrize(
    ("rules", "claim", "losses"),
    [
        ("counting=hands", "Ann hand 14", []),
        ("counting=hands", "Ann hand 10", [(0, 4)]),
        ("counting=hands", "Ann hand 16", [(0, 0)]),
        ("counting=hands overclaim=penalty", "Ann hand 17", [(0, 3)]),
        ("counting=hands muggins", "Ann hand 10, muggins Bob", [(0, 8)]),
        ("counting=hands muggins", "Ann hand 10", [(0, 8), (1, 4)]),
        ("counting=hands muggins", "Ann hand 14, muggins Bob", [(1, 2)]),
    ],
)
def test_miscounting_is_an_error(rules, claim, losses):
    assert [(d.seat, d.loss) for d in miscounts(f"nobs=0 {rules}", f"Claim: {claim}")] == losses


def test_a_short_claim_costs_the_game_that_it_would_have_won():
    (error,) = miscounts("counting=hands", "Claim: Ann hand 2", scores="47, 52")
    assert (error.best, error.loss) == (Claim(0, 14), approx(1))
    assert "scores 14: fifteen two" in error.why


@pytest.mark.parametrize(
    ("levels", "rules"),
    [(["casual", "club", "club"], "home target=45"), (["club"] * 2, "lowball target=31")],
)
def test_other_rules_are_reviewed_in_points(levels, rules):
    record = played(*levels, rules=rules)
    found, (mine, *others) = review(record), replay(record).game.scores
    assert found.in_points and "in points" in report.caveats(found)[0]
    assert found.sides[0].result == approx((mine - fmean(others)) * (-1 if "low" in rules else 1))
    assert sum(side.luck for side in found.sides) == approx(0)
    lines = [line for line in report.ledger_lines(found, 0) if not line.inset]
    *entries, result = (
        float(line.figure.replace("−", "-").removesuffix(" points")) for line in lines
    )
    assert sum(entries) == approx(result)


@pytest.mark.parametrize(
    ("errors", "won", "words"),
    [
        ((0.01, 0.2), False, "You lost because of bad luck. You played better."),
        ((0.01, 0.4), True, "You won by playing better. Luck was with you too."),
        ((0.2, 0.01), True, "You won because of good luck. Bob played better."),
        ((0.2, 0.01), False, "You lost. Bob played better, but luck cost you more."),
        ((0.01, 0.2), True, "You won. You played better, but luck helped you more."),
        ((0.3, 0.01), False, "You lost because Bob played better. Luck was against you too."),
        ((0.05, 0.04), False, "You lost because of bad luck. The play was about even."),
        ((0.5, 0.02), False, "You lost because Bob played better. The luck was about even."),
        ((0.9, 0.02), False, "You lost because Bob played better. Luck was with you."),
    ],
)
def test_the_sentence_names_the_larger_cause(reviewed, errors, won, words):
    ledger = Ledger(0.5, *errors, finish=0, deals=0, starters=0, result=won)
    found = replace(reviewed, sides=[ledger], winner=0 if won else 1)
    assert report.sentence(found, 0, reader=0) == words


def test_the_sentence_allows_for_a_start_that_was_far_from_even():
    text = """Players: Ann, Bob\nScores: 97, 111\nDealer: Ann\nAnn: 7S 8S 9S KS / 5D 6C
        Bob: 5C 5H QC KD / 2H 6D\nStarter: 5S\nPlay: KD KS QC 9S 5H 8S 5C 7S"""
    found = review(read_record(text))
    assert report.sentence(found, 0).startswith("Ann lost because of a weak starting position. Bob")
    assert report.sentence(found, 1).startswith("Bob won because of a strong starting position.")
    upset = replace(found, sides=[replace(found.sides[0], result=1)], winner=0)
    assert "because of good luck, despite a weak starting position." in report.sentence(upset, 0)


def test_luck_is_not_judged_when_something_was_assumed():
    text = "Players: Me, Bob\nDealer: Bob\nMe: 5 5 6 J / 2 K\nStarter: 5\n"
    assert report.sentence(review(read_record(text)), 0).endswith("missing to judge the luck.")
    found = review(read_record(text + "Scores: 100, 121"))
    assert report.sentence(found, 0).startswith("You lost, but too much is missing to say why. You")
    assert report.findings(found, 0)[-1] == "Too much is missing to judge the luck."


def test_whoever_types_a_record_as_me_is_spoken_to(reviewed):
    ledger = Ledger(0.5, 0.01, 0.4, finish=0, deals=0, starters=0, result=1)
    record = replace(reviewed.record, players=("Me", "Bob"))
    found = replace(reviewed, record=record, sides=[ledger], winner=0)
    assert report.sentence(found, 0).startswith("You won by playing better.")


def test_grades():
    losses = (0, 0.004, 0.005, 0.02, 0.3)
    assert [WINNING.grade(loss) for loss in losses] == [
        "best",
        "close",
        "slip",
        "mistake",
        "blunder",
    ]
    assert [POINTS.grade(loss) for loss in (0.2, 0.3)] == ["close", "slip"]


@pytest.mark.parametrize(
    ("scores", "at_stake"),
    [
        ((80, 110), True),
        ((110, 80), True),
        ((50, 110), True),
        ((91, 118), False),
        ((20, 50), False),
        ((88, 95), False),
    ],
)
def test_when_a_skunk_is_at_stake(scores, at_stake):
    view = discard_view(parse_cards("2C 2D 2H 7S 9D KC"), dealer=True, scores=scores)
    move = view.moves[0]
    assert Decision(0, view, move, move, loss=0, in_points=False).skunk_at_stake == at_stake
