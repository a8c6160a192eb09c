"""Reads a lesson as a player would, and checks each sentence on the plain engine."""

import random
import re

from crescent_cli import SHUFFLE
from crescent_cli.analysis.mending import after
from crescent_cli.game.cards import NEIGHBOURS
from crescent_cli.game.position import is_won_by

CARD = "[A2-9TJQK][CDHS]"
THE = rf"[Tt]he ({CARD})(?: \(pile (\d+)\))?"  # a card, and its pile if that is said
SUIT_WORDS = {"club": "C", "diamond": "D", "heart": "H", "spade": "S", "card": "CDHS"}
CHECKS = {}


def claim(*patterns):
    return lambda check: CHECKS.update(dict.fromkeys(patterns, check))


def check_lesson(before, move, lesson):
    """Returns the patterns that its sentences matched."""
    assert is_won_by(before, lesson.winning_line)
    assert lesson.play == lesson.winning_line[: len(lesson.play)] and lesson.play[0] != move
    told = Told(before, move, lesson)
    for position, cards in ((before, lesson.cards), (told.lost, lesson.cards_after)):
        assert all(position.tableau[pile - 1][level - 1] == card for card, pile, level in cards)
    assert lesson.cards and "`" not in lesson.harm
    return told.check(lesson.remedy if lesson.trap == "other" else lesson.text)


class Told:
    def __init__(self, before, move, lesson):
        self.before, self.move, self.lesson = before, move, lesson
        self.lost, self.kept = after(before, [move]), after(before, lesson.play)
        self.rest = lesson.winning_line[len(lesson.play) :]
        # What earlier sentences were about.
        self.suits, self.hope, self.stuck, self.wait = "", None, None, 0

    def check(self, text):
        marked = {each[:2] for each in (*self.lesson.cards, *self.lesson.cards_after)}
        matched = set()
        for sentence in re.split(r"(?<=\.) ", text):
            for card, pile in re.findall(rf"({CARD}) \(pile (\d+)\)", sentence):
                assert (card, int(pile)) in marked, sentence
            pattern = next((each for each in CHECKS if re.fullmatch(each, sentence[:-1])), None)
            assert pattern, f"nothing checks: {sentence}"
            assert CHECKS[pattern](self, *re.fullmatch(pattern, sentence[:-1]).groups()), sentence
            matched.add(pattern)
        return matched

    def marked(self, card, pile=None):
        """The copies that a name may mean, after the losing move."""
        cards = self.lesson.cards_after
        return [each for each in cards if each.card == card and int(pile or each.pile) == each.pile]

    def games(self):
        """Random play from the lost position, which likes the foundations."""
        chance = random.Random(0)
        for _ in range(6):
            position, moves = self.lost.copy(), []
            while len(moves) < 60 and (legal := position.legal_moves()):
                weights = [0.05 if m == SHUFFLE else 1 + 3 * (type(m.target) is str) for m in legal]
                moves.append(position.play(chance.choices(legal, weights)[0]))
            yield moves

    def stays(self, marked, shuffles):
        for moves in self.games():
            position, (_, pile, level) = self.lost.copy(), marked
            for move in moves:
                height, rules = len(position.tableau[pile - 1]), position.rule_options
                if self.lost.shuffles_left - position.shuffles_left == shuffles:
                    break
                if move.source == pile and level == height:
                    return False
                if move == SHUFFLE:
                    turned = (level if rules.top_to_bottom else level - 2) % height + 1
                    level = height + 1 - level if rules.reverse else turned
                position.play(move)
        return True

    def never_finishes(self, suits=""):
        ends = (after(self.lost, moves) for moves in self.games())
        return all(has_any(sum(end.tableau, ()), suits or self.suits) for end in ends)

    def landings(self):
        """Each card that the win puts on another, with that one."""
        position = self.before.copy()
        for move in self.lesson.winning_line:
            if move != SHUFFLE and isinstance(move.target, int):
                yield move.card, position.playable[move.target - 1]
            position.play(move)

    def takes(self, card, pile):
        return (card, int(pile)) in [move[:2] for move in self.lesson.play]


