"""A pass's `Plan`, as native code reads it, and the leanings that it adds to the evaluation."""

from crescent_cli.native.board import DOWN, SHUFFLES, SUITS, UP, height_of
from crescent_cli.native.hashing import scramble
from crescent_cli.native.vocabulary import Bytes, Int, Word, native, native_class


@native_class
class PassSettings:
    width: Int
    kinds: Int
    move_cost: Int
    noise: Int
    haste: Int
    lean: Int
    floor: Int
    drop: Int
    slack: Word
    hope: Int
    margin: Int
    depth: Int
    reach: Int

    salt: Word  # of the pass's luck
    shuffles: Int  # at the start of the pass

    def take(self, plan: tuple[int, ...]) -> None:
        self.width, self.kinds, self.move_cost, self.noise, self.haste, self.lean = plan[:6]
        self.floor, self.drop, self.slack, self.hope, self.margin, self.depth, self.reach = plan[6:]

    @native
    def begin_pass(self, boards: Bytes, at: Int) -> None:
        self.salt = scramble(self.salt + 1)
        self.shuffles = boards[at + SHUFFLES]

    @native
    def bonus(self, boards: Bytes, at: Int) -> Int:
        """What the pass adds to a board's log-odds."""
        bonus: Int = min(self.shuffles - boards[at + SHUFFLES], 3) * self.haste
        for suit in range(SUITS if self.lean else 0):
            draw: Int = self.salt >> 8 * suit & 255
            lead: Int = height_of(boards, at, UP + suit) - height_of(boards, at, DOWN + suit)
            bonus += (draw - 128) * lead * self.lean >> 7
        return bonus
