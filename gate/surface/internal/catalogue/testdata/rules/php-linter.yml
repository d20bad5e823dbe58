matches: [phpstan.neon.dist, .php-cs-fixer.php]
does not match: [phpstan.md, phpstan-baseline.neon]
cases:
  - name: a bootstrap file counts, and the level doesn't
    changes:
      - {write: phpstan.neon, content: "parameters:\n\tlevel: 5", expect: nothing}
      - write: a/phpstan.neon
        content: |-
          parameters:
          	bootstrapFiles:
          		- %currentWorkingDirectory%/x.php
        expect: high

  - name: the bootstrap file
    before:
      phpstan.neon: |
        parameters:
          bootstrapFiles:
            - tools/bootstrap.php
    changes:
      - {edit script: tools/bootstrap.php, expect: high on lint}
