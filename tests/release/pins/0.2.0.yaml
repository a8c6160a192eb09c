# What release 0.2.0 promises. Never edit: see surface.py.
library:
  AmbiguousMoveError:
    call: (problem, refusal=None)
    attributes: [code, problem, reason, refusal]
    code: ambiguous-move
    bases: [MoveError, CrescentError, ValueError]
  Analysis:
    call: (*, game, shuffles_at_least, shuffles_at_most, grade, ease, simple_games, simple_wins,
      post_mortem, limit=None, reason=None)
    attributes: [ease, game, grade, limit, post_mortem, reason, shuffles_at_least, shuffles_at_most,
      simple_games, simple_wins, verdict]
    methods: {annotated: (), to_json: (), verdict_with: (shuffles)}
    json: [ease, fewest_shuffles, fewest_shuffles.at_least, fewest_shuffles.at_most, grade, modes,
      modes.easy, modes.hard, modes.medium, needed, 'needed[].card', 'needed[].copies', 'needed[].copies[].pile',
      'needed[].copies[].under', 'needed[].foundation', playable, post_mortem, post_mortem.before_shuffle,
      post_mortem.better_move, post_mortem.first_unwinnable, post_mortem.last_winnable, post_mortem.losing_move,
      post_mortem.reason, post_mortem.steps, 'post_mortem.steps[].moves', 'post_mortem.steps[].purpose',
      post_mortem.winning_line, reason, rules, shuffles, simple_players, simple_players.games,
      simple_players.wins, turned_up, verdict]
  Annotation:
    call: (note=None, mark=None, variations=())
    attributes: [mark, note, variations]
  BadDealError:
    call: (problem)
    attributes: [code, problem]
    code: bad-deal
    bases: [CrescentError, ValueError]
  BadFileError:
    call: (problem)
    attributes: [code, problem]
    code: bad-file
    bases: [CrescentError, ValueError]
  BadMoveError:
    call: (problem, refusal=None)
    attributes: [code, problem, reason, refusal]
    code: bad-move
    bases: [MoveError, CrescentError, ValueError]
  CardAt:
    call: (card, pile, level)
    fields: [card, pile, level]
    attributes: [card, level, pile]
  CrescentError:
    call: (problem)
    attributes: [code, problem]
    code: bad-file
    bases: [ValueError]
  EngineCheck:
    call: (rules, seed, requests, reports, differences=(), game=None, agrees_with=None)
    attributes: [agrees, agrees_with, differences, game, reports, requests, rules, seed]
    methods: {to_json: ()}
    json: [agrees, agrees_with, differences, game, games, 'games[].game', 'games[].path', 'games[].problems',
      'games[].valid', 'games[].warnings', requests, rules, seed]
  Formatted:
    call: (path, before=..., after=..., problems=(), checked=True)
    attributes: [after, before, changed, checked, path, problems]
    methods: {diff: ()}
  Game:
    call: (start, moves=(), *, title=None, notes=None)
    attributes: [annotations, dealer, dropped, expect, is_pysol_save, mid_game, mode, move_count,
      moves, notes, notices, number, overrides, own_keys, path, seed, start, title]
    methods: {check_rewritable: '(*, force=False)', followed_by: '(moves, *, name=None)', from_json: (value),
      position: (at=None), position_json: (at=None), replace: '(*, moves=None, title=None, notes=None,
        annotations=None, expect=None, own_keys=None)', save: '(path=None, *, force=False)', to_json: (),
      to_yaml: (), up_to: (at)}
    json: [dealer, format, mode, moves, rules, seed, tableau]
  IllegalMoveError:
    call: (problem, refusal=None)
    attributes: [code, problem, reason, refusal]
    code: illegal-move
    bases: [MoveError, CrescentError, ValueError]
  Judgement:
    call: (verdict, solved=False, reason=None, next_move=None)
    fields: [verdict, solved, reason, next_move]
    attributes: [next_move, reason, solved, verdict]
  LineStep:
    call: (moves, purpose)
    fields: [moves, purpose]
    attributes: [heading, moves, purpose]
    methods: {to_json: ()}
    json: [moves, purpose]
  Move:
    call: (card, source, target)
    fields: [card, source, target]
    attributes: [card, is_shuffle, source, target]
  MoveError:
    call: (problem, refusal=None)
    attributes: [code, problem, reason, refusal]
    code: bad-file
    bases: [CrescentError, ValueError]
  MoveVerdict:
    call: (move, verdict, line=())
    fields: [move, verdict, line]
    attributes: [line, move, verdict]
    methods: {to_json: ()}
    json: [move, verdict]
  Position:
    call: (tableau, *, up=None, down=None, shuffles_left=3, rules='basic')
    attributes: [cards_left, down, playable, result, rule_options, rules, shuffles_left, tableau,
      up]
    methods: {copy: '(*, shuffles_left=None, rules=None)', is_reversible: (move), key: (), legal_moves: (),
      play: (move), to_json: (), undo: ()}
    json: [cards_left, down, down.C, down.D, down.H, down.S, legal, result, rules, shuffles_left,
      tableau, up, up.C, up.D, up.H, up.S]
  PostMortem:
    call: (*, last_winnable, first_unwinnable, winning_line, moves, limit=None, reason=None, steps=(),
      before_shuffle=())
    attributes: [before_shuffle, better_move, first_unwinnable, last_winnable, limit, losing_move,
      moves, reason, steps, winning_line]
    methods: {to_json: (), verdict_at: (at)}
    json: [before_shuffle, better_move, first_unwinnable, last_winnable, losing_move, reason,
      steps, 'steps[].moves', 'steps[].purpose', winning_line]
  Problem:
    call: (code, message, path=None, line=None, column=None, move=None, excerpt=None, caret=None)
    attributes: [caret, code, column, excerpt, line, message, move, path]
    methods: {to_json: ()}
    json: [code, column, line, message, move]
  ProgramError:
    call: (message, request=None, stderr='')
    attributes: [request, stderr]
    bases: [RuntimeError]
  Puzzle:
    call: (*, seed, game, natural_move, solution, winning_line)
    attributes: [game, natural_move, position, seed, solution, steps, task, winning_line]
    methods: {judge: '(moves, *, effort=None, time_limit=None, memory=1024, progress=None, stop=None)'}
  Reason:
    call: (kind, text, cards=())
    fields: [kind, text, cards]
    attributes: [cards, kind, text]
    methods: {to_json: ()}
    json: [cards, 'cards[].card', 'cards[].level', 'cards[].pile', kind, text]
  Report:
    call: (path, game, problems=(), warnings=(), *, checked=True, strict=False)
    attributes: [checked, game, path, problems, strict, valid, warnings]
    methods: {to_json: ()}
    json: [game, path, problems, 'problems[].code', 'problems[].column', 'problems[].line', 'problems[].message',
      'problems[].move', valid, warnings, 'warnings[].code', 'warnings[].column', 'warnings[].line',
      'warnings[].message', 'warnings[].move']
  SHUFFLE: {value: shuffle}
  Solution:
    call: (*, verdict, rules, shuffles, moves=(), states=0, seconds=0.0, limit=None, shuffles_at_least=0,
      reason=None, certificate=None)
    attributes: [certificate, limit, moves, reason, rules, seconds, shuffles, shuffles_at_least,
      shuffles_used, states, verdict]
    methods: {to_json: ()}
    json: [limit, moves, reason, rules, seconds, shuffles, shuffles_at_least, shuffles_used, states,
      verdict]
  Stats:
    call: (played, puzzles=0, skipped=(), has_losses=False)
    attributes: [games, has_losses, played, puzzles, skipped, won]
    methods: {to_json: ()}
    json: [by_grade, by_grade.gentle, by_grade.gentle.clean, by_grade.gentle.games, by_grade.gentle.helped,
      by_grade.gentle.lost, by_grade.gentle.unfinished, by_grade.gentle.won, by_mode, by_mode.hard,
      by_mode.hard.clean, by_mode.hard.games, by_mode.hard.helped, by_mode.hard.lost, by_mode.hard.unfinished,
      by_mode.hard.won, by_month, by_month.2026-12, by_month.2026-12.clean, by_month.2026-12.games,
      by_month.2026-12.helped, by_month.2026-12.lost, by_month.2026-12.unfinished, by_month.2026-12.won,
      clean, clean_streak, clean_streak.current, clean_streak.longest, games, helped, losses,
      lost, played, 'played[].cards_left', 'played[].game', 'played[].grade', 'played[].help',
      'played[].help.hints', 'played[].help.undos', 'played[].loss', 'played[].mode', 'played[].moves',
      'played[].outcome', 'played[].path', 'played[].played', puzzles, skipped, streak, streak.current,
      streak.longest, unfinished, won]
  Step:
    call: (number, move, position)
    fields: [number, move, position]
    attributes: [move, number, position]
  Survey:
    call: (*, first_seed, last_seed, dealer, rules, effort, time_limit, version, results)
    attributes: [dealer, effort, first_seed, last_seed, results, rules, time_limit, version]
    methods: {to_json: ()}
    json: [dealer, effort, first_seed, last_seed, results, 'results[].deals', 'results[].high',
      'results[].low', 'results[].rules', 'results[].shuffles', 'results[].unknown', 'results[].unwinnable',
      'results[].winnable', rules, time_limit, version]
  Tally:
    call: (shuffles, winnable, unwinnable, unknown, rules='basic')
    attributes: [deals, high, low, rules, shuffles, unknown, unwinnable, winnable]
    methods: {to_json: ()}
    json: [deals, high, low, rules, shuffles, unknown, unwinnable, winnable]
  Variation:
    call: (moves, annotations=...)
    attributes: [annotations, moves]
  Verification:
    call: (*, wins=0, losses=0, uncertified=0, unknown=0, cut_short=0, refused=0, shown=(), problems=())
    attributes: [cut_short, losses, ok, problems, refused, shown, uncertified, unknown, wins]
    methods: {to_json: ()}
    json: [cut_short, losses, ok, problems, refused, shown, uncertified, unknown, wins]
  analyze: {call: '(game, *, effort=None, time_limit=None, memory=1024, progress=None, stop=None)'}
  autoplay: {call: '(position, player=''look-ahead'', *, seed=0)'}
  best_try: {call: (position)}
  board_svg: {call: '(position, *, title=None, marked=(), caption=None)'}
  check: {call: (game)}
  check_engine: {call: '(command, *, rules=''basic'', games=15, seed=1, timeout=10.0, progress=None)'}
  conformance_folder: {call: ()}
  daily_seed: {call: ()}
  deal: {call: '(seed=None, *, dealer=None, mode=None, shuffles=None, rules=None)'}
  engine_reply: {call: (request)}
  format_files: {call: '(path, *paths, check=False, include=(), exclude=(), seed=None, dealer=None,
      mode=None, shuffles=None, rules=None)'}
  game_page: {call: '(game, *, title=None, first=0, last=None, review=True, effort=None, time_limit=None,
      memory=1024)'}
  hint: {call: '(position, *, effort=None, time_limit=None, memory=1024, progress=None, stop=None)'}
  judge_moves: {call: '(position, *, effort=None, time_limit=None, memory=1024, progress=None,
      stop=None)'}
  line_steps: {call: '(position, moves)'}
  load: {call: '(path, *scripts, game=None, seed=None, dealer=None, mode=None, shuffles=None,
      rules=None, override=False)'}
  load_all: {call: (path)}
  loads: {call: '(text, *, game=None)'}
  plot_survey: {call: '(survey, path)'}
  post_mortem: {call: '(start, moves, *, effort=None, time_limit=None, memory=1024, progress=None,
      stop=None)'}
  puzzle: {call: '(seed=None, *, rules=None, stop=None)'}
  replay: {call: (game)}
  replay_page: {call: '(start, moves, *, title=None, notes=None, first=0, last=None, fault=None)'}
  run_engine: {call: '(requests, replies)'}
  serve: {call: '(game, path=None, *, port=0, indicator=None, open_browser=True, announce=...,
      stop=None, effort=None, time_limit=None, memory=1024)'}
  solve: {call: '(position, *, effort=None, time_limit=None, memory=1024, fewest_shuffles=False,
      certify=False, progress=None, stop=None)'}
  stats: {call: '(path, *paths, losses=False, exclude=(), effort=None, time_limit=None, memory=1024,
      progress=None)'}
  survey: {call: '(first_seed=None, last_seed=None, *, seeds=None, shuffles=3, dealer=None, rules=None,
      output=None, certify=False, jobs=None, scheduler=None, effort=None, time_limit=None, memory=1024,
      progress=None)'}
  validate: {call: '(path, *paths, strict=False, exclude=(), include=(), seed=None, dealer=None,
      mode=None, shuffles=None, rules=None)'}
  verify: {call: '(*paths, progress=None)'}
  winnable_deals: {call: '(seed=None, *, dealer=None, mode=None, shuffles=None, rules=None, grade=None,
      solution=False, effort=None, time_limit=None, memory=1024, progress=None)'}
