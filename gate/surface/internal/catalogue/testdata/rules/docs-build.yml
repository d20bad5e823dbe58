matches: [mkdocs.yml, docs/conf.py]
does not match: [app/conf.py]
cases:
  - name: other spellings of what loads code
    changes:
      - {write: mkdocs.yml, content: 'site_name: !!python/obj%65ct/apply:print [hi]', expect: high}

  - name: build tools
    changes:
      - {write: mkdocs.yml, content: "site_name: A\nnav:\n- a.md", expect: nothing}
      - {write: a/mkdocs.yml, content: 'hooks: [x.py]', expect: high}
      - {write: b/mkdocs.yml, content: 'site_name: !!python/object/apply:os.system ["echo hi"]', expect: high}
      - {add: docs/conf.py, expect: high}

  - name: keys that name code
    before:
      mkdocs.yml: 'hooks: [docs/hook.py]'
    changes:
      - {edit script: docs/hook.py, expect: high}
