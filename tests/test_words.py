from crescent_cli.sentences import FORCE, Argument, in_flags, plural, say
from crescent_cli.words import listing


def test_a_sentence_is_plain_text_and_its_fields_are_not_read_again():
    said = say("{text} is not a move", text="`{0} {x!r}`")
    assert (type(said), said) == (str, "`{0} {x!r}` is not a move")


def test_a_count_chooses_the_template_and_has_its_thousands():
    said = [plural("{count} card", "{count} cards", count) for count in (0, 1, 2000)]
    assert listing(said, "and") == "0 cards, 1 card and 2,000 cards"


def test_an_argument_becomes_a_flag_even_in_an_inner_sentence():
    inner = say("{flag} replaces it", flag=FORCE)
    outer = say("{why}; or raise {limit}", why=inner, limit=Argument("time_limit"))
    assert outer == "`force=True` replaces it; or raise the argument `time_limit`"
    assert in_flags(outer) == "--force replaces it; or raise --time-limit"
