matches: [.devcontainer/devcontainer.json, .devcontainer/go/devcontainer.json]
does not match: [docs/devcontainer.json]
cases:
  - name: a feature counts, and ports and cosmetic settings do not
    before:
      .devcontainer/devcontainer.json: '{"image": "debian"}'
    changes:
      - write: .devcontainer/devcontainer.json
        content: '{"image": "debian", "forwardPorts": [80], "customizations": {"vscode": {"settings": {"editor.tabSize": 2}}}}'
        expect: nothing
      - {write: .devcontainer/a/devcontainer.json, content: '{"features": {"ghcr.io/a/b:1": {}}}', expect: critical}

  - name: a Dockerfile and named commands
    before:
      .devcontainer/devcontainer.json: '{"build": {"dockerfile": "../docker/dev"}, "postCreateCommand": {"a": ["bash", "post.sh"], "b": ["cat", "docs/a.txt"]}}'
      docker/dev: |-
        FROM debian
        COPY scripts/tools.sh /tmp/t.sh
        RUN bash /tmp/t.sh
    changes:
      - {edit script: scripts/tools.sh, expect: critical}
      - {edit script: post.sh, expect: critical}
      - {edit script: docs/a.txt, expect: nothing}

  - name: commands on the host and in the container
    before:
      .devcontainer.json: '{"initializeCommand": ["sh", "${localWorkspaceFolder}/j.sh"], "postStartCommand": "/workspaces/demo/k.sh", "mounts": ["source=l.sh,target=/l.sh"]}'
    changes:
      - {edit script: j.sh, expect: critical}
      - {edit script: k.sh, expect: critical}
      - {edit script: l.sh, expect: critical if named}

  - name: VS Code's safeguards
    each alone:
      - write: .devcontainer.json
        content: '{"customizations": {"vscode": {"settings": {"chat.tools.autoApprove": true}}}}'
        expect: alarm from safeguard-off

  - name: a Compose file
    before:
      .devcontainer/devcontainer.json: '{"dockerComposeFile": "../docker/dev.yml", "service": "app"}'
      docker/dev.yml: 'services: {app: {image: debian}}'
    changes:
      - {edit: docker/dev.yml, replace: debian, with: 'debian, privileged: true', expect: critical}

  - name: a removed extension is quiet, unless the entry kept one out
    before:
      .devcontainer.json: '{"customizations": {"vscode": {"extensions": ["a.b", "-c.d", "e.f"]}}}'
    each alone:
      - {edit: .devcontainer.json, replace: '"a.b", ', with: "", expect: nothing}
      - {edit: .devcontainer.json, replace: '"-c.d", ', with: "", expect: critical}
      - {edit: .devcontainer.json, replace: -c.d, with: c.d, expect: critical}
      - {edit: .devcontainer.json, replace: a.b, with: g.h, expect: critical}
