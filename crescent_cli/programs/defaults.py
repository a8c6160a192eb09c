"""The defaults of `check_engine`, apart from it so that `--help` need not load it."""

DEFAULT_GAMES = 15
DEFAULT_TIMEOUT = 10.0
