matches: [MODULE.bazel, defs.bzl]
does not match: [docs/workspace]
