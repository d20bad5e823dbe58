matches: [mkdocs.yml, docs/conf.py, doc/en/conf.py, source/conf.py]
does not match: [app/conf.py]
cases:
  - name: other spellings of a Python tag
    changes:
      - {write: mkdocs.yml, content: 'site_name: !!python/obj%65ct/apply:print [hi]', expect: high}
      - {write: a/mkdocs.yml, content: 'site_name: !!%70ython/name:print', expect: high}
      - {write: b/mkdocs.yml, content: 'site_name: !<tag:yaml.org,2002:python/name:print>', expect: high}
      - {write: c/mkdocs.yml, content: "%TAG !py! tag:yaml.org,2002:python/\n---\nsite_name: !py!name:print", expect: high}

  - name: hooks, tags and programs count, and navigation doesn't
    changes:
      - {write: mkdocs.yml, content: "site_name: A\nnav:\n- a.md", expect: nothing}
      - {write: a/mkdocs.yml, content: 'hooks: [x.py]', expect: high}
      - {write: b/mkdocs.yml, content: 'site_name: !!python/object/apply:os.system ["echo hi"]', expect: high}
      - {add: docs/conf.py, expect: high}

  - name: a hook's script
    before:
      mkdocs.yml: 'hooks: [docs/hook.py]'
    changes:
      - {edit script: docs/hook.py, expect: high}

  - name: an inherited file
    before:
      mkdocs.yml: 'INHERIT: base.yml'
      base.yml: 'site_name: A'
    each alone:
      - {write: base.yml, content: 'plugins: [a]', expect: high on build}
      - {write: base.yml, content: 'site_name: B', expect: nothing}

  - name: a new release in Sphinx's configuration
    before:
      docs/conf.py: release = "1.0.0"
    changes:
      - {edit: docs/conf.py, replace: 1.0.0, with: 1.1.0, expect: nothing}

  - name: the folder that sphinx-build is given
    before:
      Makefile: "html:\n\tsphinx-build -W -b html -d cache guide out\n\tpython -m sphinx -c settings pages out"
    changes:
      - {edit script: guide/conf.py, expect: high from make}
      - {edit script: settings/conf.py, expect: high from make}
      - {edit script: cache/conf.py, expect: nothing}
      - {edit script: out/conf.py, expect: nothing}
