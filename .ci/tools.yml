# The programs that CI and releases use, as a micromamba environment.
name: tools
channels: [conda-forge]
dependencies:
  - act=0.2.87
  - actionlint=1.7.12
  - git=2.56.0
  - gitea=1.25.5
  - golangci-lint=2.12.2
  - goreleaser=2.11.2
  - shellcheck=0.11.0
  - syft=1.44.0
  - zizmor=1.23.1
