"""Records that leave out suits, pegging, cards or whole deals."""

import random
import re
from collections import Counter

import pytest

from fifteentwo.bots.game_loop import play_game
from fifteentwo.engine.actions import Play, Skip
from fifteentwo.engine.cards import spaced
from fifteentwo.engine.events import Award, Counted, Dealt
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.scoring import total
from fifteentwo.record import (
    RecordError,
    as_seen_by,
    assumptions,
    gaps,
    is_estimated,
    read_record,
    read_records,
    replay,
    write_record,
)
from support.records import CLUB_NIGHT, FROM_MEMORY, random_record

DEAL = "Players: Ann, Bob\nDealer: Bob\n"
MY_SIDE = DEAL + "Ann: 5 5 6 J / 2 K\nStarter: 5\n"
PEGGED = MY_SIDE + "Play: 6 9 J 4 5 10 5 4\n"
# Ann makes it 25 and holds a 4, so a 4 may be Bob's, or hers after his go.
DOUBTFUL = DEAL + "Ann: 10 5 4 9 / 2 K\nStarter: 7\nPlay: 10 Q 5 "


def game_of(text):
    return replay(read_record(text)).game


def moves(text, kind):
    return [action for action in read_record(text).actions if isinstance(action, kind)]


@pytest.mark.parametrize(
    "hand",
    [
        "AH 3H 4D 4S 7D 8C / 3H 7D",
        "AH 3H 4D 4S 7D 8C / 3 7",
        "AH-4D-4S-8C (3H-7D)",
        "AH 3H 4D 4S 7D 8C -> 3H 7D",
        "dealt AH 3H 4D 4S 7D 8C, threw 3H 7D",
        "AH 3H 4D 4S 7D 8C; kept AH 4D 4S 8C",
        "Toss 3H 7D, keep AH 4D 4S 8C",
        "AH 3H 4D 4S 7D 8C\nStarter: KS\nPlay: 8C KD 4D 9H | AH 2C 4S 2D",
    ],
)
def test_the_ways_to_write_a_discard(hand):
    game = game_of(f"{DEAL}Ann: {hand}")
    assert (spaced(game.hands[0]), spaced(game.thrown[0])) == ("A♥ 4♦ 4♠ 8♣", "3♥ 7♦")


@pytest.mark.parametrize(
    "crib",
    [
        "Crib: 6",
        "Crib: 6 points",
        "Crib: (6 pts)",
        "Crib: 7 8",
        "Crib: K 2 7 8 = 6",
        "Claim: Bob crib 6",
    ],
)
def test_a_crib_by_its_total_or_without_suits_scores_as_its_cards_do(crib):
    record = read_record(PEGGED + crib)
    got, whole = (replay(each) for each in (record, read_record(CLUB_NIGHT)))
    assert [(each.side, each.points, each.kind) for each in got.awards] == [
        (each.side, each.points, each.kind) for each in whole.awards
    ]
    assert (got.game.scores, is_estimated(record)) == ((14, 16), False)


def test_a_total_adds_the_flush_or_nobs_that_missing_suits_hide():
    assert game_of(PEGGED.replace("2 K", "2 K = 15") + "Crib: 6").scores == (15, 16)


def test_hands_may_be_claimed_before_a_crib_that_was_not_seen():
    by_hand = PEGGED.replace("Dealer", "Rules: counting=hands, muggins\nDealer")
    claims = "Claim: Ann hand 10, muggins Bob\nClaim: Bob crib 6"
    assert game_of(by_hand + claims).scores == (10, 20)


def test_totals_are_pegged_in_the_order_of_the_show():
    text = PEGGED.replace("Dealer", "Scores: 106, 112\nDealer") + "Crib: 6"
    assert game_of(text).winner == 1
    with_nobs = game_of(text.replace("2 K", "2 K, 15 points"))
    assert (with_nobs.winner, with_nobs.scores) == (0, (121, 118))


def test_missing_points_are_estimated_until_a_score_is_given():
    record = read_record(MY_SIDE + "Dealer: Ann")
    assert (replay(record).game.scores, is_estimated(record)) == ((14 + 2, 3 + 8 + 5), True)
    for line in ("20, 9", "20-9", "20 to 9", "Bob 9, Ann 20"):
        for text in (f"Scores: {line}\nDealer: Ann", f"Dealer: Ann\nScores: {line}"):
            record = read_record(MY_SIDE + text)
            assert (replay(record).game.scores, is_estimated(record)) == ((20, 9), False)


def test_an_estimate_never_wins_the_game():
    late = MY_SIDE.replace("Dealer", "Scores: 115, 100\nDealer")
    second = "Dealer: Ann\nAnn: 7 8 2 3 / K K\nStarter: J\nPlay: 8 7\n"
    record = read_record(late + second + "Dealer: Bob\nAnn: A 2 3 4 / 9 9")
    assert (replay(record).game.deal, replay(record).game.winner) == (3, None)
    assert game_of(late + second + "Scores: 119, 124").winner == 1


