matches: [MODULE.bazel, defs.bzl]
does not match: [docs/workspace]
cases:
  - name: a module's name and any option count, and a module's version doesn't
    before:
      MODULE.bazel: 'bazel_dep(name = "rules_go", version = "0.50.0")'
    each alone:
      - {edit: MODULE.bazel, replace: 0.50.0, with: 0.51.0, expect: nothing}
      - {edit: MODULE.bazel, replace: rules_go, with: rules_example, expect: high on build}
      - {write: .bazelrc, content: 'build --workspace_status_command=./status.sh', expect: high on build}
