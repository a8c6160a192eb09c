from crescent_cli import deal, load, loads
from crescent_cli.session.playback import Playback
from crescent_cli.session.timeline import Timeline
from tests.boards import WON, random_moves
from tests.session.sessions import ANNOTATED


def test_a_timeline_has_every_position_and_the_largest_piles():
    position = deal(5, rules="pysol", shuffles=99).start
    moves = random_moves(position, 300)
    timeline = Timeline(position, moves)
    assert len(moves) > 200
    sizes = [[6] * 16]
    for number, move in enumerate(moves, 1):
        position.play(move)
        assert timeline.position(number) == position
        sizes.append([len(pile) for pile in position.tableau])
    assert timeline.largest_piles() == list(map(max, *sizes))


def test_a_truncated_timeline_takes_other_moves():
    start = deal(5, rules="pysol", shuffles=99).start
    for kept in (0, 63, 64, 65, 128):
        timeline = Timeline(start, random_moves(start, 200))
        timeline.truncate(kept)
        position = timeline.position(kept)
        for move in random_moves(position, 140, seed=2):
            timeline.append(move)
            position.play(move)
        assert timeline.position(len(timeline.moves)) == position


def test_a_step_replays_few_moves_however_long_the_game(monkeypatch):
    start = deal(3).start
    timeline = Timeline(start, ["TC 3 -> 6", "TC 6 -> 14", *["TC 14 -> 6", "TC 6 -> 14"] * 4999])
    played = []
    play = type(start).play
    monkeypatch.setattr(type(start), "play", lambda self, move: played.append(play(self, move)))
    timeline.position(9_999)
    assert 0 < len(played) < 64


def playback(first=0, last=None):
    game = load(WON)
    return Playback(Timeline(game.start, game.moves[:last]), first)


def test_steps_and_jumps_stay_in_range():
    view = playback(10, 20)
    view.step(-1)
    assert view.number == 10
    assert (view.go_to(99), view.number) == (False, 20)


def test_playing_stops_at_the_end_and_starts_over():
    view = playback(10, 12)
    view.toggle()
    view.tick()
    assert view.playing
    view.tick()
    assert (view.number, view.playing) == (12, False)
    view.toggle()
    assert (view.number, view.playing) == (10, True)


def test_jumps_between_shuffles():
    view = Playback(Timeline(deal(3).start, ["QS 2 -> down", "shuffle", "shuffle"]))
    visited = [(view.to_shuffle(direction), view.number) for direction in (1, 1, 1, -1, -1)]
    assert visited == [(True, 2), (True, 3), (False, 3), (True, 2), (False, 2)]


def test_variations_are_entered_in_turn_and_left_at_their_move():
    game = loads(ANNOTATED)
    view = Playback(Timeline(game.start, game.moves), annotations=game.annotations)
    assert not view.into_variation()
    assert view.to_note(1)
    assert (view.number, view.annotation.mark) == (2, "??")
    firsts = [view.into_variation() and str(view.branch.timeline.move(2)) for _ in range(4)]
    assert firsts == ["TC 3 -> 6", "TC 3 -> 14"] * 2
    view.step(1)
    assert view.into_variation()
    assert [str(move) for move in view.branch.timeline.moves][1:] == ["TC 3 -> 14", "TC 14 -> 6"]
    assert [view.out_of_variation() and view.number for _ in range(3)] == [3, 2, False]


def test_speed_has_ends():
    view = playback()
    for change, delay in ((view.faster, 0.02), (view.slower, 4.0)):
        for _ in range(20):
            change()
        assert view.delay == delay
