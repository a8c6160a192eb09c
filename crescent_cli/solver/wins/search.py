from typing import Final
from crescent_cli.solver.meter import Allowance, Meter
from crescent_cli.solver.native import ONE, WORD_MASK, Arena, Bytes, Int, Word, native, native_class, without_gil, Bool
K: Final[Word] = 0x9E3779B97F4A7C15
@native
def mix(x: Word) -> Word:
    return (x * K) & WORD_MASK
@native_class
class T:
    arena: Arena
    b: Bytes
    allowance: Allowance
    def __init__(self, meter: Meter) -> None:
        self.arena = Arena()
        self.b = self.arena.bytes(10)
        self.allowance = Allowance(meter)
    @native
    def go(self, n: Int) -> Word:
        h: Word = 1
        self.allowance.grant(n)
        while not self.allowance.over():
            self.allowance.spend(1)
            for i in range(3):
                c = self.b[i]
                d = c - 1 + i * n
                h = mix(h + d + 1) ^ (ONE << 40)
        return h
    def run(self, n: Int) -> int:
        h: Word
        with without_gil:
            h = self.go(n)
        return h
