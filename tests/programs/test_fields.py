import pytest

from crescent_cli.formats import json_fields as fields
from crescent_cli.formats.json_fields import FieldError, optional, take, whole_number


def test_a_whole_float_is_a_whole_number():
    assert repr(take({"at": 3.0}, "at", whole_number(0))) == "3"


@pytest.mark.parametrize(
    ("value", "kind", "said"),
    [
        (3.5, whole_number(0), "`x` must be a whole number from 0 up, not `3.5`"),
        (True, whole_number(0), "not `true`"),
        (float("inf"), whole_number(0), "not `Infinity`"),
        (100.0, whole_number(0, 99), "from 0 to 99, not `100.0`"),
        (1.0, fields.SWITCH, "true or false"),
        ("abc", fields.short_text(2), "up to 2 characters"),
        (["a", 1], fields.TEXTS, "a list of texts"),
        ([], fields.one_of({"a": 1, "b": 2}), "must be a or b, not `[]`"),
        (None, fields.TEXT, "but it is missing"),
    ],
)
def test_a_field_of_another_kind_is_named(value, kind, said):
    with pytest.raises(FieldError) as caught:
        take({"x": value}, "x", kind)
    assert said in str(caught.value)


def test_null_is_as_good_as_left_out():
    assert optional({"x": None}, "x", fields.TEXT) is optional({}, "x", fields.TEXT) is None