def test_a_score_may_be_corrected_after_a_full_deal_and_deals_left_out():
    assert moves(CLUB_NIGHT + "Scores: 26, 36\nDealer: Ann", Skip) == []
    game = game_of(CLUB_NIGHT + "Scores: 50, 44\nDealer: Bob")
    assert (game.scores, game.dealer) == ((50, 44), 1)
    assert read_record(DEAL + "Scores: 109, 114").start.scores == (109, 114)


def test_scores_after_deals_that_follow_the_win_are_ignored_with_them():
    won = CLUB_NIGHT.replace("12, 20", "50, 20")
    assert game_of(won + "Dealer: Ann\nScores: 30, 30").winner == 0
    assert game_of(won + "Scores: 60, 36\nDealer: Ann").winner is None


@pytest.mark.parametrize(
    ("play", "seat"),
    [("Bob 4", 1), ("go 4", 0), ("Bob go 4", 0), ("Ann: 4", 0), ("4 | 4", 1), ("4 K 9 K | K", 0)],
)
def test_whose_card_it_is_after_a_possible_go(play, seat):
    assert moves(DOUBTFUL + play, Play)[3].seat == seat


def test_ranks_in_the_play_name_the_cards_of_a_hand_with_suits():
    ranks = CLUB_NIGHT.replace("6D 9C JS 4S 5H TD 5C 4H", "6-9 (15-2) J-4 (29-1) 5-10-5-4")
    assert game_of(ranks.replace("Play:", "Pegging:")).scores == (26, 36)


@pytest.mark.parametrize(
    "play",
    [
        "6 9 fifteen two J 4 (29), 1 for the go, 5 10 for 2 5 4 last card",
        "Ann 6, Bob 9 (15-2), Ann J, Bob 4, Ann go! Bob 1 for the go, 5 10 +2 5 4",
    ],
)
def test_the_play_takes_the_notes_that_peg_takes(play):
    assert moves(f"{MY_SIDE}Play: {play}", Play) == moves(PEGGED, Play)


@pytest.mark.parametrize("rest", ["25", "two fives", "(31-5)"])
def test_a_doubtful_note_after_the_winning_card_is_ignored(rest):
    assert game_of(f"Scores: 0, 119\n{MY_SIDE}Play: 6 9 {rest}").winner == 1


def test_the_point_for_the_go_ends_the_count():
    game = game_of(MY_SIDE + "Play: 6 9 J 4, 1 for the go")
    assert (game.pegging.count, game.to_move, game.scores) == (0, (0,), (0, 3))


@pytest.mark.parametrize("text", [DEAL + "Scores: 94-86*", "Scores: 94, *86\n" + DEAL])
def test_a_star_may_mark_the_dealers_score(text):
    assert game_of(text).scores == (94, 86)


@pytest.mark.parametrize("name", ["standard", "five-card", "seven-card", "players=3", "lowball"])
def test_the_estimates_are_what_club_bots_score(name):
    rules, deals, points = parse_rules(name), 0, Counter()
    for seed in range(20):
        for event in play_game(["club"] * rules.players, rules, seed=seed).events:
            if isinstance(event, Dealt):
                dealer, in_deal = event.dealer, Counter()
            elif isinstance(event, Award) and event.kind not in ("heels", "hand", "crib"):
                in_deal["dealer_pegging" if event.seat == dealer else "pone_pegging"] += (
                    event.points
                )
            elif isinstance(event, Counted):
                in_deal[event.kind] += total(event.combos)
                if event.kind == "crib":
                    deals, points = deals + 1, points + in_deal
    seats = {"pone_pegging": rules.players - 1, "hand": rules.players}
    means = {part: points[part] / deals / seats.get(part, 1) for part in points}
    assert gaps._usual(rules)._asdict() == pytest.approx(means, abs=0.8)


def test_a_player_whose_name_is_a_suit_changes_no_card():
    text = CLUB_NIGHT.replace("Bob", "Clubs").replace("6D 9C", "6D 9 of clubs")
    assert game_of(text).scores == (26, 36)


