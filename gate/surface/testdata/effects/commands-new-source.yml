cases:
  - name: a command takes a package or an image
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'npx -y left-pad@1.3.0 a', effects: [new-source left-pad at 1]}
      - {write: ci/a.sh, content: 'npx --package @acme/cli acme', effects: [new-source @acme/cli at 1]}
      - {write: ci/a.sh, content: 'pnpm dlx acme', effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: 'npm i -g acme', effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: 'uvx --from acme==1.0 tool', effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: 'uv run --with acme a.py', effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: "python -m pip install -U -r a.txt 'acme[all]>=1'", effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: 'pip install git+https://example.com/a/b', effects: [new-source example.com at 1, new-host example.com at 1]}
      - {write: ci/a.sh, content: 'go install example.com/a/cmd@v1.0.0', effects: [new-source example.com/a/cmd at 1]}
      - {write: ci/a.sh, content: 'go run example.com/a/cmd@latest b', effects: [new-source example.com/a/cmd at 1]}
      - {write: ci/a.sh, content: 'cargo install --locked --version 1.0.0 acme', effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: 'gem install acme -v 1.0', effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: 'sudo apt-get install -y acme', effects: [new-source acme at 1]}
      - {write: ci/a.sh, content: 'docker run --rm -e A=b --cpus 2 example.com/a/b:1 npm i', effects: [new-source example.com/a/b at 1]}

  - name: nothing is fetched by name
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'npm install; pip install -e . ./a a.whl "$P"; go install ./cmd; cargo install --path a; npx --no acme', effects: []}
      - {write: ci/a.sh, content: 'docker build -t own:1 .; docker run own:1; docker run "$IMAGE"', effects: []}

  - name: a bump or a firmer pin is no new source, and a looser pin is
    before: {.gitlab-ci.yml: "a: {script: sh ci/b.sh}", ci/b.sh: "npx a@1.0.0; pip install b; docker run c:1@sha256:0000000000000000000000000000000000000000000000000000000000000000"}
    each alone:
      - {edit: ci/b.sh, replace: a@1.0.0, with: a@2.0.0, effects: []}
      - {edit: ci/b.sh, replace: install b, with: install b==1.0, effects: []}
      - {edit: ci/b.sh, replace: a@1.0.0, with: a@latest, effects: [new-source a at 1]}
      - {edit: ci/b.sh, replace: "@sha256:0", with: " ", effects: [new-source c at 1]}

  - name: npx only starts what the project depends on
    before: {package.json: '{"devDependencies": {"typescript": "5", "@playwright/test": "1", "acme": "1"}}'}
    each alone:
      - {write: .gitlab-ci.yml, content: "a: {script: npx tsc; npx playwright test; npx acme}", effects: []}
      - {write: .gitlab-ci.yml, content: "a: {script: npx acme@latest}", effects: [new-source acme at 1]}
      - {write: .gitlab-ci.yml, content: "a: {script: npx other}", effects: [new-source other at 1]}
