cases:
  - name: a command turns hooks off
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'git commit -nm hi', effects: [removes-check git hooks at 1]}
      - {write: ci/a.sh, content: 'git push --no-verify', effects: [removes-check git hooks at 1]}
      - {write: ci/a.sh, content: 'git -c core.hooksPath=/dev/null commit', effects: [removes-check git hooks at 1]}
      - {write: ci/a.sh, content: 'git config core.hooksPath /dev/null', effects: [removes-check git hooks at 1]}
      - {write: ci/a.sh, content: 'HUSKY=0 git commit', effects: [removes-check git hooks at 1]}
      - {write: ci/a.sh, content: 'pre-commit uninstall', effects: [removes-check git hooks at 1]}
      - {write: ci/a.sh, content: 'rm .husky/pre-commit', effects: [removes-check .husky/pre-commit at 1]}
      - {write: ci/a.sh, content: 'rm -f .git/hooks/pre-push', effects: [removes-check .git/hooks/pre-push at 1, writes-outside .git/hooks/pre-push at 1]}
      - {write: ci/a.sh, content: "git commit -m '--no-verify'; git push -n; HUSKY=1 git commit; cargo publish --no-verify", effects: []}

  - name: less usual forms in a shell
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'chmod -x .husky/pre-commit', effects: [removes-check .husky/pre-commit at 1]}
      - {write: ci/a.sh, content: 'mv .git/hooks/pre-commit a', effects: [removes-check .git/hooks/pre-commit at 1, writes-outside .git/hooks/pre-commit at 1]}
