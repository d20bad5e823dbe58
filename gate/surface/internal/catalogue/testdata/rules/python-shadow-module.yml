matches: [json.py]
does not match: [app/json.py, main.py]
cases:
  - name: only in the root
    changes:
      - {add: json.py, expect: high}
      - {add: app/json.py, expect: nothing}
