cases:
  - name: an outsider's text in a command, a script or a prompt
    before:
      .github/workflows/ci.yml: |
        on: issues
        env: {TITLE: "${{ github.event.issue.title }}"}
        jobs:
          greet:
            steps:
              - run: echo hi
              - uses: actions/github-script@v7
                with:
                  script: |
                    const a = 1
                    const b = 2
              - uses: acme/agent@v1
                with:
                  prompt: Be brief
                  heading: Hello
    each alone:
      - {edit: &f .github/workflows/ci.yml, replace: hi, with: "${{ github.event.issue.title }}", effects: [untrusted-input github.event.issue.title at 6]}
      - {edit: *f, replace: hi, with: "${{ GitHub['event'].comment['BODY'] }}", effects: [untrusted-input github.event.comment.body at 6]}
      - {edit: *f, replace: hi, with: "${{ github.head_ref || github.ref_name }}", effects: [untrusted-input github.head_ref at 6]}
      - {edit: *f, replace: hi, with: "${{ join(github.event.commits.*.message) }}", effects: [untrusted-input github.event.commits.*.message at 6]}
      - {edit: *f, replace: hi, with: "${{ toJSON(github.event) }}", effects: [untrusted-input github.event at 6]}
      - {edit: *f, replace: hi, with: "${{ env.TITLE }}", effects: [untrusted-input github.event.issue.title at 6]}
      - {edit: *f, replace: "= 2", with: "= `${{ github.event.issue.body }}`", effects: [untrusted-input github.event.issue.body at 11]}
      - {edit: *f, replace: brief, with: "${{ github.event.issue.body }}", effects: [untrusted-input github.event.issue.body at 14]}
      - {edit: *f, replace: hi, with: '"$TITLE"', effects: []}
      - {edit: *f, replace: hi, with: "\"$BODY\"\n        env: {BODY: '${{ github.event.issue.body }}'}", effects: []}
      - {edit: *f, replace: hi, with: "${{ github.event.issue.number }} ${{ github.event.pull_request.head.sha }}", effects: []}
      - {edit: *f, replace: hi, with: "${{ contains(github.event.issue.title, 'a') }} ${{ github.event.issue.body == '' }}", effects: []}
      - {edit: *f, replace: hi, with: "${{ github.event.issue.body && 'yes' || 'no' }}", effects: []}
      - {edit: *f, replace: hi, with: "${{ github.event.release.body }} github.event.issue.title", effects: []}
      - {edit: *f, replace: Hello, with: "${{ github.event.issue.title }}", effects: []}

  - name: a pull request's code under a privileged trigger
    before:
      .github/workflows/ci.yml: |
        on: pull_request_target
        env: {HEAD: "${{ github.event.pull_request.head.sha }}"}
        jobs:
          test:
            steps:
              - uses: actions/checkout@v4
                with:
                  ref: main
              - run: |
                  make
    each alone:
      - {edit: *f, replace: main, with: "${{ github.event.pull_request.head.sha }}", effects: [untrusted-input github.event.pull_request.head.sha at 8]}
      - {edit: *f, replace: main, with: "refs/pull/${{ github.event.number }}/merge", effects: [untrusted-input refs/pull/* at 8]}
      - {edit: *f, replace: main, with: "${{ steps.pr.outputs.head_sha }}", effects: [untrusted-input steps.pr.outputs.head_sha at 8]}
      - {edit: *f, replace: make, with: "gh pr checkout ${{ github.event.number }} && make", effects: [untrusted-input refs/pull/* at 10]}
      - {edit: *f, replace: make, with: 'git checkout "$HEAD"', effects: [untrusted-input github.event.pull_request.head.sha at 10]}
      - {edit: *f, replace: make, with: "git fetch origin pull/$N/head:pr\n          git switch pr", effects: [untrusted-input refs/pull/* at 11]}
      - {edit: *f, replace: make, with: "git fetch origin $HEAD; git diff FETCH_HEAD; git checkout main", effects: []}
      - {edit: *f, replace: make, with: "echo gh pr checkout 1\n          # gh pr checkout 1", effects: []}
      - {edit: *f, replace: main, with: "${{ github.event.pull_request.base.sha }}", effects: []}

  - name: only the trigger changes
    before:
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          test:
            steps:
              - {uses: actions/checkout@v4, with: {ref: "${{ github.event.pull_request.head.sha }}"}}
              - run: echo "${{ github.head_ref }}"
    each alone:
      - edit: *f
        replace: "on: pull_request"
        with: "on: pull_request_target"
        effects:
          - more-permission pull_request_target (was pull_request) at 1
          - untrusted-input github.event.pull_request.head.sha at 5
          - untrusted-input github.head_ref at 6
      - {edit: *f, replace: head.sha, with: head.ref, effects: []}
      - {edit: *f, replace: echo, with: echo -n, effects: []}

  - name: a composite action's command
    before:
      action.yml: "runs: {using: composite, steps: [{run: 'echo hi', shell: bash}]}"
    changes:
      - {edit: action.yml, replace: hi, with: "${{ github.head_ref }}", effects: [untrusted-input github.head_ref at 1]}

  - name: a checkout names the same code in another way
    before:
      .github/workflows/ci.yml: |
        on: pull_request_target
        jobs: {test: {steps: [{uses: actions/checkout@v4, with: {ref: "${{ github.event.pull_request.head.ref }}"}}]}}
    changes:
      - {edit: *f, replace: head.ref, with: head.sha, effects: []}
