import pytest

from crescent_cli import BadFileError, CrescentError, loads

BOMB = "x-0: &a0 [a, a, a, a]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
CHAIN = "x-0: &a0 []\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 30))
THOUSAND = "seed: 1\nx-a: &a [" + "{from: 1, to: 2}," * 1000 + "]\n"

PAST_A_LIMIT = {
    "size": (lambda: "seed: 1\n#" + "." * 2**24, "16 MiB"),
    "moves": (lambda: "seed: 1\nmoves:\n" + "- 1 2\n" * 200_001, "200,000 moves"),
    "bare list": (lambda: "[" + "a," * 300_000 + "]", "200,000 moves"),
    "aliased moves": (lambda: THOUSAND + "moves: [" + "*a," * 200 + "shuffle]", "200,000 moves"),
    "nesting": (lambda: "x-a: " + "[" * 20 + "]" * 20, "20 levels"),
    "unclosed nesting": (lambda: "x-a: " + "[" * 100_000, "20 levels"),
    "nesting by aliases": (lambda: CHAIN, "20 levels"),
    "alias of itself": (lambda: "x-a: &a [*a]", "20 levels"),
    "alias bomb": (lambda: BOMB, "200,000"),
    "long alias": (lambda: f"x-a: &a {'a' * 100_000}\nx-b: [{'*a,' * 200}]", "16 MiB"),
}


@pytest.mark.parametrize(("make", "figure"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_past_a_limit(make, figure):
    with pytest.raises(BadFileError, match=f"limit of {figure}"):
        loads(make())


def test_just_within_the_limits():
    assert loads(THOUSAND + "moves: [" + "*a," * 200 + "]").move_count == 200_000
    assert loads("seed: 1\nx-a: " + "[" * 19 + "]" * 19).seed == "1"


def test_only_the_dashes_of_moves_count_as_moves():
    assert loads("seed: 1\nmoves:\n" + "- 1 2\n" * 200_000 + "x-a:\n- b\n").move_count == 200_000


@pytest.mark.parametrize("shape", ["seed: {}", "? {}\n: 1", "seed: 1\nmoves: [{}]", "mode: {}"])
def test_a_problem_repeats_little_of_the_input(shape):
    with pytest.raises(CrescentError) as caught:
        loads(shape.format("§" * 5000)).position()
    problem = caught.value.problem
    assert 0 < (problem.message + problem.excerpt).count("§") <= 200
