"""Hands, plays and scores as players write them: each is read as meant, or refused."""

import random
from itertools import product

import pytest

import fifteentwo as ft
from fifteentwo.engine.cards import codes
from fifteentwo.engine.errors import CardError
from fifteentwo.engine.text.play_parser import parse_play
from fifteentwo.engine.text.show_parser import parse_show

# The generators below share no table with the parsers. A card is a rank and a suit, or "".
RANKS = "A23456789TJQK"
NAMES = "ace two three four five six seven eight nine ten jack queen king"
NAME = dict(zip(RANKS, NAMES.split(), strict=True))
SUITS = {"S": "♠♤", "H": "♥♡", "D": "♦♢", "C": "♣♧"}
SUIT_NAME = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
PICTURES = {"S": "🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮", "H": "🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾"} | {
    "D": "🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎",
    "C": "🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞",
}
SUITED = [
    lambda rank, suit: rank + suit,
    lambda rank, suit: (rank.replace("T", "10") + suit).lower(),
    lambda rank, suit: rank + suit.lower(),
    lambda rank, suit: rank.replace("T", "0") + SUITS[suit][0],
    lambda rank, suit: rank.replace("T", "10") + SUITS[suit][1],
    lambda rank, suit: suit + rank.replace("T", "10").replace("A", "1"),
    lambda rank, suit: PICTURES[suit][RANKS.index(rank)],
    lambda rank, suit: f"{NAME[rank]} of {SUIT_NAME[suit]}",
]
BARE = [str, lambda rank: rank.replace("T", "10"), str.lower, NAME.get]
WORDS = """at has that ask asks acts cats hats hat chat cash dash task sad add had dad data stat
    stats sack hack cast cask stack tact attack hath ta tat I an it is to for of off or so
    then plays led leads pairs points run fives jacks 1st 2nd 5th 10th x 15s 30s
    one eleven twelve twenty dozen both couple double Ann Dad Kat 12 19 20 121 2026 94-86* 5's"""
STARTERS = [
    "{hand} with the starter {cut}",
    "{hand} with the starter {cut}: {points} points",
    "with the starter {cut} {hand}",
    "With the {cut}, {packed} scores {points}: fifteen two, and a pair is four; the claim was 2.",
    "Mary Ann's hand: {hand} with {cut}",
    "The starter is {cut}. Your hand is {hand}.",
    "Jack's hand is {hand}. The starter is {cut}.",
    "{hand} and the starter, {cut}",
    "Starter: {cut} Hand: {hand}",
    "hand={hand} cut={cut}",
    "{hand}, cut {cut}",
    "{hand} cut {cut} for {points}",
    "{hand} (cut {cut})",
    "{hand}; {cut} turned up",
    "{hand} with a {cut} cut",
    "{hand} with a {cut} as the starter",
    "{cut} cut, {hand}",
    "{cut} is the starter; {hand}",
    "{cut} (starter) {hand}",
    "{hand} / {cut}",
    "{hand} + {cut} = {points}",
    "{cut} | {hand}",
    "{hand} [{cut}]",
    "({cut}) {hand}",
    "{cut}* {hand}",
    "{front} ({cut}) {back}",
    "{front}, cut {cut}, {back}",
]
UNCLEAR_STARTERS = [
    "{front} cut {cut} {back}",
    "{front} {cut} cut {back}",
    "{hand} (cut) {cut}",
    "{hand} starter, {cut}",
    "{cut} cut: {hand}",
    "hand and cut: {hand} {cut}",
    "hand/starter: {hand} / {cut}",
    "{hand} and a {cut}",
    "{hand} {cut} as starter",
    "{hand} {cut} ({points})",
    "{hand} {cut},{points}",
]


def deal(rng, size):
    """Returns the codes of some cards, and each as one writer would type it."""
    cards = rng.sample(list(product(RANKS, SUITS)), size)
    if rng.random() < 0.5:
        style = rng.choice(SUITED)
        return ["".join(card) for card in cards], [style(*card) for card in cards]
    style = rng.choice(BARE)
    return [rank for rank, _ in cards], [style(rank) for rank, _ in cards]


def counted(text):
    """Returns the cards that `count` finds, with the starter last, or None if it refuses."""
    try:
        hand, starter, _ = ft.count(text)
    except CardError as refusal:
        assert str(refusal).isprintable()
        return None
    return codes((*hand, starter))


def pegged(text):
    try:
        return [(each.card.code, each.count) for each in ft.peg(text)]
    except CardError:
        return None


