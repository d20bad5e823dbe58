matches: [phpstan.neon.dist, .php-cs-fixer.php]
does not match: [phpstan.md]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {write: phpstan.neon, content: "parameters:\n\tlevel: 5", expect: nothing}
      - write: a/phpstan.neon
        content: |-
          parameters:
          	bootstrapFiles:
          		- %currentWorkingDirectory%/x.php
        expect: high
