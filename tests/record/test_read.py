import random
import tracemalloc

import pytest

from fifteentwo.engine.actions import Go
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.rules import parse_rules
from fifteentwo.record import (
    IllegalRecordError,
    RecordError,
    UnreadableRecordError,
    as_seen_by,
    check_name,
    check_names,
    load_record,
    read_record,
    read_records,
    replay,
    write_record,
)
from fifteentwo.record.files import MAX_BYTES
from support.records import CLUB_NIGHT, random_record

PLAY = "Play: 6D 9C JS 4S 5H TD 5C 4H\n"
BY_HAND = CLUB_NIGHT.replace("target=61", "counting=all, muggins")


def edited(old, new, text=CLUB_NIGHT):
    assert old in text
    return text.replace(old, new)


def played(text):
    return replay(read_record(text))


def awards(text):
    return [(award.side, award.points, award.kind) for award in played(text).awards]


def test_a_deal_from_a_club_night():
    assert awards(CLUB_NIGHT) == [
        (1, 2, "fifteen"),
        (1, 1, "last_card"),
        (1, 2, "fifteen"),
        (1, 1, "last_card"),
        (0, 14, "hand"),
        (1, 4, "hand"),
        (1, 6, "crib"),
    ]
    assert played(CLUB_NIGHT).game.scores == (26, 36)


ACCENTED = CLUB_NIGHT.replace("Bob", "José")
SAME_GAME = {
    "bom": CLUB_NIGHT.encode("utf-8-sig"),
    "bom left in a string": "\ufeff" + CLUB_NIGHT,
    "utf-16": ACCENTED.encode("utf-16"),
    "windows-1252": ACCENTED.encode("cp1252"),
    "padded with nul": CLUB_NIGHT.encode() + bytes(9),
    "mac roman": ACCENTED.replace("\n", "\r").encode("mac-roman"),
    "crlf": CLUB_NIGHT.replace("\n", "\r\n"),
    "cr": CLUB_NIGHT.replace("\n", "\r"),
    "upper": ACCENTED.upper(),
    "lower": ACCENTED.lower(),
    "spaces": CLUB_NIGHT.replace(" ", " \t\xa0").replace(":", " :").replace("\n", " \n\n  "),
    "tight": edited(" / ", "/").replace(": ", ":").replace(", ", ","),
    "title": "Tuesday at the Crown\n=====\nRound one: 5H wins\n\n" + CLUB_NIGHT,
    "rules above players": "Scores: 12, 20\n" + edited("Scores: 12, 20\n", ""),
    "comments": CLUB_NIGHT.replace("\n", ' # Dealer: "Ann\n'),
    "numbered deals": edited("Dealer", "--- Deal 1 ---\nDealer"),
    "other headers": edited("Rules", "Date: 2 May\nPlace: Leeds\nRules") + "Note: what a crib\n",
    "and": edited("Ann, Bob", "Ann and Bob"),
    "versus": edited("Ann, Bob", "Ann vs. Bob"),
    "dashed scores": edited("12, 20", "12-20"),
    "marks": edited(PLAY, "Play: 6D, 9C, JS, 4S (go) | 5H TD 5C 4H GO\n"),
    "two play lines": edited("4S 5H", "4S\nPlay: 5H"),
    "typed cards": edited("6D 9C JS 4S 5H TD", "6♦ ♣9 jack of spades 4s5h 10d"),
    "lines in any order": edited(PLAY, "").replace("Ann: 5H", PLAY + "Ann: 5H"),
    "whole crib written": edited("Starter", "Crib: 2C KD 7H 8H\nStarter"),
    "players named by role": CLUB_NIGHT.replace("Ann", "Pone").replace("Bob", "Dealer"),
    "unseen hand": edited("9C TD 4S 4H / 7H 8H", "? ? ? ? / 7H 8H"),
    "hand left out": edited("Bob: 9C TD 4S 4H / 7H 8H", "Crib: 7H 8H"),
}


@pytest.mark.parametrize("way", SAME_GAME)
def test_however_it_is_typed_or_saved(way):
    assert awards(SAME_GAME[way]) == awards(CLUB_NIGHT)
    assert played(SAME_GAME[way]).game.scores == (26, 36)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_names_survive_any_encoding(encoding):
    assert read_record(ACCENTED.encode(encoding)).players == ("Ann", "José")


@pytest.mark.parametrize(
    ("lines", "phase", "to_move"),
    [(3, "cut", ()), (5, "deal", ()), (6, "discard", (1,)), (7, "starter", ()), (8, "play", (0,))],
)
def test_a_record_may_stop_anywhere(lines, phase, to_move):
    game = played("\n".join(CLUB_NIGHT.splitlines()[:lines])).game
    assert (game.phase, game.to_move) == (phase, to_move)


