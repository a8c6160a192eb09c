from crescent_cli import Game, PostMortem, check, post_mortem
from crescent_cli.analysis.annotating import annotated
from crescent_cli.game.annotations import Annotation
from tests.analysis.games import BLUNDERS, WON, wins

GAME, BLUNDER = BLUNDERS[1]


def reviewed(game):
    return annotated(game, post_mortem(game.start, game.moves, effort=20_000))


def test_a_players_own_note_and_mark_are_kept():
    game = GAME.replace(annotations={1: Annotation("Hm."), BLUNDER: Annotation("Bold.", "!?")})
    annotations = reviewed(game).annotations
    assert (annotations[1].note, annotations[BLUNDER].mark) == ("Hm.", "!?")
    assert annotations[BLUNDER].note.startswith("Bold.\nThis lost the game.")


def test_a_gap_blames_no_move():
    line = WON.moves[3:]
    found = PostMortem(last_winnable=3, first_unwinnable=9, winning_line=line, moves=WON.moves)
    annotations = annotated(WON, found).annotations
    assert [(number, each.mark) for number, each in annotations.items()] == [(4, None), (9, None)]
    assert tuple(annotations[4].variations[0].moves) == line


def test_an_unfinished_game_gets_its_win_on_its_last_move():
    game = reviewed(GAME.replace(moves=GAME.moves[:5]))
    assert not check(game)
    assert wins(game.position(4), game.annotations[5].variations[0].moves)


def test_a_game_lost_from_the_start_says_so_and_a_won_one_nothing():
    lost = reviewed(Game(GAME.position(BLUNDER), GAME.moves[BLUNDER:]))
    assert lost.annotations[1].note.startswith("The game was lost before any move.")
    assert not reviewed(WON).annotations
