matches: [jupyter_server_config.py]
does not match: [kernel.json]
cases:
  - name: a kernel's command and its script count, and its name doesn't
    before:
      kernels/demo/kernel.json: '{"argv": ["python", "tools/kernel.py", "-f", "{connection_file}"], "display_name": "Demo"}'
    each alone:
      - {edit: kernels/demo/kernel.json, replace: python, with: pypy, expect: high}
      - {edit script: tools/kernel.py, expect: high}
      - {edit: kernels/demo/kernel.json, replace: Demo, with: Example, expect: nothing}