def test_a_marked_starter_is_found_or_refused():
    rng, refused = random.Random(1), 0
    for form in [*STARTERS, *UNCLEAR_STARTERS] * 40:
        meant, (*hand, cut) = deal(rng, 5)
        gap = rng.choice([" ", ", ", "-"])
        front, back = gap.join(hand[:2]), gap.join(hand[2:])
        text = form.format(
            hand=gap.join(hand),
            packed=" ".join(hand),
            front=front,
            back=back,
            cut=cut,
            points=rng.randrange(30),
        )
        assert counted(text) in (meant, None), text
        refused += form in STARTERS and not counted(text)
    # A few are in doubt, such as "with the starter a 6, 6, 9, 5".
    assert refused <= 3


def test_clean_cards_are_always_read():
    rng = random.Random(2)
    for _ in range(1000):
        meant, typed = deal(rng, 5)
        gaps = [" ", ",", ", ", ";", "-"] + [""] * (len(max(typed, key=len)) < 4)
        text = rng.choice(gaps).join(typed)
        assert counted(text) == codes(ft.parse_cards(text)) == meant, text


def test_no_word_is_read_as_a_card():
    """The hand is short of cards, so that a word taken for some would complete it."""
    rng = random.Random(3)
    for word, size, case in product(WORDS.split(), (2, 3, 4), (str, str.title, str.upper) * 2):
        meant, typed = deal(rng, size)
        typed.insert(rng.randrange(size + 1), case(word))
        # Without a comma, these make a phrase with a card: "3 fives", "an 8" or "for 2".
        text = (", " if word in ("fives", "jacks", "5's", "an", "for", "is") else " ").join(typed)
        assert counted(text) is None, text
        assert [card for card, _ in pegged(text) or []] in ([], meant), text


@pytest.mark.parametrize("word", ["as", "As", "ah", "ad", "ha"])
def test_a_word_that_spells_an_ace_is_not_one_among_bare_ranks(word):
    assert counted(f"5 5 {word} J 5") is None
    assert counted(f"5h 5c {word} jd 5d")[2][0] == "A"


def test_no_number_of_cards_is_read_as_a_card():
    rng, read = random.Random(4), 0
    for _ in range(600):
        rank, other, cut = rng.sample(RANKS[1:], 3)
        copies, figure = rng.choice([2, 3]), rank.replace("T", "10")
        many = rng.choice([str(copies), NAME[str(copies)]] + ["a pair of"] * (copies == 2))
        plural = rng.choice([f"{NAME[rank]}s".replace("xs", "xes"), f"{figure}s", f"{figure}'s"])
        rest = [f"a {rng.choice([NAME[other], other])}"] * (4 - copies)
        text = f"{many} {plural} and {', '.join(rest)}, {cut}"
        meant = [rank] * copies + [other] * (4 - copies) + [cut]
        assert counted(rng.choice([text, text.upper()])) in (meant, None), text
        read += bool(counted(text))
    assert read > 100


def notes_for(pile, count):
    """Returns true notes on the last card of a pile of ranks, counted here from the rules."""
    places = [RANKS.index(rank) for rank in pile]
    alike = next((n for n in (4, 3, 2) if len(pile) >= n and len(set(pile[-n:])) == 1), 0)
    tails = (sorted(places[-n:]) for n in range(len(pile), 2, -1))
    run = next((len(t) for t in tails if t == list(range(t[0], t[0] + len(t)))), 0)
    points = 2 * (count in (15, 31)) + alike * (alike - 1) + run
    notes = [f"({count}-{points})", f"{count}-{points}", f"{count} for {points}"] * bool(points)
    notes += [f"for {points}", f"+{points}", f"({points} points)", f"({points})"] * bool(points)
    notes += ["15-2", "fifteen two", "15 2", "15/2"] * (count == 15)
    notes += [f"run of {run}", f"a run of {run} for {run}", f"run {run}"] * bool(run)
    notes += ["pair", "a pair for two", "pair 2"] * (alike == 2)
    notes += [f"{alike} of a kind"] * (alike > 2)
    return notes or [f"({count})", f"making {count}", f"= {count}", *[str(count)] * (count > 10)]


