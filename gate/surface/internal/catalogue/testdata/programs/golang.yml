- command: go -C tools run ./gen
  runs: [tools/gen/main.go]
  does not run: [gen/main.go]

- command: go run -tags dev ./cmd/gen ./cmd/server
  runs: [cmd/gen/main.go]
  does not run: [cmd/gen/main_test.go, cmd/server/main.go]

- command: go -C sub tool -modfile go.mod enumgen -type Kind
  files: {sub/go.mod: "module example.com/shop\ntool example.com/shop/internal/enumgen"}
  runs: [sub/internal/enumgen/main.go]
  does not run: [sub/enumgen/main.go]

- command: cd tools/gen && go install && gen
  runs: [tools/gen/main.go]
  does not run: [tools/other/main.go]

- command: go build -o out/ ./tools/gen ./tools/other && out/gen
  runs: [tools/gen/main.go]
  does not run: [tools/other/main.go]

- command: go run ./cmd/shop
  files: {go.mod: module example.com/shop, cmd/shop/root.go: "package main\nimport _ \"example.com/shop/tools/cart\""}
  runs: [cmd/shop/main.go]
  does not run: [tools/cart/cart.go]

- command: go run example.com/other/shop/cmd/gen@latest
  files: {go.mod: module example.com/shop}
  does not run: [cmd/gen/main.go]

- command: ./start.sh
  files: {go.mod: module example.com/shop, start.sh: go run ./cmd/shop}
  runs: [cmd/shop/main.go]
  does not run: [cmd/shop/cart.go]