def suits_in(words):
    return "".join(suits for word, suits in SUIT_WORDS.items() if word in words)


def has_any(cards, suits):
    return any(card[1] in suits for card in cards)


def is_clear(position, card, pile, suits, shuffles=0):
    cards = after(position, [SHUFFLE] * shuffles).tableau[int(pile) - 1]
    return not has_any(cards[: cards.index(card)], suits)


def is_low(position, card, pile):
    """Would the shuffles bring a king or an ace that was built on it to the bottom?"""
    rank = "A23456789TJQK".index(card[0])
    level = position.tableau[int(pile) - 1].index(card)
    return level + min(rank, 12 - rank) <= position.shuffles_left


@claim(
    r"The last (.*) must be a king or an ace with no \1 beneath it()",
    r"The last (card) of the game must be a king or an ace at the bottom of a pile()",
    r"Whichever of (.*) is finished last must end on a king or an ace with no (.*) beneath it",
)
def _(told, words, again):
    told.suits = suits_in(words)
    is_open = all(has_any(sum(told.lost.tableau, ()), suit) for suit in told.suits)
    return is_open and suits_in(again or words) == told.suits


@claim(rf"{THE} could have been that card(?:, once shuffling had taken (.*) from beneath it)?")
def _(told, card, pile, covered):
    told.hope = card, pile = card, pile or told.marked(card)[0].pile
    cards = told.before.tableau[int(pile) - 1]
    under = cards[: cards.index(card)]
    counts = range(1, told.before.shuffles_left + 1) if covered else [0]
    return (
        card[0] in "AK"
        and {*re.findall(CARD, covered or "")} == {each for each in under if each[1] in told.suits}
        and any(is_clear(told.before, card, pile, told.suits, count) for count in counts)
    )


@claim(rf"There was a chance to build one on {THE}, and let shuffling take away the cards .*")
def _(told, card, pile):
    told.hope = card, pile or told.marked(card)[0].pile
    return card[1] in told.suits and is_low(told.before, *told.hope)


@claim(rf"This shuffle leaves it above the ({CARD})")
def _(told, covered):
    (_, pile, level), *_ = told.marked(*told.hope)
    is_above = covered in told.lost.tableau[pile - 1][: level - 1]
    return told.move == SHUFFLE and is_above and covered[1] in told.suits


@claim(rf"(This|The next) shuffle lifts the ({CARD}) too soon(?:, and then no chance is left)?")
def _(told, which, card):
    position = told.before if which == "This" else told.lost
    lowest, *above = position.tableau[int(told.hope[1]) - 1]
    is_lifted = bool(above) and lowest == card == told.hope[0]
    return is_lifted and (told.move == SHUFFLE if which == "This" else told.never_finishes())


@claim("This shuffle is spent before that is built")
def _(told):
    card, pile = told.hope
    return told.move == SHUFFLE and list(told.before.tableau[int(pile) - 1]) == [card]


@claim(rf"This move puts the ({CARD}) on (?:{THE}|the (up|down) foundation|pile (\d+))")
def _(told, card, other, pile, foundation, empty):
    target = foundation or int(pile or empty)
    is_on = not other or told.before.playable[target - 1] == other
    return is_on and (told.move.card, told.move.target) == (card, target)


@claim(
    r"Now no chance of one is left()",
    r"Now (\w+) cannot be finished",
    r"That is too late to finish (\w+)",
)
def _(told, words):
    return told.never_finishes(suits_in(words))


@claim(r"Meanwhile it shuts in (.*), and (\w+) cannot be finished")
def _(told, named, words):
    _, pile, level = told.stuck
    covered = told.lost.tableau[pile - 1][told.wait - 1 : level - 1]
    is_named = {*re.findall(CARD, named)} == {
        each for each in covered if each[1] in suits_in(words)
    }
    return is_named and told.never_finishes(suits_in(words))