def test_no_note_is_read_as_a_card_and_no_card_as_a_note():
    rng, read = random.Random(5), 0
    for _ in range(1500):
        cards, typed = deal(rng, rng.randint(2, 8))
        meant, words, pile, count = [], [], [], 0
        for card, word in zip(cards, typed, strict=True):
            pips = min(RANKS.index(card[0]) + 1, 10)
            if count + pips > 31:
                words += [rng.choice(["go", "|", "(go)", "1 for the go"])] * (count < 31)
                pile, count = [], 0
            pile, count = [*pile, card[0]], count + pips
            meant.append((card, count))
            words.append(word)
            if rng.random() < 0.4:
                words.append(rng.choice(notes_for(pile, count)))
            elif rng.random() < 0.03:
                words.append(rng.choice(["15-2", "(31-5)", "for 2", "run of 3", "fifteen two"]))
        text = rng.choice([" ", ", "]).join(words)
        assert pegged(text) in (meant, None), text
        read += bool(pegged(text))
    assert read > 1000


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("three fives and a jack, 5", "5 5 5 J 5"),
        ("a pair of 5s, two sixes and an 8", "5 5 6 6 8"),
        ("5 5 0 J 5", "5 5 T J 5"),
        ("2 3 4 Js 5s", "2 3 4 JS 5S"),
        ("5 5 5 jack of hearts, cut five of hearts", "5 5 5 JH 5H"),
        ("2 3 4 5 with A starter", "2 3 4 5 A"),
        ("2 3 4 5 with a starter of 9", "2 3 4 5 9"),
        ("2/4/6/8/K", "2 4 6 8 K"),
        ("♥ 2 ♥ 4 ♥ 6 ♥ 8 ♠ 9", "2H 4H 6H 8H 9S"),
        ("(2♥, 4♥, 6♥, 8♥, K♠)", "2H 4H 6H 8H KS"),
        ('["2H", "4H", "6H", "8H", "KS"]', "2H 4H 6H 8H KS"),
    ],
)
def test_a_hand_is_read_as_meant(typed, meant):
    assert counted(typed) == meant.split()


def test_a_label_makes_it_the_crib():
    assert ft.count("Bob's crib: 2♥ 4♥ 6♥ 8♥ with K♠").points == 0
    assert ft.count("Bob's hand: 2♥ 4♥ 6♥ 8♥ with K♠").points == 4


@pytest.mark.parametrize(
    ("read", "typed", "named"),
    [
        (parse_show, "three 5s and a jack, 5", "'three 5s'"),
        (parse_show, "2 5s 2 Js 5", "'2 5s'"),
        (parse_show, "2 4 6 8 of hearts, K", "'hearts'"),
        (parse_show, "2H 4H 6H 8H 0", "'0'"),
        (parse_show, "2H 4H 6H 8H a spade", "'a spade'"),
        (parse_show, "5 5 5 J 🂬", "🂬"),
        (parse_show, "1) 5 5 5 J", "'1)' could number the line"),
        (parse_show, "2: 5 5 5 J", "'2:' could number the line"),
        (parse_show, "K + 2/4/6/8", "which card is the starter"),
        (parse_show, "5 5 5 J / 2 K", "which card is the starter"),
        (parse_show, "5H 5C 5S JD cut 5H", "twice"),
        (parse_play, "a 4, a 5, a 6", "'a 4'"),
        (parse_play, "7 8 15 2", "'2' could be points or a card"),
        (parse_play, "4 4 8-2", "'8-2' could be a note"),
        (parse_play, "4 4 8 for 2", "the 8 makes 16, with no score"),
        (parse_play, "7 (7) 8", "'(7)'"),
        (parse_play, "7 8 9 24", "'24'"),
        (parse_play, "7-8-15-4", "'15'"),
        (parse_play, "7H,8C,2", "'2'"),
        (parse_play, "7H 8C 2 9D", "'2' could be a card or points"),
        (parse_play, "KH, QC, 5D, 1, 9D", "'1' could be a card or points"),
        (parse_play, "7 7 two sevens", "'two sevens'"),
        (parse_play, "7 8 go 3", "no go"),
        (parse_play, "2|8|5", "'|'"),
        (parse_play, "KH QH 5H | KH", "twice"),
    ],
)
def test_text_with_two_meanings_is_refused_by_name(read, typed, named):
    with pytest.raises(CardError) as refusal:
        read(typed)
    assert named in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        ("K Q 5 go 3 4", [10, 20, 25, 28, 4]),
        ("K Q J A 5", [10, 20, 30, 31, 5]),
        ("7 8 | 3 4", [7, 15, 3, 7]),
    ],
)
def test_where_a_count_ends(typed, counts):
    assert [count for _, count in pegged(typed)] == counts


def test_a_prompt_still_takes_two_cards_however_short():
    for typed, meant in {"at": "A T", "23": "2 3", "as 5": "AS 5", "3 5s": "3 5S"}.items():
        assert codes(ft.parse_cards(typed)) == meant.split()
