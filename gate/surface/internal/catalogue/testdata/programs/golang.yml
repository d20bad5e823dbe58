- command: go -C tools run ./gen
  runs: [tools/gen/main.go]
  does not run: [gen/main.go]

- command: go run -tags dev ./cmd/gen ./cmd/server
  runs: [cmd/gen/main.go]
  does not run: [cmd/gen/main_test.go, cmd/server/main.go]
