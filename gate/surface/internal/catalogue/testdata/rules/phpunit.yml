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
