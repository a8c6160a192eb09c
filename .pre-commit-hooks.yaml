- id: crescent-validate
  name: crescent validate
  description: Check Crescent Solitaire deals and move scripts.
  entry: crescent validate
  language: python
  # Flags for pip: the hooks never use the solver, so it is not compiled.
  additional_dependencies: ["--config-settings=compile=no", "--no-compile"]
  files: (?i)\.ya?ml$
  # Hidden files and folders hold other tools' settings, pre-commit's own among them.
  exclude: (^|/)\.
  require_serial: true
