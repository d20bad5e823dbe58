- id: provenance-gate
  name: provenance-gate
  description: Hold a staged change to a file that runs automatically
  entry: provenance-gate check --staged
  language: golang
  pass_filenames: false
  always_run: true