@claim(rf"{THE} covers {THE}(?:, which {THE} could have gone on)?")
def _(told, card, _, covered, pile, rival, __):
    is_on = told.move[::2] == (card, int(pile)) and told.before.playable[int(pile) - 1] == covered
    return is_on and (not rival or (rival, covered) in told.landings())


@claim(rf"{THE} goes home, but {THE} could have gone on it")
def _(told, card, _, rival, __):
    is_home = told.move.card == card and told.move.target in ("up", "down")
    return is_home and (rival, card) in told.landings()


@claim(
    rf"{THE} goes to the (up|down) foundation, but on the other it would have helped to free {THE}"
)
def _(told, card, _, way, *__):
    other = card, "down" if way == "up" else "up"
    return told.move[::2] == (card, way) and other in [m[::2] for m in told.lesson.winning_line]


@claim(
    rf"{THE} takes the place on the (up|down) foundation that its twin in pile (\d+) could have had"
)
def _(told, card, _, way, pile):
    return told.move[::2] == (card, way) and told.marked(card, pile)


@claim(rf"The shuffle brings {THE} to the top")
def _(told, card, pile):
    return told.move == SHUFFLE and told.lost.playable[int(pile) - 1] == card


@claim(
    rf"(?:Playing the (?:twin|{CARD}) there|Moving the {CARD}) would have helped to free {THE}",
    rf"Now {THE} cannot move without leaving a suit .*",
    rf"That is too late for {THE}.* to get out",
    rf"Now {THE}.* block each other: whichever moves first loses the game",
    rf"If you then shuffle(?: \d times)?, {THE} has no safe way out",
)
def _(told, card, pile):
    """These speak of wins, and there is none. The card must be marked, at least."""
    return told.marked(card, pile)


@claim(
    rf"Now {THE} has no safe way to move (?:before the next shuffle|until (\d) more shuffles .*)"
)
def _(told, card, pile, count):
    told.stuck, told.wait = told.marked(card, pile)[-1], int(count or 1)
    return told.wait <= told.lost.shuffles_left


@claim(rf"Now {THE} can never move: the only cards? that it could leave by, (.*), lies? beneath it")
def _(told, card, pile, named):
    left = sorted(each for cards in told.lost.tableau for each in cards if each in NEIGHBOURS[card])
    return set(re.findall(CARD, named)) == set(left) and any(
        sorted(each for each in beneath if each in NEIGHBOURS[card]) == left
        and told.stays(marked, None)
        for marked in told.marked(card, pile)
        for beneath in [told.lost.tableau[marked.pile - 1][told.lost.shuffles_left : marked.level]]
    )


@claim(
    r"The last shuffle lifts only the bottom card, which does not help()",
    r"The (\d+) shuffles left lift only the lowest \1 cards, which does not help",
)
def _(told, count):
    rules = told.lost.rule_options
    return told.lost.shuffles_left == int(count or 1) and not (rules.reverse or rules.top_to_bottom)


@claim(rf"Now {THE} can never move: it needs (.*), which will never be free for it")
def _(told, card, pile, named):
    left = {each for cards in told.lost.tableau for each in cards if each in NEIGHBOURS[card]}
    is_stuck = any(told.stays(each, None) for each in told.marked(card, pile))
    return {*re.findall(CARD, named)} == left and is_stuck


@claim(
    rf"Now {THE} can never move()",
    rf"Now {THE}.* block each other for good()",
    rf"Now {THE} cannot move before the (next) shuffle",
    rf"Now {THE} cannot move until (\d) more shuffles are spent",
)
def _(told, card, pile, until):
    shuffles = int(until.replace("next", "1")) if until else None
    told.wait = shuffles
    assert (shuffles or 0) <= told.lost.shuffles_left
    *_, told.stuck = (each for each in told.marked(card, pile) if told.stays(each, shuffles))
    return True


