"""Where `crescent` and `python -m crescent_cli` start."""


def run() -> None:
    # Imported here, so that Ctrl-C during the imports ends as it does later.
    try:
        from crescent_cli.cli.main import main

        main(prog_name="crescent")
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
