matches: [report.qmd, _quarto.yml]
does not match: [report.md]
cases:
  - name: a shell chunk or a render script counts, and prose doesn't
    changes:
      - {write: a.qmd, content: '# Title', expect: nothing}
      - {write: b.qmd, content: "```{bash}\necho hi\n```", expect: medium}
      - {write: _quarto.yml, content: "project:\n  pre-render: x.py", expect: medium}

  - name: other ways to the shell
    each alone:
      - {write: a.Rmd, content: "```{sh}\necho hi\n```", expect: medium}
      - {write: a.Rmd, content: "```{r}\nsystem('echo hi')\n```", expect: medium}
      - {write: a.Rmd, content: "```{r}\nsystem2('echo', 'hi')\n```", expect: medium}
      - {write: a.Rmd, content: "```{r}\nsummary(cars)\n```", expect: nothing}

  - name: a render script
    before:
      _quarto.yml: 'project: {pre-render: python tools/prepare.py}'
    changes:
      - {edit script: tools/prepare.py, expect: medium on on request}
