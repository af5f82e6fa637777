"""`count`, `peg` and `rules`."""

import pytest
from click.testing import CliRunner

from fifteentwo.cli import main
from fifteentwo.engine.rules import OPTIONS, PRESETS
from support.command import objects, refusal, run


@pytest.mark.parametrize(
    "cards",
    [
        ["5H", "5C", "5S", "JD", "5D"],
        ["5h,5c;5s-jd 5d"],
        ["5♥5♣5♠J♦5♦"],
        ["h5 c5 s5", "jack of diamonds", "5♦️"],
    ],
)
def test_count(cards):
    (counted,) = objects("count", *cards)
    assert counted["points"] == 29 == sum(item["points"] for item in counted["items"])
    assert {"kind": "nobs", "cards": ["JD"], "points": 1} in counted["items"]


def test_count_speaks():
    assert run("count", "KH 5C 5S 9D 2D").splitlines() == [
        "K♥ 5♣ 5♠ 9♦ with the starter 2♦: 6 points",
        "  fifteen two        5♣ K♥",
        "  fifteen four       5♠ K♥",
        "  and a pair is six  5♣ 5♠",
    ]


def test_bare_ranks_have_no_nobs_and_say_so():
    assert objects("count", "555J5")[0]["points"] == 28
    assert "no flush and no nobs" in run("count", "555J5")
    assert "no flush and no nobs" in run("peg", "7 8")


def test_a_crib_says_why_its_flush_does_not_count():
    assert objects("count", "2H 4H 8H QH 6D")[0]["points"] == 4
    assert "0 points\n  (A crib flush needs the starter too.)" in run(
        "count", "2H 4H 8H QH 6D", "--crib"
    )


def test_the_rules_say_how_many_cards_make_a_hand():
    assert objects("count", "--rules", "seven-card", "4 4 5 5 6 6")[0]["points"] == 46
    assert objects("count", "--rules", "five-card", "5 5 5 J")[0]["points"] == 14
    assert "5 cards are needed" in refusal("count", "--rules", "five-card", "--crib", "555J")
    assert objects("count", "--rules", "short", "--set", "nobs=0", "5H5C5SJD5D")[0]["points"] == 28


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_hand_from_each_line(encoding):
    typed = '# Tuesday\r\n5♥ 5♣ 5♠ J♦ 5♦\r\n\r\n"2H","4H","8H","QH","6D"'.encode(encoding)
    assert [hand["points"] for hand in objects("count", "-", typed=typed)] == [29, 4]


@pytest.mark.parametrize(
    ("cards", "points"),
    [("6♦6♠7♦8♣, cut Q♠", 10), ("5 5 5 J / 5", 28), ("0♦J♥Q♠A♣9♦", 4), ("🂥🂵🃅🃛🃕", 29)],
)
def test_count_as_players_write(cards, points):
    assert objects("count", cards)[0]["points"] == points


def test_count_reads_its_own_first_line():
    printed = run("count", "JH 5C 5S 10D 2H")
    assert run("count", printed.splitlines()[0]) == printed


@pytest.mark.parametrize(
    "table",
    [
        "hand,starter,points\nJH 5C 5S 5D,5H,29\n2H 4H 8H QH,6D,4\n",
        'Points;Cut card;Hand;Notes\n29;5H;"JH;5C;5S;5D";"at last,\nas dealer"\n4;6D;2H4H8HQH;\n',
        "Club night 3,,\n,,\nHand,Cards,Score\n#1,JH 5C 5S 5D 5H,29\n2,2H 4H 8H QH 6D,4\nTotal,,33",
        "#\tstarter\tc1\tc2\tc3\tc4\n1\t5H\tJH\t5C\t5S\t5D\n2\t6D\t2H\t4H\t8H\tQH\n",
        "c1,c2,c3,c4,c5\nJH,5C,5S,5D,5H\n2H,4H,8H,QH,6D\n",
        "sep=,\nStarter,1st,2nd,3rd,4th,Pts\n5H,JH,5C,5S,5D,29\n6D,2H,4H,8H,QH,4\n",
        "| Starter | Hand |\n|---|---|\n| 5H | JH 5C 5S 5D |\n| 6D | 2H 4H 8H QH |\n",
        'A list of hands\n"JH","5C","5S","5D","5H","29"\n2H,4H,8H,QH,6D,4,,\n',
    ],
)
def test_hands_from_a_table(table):
    assert [hand["points"] for hand in objects("count", "-", typed=table)] == [29, 4]


