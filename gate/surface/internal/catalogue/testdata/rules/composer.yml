matches: [composer.json]
does not match: [composer.md]
cases:
  - name: a Composer branch, and a commit that may be a fork's
    before:
      a/composer.json: '{"require": {"a/b": "1.0.0"}}'
      b/composer.json: '{"require": {"a/b": "1.0.0"}}'
    changes:
      - {write: a/composer.json, content: '{"require": {"a/b": "dev-fix/c"}}', expect: nothing}
      - {write: b/composer.json, content: '{"require": {"a/b": "dev-main#abc123"}}', expect: high}

  - name: packages and autoloaded files count, and a namespace doesn't
    changes:
      - {write: composer.json, content: '{"require": {"a/b": "^1.0"}}', expect: medium}
      - {write: a/composer.json, content: '{"autoload": {"files": ["x.php"]}}', expect: high}
      - {write: b/composer.json, content: '{"autoload": {"psr-4": {"A": "src"}}}', expect: nothing}

  - name: the script of an install hook
    before:
      composer.json: '{"scripts": {"post-install-cmd": ["@php tools/post.php"]}}'
    changes:
      - {edit script: tools/post.php, expect: high}

  - name: an autoloaded file
    before:
      composer.json: '{"autoload": {"files": ["src/functions.php"], "psr-4": {"App": "src"}}}'
    changes:
      - {edit script: src/functions.php, expect: high}
      - {edit script: src/Model.php, expect: nothing}

  - name: a script that runs on entering the folder, and the script that it calls
    before:
      .envrc: composer run-script setup
      composer.json: '{"scripts": {"setup": ["@gen"], "gen": "php tools/gen.php", "docs": "php tools/docs.php"}}'
    changes:
      - {edit script: tools/gen.php, expect: critical from direnv}
      - {edit script: tools/docs.php, expect: high}
