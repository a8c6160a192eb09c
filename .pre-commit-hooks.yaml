- id: crescent-validate
  name: crescent validate
  description: Check Crescent Solitaire deals and move scripts.
  entry: crescent validate --hook
  language: python
  # Flags for pip: the hooks never use the solver, so it is not compiled.
  additional_dependencies: &no-solver ["--config-settings=compile=no", "--no-compile"]
  files: &games (?i)\.(ya?ml|jsonl?)$
  # Hidden files and folders hold other tools' settings, pre-commit's own among them.
  exclude: &hidden (^|/)\.
  require_serial: true
- id: crescent-fmt
  name: crescent fmt
  description: Write the moves and cards of Crescent games in full.
  entry: crescent fmt --hook
  language: python
  additional_dependencies: *no-solver
  files: *games
  exclude: *hidden
  require_serial: true