@pytest.mark.parametrize(("line", "starter"), [("Cut: 5", "5"), ("Cut: 5D", "5♦"), ("", "?")])
def test_the_starter_may_be_called_the_cut_or_left_out(line, starter):
    assert str(game_of(PEGGED.replace("Starter: 5", line)).starter) == starter


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (DOUBTFUL + "4", 5, "write 'Bob 4' or 'Ann 4'"),
        (MY_SIDE + "Play: J K 5 25", 5, "could be the count or two cards"),
        (MY_SIDE + "Play: 6 9 (31-5) J", 5, "the 9 makes 15"),
        (DEAL + "Ann: 4 8 6 J\nPlay: 4 4 8-2", 4, "could be a note or two cards"),
        (DEAL + "Ann: 5H 5C 6D JS\nPlay: 6D 9C JS 4S 1", 4, "could be a card or points"),
        (MY_SIDE + "Pegging: Ann 5, Bob 3", 5, "could be points or cards"),
        (DEAL + "Scores: 94*-86", 3, "a star marks the dealer"),
        (MY_SIDE + "Scores: 20*-9", 5, "a star marks the dealer"),
        (MY_SIDE + "Play: 6 Bob go", 5, "whoever can play must"),
        (MY_SIDE + "Play: Bob 6", 5, "it is Ann's turn"),
        (MY_SIDE + "Play: 6 5 5 5", 5, "five times"),
        (MY_SIDE + "Crib: 19", 5, "Bob's crib cannot count 19"),
        (MY_SIDE + "Crib: 0", 5, "cannot count 0"),
        (MY_SIDE + "Bob: 29", 5, "Bob's hand cannot count 29"),
        (MY_SIDE.replace("2 K", "2 K = 12"), 3, "it is 14 or 15"),
        (MY_SIDE + "Crib: 6\nClaim: Bob crib 8", 6, "line 5 has another total"),
        (DEAL + "Ann: AH 3H 4D 4S 7D 8C / 3H 9D", 3, "among those that were dealt"),
        (DEAL + "Ann: AH 3H 4D 4S 7D 8C / 3 4", 3, "more than one 4 was dealt"),
        (DEAL + "Ann: 5 5 6 J (2 K) 5", 3, "a slash"),
        (DEAL + "Ann: 5H 5C 6D JS 2C KD\nPlay: 6D 9C", 3, "which cards Ann kept; write"),
        (DEAL + "Ann: 5 5 6 J / 5", 3, "not 4 / 1"),
        ("Players: A, B, C\nDealer: C\nCrib: 8", 3, "could be a card or a total"),
        (MY_SIDE + "Scores: 9, 9\nPlay: 6", 6, "the Scores on line 5 ended a deal"),
        (MY_SIDE + "Scores: 121, 130", 5, "only one side"),
        (MY_SIDE + "Scores: Ann 9, Ann 9", 5, "a number for each side"),
        (MY_SIDE + "Scores: 9, 9\n" + DEAL, 5, "under the next Players line"),
        (MY_SIDE + "Dealer: Bob", 5, "it is Ann's deal"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_what_is_impossible_or_has_two_meanings_is_refused(text, line, words):
    with pytest.raises(RecordError) as caught:
        read_records(text)
    assert (caught.value.line, words in caught.value.reason) == (line, True), caught.value


def test_a_starting_score_may_be_an_estimate():
    record = read_record(MY_SIDE.replace("Dealer", "Scores: about 60, 55\nDealer"))
    assert (record.start.scores, is_estimated(record)) == ((60, 55), True)
    assert assumptions(record)[0] == "The starting score is an estimate."
    assert read_record(write_record(record)) == record


def test_each_assumption_names_its_deals():
    notes = assumptions(read_record(FROM_MEMORY), graded=True)
    assert [note.split(",")[0] for note in notes] == [
        "Suits are missing from every deal",
        "Discards are missing from deal 3",
        "The starter is missing from deal 3",
        "Some or all of the pegging is missing from deals 2 and 4",
        "The score after deal 2 is an estimate",
        "The score after deals 1",
    ]
    assert assumptions(read_record(CLUB_NIGHT), graded=True) == []


@pytest.mark.parametrize("text", [FROM_MEMORY, DOUBTFUL + "Bob 4", DEAL + "Crib: eight"])
def test_it_can_be_written_and_redacted(text):
    record = read_record(text)
    assert replay(read_record(write_record(record))) == replay(record)
    assert replay(as_seen_by(record, [1])).game.scores == replay(record).game.scores


@pytest.mark.parametrize("rules", ["short", "five-card", "short players=3"])
def test_a_game_without_suits_is_read_rightly_or_refused(rules):
    read = 0
    for seed in range(12):
        real = random_record(parse_rules(f"{rules} nobs=0 hand_flush=none crib_flush=none"), seed)
        lines = write_record(real).splitlines()
        text = "\n".join(line for line in lines if not line.startswith(("Bob:", "Cut:", "Se")))
        text = re.sub(r"\b([A2-9TJQK])[CDHS]\b", r"\1", text.replace(" |", ""))
        text = re.sub(r"Crib: (\d)$", r"Crib: ?", text, flags=re.MULTILINE)
        try:
            record = read_record(text)
        except RecordError as error:
            assert "could be" in error.reason, text
            continue
        read += 1
        got, played = (
            [(move.seat, move.card.rank) for move in each.actions if isinstance(move, Play)]
            for each in (record, real)
        )
        # Near the end, an estimated score can cut a deal short.
        assert got[:20] == played[:20], text
    assert read > 3


def test_mangled_text_is_read_or_refused_with_our_own_error():
    rng, lines = random.Random(2), FROM_MEMORY.splitlines()
    for _ in range(200):
        some = [line for line in lines if rng.random() < 0.9]
        some.insert(rng.randrange(len(some)), rng.choice([*lines, "Resigned: Bob"]))
        try:
            records = read_records("\n".join(some))
        except RecordError:
            continue
        for record in records:
            again = read_record(write_record(record))
            assert replay(again).game == replay(record).game, some
