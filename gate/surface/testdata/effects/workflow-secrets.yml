cases:
  - name: a secret in any spelling
    before:
      .github/workflows/ci.yml: |
        on: push
        jobs:
          test:
            steps:
              - run: make test
                env:
                  VALUE: plain
    each alone:
      - {edit: &f .github/workflows/ci.yml, replace: plain, with: "${{ secrets.NPM_TOKEN }}", effects: [reads-secret NPM_TOKEN at 7]}
      - {edit: *f, replace: plain, with: "${{SECRETS['npm_token']}}", effects: [reads-secret NPM_TOKEN at 7]}
      - {edit: *f, replace: plain, with: "${{ format('}}{0}', secrets . A || secrets.B) }}", effects: [reads-secret A at 7, reads-secret B at 7]}
      - {edit: *f, replace: plain, with: "${{ fromJSON(secrets.CONFIG).user }}", effects: [reads-secret CONFIG at 7]}
      - {edit: *f, replace: plain, with: "${{ toJSON(secrets) }}", effects: [reads-secret at 7]}
      - {edit: *f, replace: plain, with: "${{ secrets[format('{0}_KEY', matrix.stage)] }}", effects: [reads-secret at 7]}
      - {edit: *f, replace: plain, with: "${{ github.token }}", effects: [reads-secret GITHUB_TOKEN at 7]}
      - {edit: *f, replace: plain, with: "${{ secrets['not a name'] }}", effects: [reads-secret at 7]}
      - {edit: *f, replace: make test, with: "|\n          make\n          make ${{ secrets.KEY }}", effects: [reads-secret KEY at 7]}
      - {edit: *f, replace: "jobs:\n", with: "jobs:\n  call: {uses: ./.github/workflows/b.yml, secrets: inherit}\n", effects: [reads-secret at 3]}
      - {edit: *f, replace: plain, with: "other # ${{ secrets.KEY }}", effects: []}
      - {edit: *f, replace: plain, with: secrets.KEY, effects: []}
      - {edit: *f, replace: plain, with: "${{ 'secrets.KEY' }} ${{ steps.secrets.outputs.key }} ${{ inputs.secrets }}", effects: []}
      - {edit: *f, replace: make test, with: "|\n          # ${{ secrets.KEY }}\n          make", effects: []}

  - name: a secret that the file already used is new where it reaches other code
    before:
      .github/workflows/ci.yml: |
        on: push
        jobs:
          release:
            steps:
              - {uses: acme/lint@v1, with: {}}
              - {run: make docs, env: {}}
              - {run: make publish, env: {KEY: "${{ secrets.KEY }}", GH_TOKEN: "${{ secrets.GITHUB_TOKEN }}"}}
              - {uses: acme/upload@v1, with: {key: "${{ secrets.UPLOAD }}"}}
          call: {uses: acme/ci/.github/workflows/a.yml@v1, secrets: inherit}
    each alone:
      - {edit: *f, replace: "with: {}", with: 'with: {key: "${{ secrets.KEY }}"}', effects: [reads-secret KEY at 5]}
      - {edit: *f, replace: "env: {}", with: 'env: {KEY: "${{ secrets.KEY }}"}', effects: [reads-secret KEY at 6]}
      - {edit: *f, replace: "jobs:", with: "env: {KEY: '${{ secrets.KEY }}'}\njobs:", effects: [reads-secret KEY at 2]}
      - {edit: *f, replace: acme/upload, with: other/upload, effects: [reads-secret UPLOAD at 8, new-source other/upload at 8]}
      - {edit: *f, replace: upload@v1, with: upload@v2, effects: []}
      - {edit: *f, replace: make publish, with: npm run release, effects: []}
      - {edit: *f, replace: "  release:", with: "  publish:", effects: []}
      - {edit: *f, replace: "      - {run: make publish", with: "  publish:\n    steps:\n      - {run: make publish", effects: []}
      - {edit: *f, replace: secrets.KEY, with: "secrets['key']", effects: []}
      - {edit: *f, replace: "env: {}", with: 'env: {GH_TOKEN: "${{ github.token }}"}', effects: []}
      - {edit: *f, replace: inherit, with: '{key: "${{ secrets.OTHER }}"}', effects: []}

  - name: a secret narrows from the job to one step
    before:
      .github/workflows/ci.yml: 'jobs: {a: {env: {KEY: "${{ secrets.KEY }}"}, steps: [{run: make}]}}'
    changes:
      - {write: *f, content: 'jobs: {a: {steps: [{run: make, env: {KEY: "${{ secrets.KEY }}"}}]}}', effects: []}

  - name: an action's description uses no secret
    before:
      action.yml: "{inputs: {key: {description: a key, default: none}}, runs: {using: composite, steps: []}}"
    each alone:
      - {edit: action.yml, replace: "a key, default: none", with: "'pass ${{ secrets.KEY }}', default: other", effects: []}
      - {edit: action.yml, replace: none, with: "'${{ github.token }}'", effects: [reads-secret GITHUB_TOKEN at 1]}