def test_a_go_and_last_card_follow_without_being_written():
    assert awards(edited(" 5H TD 5C 4H", "")) == [(1, 2, "fifteen"), (1, 1, "last_card")]


def test_a_seat_with_unseen_cards_says_go_only_when_marked():
    text = edited("5H 5C 6D JS", "? ? ? ?").replace(" 5H TD 5C 4H", "")
    assert played(text).game.scores == (12, 22)
    for mark in ("go", "|"):
        assert played(f"{text.rstrip()} {mark}").game.scores == (12, 23)


def test_a_mark_says_which_of_two_unseen_seats_played():
    text = "Players: A, B, C\nDealer: C\nA: KH 9C 2D 3S / 4S\nStarter: 7D\nPlay: KH QC 2C 2D {} AS"
    unmarked, marked = (read_record(text.format(mark)).actions for mark in ("", "go"))
    assert unmarked[-1].seat == 1
    assert (marked[-2], marked[-1].seat) == (Go(1), 2)


@pytest.mark.parametrize("more", ["JS 4S", "9C", "2C", "?", "oops", "\nDealer: Bob\nAnn: AH AH"])
def test_whatever_follows_the_win_is_ignored(more):
    text = edited("12, 20", "12, 60").replace("JS 4S 5H TD 5C 4H", more)
    assert awards(text) == [(1, 2, "fifteen")]
    assert played(text).game.scores == (12, 61)


def test_a_crib_may_go_unseen_if_the_game_ends_before_it():
    assert played(edited("12, 20", "50, 20").replace("7H 8H", "? ?")).game.winner == 0


def test_resigning():
    game = played(edited(PLAY, "Play: 6D\nResigned: ann\nPlay: 9C\n")).game
    assert (game.winner, game.resigned, game.scores) == (1, 0, (12, 20))


def test_scores_take_the_place_of_a_head_start():
    text = "Players: Ann, Bob\nRules: five-card\n{}Dealer: Bob"
    assert played(text.format("")).game.scores == (3, 0)
    assert played(text.format("Scores: 0, 0\n")).game.scores == (0, 0)


def test_each_players_line_starts_a_game_afresh():
    first, second = read_records(CLUB_NIGHT + "\nThe second game\nPlayers: Cal, Dee, Eve\n")
    assert (first.start.rules.target, second.start.rules) == (61, parse_rules("players=3"))


