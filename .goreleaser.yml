version: 2
project_name: provenance-gate

builds:
  - env: [CGO_ENABLED=0]
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/provenancegate/provenance-gate/gate/internal/version.release={{ .Tag }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]

sboms:
  - artifacts: archive

checksum:
  name_template: checksums.txt

# The workflow publishes, once the files are attested.
changelog:
  disable: true
release:
  disable: true
