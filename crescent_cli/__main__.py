"""`python -m crescent_cli`."""

from crescent_cli.cli.main import main

if __name__ == "__main__":
    main(prog_name="crescent")
