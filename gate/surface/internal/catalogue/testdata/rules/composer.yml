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

  - name: Rust, Go and others
    changes:
      - {write: composer.json, content: '{"require": {"a/b": "^1.0"}}', expect: medium}
      - {write: a/composer.json, content: '{"autoload": {"files": ["x.php"]}}', expect: high}
      - {write: b/composer.json, content: '{"autoload": {"psr-4": {"A": "src"}}}', expect: nothing}

  - name: keys that name code
    before:
      composer.json: '{"scripts": {"post-install-cmd": ["@php tools/post.php"]}}'
    changes:
      - {edit script: tools/post.php, expect: high}