@pytest.mark.parametrize(("rest", "points"), [("", [12]), ("\nC1,C2,C3,C4,C6", [12, 11])])
def test_a_first_line_like_a_header_is_a_hand_if_alone_or_among_others_like_it(rest, points):
    typed = f"C1,C2,C3,C4,C5{rest}"
    assert [hand["points"] for hand in objects("count", "-", typed=typed)] == points


def test_a_table_may_say_which_are_cribs():
    table = "cards,crib\n2H 4H 8H QH 6D,yes\n2H 4H 8H QH 6D,FALSE"
    assert [hand["points"] for hand in objects("count", "-", typed=table)] == [0, 4]


def test_a_column_of_points_is_not_played():
    (pegged,) = objects("peg", "-", typed="Hand,Play,Points\n1,7 8,2")
    assert [play["card"] for play in pegged["plays"]] == ["7", "8"]


def test_a_skipped_title_is_reported():
    result = CliRunner().invoke(main, ["count", "-"], input="Tuesday\n555J5")
    assert (result.exit_code, result.stderr) == (0, "fifteentwo: skipped line 1, as a title\n")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "no cards on standard input"),
        ("\ufeff\n,,,\n# Tuesday\n", "no cards on standard input"),
        ("hand,starter\n", "no cards on standard input"),
        ("banana", "line 1: 'banana'"),
        ("5H 5C banana JD 5D\n555J5", "line 1: 'banana'"),
        ("555X5\n555J5", "line 1: '555X5'"),
        ("555J5\nbanana", "line 2: 'banana'"),
        ("hand,points\n5,5,5,J,5,28", "line 2: the header has 2 columns"),
        ("hand,cut\n5 5 5,J 5", "line 2: the starter is one card"),
        ("hand,cut\n5 5 5 J 5,", "line 2: the starter is one card"),
    ],
)
def test_input_without_good_hands_is_refused(typed, words):
    assert words in refusal("count", "-", typed=typed)


def test_a_file_that_is_not_text_is_refused():
    assert "not text" in refusal("count", "-", typed=b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")


def test_a_bad_line_is_named():
    assert "line 2 has a NUL byte" in refusal("count", "-", typed="555J5\n5\x0055J5\n")
    assert "line 3: 'XX'" in refusal("count", "-", typed="555J5\n\n5H XX\n")


def test_peg():
    assert objects("peg", "7H 8C 9D 7S")[0]["plays"] == [
        {"card": "7H", "count": 7, "points": 0},
        {"card": "8C", "count": 15, "points": 2},
        {"card": "9D", "count": 24, "points": 3},
        {"card": "7S", "count": 31, "points": 5},
    ]


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("2 8 5 15-2", [0, 0, 2]),
        ("2 7 Q 4 5 3 (31-5)", [0, 0, 0, 0, 0, 5]),
        ("2 8 5 4 Q go 3 Q 7", [0, 0, 2, 0, 0, 0, 0, 0]),
        ("K Q 5 go 10 5 5", [0, 0, 0, 0, 2, 2]),
    ],
)
def test_peg_skips_notes_and_scores_each_count(cards, points):
    (pegged,) = objects("peg", cards)
    assert [play["points"] for play in pegged["plays"]] == points


@pytest.mark.parametrize(("rules", "points"), [("home", [0, 2, 0]), ("parlour", [0, 2, 2])])
def test_peg_follows_the_rules_but_always_scores(rules, points):
    (pegged,) = objects("peg", "-", "--rules", rules, typed="5 K 5")
    assert [play["points"] for play in pegged["plays"]] == points


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["count", "5H 5H 5S JD 5D"], "(5H) appears twice"),
        (["count", "5H 5C banana JD 5D"], "'banana'"),
        (["count", "5H 5C"], "5 cards are needed, not 2"),
        (["count"], "CARDS"),
        (["count", "55555"], "a deck has four"),
        (["peg", "K Q J 2C"], "to 32, past 31"),
        (["peg", ""], "no cards"),
        (["peg", "5", "--set", "target=5"], "target cannot be '5'"),
        (["rules", "poker"], "'poker'"),
    ],
)
def test_bad_input_names_its_cause(args, words):
    assert words in refusal(*args)


def test_rules_lists_every_preset_and_option():
    listing = run("rules")
    assert all(name in listing for name in (*PRESETS, *OPTIONS))
    assert max(map(len, listing.splitlines())) <= 80
    assert [preset["preset"] for preset in objects("rules")] == list(PRESETS)


def test_rules_of_one_game():
    (options,) = objects("rules", "five-card", "--set", "nobs=0")
    assert (options["kept"], options["target"], options["nobs"]) == (3, 61, 0)
    assert "The first to 61 wins" in run("rules", "--rules", "short")
