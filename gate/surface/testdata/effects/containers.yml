cases:
  - name: a Compose service's privileges and image
    before:
      compose.yml: |
        services:
          db: {image: "postgres:16", cap_add: [NET_ADMIN]}
          app: {build: ., image: shop, user: app}
    each alone:
      - {edit: &c compose.yml, replace: "user: app", with: "privileged: true", effects: [more-permission privileged at 3]}
      - {edit: *c, replace: "user: app", with: "cap_add: [NET_ADMIN]", effects: ["more-permission cap_add: NET_ADMIN at 3"]}
      - {edit: *c, replace: "user: app", with: "network_mode: host, pid: host", effects: ["more-permission network_mode: host at 3", "more-permission pid: host at 3"]}
      - {edit: *c, replace: "user: app", with: "security_opt: ['seccomp:unconfined', no-new-privileges]", effects: ["more-permission security_opt: seccomp:unconfined at 3"]}
      - {edit: *c, replace: "user: app", with: "devices: ['/dev/kvm:/dev/kvm']", effects: ["more-permission devices: /dev/kvm at 3"]}
      - {edit: *c, replace: "user: app", with: "volumes: ['/var/run/docker.sock:/var/run/docker.sock']", effects: ["more-permission mount: /var/run/docker.sock at 3"]}
      - {edit: *c, replace: "user: app", with: "volumes: [{type: bind, source: /, target: /host}]", effects: ["more-permission mount: / at 3"]}
      - {edit: *c, replace: "user: app", with: "volumes: ['${HOME}/.ssh:/ssh:ro']", effects: ["more-permission mount: ~/.ssh at 3", reads-secret ~/.ssh at 3]}
      - {edit: *c, replace: postgres, with: mysql, effects: [new-source mysql at 2]}
      - {edit: *c, replace: "user: app", with: "volumes: ['./src:/src', 'data:/data', /cache, '/tmp/a:/a']", effects: []}
      - {edit: *c, replace: "user: app", with: "privileged: false, network_mode: none, cap_drop: [ALL]", effects: []}
      - {edit: *c, replace: "db:", with: "database:", effects: []}
      - {edit: *c, replace: shop, with: store, effects: []}
      - {edit: *c, replace: ":16", with: ":17", expect: high from compose, findings: [services.db.image bumps postgres at 2], effects: []}

  - name: a dev container
    before:
      .devcontainer/devcontainer.json: |
        {
          "image": "mcr.microsoft.com/devcontainers/go:1",
          "features": {"ghcr.io/devcontainers/features/node:1": {}},
          "capAdd": ["SYS_PTRACE"],
          "remoteUser": "dev"
        }
    each alone:
      - {edit: &d .devcontainer/devcontainer.json, replace: &user '"remoteUser": "dev"', with: '"privileged": true', effects: [more-permission privileged at 5]}
      - edit: *d
        replace: *user
        with: '"runArgs": ["--privileged", "--network", "host", "--cap-add=SYS_ADMIN", "-v", "/etc:/etc", "-e", "NPM_TOKEN", "--init"]'
        effects:
          - more-permission privileged at 5
          - "more-permission network_mode: host at 5"
          - "more-permission cap_add: SYS_ADMIN at 5"
          - "more-permission mount: /etc at 5"
          - reads-secret NPM_TOKEN at 5
      - edit: *d
        replace: *user
        with: '"mounts": ["source=${localEnv:HOME}${localEnv:USERPROFILE}/.aws,target=/aws,type=bind", "source=${localWorkspaceFolder}/a,target=/a"]'
        effects: ["more-permission mount: ~/.aws at 5", reads-secret ~/.aws at 5]
      - {edit: *d, replace: *user, with: '"remoteEnv": {"A": "${localEnv:GITHUB_TOKEN}", "B": "${localEnv:LANG}"}', effects: [reads-secret GITHUB_TOKEN at 5]}
      - {edit: *d, replace: *user, with: '"secrets": {"DEPLOY": {"documentationUrl": "https://example.com"}}', effects: [reads-secret DEPLOY at 5]}
      - {edit: *d, replace: *user, with: '"customizations": {"vscode": {"extensions": ["acme.tool@1.2.3", "-other.tool"]}}', effects: [new-source acme.tool at 5]}
      - {edit: *d, replace: devcontainers/go, with: other/go, effects: [new-source mcr.microsoft.com/other/go at 2]}
      - {edit: *d, replace: features/node, with: features/rust, effects: [new-source ghcr.io/devcontainers/features/rust at 3]}
      - {edit: *d, replace: "node:1", with: "node:2", effects: []}
      - {edit: *d, replace: '"capAdd": ["SYS_PTRACE"]', with: '"runArgs": ["--cap-add", "SYS_PTRACE"]', effects: []}

  - name: a workflow's containers
    before:
      .github/workflows/ci.yml: "jobs: {a: {container: {image: 'node:20', options: --init}, steps: [{run: make}]}}"
    each alone:
      - {edit: .github/workflows/ci.yml, replace: --init, with: --privileged --user root, effects: [more-permission privileged at 1]}
      - {edit: .github/workflows/ci.yml, replace: --init, with: "'-v ${{ github.workspace }}:/src --cpus 2'", effects: []}

  - name: a Dockerfile's images
    before:
      Dockerfile: |
        ARG BASE=debian:12
        FROM --platform=$BUILDPLATFORM golang:1.25 AS build
        FROM ${BASE}
        COPY --from=build /a /a
    each alone:
      - {edit: Dockerfile, replace: "golang:1.25", with: "example.com/golang:1.25", effects: [new-source example.com/golang at 2]}
      - {edit: Dockerfile, replace: "debian:12", with: "alpine:3", effects: [new-source alpine at 3]}
      - {edit: Dockerfile, replace: from=build, with: "from=ghcr.io/acme/tool:1", effects: [new-source ghcr.io/acme/tool at 4]}
      - {edit: Dockerfile, replace: COPY --from=build /a /a, with: "RUN --mount=type=bind,from=busybox,target=/b true", effects: [new-source busybox at 4]}
      - {edit: Dockerfile, replace: ARG, with: "# syntax=example.com/frontend:1\nARG", effects: [new-source example.com/frontend at 1]}
      - edit: Dockerfile
        replace: ":1.25"
        with: ":latest"
        expect: high from dockerfile
        findings: [FROM loosens the pin of golang at 2]
        effects: [new-source golang (was pinned by version) at 2]
      - {edit: Dockerfile, replace: "1.25", with: "1.26", expect: high from dockerfile, findings: [FROM bumps golang at 2], effects: []}
      - {edit: Dockerfile, replace: "1.25 AS build", with: "1.26 AS Build", expect: high from dockerfile, findings: [FROM changed at 2], effects: []}
      - {edit: Dockerfile, replace: from=build, with: from=0, effects: []}
      - {edit: Dockerfile, replace: "FROM ${BASE}", with: "FROM build\nFROM scratch", effects: []}
