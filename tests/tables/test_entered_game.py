"""Entering a game from memory, one tap at a time."""

import random

import pytest
from msgspec.json import decode, encode

from fifteentwo.engine.errors import CribbageError
from fifteentwo.record import read_record, replay
from fifteentwo.tables.entered_game import EnteredGame, EntrySetup, record_text, running_scores
from fifteentwo.tables.entry_choices import choices
from fifteentwo.tables.entry_taps import apply_tap, with_setup
from fifteentwo.tables.errors import ConflictError
from support.records import as_taps

SETUP = EntrySetup(("Ann", "Bob"), "2025-03-31", 121, 1, (0, 0))


def entered(taps, game=None):
    game = game or EnteredGame(1, SETUP)
    for tap in as_taps(taps):
        game = apply_tap(game, game.taps, tap)
    return game


def offered(game, kind):
    return [tap.partition(":")[2] for tap in choices(game) if tap.startswith(f"{kind}:")]


def test_taps_make_a_record():
    play = " ".join(f"play:{card}" for card in [*"69J4", "go", *"5T54"])
    game = entered(f"5 suit:H 5 6 J 2 K 5 ask:play {play} ask:crib total:6 next")
    assert "Ann: 5H 5 6 J / 2 K\n" in record_text(game)
    assert record_text(game).count("Dealer") == 1
    assert replay(read_record(record_text(game))).game.scores == (14, 16)


def test_no_fifth_five_and_no_card_twice():
    assert "".join(offered(entered("5 5 5 5"), "rank")) == "A2346789TJQK"
    assert offered(entered("5 suit:H 5"), "suit") == ["C", "D", "S"]


def test_only_cards_that_can_be_played():
    game = entered("T 5 4 9 2 K 7 ask:play")
    assert offered(game, "play") == ["4", "5", "9", "T"]
    game = entered("play:T play:Q play:5", game)
    assert offered(game, "play") == [*"A23456", "go"]
    # His go shows that Bob holds nothing under 7.
    assert offered(entered("play:go play:4", game), "play") == [*"789TJQK"]


def test_only_totals_that_can_be_made():
    game = entered("5 5 6 J 7 8 5")
    assert offered(entered("ask:mine", game), "total") == ["14", "15"]
    assert offered(entered("ask:crib", game), "total")[0] == "2"
    theirs = offered(entered("ask:theirs", game), "total")
    assert "20" in theirs and not {"0", "19", "28", "29"} & set(theirs)


def test_a_score_lies_between_those_before_and_after_it():
    game = entered("forget forget forget ask:score score:10 score:12 next 5 forget forget forget")
    game = entered("next forget forget forget ask:score score:40 score:30 deal:1 ask:score", game)
    assert offered(game, "score") == [str(score) for score in range(10, 41)]


def test_a_corrected_card_clears_only_what_no_longer_fits_and_undo_brings_it_back():
    game = entered("5 5 6 J 2 K 5 ask:play play:6 play:9 play:J back ask:mine total:15 next 3")
    corrected = entered("deal:0 slot:3 9", game)
    deal = corrected.draft.deals[0]
    assert (deal.play, deal.totals[0]) == (((0, "6"), (1, "9")), None)
    assert corrected.draft.deals[1] == game.draft.deals[1]
    assert entered("undo undo undo", corrected).draft == game.draft


def test_the_game_ends_when_a_winner_is_given_and_reopens_when_that_is_undone():
    game = entered("5 5 6 J 2 K 5 next forget forget forget ask:winner won:1 score:20")
    assert (game.final_scores, game.winner, "next" in choices(game)) == ((20, 121), 1, False)
    assert entered("undo", game).winner is None


def test_a_winner_is_kept_when_the_losers_score_is_not_known():
    game = entered("5 5 6 J 2 K 5 ask:winner won:1 forget")
    assert record_text(game).endswith("Scores: about 16, 121\n") and "count:yes" in choices(game)
    assert entered("slot:0 9", game).final_scores == (10, 121)
    game = entered("ask:score score:30 score:40", game)
    assert game.winner is None
    assert entered("ask:winner won:0 score:50 ask:score forget", game).winner == 0


def test_a_stale_or_impossible_tap_is_refused():
    game = entered("5 5 5 5")
    with pytest.raises(ConflictError):
        apply_tap(game, 3, "rank:6")
    with pytest.raises(CribbageError, match="not possible"):
        apply_tap(game, 4, "rank:5")


def test_another_first_dealer_must_fit_the_pegging():
    other = EntrySetup(SETUP.names, SETUP.date, 121, 0, (0, 0))
    assert "Dealer: Ann" in record_text(with_setup(entered("5 5 6 J"), other))
    with pytest.raises(CribbageError, match="pegging that you entered"):
        with_setup(entered("5 5 6 J 2 K 5 ask:play play:6"), other)


@pytest.mark.parametrize("taps", ["5 5 6", "5 5 6 J 2 K 5", "5 5 6 J 2 K 5 ask:crib"])
def test_back_from_a_card_tapped_by_accident_returns_to_the_question(taps):
    assert entered(f"{taps} slot:1 slot:0 back").draft == entered(taps).draft


@pytest.mark.parametrize(
    ("seed", "names"), [(0, ("Ann", "Bob")), (1, ("Crib", "Jack")), (2, ('O"Neil, Jr', "go"))]
)
def test_whatever_is_offered_can_be_tapped_stored_and_read(seed, names):
    rng = random.Random(seed)
    game = EnteredGame(1, EntrySetup(names, SETUP.date, 61, seed % 2, (35, 30)))
    for _ in range(80):
        taps = choices(game)
        answers = [tap for tap in taps if tap.startswith(("rank", "play", "ask:p", "next"))]
        game = apply_tap(game, game.taps, rng.choice(answers * 3 + taps))
        assert running_scores(game.setup, game.draft.deals)[0].points == (35, 30)
        assert replay(read_record(record_text(game))).game.winner == game.winner
    assert decode(encode(game), type=EnteredGame) == game
