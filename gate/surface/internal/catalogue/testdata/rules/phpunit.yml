matches: [phpunit.xml.dist]
does not match: [phpunit.md]
cases:
  - name: a bootstrap file counts, and colour doesn't
    changes:
      - {write: phpunit.xml, content: '<phpunit bootstrap="x.php"/>', expect: high}
      - {write: a/phpunit.xml, content: '<phpunit colors="true"/>', expect: nothing}

  - name: the bootstrap file
    before:
      phpunit.xml: <phpunit bootstrap="tests/bootstrap.php"/>
    changes:
      - {edit script: tests/bootstrap.php, expect: high on test}

  - name: only the settings that load code
    before:
      phpunit.xml: '<phpunit><php><ini name="auto_prepend_file" value="a.php"/><ini name="memory_limit" value="1G"/></php></phpunit>'
    each alone:
      - {edit: phpunit.xml, replace: 1G, with: 2G, expect: nothing}
      - {edit: phpunit.xml, replace: a.php, with: b.php, expect: high}
      - {edit: phpunit.xml, replace: memory_limit, with: extension, expect: high}
      - {edit script: a.php, expect: high}
