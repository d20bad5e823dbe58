matches: [report.qmd, _quarto.yml]
does not match: [report.md]
cases:
  - name: linters, test runners and notebooks
    changes:
      - {write: a.qmd, content: '# Title', expect: nothing}
      - {write: b.qmd, content: "```{bash}\necho hi\n```", expect: medium}
      - {write: _quarto.yml, content: "project:\n  pre-render: x.py", expect: medium}