@claim(
    r"If you then shuffle(?: (\d) times)?, no king or ace is left to be the last (.*)",
    r"If you then shuffle(?: (\d) times)?, (\w+) cannot be finished",
)
def _(told, count, words):
    lost = after(told.lost, [SHUFFLE] * int(count or 1))
    later = Told(told.before, told.move, told.lesson)
    later.lost = lost
    return later.never_finishes(suits_in(words))


@claim(rf"Instead, (?:leave the ({CARD}) where it is for now, and )?play (`.*`)")
def _(told, card, moves):
    is_left = not card or told.kept.playable[told.move.source - 1] == card == told.move.card
    return is_left and re.findall("`(.*?)`", moves) == [*map(str, told.lesson.play)]


@claim(r"Instead, play the first (\d+) moves of the win, from `(.*)` to `(.*)`")
def _(told, count, first, last):
    play = [*map(str, told.lesson.play)]
    return (len(play), play[0], play[-1]) == (int(count), first, last)


@claim(
    rf"That keeps the ({CARD}) in pile (\d+)()(?: with|, where) no (.*) beneath it",
    rf"That keeps the ({CARD}) in pile (\d+), where (a|\d+) shuffles? leaves? no (.*) beneath it",
    rf"That brings the ({CARD}).* low into pile (\d+), where (a|\d+) shuffles? leaves? no (.*) "
    "beneath it",
)
def _(told, card, pile, count, words):
    return is_clear(told.kept, card, pile, suits_in(words), int(count.replace("a", "1") or 0))


@claim(
    rf"That takes (.*) off pile (\d+), so that (a|\d+) shuffles? leaves? the ({CARD}) with no (.*) "
    "beneath it"
)
def _(told, gone, pile, count, card, words):
    return all(told.takes(each, pile) for each in re.findall(CARD, gone)) and is_clear(
        told.kept, card, pile, suits_in(words), int(count.replace("a", "1"))
    )


@claim(
    rf"That keeps the ({CARD}) ()low in pile (\d+), to build the last .* on",
    rf"Even after a shuffle, the ({CARD}) (then) lies low enough in pile (\d+) to build the .* on",
)
def _(told, card, later, pile):
    return is_low(after(told.kept, [SHUFFLE] * bool(later)), card, pile)


@claim(r"That sends the twin home in its place, and .* can still get out in time")
def _(told):
    card, source, target = told.move
    return any(each[::2] == (card, target) and each.source != source for each in told.lesson.play)


@claim(rf"That gets the ({CARD}) out of pile (\d+) in time to prevent this")
def _(told, card, pile):
    return told.lesson.play[-1][:2] == (card, int(pile))


@claim(rf"That gets the ({CARD}) out of pile (\d+) before the ({CARD}) can shut it in")
def _(told, card, pile, cover):
    *under, top = told.lost.tableau[int(pile) - 1]
    return told.lesson.play[-1][:2] == (card, int(pile)) and top == cover and card in under


@claim(rf"That gets the ({CARD}) out of pile (\d+) while the ({CARD}) is there to take it")
def _(told, card, pile, other):
    *first, last = told.lesson.play
    is_on = after(told.before, first).playable[last.target - 1] == other == told.move.card
    return last[:2] == (card, int(pile)) and is_on


@claim(r"Later, the win plays `(.*)`")
def _(told, move):
    return move in map(str, told.rest)


@claim(rf"That gets the ({CARD}) out(?: from above the ({CARD}))? while it still has a way")
def _(told, card, covered):
    last = told.lesson.play[-1]
    cards = told.before.tableau[last.source - 1]
    return last.card == card and card in cards and (not covered or covered in cards[:-1])


@claim(rf"That keeps the ({CARD}) (?:uncovered|in play), (?:so|and) .*")
def _(told, card):
    return card in told.kept.playable


@claim("A shuffle is then safe()", r"The win then takes (\d+) moves? more before it shuffles")
def _(told, count):
    return told.rest.index(SHUFFLE) == int(count or 0)


@claim("The win then goes on with no shuffle at all")
def _(told):
    return SHUFFLE not in told.lesson.winning_line
