- command: php -d memory_limit=1G tools/gen.php && php -l tools/check.php
  runs: [tools/gen.php]
  does not run: [tools/check.php]

- command: composer run gen
  files:
    composer.json: '{"scripts": {"gen": "php gen.php", "lint": "php lint.php"}}'
  runs: [gen.php]
  does not run: [lint.php]

- command: composer install
  files:
    composer.json: '{"scripts": {"post-install-cmd": "php setup.php", "lint": "php lint.php"}}'
  runs: [setup.php]
  does not run: [lint.php]

- command: composer exec php tools/gen.php tools/input.php
  runs: [tools/gen.php]
  names: [tools/input.php]
