- id: crescent-validate
  name: crescent validate
  description: Check Crescent Solitaire deals and move scripts.
  entry: crescent validate
  language: python
  # Most repositories hold other YAML too. Set `files` if your games live somewhere else.
  files: (?i)(^|/)(deals|games)/.*\.ya?ml$|\.crescent\.ya?ml$
  require_serial: true