commands:
  crescent:
    flags: [--version, -h --help]
  deal:
    flags: [--seed VALUE, --daily, --dealer VALUE, --mode VALUE, --shuffles VALUE, --rules VALUE,
      --winnable, --grade VALUE, --count VALUE, --solution, --effort VALUE, -o --output VALUE,
      --force, --format VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --grade: [gentle, fair, tough, fiendish]
      --format: [board, yaml, json]
  show:
    arguments: ['[FILE]']
    flags: [--at VALUE, --game VALUE, --seed VALUE, --daily, --dealer VALUE, --mode VALUE, --shuffles
        VALUE, --rules VALUE, --format VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --format: [board, json, svg]
  apply:
    arguments: ['[FILES]...']
    flags: [-m --move VALUE..., --at VALUE, --game VALUE, --seed VALUE, --daily, --dealer VALUE,
      --mode VALUE, --shuffles VALUE, --rules VALUE, -o --output VALUE, --in-place, --force, --format
        VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --format: [board, yaml, json]
  replay:
    arguments: [FILE]
    flags: [--from VALUE, --to VALUE, --delay VALUE, --print, --html VALUE, --format VALUE, --force,
      --game VALUE, --seed VALUE, --daily, --dealer VALUE, --mode VALUE, --shuffles VALUE, --rules
        VALUE, --effort VALUE, --time-limit VALUE, --memory VALUE, -h --help]
    choices:
      --format: [board, json]
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
  play:
    arguments: ['[FILE]']
    flags: [--seed VALUE, --daily, --dealer VALUE, --mode VALUE, --shuffles VALUE, --rules VALUE,
      --winnable, --grade VALUE, --indicator --no-indicator, --web, --port VALUE, --no-browser,
      --at VALUE, --game VALUE, -o --output VALUE, --force, --effort VALUE, --time-limit VALUE,
      --memory VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --grade: [gentle, fair, tough, fiendish]
  puzzle:
    flags: [--seed VALUE, --daily, --rules VALUE, --format VALUE, -h --help]
    choices:
      --format: [board, yaml]
  enter:
    arguments: ['[FILE]']
    flags: [--rules VALUE, --shuffles VALUE, --top-first, -o --output VALUE, --force, -h --help]
  solve:
    arguments: ['[FILE]']
    flags: [--fewest-shuffles, -o --output VALUE, --certificate VALUE, --force, --at VALUE, --game
        VALUE, --seed VALUE, --daily, --dealer VALUE, --mode VALUE, --shuffles VALUE, --rules
        VALUE, --effort VALUE, --time-limit VALUE, --memory VALUE, --format VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --format: [text, json, svg]
  hint:
    arguments: ['[FILE]']
    flags: [--all, --at VALUE, --game VALUE, --seed VALUE, --daily, --dealer VALUE, --mode VALUE,
      --shuffles VALUE, --rules VALUE, --effort VALUE, --time-limit VALUE, --memory VALUE, --format
        VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --format: [text, json, svg]
  verify:
    arguments: [FILES...]
    flags: [--format VALUE, -h --help]
    choices:
      --format: [text, json]
  validate:
    arguments: [PATHS...]
    flags: [--strict, --include VALUE..., --exclude VALUE..., --hook, --seed VALUE, --daily, --dealer
        VALUE, --mode VALUE, --shuffles VALUE, --rules VALUE, --format VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --format: [text, json, github, junit]
  fmt:
    arguments: [PATHS...]
    flags: [--check, --diff, --include VALUE..., --exclude VALUE..., --hook, --seed VALUE, --daily,
      --dealer VALUE, --mode VALUE, --shuffles VALUE, --rules VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
  analyze:
    arguments: ['[FILES]...']
    flags: [--at VALUE, --game VALUE, --seed VALUE, --daily, --dealer VALUE, --mode VALUE, --shuffles
        VALUE, --rules VALUE, --effort VALUE, --time-limit VALUE, --memory VALUE, -o --output
        VALUE, --force, --format VALUE, -h --help]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --format: [text, json]
  stats:
    arguments: ['[PATHS]...']
    flags: [--losses, --exclude VALUE..., --effort VALUE, --time-limit VALUE, --memory VALUE,
      --format VALUE, -h --help]
    choices:
      --format: [text, json]
  survey:
    flags: [--seeds VALUE, --dealer VALUE, --mode VALUE, --shuffles VALUE, --rules VALUE, --effort
        VALUE, --time-limit VALUE, --memory VALUE, -o --output VALUE, --certify, --jobs VALUE,
      --scheduler VALUE, --plot VALUE, --format VALUE, -h --help]
    required: [--seeds]
    choices:
      --dealer: [crescent, pysol]
      --mode: [easy, medium, hard]
      --format: [text, json]
  engine:
    flags: [-h --help]
  check-engine:
    arguments: [PROGRAM...]
    flags: [--rules VALUE, --games VALUE, --seed VALUE, --timeout VALUE, --cases, -o --output
        VALUE, --force, --format VALUE, -h --help]
    choices:
      --format: [text, json, github, junit]
  schema:
    flags: [-o --output VALUE, --force, -h --help]
  completion:
    arguments: [SHELL]
    flags: [-h --help]
    choices:
      SHELL: [bash, zsh, fish]
json:
  deal --seed 42: [cards_left, dealer, down, down.C, down.D, down.H, down.S, legal, result, rules,
    seed, shuffles_left, tableau, up, up.C, up.D, up.H, up.S]
  deal --seed 2 --winnable: [cards_left, dealer, down, down.C, down.D, down.H, down.S, grade,
    legal, result, rules, seed, shuffles_left, tableau, up, up.C, up.D, up.H, up.S]
  show --seed 42: [cards_left, dealer, down, down.C, down.D, down.H, down.S, legal, result, rules,
    seed, shuffles_left, tableau, up, up.C, up.D, up.H, up.S]
  apply --seed 42 -m shuffle: [cards_left, dealer, down, down.C, down.D, down.H, down.S, legal,
    result, rules, seed, shuffles_left, tableau, up, up.C, up.D, up.H, up.S]
  solve --seed 2: [limit, moves, overrides, playable, reason, rules, seconds, shuffles, shuffles_at_least,
    shuffles_used, states, verdict]
  hint --seed 2: [best_try, limit, move, moves, overrides, playable, purpose, reason, rules, seconds,
    shuffles, shuffles_at_least, shuffles_used, states, verdict]
  validate -: [games, 'games[].game', 'games[].path', 'games[].problems', 'games[].problems[].code',
    'games[].problems[].column', 'games[].problems[].line', 'games[].problems[].message', 'games[].problems[].move',
    'games[].valid', 'games[].warnings', 'games[].warnings[].code', 'games[].warnings[].column',
    'games[].warnings[].line', 'games[].warnings[].message', 'games[].warnings[].move']
  analyze - --effort 20000: [ease, fewest_shuffles, fewest_shuffles.at_least, fewest_shuffles.at_most,
    grade, modes, modes.easy, modes.hard, modes.medium, needed, 'needed[].card', 'needed[].copies',
    'needed[].copies[].pile', 'needed[].copies[].under', 'needed[].foundation', playable, post_mortem,
    post_mortem.before_shuffle, post_mortem.better_move, post_mortem.first_unwinnable, post_mortem.last_winnable,
    post_mortem.losing_move, post_mortem.reason, post_mortem.steps, 'post_mortem.steps[].moves',
    'post_mortem.steps[].purpose', post_mortem.winning_line, reason, rules, shuffles, simple_players,
    simple_players.games, simple_players.wins, turned_up, verdict]
  survey --seeds 1-2 --jobs 1: [dealer, effort, first_seed, last_seed, results, 'results[].deals',
    'results[].high', 'results[].low', 'results[].rules', 'results[].shuffles', 'results[].unknown',
    'results[].unwinnable', 'results[].winnable', rules, time_limit, version]
  deal --seed 2 --winnable --grade fair: [cards_left, dealer, down, down.C, down.D, down.H, down.S,
    grade, legal, result, rules, seed, shuffles_left, tableau, up, up.C, up.D, up.H, up.S]
  replay -: [cards_left, dealer, down, down.C, down.D, down.H, down.S, legal, move, number, result,
    rules, seed, shuffles_left, tableau, up, up.C, up.D, up.H, up.S]
  solve --seed 4891: [limit, moves, overrides, playable, reason, reason.cards, 'reason.cards[].card',
    'reason.cards[].level', 'reason.cards[].pile', reason.kind, reason.text, rules, seconds, shuffles,
    shuffles_at_least, shuffles_used, states, verdict]
  hint --seed 2 --all --effort 20000: [best_try, limit, move, moves, options, 'options[].move',
    'options[].verdict', overrides, playable, purpose, reason, rules, seconds, shuffles, shuffles_at_least,
    shuffles_used, states, verdict]
  analyze {files}/annotated.yaml: [ease, fewest_shuffles, fewest_shuffles.at_least, fewest_shuffles.at_most,
    grade, modes, modes.easy, modes.hard, modes.medium, needed, 'needed[].card', 'needed[].copies',
    'needed[].copies[].pile', 'needed[].copies[].under', 'needed[].foundation', playable, post_mortem,
    post_mortem.before_shuffle, post_mortem.better_move, post_mortem.first_unwinnable, post_mortem.last_winnable,
    post_mortem.losing_move, post_mortem.reason, post_mortem.reason.cards, 'post_mortem.reason.cards[].card',
    'post_mortem.reason.cards[].level', 'post_mortem.reason.cards[].pile', post_mortem.reason.kind,
    post_mortem.reason.text, post_mortem.steps, 'post_mortem.steps[].moves', 'post_mortem.steps[].purpose',
    post_mortem.winning_line, reason, rules, shuffles, simple_players, simple_players.games, simple_players.wins,
    turned_up, verdict]
  stats {files}/played.yaml {files}/annotated.yaml --losses: [by_grade, by_grade.fair, by_grade.fair.clean,
    by_grade.fair.games, by_grade.fair.helped, by_grade.fair.lost, by_grade.fair.unfinished, by_grade.fair.won,
    by_grade.gentle, by_grade.gentle.clean, by_grade.gentle.games, by_grade.gentle.helped, by_grade.gentle.lost,
    by_grade.gentle.unfinished, by_grade.gentle.won, by_mode, by_mode.hard, by_mode.hard.clean,
    by_mode.hard.games, by_mode.hard.helped, by_mode.hard.lost, by_mode.hard.unfinished, by_mode.hard.won,
    by_month, by_month.2026-12, by_month.2026-12.clean, by_month.2026-12.games, by_month.2026-12.helped,
    by_month.2026-12.lost, by_month.2026-12.unfinished, by_month.2026-12.won, clean, clean_streak,
    clean_streak.current, clean_streak.longest, games, helped, losses, losses.by_cause, losses.by_cause.pile,
    losses.by_reason, losses.by_reason.ending-order, losses.by_shuffle, losses.games, lost, played,
    'played[].cards_left', 'played[].game', 'played[].grade', 'played[].help', 'played[].help.hints',
    'played[].help.undos', 'played[].loss', 'played[].loss.cause', 'played[].loss.move', 'played[].loss.number',
    'played[].loss.reason', 'played[].loss.shuffle', 'played[].mode', 'played[].moves', 'played[].outcome',
    'played[].path', 'played[].played', puzzles, skipped, streak, streak.current, streak.longest,
    unfinished, won]
  verify {files}/certificate.json {files}/certified-survey.jsonl: [cut_short, losses, ok, problems,
    refused, shown, uncertified, unknown, wins]
  check-engine --games 0 -- {python} -m crescent_cli engine: [agrees, agrees_with, differences,
    game, games, 'games[].game', 'games[].path', 'games[].problems', 'games[].valid', 'games[].warnings',
    requests, rules, seed]
replies:
  '{"op": "deal", "game": {"seed": "2"}, "winnable": true, "grade": "fair"}': [cards_left, dealer,
    down, down.C, down.D, down.H, down.S, grade, id, legal, result, rules, seed, shuffles_left,
    tableau, up, up.C, up.D, up.H, up.S]
  '{"op": "apply", "game": {"seed": "2", "moves": ["shuffle"]}, "at": 1}': [cards_left, dealer,
    down, down.C, down.D, down.H, down.S, id, legal, result, rules, seed, shuffles_left, tableau,
    up, up.C, up.D, up.H, up.S]
  '{"op": "apply", "game": {"seed": "2", "moves": ["3 -> 3"]}}': [error, error.code, error.message,
    error.move, id]
  '{"op": "solve", "game": {"seed": "4891"}, "fewest_shuffles": true}': [id, limit, moves, overrides,
    playable, reason, reason.cards, 'reason.cards[].card', 'reason.cards[].level', 'reason.cards[].pile',
    reason.kind, reason.text, rules, seconds, shuffles, shuffles_at_least, shuffles_used, states,
    verdict]
  '{"op": "hint", "game": {"seed": "2"}, "all": true, "effort": 20000}': [best_try, id, limit,
    move, moves, options, 'options[].move', 'options[].verdict', overrides, playable, purpose,
    reason, rules, seconds, shuffles, shuffles_at_least, shuffles_used, states, verdict]
  '{"op": "analyze", "game": {"seed": "2", "moves": ["shuffle"]}, "effort": 20000}': [ease, fewest_shuffles,
    fewest_shuffles.at_least, fewest_shuffles.at_most, grade, id, modes, modes.easy, modes.hard,
    modes.medium, needed, 'needed[].card', 'needed[].copies', 'needed[].copies[].pile', 'needed[].copies[].under',
    'needed[].foundation', playable, post_mortem, post_mortem.before_shuffle, post_mortem.better_move,
    post_mortem.first_unwinnable, post_mortem.last_winnable, post_mortem.losing_move, post_mortem.reason,
    post_mortem.steps, 'post_mortem.steps[].moves', 'post_mortem.steps[].purpose', post_mortem.winning_line,
    reason, rules, shuffles, simple_players, simple_players.games, simple_players.wins, turned_up,
    verdict]
deals:
  crescent 0: [TD 2H TD TS 7S 8D, 8H 7H 4S 5H 6D 9C, 2H 4H 3C 3D 4C AS, KH 3S 7C QS 2D 5H, KD
      TC QH 3C 8D QC, 9H JC TC 4C 6S 5S, QS AH 2C JC 9S 3H, 9H QD 8S 4D AC 2S, 8H 4D 3S 7D 8C
      5D, QH QC 3D 5S 6S 7S, QD 5C JS 5C JH 6C, 2C 9D 5D JD 4H AD, JD KC 8C 8S 2S TH, JH 7C 9S
      7H 2D 6D, TS 9C 9D 6H 6H JS, 7D KS 6C 3H 4S TH]
  crescent 1: [8H 6D TD 6H 9D JH, KH JS 7H 7D 4C AH, 6C QS QS TH 5C QH, JD 3D QC 8C 7H 4D, 6S
      8S 2D 7C KS 2D, 5H 4D 6H 5D 4H 5S, 3C QC TS 9C 3D JH, 9H 5S 8D 8C QD 4S, TC 7S 4H 2S 3H
      3H, 6C 2H 6S 9H 3S TC, 3C 5H 8D 7S QH 3S, 9C 2H 8S JC AS 7D, TD 5D KD JS 9S AC, JC 4S 8H
      7C 5C KC, 9S QD TH 2C JD 2C, 4C AD TS 6D 2S 9D]
  crescent 42: [TS AC 7S 4H 9C 5C, 6D 6C 7H 5H 7D 6H, QS 8D 2D 4D 2C AH, 5D 2C 4H 3H JD QS, TD
      QC 8C 5C 7H JS, 2H TH 6C 6S KS 8C, JC JS 8H JC 8D QD, 2H TC AS 4C 6D 3D, 7C KH 3H 2S 9D
      8S, TS 3S 5D 7S 5S TC, 4C TD JH 9H 4S 3C, 3D JD 6S AD 9H QH, 4S 8S 7D 4D TH 2S, 5H KD KC
      JH 5S 7C, 2D 9C QH QD 8H QC, 3C 9D 6H 9S 9S 3S]
  crescent 18446744073709551615: [JC 9D 3D 8D 9H 5H, 2C 2S 7H AH 2C TD, 6S 3H JH 5S 4D 7C, 9S
      7H 2S 6C AC 8C, 9D JS 7D 4C TS 2H, 5S 9H 6D 4D 4C JD, 3C 2D 6D QD QD TH, 5C QH 7S TH 5C
      7S, 4S 8S 7C QC TC 2D, 4S TD 3D 5H AS 4H, 8D 4H 5D 3S JH 3C, 9S 9C 8H KC QS JS, JC JD AD
      TC 3S 6H, 2H 3H 6C 8C 7D 9C, KS QS 5D 8H TS QC, 6H KH KD 6S 8S QH]
  pysol 1: [3D QC 2D QC 6C QD, 5H 4H 6H 7C JH 7S, JC 2H TH 3S 6S 6D, 5S TD 8C QH 3C TS, 5H 8S
      2S 9S JD KD, KC AC 3S 2S TC QD, 8D 7C 9C QH QS 7H, JD 2H 7D 3C 2C 3D, AS AD 4S 4S 9H 2C,
    8C 9H 8H 6D 3H KH, 6C 8S TH TD 7S 5D, 6H 7D AH 9C 5C 3H, TC 9S JC 9D 9D 2D, 8D 8H 4H JS KS
      4C, 4C JH 7H 4D 5D 5S, JS 4D QS 5C TS 6S]
  pysol 32000: [9H QD 8D 3D 3C JC, TD 4C 7D AD 8D QS, 6D 7C JH 9H 3H 6S, 3D JD 5H 6C 2D 2D, 9C
      7C JD 8S 9C 7H, TH KC 4S 6H QC 3S, JS 4C 8C KS JH TD, JS 5C 3S TC 7D 8H, 6C TS 5S KH 8C
      JC, 3C TC 2C 9D 9S 5D, KD 2H AC 2C QH 6S, 4H 7H 5C 6H 2S QH, 7S QC 5S QD 6D 4D, TH 4D 3H
      TS 2S 4H, 7S AH QS 5H 2H 8H, 9D AS 9S 4S 8S 5D]
  pysol 32001: [8C 6H 8S 2H 9H 3C, JD 2C 4S 6S 3D TC, 4S KH 7D 8D AD JC, TH JH JS 5S QD 8H, 5D
      9C 4H QS 2D TH, 5H KD 3H 7S 6D QH, TS 2C 6C 7C 4C 5C, 9D AS 5S 2S 9H 6H, 8S 8H 8C JD 2H
      9S, 7D 6C 3S 7H JH 7S, 6D JC QD AH TS JS, 2D 9C 4D 5D 4D 3H, KS 9D 6S 7H 3C 3S, 4C QC AC
      5H QH 2S, TD TC 3D 8D KC 4H, TD 7C 9S QS QC 5C]
  pysol 12345678901234567890: [2C 9H 2S JH 2H 3S, 5D KC 3S 6C AD 7D, AS 5H QS QC 8S KD, 9H QD
      4C QS 5C QD, TH 2H JC 5H 6S 8S, TS 2S 5S 3D 5S 7C, 8D 7H QH QC 7S 3H, 4S TD 9D 3C 5C 4C,
    6C 4H KS JD JD 3H, 4D 7D AH 2C 6H 2D, JC JS 4D 4H 8H TC, 5D 8C 4S 9C 2D 6H, TS 7S 8C JH 7C
      9S, 9D 3D QH 6D 6D 9C, TC 8H TD AC KH TH, 3C 8D 7H 9S 6S JS]
files:
  game.yaml:
  - seed: '42'
    dealer: crescent
    title: null
    notes: null
    rules: transfer
    shuffles: 6
    tableau: [TS AC 7S 4H 9C 5C, 6D 6C 7H 5H 7D 6H, QS 8D 2D 4D 2C AH, 5D 2C 4H 3H JD QS, TD QC
        8C 5C 7H JS, 2H TH 6C 6S KS 8C, JC JS 8H JC 8D QD, 2H TC AS 4C 6D 3D, 7C KH 3H 2S 9D 8S,
      TS 3S 5D 7S 5S TC, 4C TD JH 9H 4S 3C, 3D JD 6S AD 9H QH, 4S 8S 7D 4D TH 2S, 5H KD KC JH
        5S 7C, 2D 9C QH QD 8H QC, 3C 9D 6H 9S 9S 3S]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [QD 7 -> down, 7C 14 -> 6, shuffle]
    end: [playing, 95, 5]
    expect: null
    own_keys: {}
    format: 1
    annotations: {}
  commented.yaml:
  - seed: '42'
    dealer: crescent
    title: Trois dames, mélangées
    notes: 'Two queens go down.

      Then a shuffle.

      '
    rules: basic
    shuffles: 3
    tableau: [TS AC 7S 4H 9C 5C, 6D 6C 7H 5H 7D 6H, QS 8D 2D 4D 2C AH, 5D 2C 4H 3H JD QS, TD QC
        8C 5C 7H JS, 2H TH 6C 6S KS 8C, JC JS 8H JC 8D QD, 2H TC AS 4C 6D 3D, 7C KH 3H 2S 9D 8S,
      TS 3S 5D 7S 5S TC, 4C TD JH 9H 4S 3C, 3D JD 6S AD 9H QH, 4S 8S 7D 4D TH 2S, 5H KD KC JH
        5S 7C, 2D 9C QH QD 8H QC, 3C 9D 6H 9S 9S 3S]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [QD 7 -> down, QC 15 -> down, shuffle]
    end: [playing, 94, 2]
    expect: playing
    own_keys:
      x-author:
        name: Ada
        tags: [opening, queens]
      x-rating: 4
    format: 1
    annotations: {}
  bank.yaml:
  - seed: '1'
    dealer: crescent
    title: null
    notes: null
    rules: basic
    shuffles: 3
    tableau: [8H 6D TD 6H 9D JH, KH JS 7H 7D 4C AH, 6C QS QS TH 5C QH, JD 3D QC 8C 7H 4D, 6S 8S
        2D 7C KS 2D, 5H 4D 6H 5D 4H 5S, 3C QC TS 9C 3D JH, 9H 5S 8D 8C QD 4S, TC 7S 4H 2S 3H 3H,
      6C 2H 6S 9H 3S TC, 3C 5H 8D 7S QH 3S, 9C 2H 8S JC AS 7D, TD 5D KD JS 9S AC, JC 4S 8H 7C
        5C KC, 9S QD TH 2C JD 2C, 4C AD TS 6D 2S 9D]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [2D 5 -> up, QH 3 -> down, JH 7 -> down, 4S 8 -> 11, 3D 7 -> up, QD 8 -> down, 4D 4
        -> up, 5S 6 -> 11, KC 14 -> 13, 2C 15 -> up, JD 15 -> down, 8C 8 -> 7, 9D 16 -> 8, 2S
        16 -> up, 4H 6 -> 9, 5D 6 -> up, 7H 4 -> 6, 6D 16 -> up, 7D 12 -> up, KS 5 -> 12, 8C 4
        -> 5, QC 4 -> down, shuffle, 3C 7 -> up, JC 14 -> down, 6C 3 -> 14, 5C 3 -> 14, TH 3 ->
        down, TC 9 -> down, 4H 9 -> 6, 9C 12 -> down, KS 12 -> 3, AS 12 -> 3, 4C 16 -> up, 9S
        15 -> 16, 3C 11 -> 15, 5S 11 -> 5, 4S 11 -> 5, 3S 11 -> up, 4S 5 -> up, QH 11 -> 2, 5S
        5 -> up, 6S 5 -> up, 7S 11 -> up, 8C 5 -> down, 7C 5 -> down, 6C 10 -> down, 5C 14 ->
        up, 6C 14 -> up, 5C 14 -> down, 7C 14 -> up, 8C 7 -> up, 9C 7 -> up, TC 10 -> up, JC 12
        -> up, 8S 12 -> up, 9S 16 -> up, 2H 12 -> up, TD 13 -> down, TS 7 -> up, KC 13 -> 7, AC
        13 -> 7, 9H 8 -> 14, 9D 8 -> down, 9S 13 -> 16, 9H 14 -> down, 8D 8 -> down, 8H 1 -> down,
      JH 1 -> 2, 3H 9 -> up, 8D 11 -> up, 4H 6 -> up, 5H 6 -> up, 7H 6 -> 14, 6H 6 -> up, 7H 14
        -> up, 8H 14 -> up, 3S 10 -> 14, 9D 1 -> up, 9H 10 -> up, 6S 10 -> 8, 3H 9 -> 10, 6H 1
        -> 11, TD 1 -> up, JD 4 -> up, JS 13 -> up, shuffle, QS 3 -> down, 5S 8 -> 14, QD 15 ->
        up, QC 7 -> up, 5D 13 -> 6, AD 16 -> 13, JS 2 -> down, 9S 16 -> 5, TS 16 -> down, 9S 5
        -> down, 8S 5 -> down, 7S 9 -> down, 6S 8 -> down, 5S 14 -> down, 4S 14 -> down, 3S 14
        -> down, 2S 9 -> down, AS 3 -> down, AD 13 -> 5, KD 13 -> up, shuffle, TH 15 -> up, 7H
        2 -> down, JH 2 -> up, QH 2 -> up, QS 3 -> up, KS 3 -> up, 6H 11 -> down, 5H 11 -> down,
      KC 7 -> up, 4H 9 -> down, 3H 10 -> down, 2H 10 -> down, KH 2 -> up, AH 2 -> down, 4C 2 ->
        down, 3C 15 -> down, 2C 15 -> down, 7D 2 -> down, 6D 1 -> down, 4D 6 -> 4, 5D 6 -> down,
      4D 4 -> down, 3D 4 -> down, 2D 5 -> down, AD 5 -> down, AC 7 -> down]
    end: [won, 0, 0]
    expect: won
    own_keys: {x-grade: fiendish}
    format: 1
    annotations: {}
  - seed: '2'
    dealer: crescent
    title: null
    notes: null
    rules: basic
    shuffles: 3
    tableau: [JS 9H 2S 5D 4H JH, 6C 7S 3D 7C QD 5D, QS 8D 9C TH 9D 4C, 8S QH 7H QC 6S 6C, 3D TS
        JC 8C 7H 3H, 6H KC JH QD 2D AD, 8D 9C TD 4C AC KS, AS 9S TS KD JC 6S, 7D 5C QC TC 4S 9H,
      TD 2D 5C 2C 2H 5S, JS TC 7D JD 4D 5S, QH 9D AH 7S 2C 8H, 9S 6H KH 5H 8S 5H, 4S 3S 2S 2H
        JD 8H, 4D QS 7C 6D TH 6D, 3H 3S 8C 4H 3C 3C]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [5S 10 -> 8, 2H 10 -> up, 2C 10 -> 16, 6C 4 -> 10, 6S 4 -> 11, 5S 8 -> 11, 6S 8 ->
        11, QC 4 -> down, 7H 4 -> 14, QH 4 -> down, JH 1 -> down, JC 8 -> down, 3H 5 -> up, AD
        6 -> 8, 2D 6 -> up, 4H 1 -> up, 6D 15 -> 1, TH 15 -> down, 5D 2 -> 1, QD 2 -> down, 7C
        2 -> 10, 3D 2 -> up, 6S 11 -> 2, 5S 11 -> 2, 6S 11 -> 2, 5S 11 -> 2, 4D 11 -> up, 5D 1
        -> up, 6D 15 -> up, JD 11 -> down, 9H 9 -> down, 4S 9 -> 2, 8H 12 -> down, 2C 16 -> up,
      TC 9 -> down, 5H 13 -> up, 7H 5 -> down, 7C 15 -> 5, KS 7 -> 15, 3C 16 -> up, 4C 3 -> up,
      AC 7 -> 12, 4C 7 -> 16, TD 7 -> down, 6D 1 -> 11, 5D 1 -> 11, 9D 3 -> down, 2S 1 -> up,
      shuffle, shuffle, 7S 2 -> 4, 5C 9 -> up, 7D 9 -> up, KC 6 -> 9, 3S 14 -> up, QS 15 -> down,
      6H 6 -> up, 4S 14 -> up, TS 5 -> 8, 3D 5 -> 10, 9C 7 -> down, 7C 5 -> 2, 8C 5 -> down, TC
        11 -> 5, 7H 14 -> up, JS 11 -> down, 5D 11 -> 15, 6D 11 -> 15, 8D 3 -> down, 7D 11 ->
        down, 8H 14 -> up, 6D 15 -> down, 5D 15 -> down, 4D 15 -> down, 3D 10 -> down, 2D 10 ->
        down, 7C 2 -> down, 8D 7 -> up, 9D 12 -> up, TD 10 -> up, JD 14 -> up, QD 6 -> up, TS
        8 -> down, QH 12 -> 6, AC 12 -> 9, 2C 12 -> 9, 6C 2 -> up, 7C 10 -> up, 4S 2 -> 16, 5S
        2 -> up, 6S 2 -> up, 7S 4 -> up, 8S 4 -> up, 9S 8 -> up, AS 8 -> 15, AD 8 -> down, KD
        8 -> up, 9H 1 -> up, TS 8 -> up, JS 1 -> up, QS 3 -> up, TH 3 -> up, 6H 13 -> down, 9S
        13 -> down, 8S 13 -> down, 5H 13 -> down, QH 6 -> 13, JH 6 -> up, 7S 12 -> down, 5S 2
        -> 16, 6S 2 -> down, 6C 10 -> down, 5C 10 -> down, 5S 16 -> down, 4S 16 -> down, 3S 16
        -> down, 3H 16 -> 14, 4C 16 -> down, 3C 16 -> down, 4H 16 -> down, 3H 14 -> down, 8C 16
        -> up, 2H 14 -> down, 2C 9 -> down, AH 12 -> down, 9C 3 -> up, AC 9 -> down, QH 13 ->
        up, KH 13 -> up, TC 5 -> up, 2S 14 -> down, AS 15 -> down, shuffle, JC 5 -> up, QC 9 ->
        up, KC 9 -> up, KS 15 -> up]
    end: [won, 0, 0]
    expect: won
    own_keys: {x-grade: fair}
    format: 1
    annotations: {}
  - seed: '3'
    dealer: crescent
    title: null
    notes: null
    rules: basic
    shuffles: 3
    tableau: [AS 5H 7S 8H TH JS, 3S 2D 4S 2C 2D QS, 4H 2H JH 5H QH TC, 9H 3C 2H TD TD JH, 7S 4D
        6H 9S QC TS, 7D JC JD 6C 8C 9C, KC 8S QC 5S JC 5D, 3D 3C 3H 7H AD 8H, KH 6D 4D KD KS 7H,
      JS 5C QD QD 6H 3H, 5S 4C 8D 6S QH 7D, 4S 8S 5D 4H QS AC, 9D TS 6S 6D TC 7C, JD AH 2S 6C
        3S 9C, 8C 9H 5C 4C 2S 3D, 8D TH 9D 7C 9S 2C]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [QS 2 -> down, JS 1 -> down, TS 5 -> down, QC 5 -> down, 2D 2 -> up, 3D 15 -> up, 2S
        15 -> up, TC 3 -> 6, 9S 5 -> down, QH 3 -> down, 6H 5 -> 3, 4D 5 -> up, 5D 7 -> up, JC
        7 -> down, TC 6 -> down, 7H 9 -> 3, JH 4 -> down, 9C 6 -> down, 8C 6 -> down, 8H 8 ->
        3, 2C 2 -> up, 7C 13 -> down, 6C 6 -> down, TH 1 -> down, JD 6 -> 4, TC 13 -> 6, 9C 14
        -> 6, 6D 13 -> up, 3S 14 -> up, 4S 2 -> up, 5S 7 -> up, AD 8 -> 2, 8H 1 -> 8, 7D 11 ->
        up, 6S 13 -> up, 7S 1 -> up, 2C 16 -> 12, 9S 16 -> 13, 7C 16 -> 14, shuffle, 8D 16 ->
        up, 9D 13 -> up, 4S 12 -> 2, 5S 11 -> 2, QH 11 -> 9, 6S 11 -> 5, 7D 6 -> 11, 8C 15 ->
        6, shuffle, 2H 3 -> up, 3C 4 -> up, 5C 10 -> down, 8S 7 -> up, TS 13 -> 10, 9S 13 -> up,
      TS 10 -> up, JS 10 -> up, 3H 10 -> up, 4H 3 -> up, 5H 1 -> up, 6H 10 -> up, QD 10 -> down,
      9H 4 -> down, 4C 11 -> down, JD 4 -> down, TD 4 -> down, 8H 3 -> down, 7H 3 -> down, 6H
        3 -> down, 5H 3 -> down, TH 16 -> 3, 9D 16 -> down, 7D 11 -> 9, 8D 11 -> down, 8S 12 ->
        down, 7D 9 -> down, 7S 5 -> down, 6D 9 -> down, 6S 5 -> down, 3C 8 -> down, TD 4 -> up,
      3D 8 -> 2, 8H 8 -> 15, 7H 8 -> up, 8H 15 -> up, 9H 15 -> up, TH 3 -> up, JH 3 -> up, 4C
        15 -> up, 5C 15 -> up, QH 9 -> up, 2C 12 -> down, AH 14 -> 4, JD 14 -> up, QD 10 -> up,
      KC 7 -> 12, JC 6 -> 7, 7C 14 -> 6, 6C 14 -> up, 7C 6 -> up, 8C 6 -> up, 9C 6 -> up, TC 6
        -> up, JC 7 -> up, KC 12 -> 7, AC 12 -> down, QS 12 -> up, 4H 12 -> down, 3H 8 -> down,
      KH 9 -> up, 5D 12 -> down, KS 9 -> up, KD 9 -> up, 4D 9 -> down, 3D 2 -> down, 2D 2 -> down,
      shuffle, 2H 4 -> down, AH 4 -> down, AD 2 -> down, 5S 2 -> down, 4S 2 -> down, 3S 2 -> down,
      2S 14 -> down, QC 7 -> up, AS 1 -> down, KC 7 -> up]
    end: [won, 0, 0]
    expect: won
    own_keys: {x-grade: fiendish}
    format: 1
    annotations: {}
  position.yaml:
  - seed: null
    dealer: null
    title: After a shuffle
    notes: null
    rules: basic
    shuffles: 2
    tableau: [AS 2S, 2H, QD, 4H 3H 4C, QC TS JS QS 3D, 2D, KS 9S 8S 7S KD, '', 7H AC KC 3S, '',
      JC QH JH 3S, AH KH, 5S 4S 6S, 8H 5H 3C 9H AD, 2C TH, 2S]
    up: {C: T, D: J, H: '6', S: A}
    down: {C: '5', D: '4', H: '6', S: '4'}
    moves: [shuffle]
    end: [playing, 39, 1]
    expect: null
    own_keys: {}
    format: 1
    annotations: {}
  game.json:
  - seed: '12345678901234567890'
    dealer: pysol
    title: In JSON
    notes: A large seed.
    rules: pysol
    shuffles: 3
    tableau: [2C 9H 2S JH 2H 3S, 5D KC 3S 6C AD 7D, AS 5H QS QC 8S KD, 9H QD 4C QS 5C QD, TH 2H
        JC 5H 6S 8S, TS 2S 5S 3D 5S 7C, 8D 7H QH QC 7S 3H, 4S TD 9D 3C 5C 4C, 6C 4H KS JD JD 3H,
      4D 7D AH 2C 6H 2D, JC JS 4D 4H 8H TC, 5D 8C 4S 9C 2D 6H, TS 7S 8C JH 7C 9S, 9D 3D QH 6D
        6D 9C, TC 8H TD AC KH TH, 3C 8D 7H 9S 6S JS]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [shuffle]
    end: [playing, 96, 2]
    expect: playing
    own_keys:
      x-id: [7, b]
    format: 1
    annotations: {}
  annotated.yaml:
  - seed: '42'
    dealer: crescent
    title: A lost game
    notes: null
    rules: basic
    shuffles: 3
    tableau: [TS AC 7S 4H 9C 5C, 6D 6C 7H 5H 7D 6H, QS 8D 2D 4D 2C AH, 5D 2C 4H 3H JD QS, TD QC
        8C 5C 7H JS, 2H TH 6C 6S KS 8C, JC JS 8H JC 8D QD, 2H TC AS 4C 6D 3D, 7C KH 3H 2S 9D 8S,
      TS 3S 5D 7S 5S TC, 4C TD JH 9H 4S 3C, 3D JD 6S AD 9H QH, 4S 8S 7D 4D TH 2S, 5H KD KC JH
        5S 7C, 2D 9C QH QD 8H QC, 3C 9D 6H 9S 9S 3S]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [QS 4 -> down, JS 5 -> down, 2S 13 -> up, QH 12 -> down, QD 7 -> down, JD 4 -> down,
      QC 15 -> down, 3S 16 -> up, 8H 15 -> 5, 9H 12 -> 13, 8C 6 -> 14, 8S 9 -> 16, 8D 7 -> 9,
      JC 7 -> down, TC 10 -> down, 8H 7 -> 13, shuffle, 4S 13 -> up, 2D 15 -> up, 3D 12 -> up,
      TS 10 -> down, 5S 10 -> up, TD 5 -> down, 2H 8 -> up, 3C 16 -> 11, 5D 4 -> 2, 3H 4 -> up,
      4H 4 -> up, 5H 14 -> up, 2C 4 -> up, 3C 11 -> up, 4C 11 -> up, 7C 9 -> 14, 7S 10 -> 16,
      shuffle, 9C 15 -> down, 9D 16 -> down, 8D 3 -> down, TD 11 -> 12, 8S 13 -> 16, KD 14 ->
        15, 6C 2 -> 14, JS 7 -> 3, QC 5 -> 7, shuffle, 8C 5 -> down, 7D 13 -> down, 6H 16 -> up,
      6S 12 -> up, 7H 2 -> up, 8H 5 -> up, 7S 1 -> up, JH 11 -> down, 8S 16 -> up, 7H 5 -> 13,
      5C 5 -> up, 6C 6 -> up, TH 6 -> down, 2H 6 -> 9, AS 8 -> 6, TC 8 -> 7, 2D 3 -> 8, AC 1 ->
        14, TS 1 -> 3]
    end: [stuck, 58, 0]
    expect: {cards_left: 58, shuffles_left: 0}
    own_keys: {}
    format: 2
    annotations:
      43:
      - ??
      - This lost the game. Clubs cannot be finished. Their last card has to be a king or an ace
        with no club beneath it, but AC (pile 1) lies above 5C. KC (pile 14) cannot be uncovered
        before the next shuffle, which puts it above 6C. Moving one only puts it on another club.
        The last shuffle takes only the bottom card of each pile, which is not enough to clear
        one.
      - - - [QS 3 -> 7, AH 3 -> 9, 2C 3 -> 1, 3C 11 -> 1, 4S 11 -> 10, 5D 2 -> 3, 6D 2 -> 3, 6H
              2 -> up, 7D 2 -> down, 6D 3 -> down, 5D 3 -> down, 4D 3 -> up, 9H 11 -> 13, JH 11
              -> down, TH 6 -> down, 2H 6 -> 9, 9H 13 -> down, QS 7 -> 6, JS 7 -> 6, QC 5 -> 7,
            8H 5 -> down, 7H 5 -> up, 6C 14 -> 5, 7C 14 -> 5, 8C 14 -> down, 8H 13 -> up, 9H 13
              -> up, 7C 5 -> down, 6C 5 -> down, 5C 5 -> up, 7C 14 -> 5, 5S 14 -> 10, TH 13 ->
              up, JH 14 -> up, 4D 13 -> down, QC 7 -> 14, TC 8 -> 7, 3D 8 -> down, 6D 8 -> 13,
            3C 1 -> 8, 2C 1 -> 8, AC 1 -> 8, TS 1 -> 6, 5C 1 -> down, 9C 1 -> 7, 4H 1 -> 2, 8S
              16 -> 1, 7S 16 -> 1, 8S 16 -> 1, 9S 16 -> down, 8S 1 -> down, 7S 1 -> down, TS 6
              -> 16, JS 6 -> 16, QS 6 -> 16, KS 6 -> 16, 6S 6 -> down, 6C 6 -> up, 5S 10 -> down,
            4S 10 -> down, 3S 10 -> down, 5D 10 -> up, 6D 13 -> up, 7C 5 -> up, 8C 5 -> up, 9C
              7 -> up, TC 7 -> up, JC 7 -> up, QC 14 -> up, AC 8 -> 14, 2C 8 -> 14, 3C 8 -> 14,
            4C 8 -> down, 3C 14 -> down, 2C 14 -> down, AC 14 -> down, KS 16 -> 8, QS 16 -> 8,
            JS 16 -> 8, TS 16 -> 8, 7D 13 -> up, KC 14 -> up, shuffle, 7H 2 -> down, 6H 16 ->
              down, 2D 3 -> down, 4H 2 -> 9, 5H 2 -> down, 6S 12 -> up, 4H 9 -> down, 3H 9 ->
              down, 2H 9 -> down, AH 9 -> down, QH 15 -> up, KH 9 -> up, 8D 9 -> up, 9D 9 -> up,
            2S 9 -> down, 7S 1 -> up, 8S 1 -> up, AS 8 -> down, 9S 16 -> up, TS 8 -> up, JS 8
              -> up, TD 12 -> up, JD 12 -> up, QS 8 -> up, KS 8 -> up, KD 15 -> 12, QD 15 -> up,
            KD 12 -> up, AD 12 -> down]
          - 1:
            - null
            - Helps to free the 6H for the up foundation.
            - []
            4:
            - null
            - Helps to free the JH for the down foundation.
            - []
            6:
            - null
            - Frees the 6H for the up foundation, and 4 more cards follow.
            - []
            13:
            - null
            - Frees the JH for the down foundation, and the TH follows.
            - []
            16:
            - null
            - Helps to free the 8H for the down foundation.
            - []
            17:
            - null
            - Puts the 9H on the down foundation.
            - []
            18:
            - null
            - Frees the 8H for the down foundation, and the 7H follows.
            - []
            23:
            - null
            - Frees the 8C for the down foundation, and 5 more cards follow.
            - []
            31:
            - null
            - Frees the JH for the up foundation.
            - []
            33:
            - null
            - Puts the TH on the up foundation, and 2 more cards follow.
            - []
            36:
            - null
            - Frees the 3D for the down foundation.
            - []
            39:
            - null
            - Frees the 5C for the down foundation.
            - []
            45:
            - null
            - Frees the 9S for the down foundation, and 2 more cards follow.
            - []
            53:
            - null
            - Frees the 6S for the down foundation, and 12 more cards follow.
            - []
            70:
            - null
            - Frees the 4C for the down foundation, and 3 more cards follow.
            - []
            77:
            - null
            - Uncovers the 9S before the shuffle.
            - []
            81:
            - null
            - Puts the 7D on the up foundation, and the KC follows.
            - []
            83:
            - null
            - Turns up the 7H, the 6H and the 6S.
            - []
            84:
            - null
            - Puts the 7H on the down foundation, and 2 more cards follow.
            - []
            87:
            - null
            - Frees the 5H for the down foundation, and 20 more cards follow.
            - []
            109:
            - null
            - Frees the QD for the up foundation, and the rest follow to win.
            - []
  annotated.json:
  - seed: '42'
    dealer: crescent
    title: A lost game
    notes: null
    rules: basic
    shuffles: 3
    tableau: [TS AC 7S 4H 9C 5C, 6D 6C 7H 5H 7D 6H, QS 8D 2D 4D 2C AH, 5D 2C 4H 3H JD QS, TD QC
        8C 5C 7H JS, 2H TH 6C 6S KS 8C, JC JS 8H JC 8D QD, 2H TC AS 4C 6D 3D, 7C KH 3H 2S 9D 8S,
      TS 3S 5D 7S 5S TC, 4C TD JH 9H 4S 3C, 3D JD 6S AD 9H QH, 4S 8S 7D 4D TH 2S, 5H KD KC JH
        5S 7C, 2D 9C QH QD 8H QC, 3C 9D 6H 9S 9S 3S]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [QS 4 -> down, JS 5 -> down, 2S 13 -> up, QH 12 -> down, QD 7 -> down, JD 4 -> down,
      QC 15 -> down, 3S 16 -> up, 8H 15 -> 5, 9H 12 -> 13, 8C 6 -> 14, 8S 9 -> 16, 8D 7 -> 9,
      JC 7 -> down, TC 10 -> down, 8H 7 -> 13, shuffle, 4S 13 -> up, 2D 15 -> up, 3D 12 -> up,
      TS 10 -> down, 5S 10 -> up, TD 5 -> down, 2H 8 -> up, 3C 16 -> 11, 5D 4 -> 2, 3H 4 -> up,
      4H 4 -> up, 5H 14 -> up, 2C 4 -> up, 3C 11 -> up, 4C 11 -> up, 7C 9 -> 14, 7S 10 -> 16,
      shuffle, 9C 15 -> down, 9D 16 -> down, 8D 3 -> down, TD 11 -> 12, 8S 13 -> 16, KD 14 ->
        15, 6C 2 -> 14, JS 7 -> 3, QC 5 -> 7, shuffle, 8C 5 -> down, 7D 13 -> down, 6H 16 -> up,
      6S 12 -> up, 7H 2 -> up, 8H 5 -> up, 7S 1 -> up, JH 11 -> down, 8S 16 -> up, 7H 5 -> 13,
      5C 5 -> up, 6C 6 -> up, TH 6 -> down, 2H 6 -> 9, AS 8 -> 6, TC 8 -> 7, 2D 3 -> 8, AC 1 ->
        14, TS 1 -> 3]
    end: [stuck, 58, 0]
    expect: {cards_left: 58, shuffles_left: 0}
    own_keys: {}
    format: 2
    annotations:
      43:
      - ??
      - This lost the game. Clubs cannot be finished. Their last card has to be a king or an ace
        with no club beneath it, but AC (pile 1) lies above 5C. KC (pile 14) cannot be uncovered
        before the next shuffle, which puts it above 6C. Moving one only puts it on another club.
        The last shuffle takes only the bottom card of each pile, which is not enough to clear
        one.
      - - - [QS 3 -> 7, AH 3 -> 9, 2C 3 -> 1, 3C 11 -> 1, 4S 11 -> 10, 5D 2 -> 3, 6D 2 -> 3, 6H
              2 -> up, 7D 2 -> down, 6D 3 -> down, 5D 3 -> down, 4D 3 -> up, 9H 11 -> 13, JH 11
              -> down, TH 6 -> down, 2H 6 -> 9, 9H 13 -> down, QS 7 -> 6, JS 7 -> 6, QC 5 -> 7,
            8H 5 -> down, 7H 5 -> up, 6C 14 -> 5, 7C 14 -> 5, 8C 14 -> down, 8H 13 -> up, 9H 13
              -> up, 7C 5 -> down, 6C 5 -> down, 5C 5 -> up, 7C 14 -> 5, 5S 14 -> 10, TH 13 ->
              up, JH 14 -> up, 4D 13 -> down, QC 7 -> 14, TC 8 -> 7, 3D 8 -> down, 6D 8 -> 13,
            3C 1 -> 8, 2C 1 -> 8, AC 1 -> 8, TS 1 -> 6, 5C 1 -> down, 9C 1 -> 7, 4H 1 -> 2, 8S
              16 -> 1, 7S 16 -> 1, 8S 16 -> 1, 9S 16 -> down, 8S 1 -> down, 7S 1 -> down, TS 6
              -> 16, JS 6 -> 16, QS 6 -> 16, KS 6 -> 16, 6S 6 -> down, 6C 6 -> up, 5S 10 -> down,
            4S 10 -> down, 3S 10 -> down, 5D 10 -> up, 6D 13 -> up, 7C 5 -> up, 8C 5 -> up, 9C
              7 -> up, TC 7 -> up, JC 7 -> up, QC 14 -> up, AC 8 -> 14, 2C 8 -> 14, 3C 8 -> 14,
            4C 8 -> down, 3C 14 -> down, 2C 14 -> down, AC 14 -> down, KS 16 -> 8, QS 16 -> 8,
            JS 16 -> 8, TS 16 -> 8, 7D 13 -> up, KC 14 -> up, shuffle, 7H 2 -> down, 6H 16 ->
              down, 2D 3 -> down, 4H 2 -> 9, 5H 2 -> down, 6S 12 -> up, 4H 9 -> down, 3H 9 ->
              down, 2H 9 -> down, AH 9 -> down, QH 15 -> up, KH 9 -> up, 8D 9 -> up, 9D 9 -> up,
            2S 9 -> down, 7S 1 -> up, 8S 1 -> up, AS 8 -> down, 9S 16 -> up, TS 8 -> up, JS 8
              -> up, TD 12 -> up, JD 12 -> up, QS 8 -> up, KS 8 -> up, KD 15 -> 12, QD 15 -> up,
            KD 12 -> up, AD 12 -> down]
          - 1:
            - null
            - Helps to free the 6H for the up foundation.
            - []
            4:
            - null
            - Helps to free the JH for the down foundation.
            - []
            6:
            - null
            - Frees the 6H for the up foundation, and 4 more cards follow.
            - []
            13:
            - null
            - Frees the JH for the down foundation, and the TH follows.
            - []
            16:
            - null
            - Helps to free the 8H for the down foundation.
            - []
            17:
            - null
            - Puts the 9H on the down foundation.
            - []
            18:
            - null
            - Frees the 8H for the down foundation, and the 7H follows.
            - []
            23:
            - null
            - Frees the 8C for the down foundation, and 5 more cards follow.
            - []
            31:
            - null
            - Frees the JH for the up foundation.
            - []
            33:
            - null
            - Puts the TH on the up foundation, and 2 more cards follow.
            - []
            36:
            - null
            - Frees the 3D for the down foundation.
            - []
            39:
            - null
            - Frees the 5C for the down foundation.
            - []
            45:
            - null
            - Frees the 9S for the down foundation, and 2 more cards follow.
            - []
            53:
            - null
            - Frees the 6S for the down foundation, and 12 more cards follow.
            - []
            70:
            - null
            - Frees the 4C for the down foundation, and 3 more cards follow.
            - []
            77:
            - null
            - Uncovers the 9S before the shuffle.
            - []
            81:
            - null
            - Puts the 7D on the up foundation, and the KC follows.
            - []
            83:
            - null
            - Turns up the 7H, the 6H and the 6S.
            - []
            84:
            - null
            - Puts the 7H on the down foundation, and 2 more cards follow.
            - []
            87:
            - null
            - Frees the 5H for the down foundation, and 20 more cards follow.
            - []
            109:
            - null
            - Frees the QD for the up foundation, and the rest follow to win.
            - []
  played.yaml:
  - seed: '42'
    dealer: crescent
    title: null
    notes: null
    rules: basic+to-twin+fill-king
    shuffles: 3
    tableau: [TS AC 7S 4H 9C 5C, 6D 6C 7H 5H 7D 6H, QS 8D 2D 4D 2C AH, 5D 2C 4H 3H JD QS, TD QC
        8C 5C 7H JS, 2H TH 6C 6S KS 8C, JC JS 8H JC 8D QD, 2H TC AS 4C 6D 3D, 7C KH 3H 2S 9D 8S,
      TS 3S 5D 7S 5S TC, 4C TD JH 9H 4S 3C, 3D JD 6S AD 9H QH, 4S 8S 7D 4D TH 2S, 5H KD KC JH
        5S 7C, 2D 9C QH QD 8H QC, 3C 9D 6H 9S 9S 3S]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [QD 7 -> down, QC 15 -> down]
    end: [playing, 94, 3]
    expect: null
    own_keys:
      x-played: {date: '2026-12-25T19:31:38Z', last: '2026-12-25T19:31:39Z', hints: 1, undos: 1}
    format: 2
    annotations: {}
  puzzle.yaml:
  - seed: '892374487'
    dealer: crescent
    title: Puzzle 7
    notes: Shuffle without losing the game.
    rules: basic
    shuffles: 3
    tableau: [2H JH 9D KS 7S 4D, 5S 2H 8S TD TC TS, 9H 4C 3S 2D JC 8H, QH 3H 8D 7D 9D 3H, 7C JC
        3C TH JH 8C, 5S QS 4D 5H 8S 6C, AD KC JS 6C 7C 3S, 3D AS 5H TH QS JD, KH QD JD 9C QD AH,
      9H 6S 7S 4S 8D 7H, 3D 5C QH 4H 5D 8H, 4C 4S KD AC 9S 6H, TC 5C 2S 7H 9C 6D, 6H TD 8C 2C
        QC 3C, 2S TS JS 2C 9S 7D, 6D 4H 6S QC 2D 5D]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [shuffle, 2H 1 -> up, QH 4 -> down, 3H 4 -> up, 2S 15 -> up, shuffle, JH 1 -> down,
      QS 6 -> down, QD 9 -> down, 4H 16 -> up, 3H 4 -> 2, 5S 6 -> 12, 5C 11 -> 3, 3D 11 -> 1,
      6S 10 -> 12, 8H 11 -> 10, 6C 6 -> 3, 6D 16 -> 11, 5D 16 -> 11, 2D 16 -> up, 3D 1 -> up,
      4D 1 -> up, QC 16 -> down, 7S 1 -> 16, 8S 6 -> 16, AS 8 -> 1, 5D 11 -> up, 5H 6 -> up, 3D
        8 -> 6, JD 8 -> down, TD 14 -> down, 9D 4 -> down, 6D 11 -> 4, 5D 11 -> 4, 4H 11 -> 2,
      KH 9 -> 11, JC 5 -> down, 6H 14 -> up, 6C 3 -> 5, 5C 3 -> 5, 3C 14 -> 3, QC 14 -> 7, 2C
        14 -> up, 3C 3 -> up, 4C 3 -> up, 5C 13 -> up, TC 13 -> down, 6D 13 -> up, 9C 13 -> down,
      7H 13 -> 10, AS 1 -> 13, QS 8 -> 1, 7H 10 -> up, TH 8 -> down, 8H 10 -> up, 9H 3 -> down,
      8H 3 -> down, 9H 10 -> up, 7H 10 -> down, JC 3 -> 7, 8D 10 -> down, 3D 6 -> 3, 5D 4 -> 6,
      6D 4 -> 6, 7D 4 -> down, 6D 6 -> down, 5D 6 -> down, 4D 6 -> down, 3D 3 -> down, 2D 3 ->
        down, 3S 3 -> up, 4S 10 -> up, 8C 14 -> down, 6S 12 -> 10, 5S 12 -> 10, 4S 12 -> 10, 5C
        5 -> 12, 6C 5 -> 12, 7C 5 -> down, 6C 12 -> down, 5C 12 -> down, 4C 12 -> down, 6H 12
        -> down, 5H 8 -> down, 4H 2 -> down, 3H 2 -> down, 2H 2 -> down, 5S 2 -> up, AH 9 -> down,
      8S 16 -> 12, 7S 16 -> 12, 6S 16 -> up, 7S 12 -> up, 8S 12 -> up, 9S 12 -> up, TS 2 -> up,
      JC 7 -> 2, QC 7 -> 2, KC 7 -> 12, AD 7 -> down]
    end: [playing, 36, 1]
    expect: null
    own_keys: {}
    format: 1
    annotations: {}
  expecting.yaml:
  - seed: '42'
    dealer: crescent
    title: null
    notes: null
    rules: basic+reverse
    shuffles: 3
    tableau: [TS AC 7S 4H 9C 5C, 6D 6C 7H 5H 7D 6H, QS 8D 2D 4D 2C AH, 5D 2C 4H 3H JD QS, TD QC
        8C 5C 7H JS, 2H TH 6C 6S KS 8C, JC JS 8H JC 8D QD, 2H TC AS 4C 6D 3D, 7C KH 3H 2S 9D 8S,
      TS 3S 5D 7S 5S TC, 4C TD JH 9H 4S 3C, 3D JD 6S AD 9H QH, 4S 8S 7D 4D TH 2S, 5H KD KC JH
        5S 7C, 2D 9C QH QD 8H QC, 3C 9D 6H 9S 9S 3S]
    up: {C: A, D: A, H: A, S: A}
    down: {C: K, D: K, H: K, S: K}
    moves: [shuffle]
    end: [playing, 96, 2]
    expect:
      up: {C: A, D: A, H: A, S: A}
      legal: [6D 2 -> 4, QS 3 -> down, 5D 4 -> 2, 2H 6 -> up, 2H 8 -> up, 4C 11 -> 16, 3D 12 ->
          15, 2D 15 -> 12, 2D 15 -> up, 3C 16 -> 11, shuffle]
    own_keys: {}
    format: 2
    annotations: {}
