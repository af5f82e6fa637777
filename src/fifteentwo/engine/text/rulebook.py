"""Any rule set in plain words."""

from itertools import chain

from fifteentwo.engine.rules import CAPTAINS_START, Rules
from fifteentwo.engine.text.sentences import plural
from fifteentwo.engine.text.speech import number


def describe(rules: Rules) -> dict[str, list[str]]:
    """Returns the rules of the whole game, as sentences under headings."""
    return {heading: [line for line in lines if line] for heading, lines in _parts(rules).items()}


def house_rules(rules: Rules) -> list[str]:
    """Returns only the sentences that differ from those of the standard game."""
    usual = describe(Rules(players=rules.players))
    return [
        line for part, lines in describe(rules).items() for line in lines if line not in usual[part]
    ]


def differences(old: Rules, new: Rules) -> list[str]:
    """Returns a sentence for each rule that is new, changed or dropped."""
    before, after = (chain(*_parts(rules).values()) for rules in (old, new))
    pairs = zip(before, after, strict=True)
    return [now or f"This no longer holds: {was}" for was, now in pairs if was != now]


def _parts(rules: Rules) -> dict[str, list[str]]:
    """Returns sentences by heading. Each rule keeps its place, and is "" if it does not apply."""
    return {
        "The game": _game(rules),
        "The deal": _deal(rules),
        "The play": _play(rules),
        "The show": _show(rules),
        "Counting": _counting(rules),
    }


def _game(rules: Rules) -> list[str]:
    if rules.captain:
        sides = f"A captain plays against the other two, and starts with {CAPTAINS_START} points."
    elif rules.sides < rules.players:
        sides = "Four people play as two pairs. Partners sit opposite each other and share a score."
    else:
        sides = f"There are {number(rules.players)} players, each with their own score."
    skunks = [
        f"A loser with {f'{_points(line)} or fewer' if line else 'no points at all'} is {name}."
        for line, name in zip(rules.skunk_lines, ("skunked", "double skunked"), strict=False)
    ]
    pone = (
        "The player after the first dealer" if rules.players > 2 else "Whoever does not deal first"
    )
    return [
        sides,
        f"The first to {rules.target} {'loses' if rules.lowball else 'wins'},"
        " even in the middle of a hand.",
        " ".join(skunks) or "Nobody is skunked.",
        _if(
            rules.head_start,
            f"{pone} gets a head start of {_points(rules.head_start)},"
            " to make up for not having the first crib.",
        ),
        _if(
            rules.stinkhole,
            f"A player on {rules.target - 1} is in the stinkhole, and scores nothing for his heels,"
            " a go or the last card.",
        ),
    ]


def _deal(rules: Rules) -> list[str]:
    return [
        "Whoever cuts the lowest card deals first.",
        f"The deal and the play both pass to the {rules.direction}.",
        f"You are dealt {number(rules.dealt)} cards. Keep {number(rules.kept)}, and throw"
        f" {number(rules.discards)} face down to the crib.",
        f"The crib is an extra hand for the dealer. It has {number(rules.crib_size)} cards"
        + _if(rules.crib_fill, f", {number(rules.crib_fill)} of them from the deck")
        + ".",
        "The player after the dealer is called pone. Pone cuts the deck, and the card that is"
        " turned up is the starter.",
        f"If the starter is a jack, the dealer scores {_points(rules.heels)} for his heels."
        if rules.heels
        else "His heels scores nothing.",
    ]


def _play(rules: Rules) -> list[str]:
    return [
        "Pone plays first. Take turns to lay a card and add it to the count, which may not pass 31."
        " An ace adds 1, and a jack, queen or king adds 10.",
        "You must play if you can. If you cannot, say “go”. When nobody can play, the count starts"
        " again from 0.",
        "Making the count 15 scores 2 points."
        if rules.play_fifteens == "total"
        else "Your card scores 2 points for each way that it adds to 15 with cards in this count.",
        "Making the count 31 scores 2 points.",
        "Pairing the card before yours scores 2 points. Three of a kind scores 6, and four of a"
        " kind 12.",
        "A run of three or more cards, laid in any order, scores 1 point for each card.",
        f"If the count stops short of 31, the last card scores {_points(rules.last_card)}.",
        {
            "none": "",
            "opponents": "Each time you say “go”, your opponents score 1 point.",
            "caller": "The first player to say “go” in each count scores 1 point.",
        }[rules.go_points],
        _if(rules.after_go, f"Each card played after a go scores {_points(rules.after_go)}."),
        _if(rules.play_flush, "A flush in your hand also scores when you lay its last card."),
        "The next player who has cards starts the new count."
        if rules.lead_after_go == "next"
        else "Whoever said “go” first starts the new count. If nobody did, the next player does.",
        _if(not rules.first_count_scores, "Nothing scores in the first count of each deal."),
        _if(
            rules.counts,
            f"The play stops after {number(rules.counts)} count{_if(rules.counts > 1, 's')} to 31."
            " Cards that you did not play still count in your hand.",
        ),
    ]


def _show(rules: Rules) -> list[str]:
    flushes = {
        "hand": "A {} all of one suit is a flush. It scores 1 point for each card, and 1 more if"
        " the starter is of that suit too.",
        "starter": "A {} is a flush only if all its cards and the starter are of one suit."
        " It scores 1 point for each card.",
        "none": "A flush in the {} scores nothing.",
    }
    return [
        "After the play, each hand is counted together with the starter. Pone counts first, and the"
        " dealer last. Then the dealer counts the crib.",
        "Each set of cards that adds to 15 scores 2 points, and so does each pair.",
        "Each run of three or more cards scores 1 point for each card. The ace is always low.",
        flushes[rules.hand_flush].format("hand"),
        flushes[rules.crib_flush].format("crib"),
        f"The jack of the starter's suit is his nobs, and scores {_points(rules.nobs)}."
        if rules.nobs
        else "His nobs scores nothing.",
    ]


def _counting(rules: Rules) -> list[str]:
    if rules.counting == "auto":
        return ["Every point is counted for you.", "", ""]
    pegging = _if(rules.counting == "all", ", and your own pegging")
    penalty = _if(rules.overclaim == "penalty", ", and your opponents score the extra points")
    return [
        f"You count your own hand and crib{pegging}."
        " If you claim too few points, you lose the rest.",
        f"If you claim too many points, your count is corrected{penalty}.",
        _if(
            rules.muggins,
            "An opponent may call muggins and take the points that you missed."
            " If you missed none, you score 2 points for the wrong call.",
        ),
    ]


def _points(points: int) -> str:
    return plural(points, "point") if points else "nothing"


def _if(condition: object, words: str) -> str:
    return words if condition else ""
