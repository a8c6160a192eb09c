"""The player's record, as the served page shows it."""

from __future__ import annotations

from crescent_cli.analysis.stats import Stats
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.analysis.weakness import puzzles_sentence, trap_rows, weakness
from crescent_cli.sentences import plural, say
from crescent_cli.session.record import Record


def record_json(record: Record) -> dict[str, object] | None:
    """None until it is asked for."""
    if record.files is None:
        return None
    if (stats := record.stats) is None:
        done, files = record.files_done, len(record.files)
        progress = say("Going over your games: {done:,} of {files:,}...", done=done, files=files)
        return {"is_ready": False, "counts": [progress], "weakness": None, "traps": []}
    found = weakness(stats)
    return {
        "is_ready": True,
        "counts": _counts(stats, has_weakness=bool(found)),
        "weakness": found and {"trap": found.trap, "sentences": found.sentences},
        "traps": [{**row._asdict(), "is_trap": row.id in TRAPS} for row in trap_rows(stats)],
    }


def _counts(stats: Stats, has_weakness: bool) -> list[str]:
    games = plural(
        "{count} saved game: {won:,} won.",
        "{count} saved games: {won:,} won.",
        stats.games,
        won=stats.won,
    )
    said = [games, puzzles_sentence(stats)]
    if not has_weakness:
        said.insert(0, say("No trap is known to have lost you a game."))
    if stats.skipped:
        said.append(
            plural(
                "{count} file or game is left out, as it has a fault.",
                "{count} files or games are left out, as they have faults.",
                len(stats.skipped),
            )
        )
    return [*filter(None, said)]