@pytest.mark.parametrize(
    ("claim", "scores"),
    [
        ("", (26, 36)),
        ("Claim: Ann hand 10", (22, 36)),
        ("claim: ann HAND 10, Muggins bob", (22, 40)),
        ("Claim: Ann hand 14, muggins Bob", (28, 36)),
        ("Claim: Bob crib 12", (26, 36)),
        ("Claim: Bob nine of clubs 0, muggins Ann", (28, 34)),
        ("Claim: Ann hand ?", (12, 26)),
    ],
)
def test_claims(claim, scores):
    assert played(BY_HAND + claim).game.scores == scores


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (edited("6D 9C", "9C 6D"), 9, "it is Ann's turn, and 9♣ (9C) is in Bob's hand"),
        (edited("6D 9C", "2C 9C"), 9, "not in their hand"),
        (edited("JS 4S", "6D 4S"), 9, "already been played"),
        (edited("JS 4S", "JS TD"), 9, "past 31"),
        (edited("5C 4H\n", "5C 4H AS\n"), 9, "the play is over"),
        (edited("Bob: 9C", "Bob: 5H"), 7, "(5H) appears twice"),
        (edited("5H 5C 6D", "5H 5H 6D"), 6, "(5H) appears twice"),
        (edited("Starter: 5D", "Starter: KD"), 8, "(KD) appears twice"),
        (edited("6D 9C", "6D ?"), 9, "not in their hand"),
        (edited("Starter: 5D", "Cut: 40\nStarter: 5D"), 8, "1 to 39 cards deep"),
        (edited("Starter: 5D", "Crib: AS\nStarter: 5D"), 8, "the deck gives the crib 0"),
        (edited("JS / 2C", "JS 2C /"), 6, "not 5 / 1"),
        (edited(" / 7H", " 7H").replace(PLAY, ""), 8, "Bob has not discarded"),
        (edited("Bob: 9C", "Ann: 9C"), 7, "Ann already has a hand"),
        (CLUB_NIGHT + "Starter: AS", 10, "already has a Starter"),
        (CLUB_NIGHT + "Dealer: Bob", 10, "it is Ann's deal, not Bob's"),
        (edited("12, 20", "12, 61"), 3, "below the target"),
        (edited("12, 20", "12"), 3, "need 2 scores"),
        (edited("\n\n", "\nCut for deal: AS KS\n"), 5, "it is Ann's deal"),
        (CLUB_NIGHT + "Claim: Ann hand 6", 10, "needs counting=hands"),
        (BY_HAND + "Claim: Ann crib 6", 10, "Ann has no crib"),
        (BY_HAND + "Claim: Ann hand 6\nClaim: Ann hand 8", 11, "claimed twice"),
        (BY_HAND + "Claim: Ann hand 6, muggins Ann", 10, "only an opponent"),
        (BY_HAND + "Claim: Ann 6D ?", 9, "Ann is still to claim"),
        (edited(", muggins", "", BY_HAND) + "Claim: Ann hand 6, muggins Bob", 10, "muggins=true"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_its_line(text, line, words):
    with pytest.raises(IllegalRecordError) as caught:
        read_record(text)
    assert str(caught.value).startswith(f"line {line}: ")
    assert words in caught.value.reason


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", None, "no game here"),
        (b"\x81\x00\xff\x8d", None, "not text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", None, "not text"),
        (CLUB_NIGHT.encode("utf-16")[:-1], None, "not text"),
        (edited("Players: Ann, Bob\n", ""), 4, "Players: Ann, Bob"),
        (edited("Ann, Bob", "Ann"), 1, "two to four names"),
        (edited("Ann, Bob", "Ann, ANN"), 1, "two players are called"),
        (edited("standard", "stranded"), 2, "'stranded'"),
        (edited("Rules", "Rulse"), 2, "meant to be Rules"),
        (edited("Scores: 12, 20", "Rules: home"), 3, "already given on line 2"),
        (edited("12, 20", "-5, 20"), 3, "a number for each side"),
        (edited("Dealer: Bob", "Dealer: Rob"), 5, "nobody is called 'Rob'"),
        (edited("Dealer: Bob\n", ""), 5, "a deal starts with"),
        (edited("Bob: 9C", "Rob: 9C"), 7, "'Rob' is not a player"),
        (edited("Starter: 5D", "Starter: 5X"), 8, "'5X' is not a card"),
        (edited("Starter: 5D", "Cut: 5"), 8, "the card goes on 'Starter:'"),
        (edited("Play:", "Play") + CLUB_NIGHT, 9, "needs a colon"),
        (CLUB_NIGHT + "Resignd: Ann\n" + CLUB_NIGHT, 10, "'Resignd' is not a player"),
        (edited("12, 20", "50, 20") + "Plaeyrs: Cal, Dee\nDealer: Cal", 10, "'Plaeyrs' is not"),
        (CLUB_NIGHT + "Rules: home", 10, "goes under Players"),
        (BY_HAND + "Claim: Ann six", 10, "a claim is like"),
        (CLUB_NIGHT + "x" * 20_000, 10, "up to 10,000 characters"),
        ("x\n" * 300 + CLUB_NIGHT, 201, "up to 200 lines"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_what_is_not_a_record_is_refused_with_its_line(text, line, words):
    with pytest.raises(UnreadableRecordError) as caught:
        read_record(text)
    assert caught.value.line == line
    assert words in caught.value.reason


def test_a_huge_file_is_refused_unread(tmp_path):
    path = tmp_path / "huge.crib"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    tracemalloc.start()
    try:
        with pytest.raises(UnreadableRecordError, match=r"huge\.crib: .* 50 MB"):
            load_record(path)
        assert tracemalloc.get_traced_memory()[1] < MAX_BYTES / 50
    finally:
        tracemalloc.stop()


def test_one_game_is_not_picked_from_several():
    with pytest.raises(RecordError, match="2 games"):
        read_record(CLUB_NIGHT * 2)


def test_mangled_text_is_read_or_refused_with_our_own_error():
    rng = random.Random(1)
    record = random_record(parse_rules("players=3 counting=all muggins target=31"), 2)
    texts = [CLUB_NIGHT, write_record(record), write_record(as_seen_by(record, [1]))]
    junk = [*':/?|,#"\n -0²٣\0\ud800', "go", "Dealer:", "Claim:", "Resigned: Ann", "9" * 5000]
    refused = 0
    for _ in range(600):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 3)):
            at, source = rng.randrange(len(text)), rng.randrange(len(text))
            insert = rng.choice(("", rng.choice(junk), text[source : source + rng.randrange(40)]))
            text = text[:at] + insert + text[at + rng.choice((0, 1, 3, 30)) :]
        try:
            records = read_records(text)
        except RecordError:
            refused += 1
        else:
            for record in records:
                assert replay(read_record(write_record(record))).game == replay(record).game, text
    assert 20 < refused < 580


def test_a_name_is_tidied():
    assert check_name("  Mary\t\u202e Ann\u200b\n") == "Mary Ann"
    assert check_name("Jose\u0301") == "José"


@pytest.mark.parametrize(
    "names", [[" "], ["\u200d"], ["x" * 25], ["\x1b[2J"], ["\ud800"], ["Straße", "STRASSE"]]
)
def test_names_that_are_refused(names):
    with pytest.raises(CribbageError):
        check_names(names)
