matches: [phpunit.xml.dist]
does not match: [phpunit.md]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {write: phpunit.xml, content: '<phpunit bootstrap="x.php"/>', expect: high}
