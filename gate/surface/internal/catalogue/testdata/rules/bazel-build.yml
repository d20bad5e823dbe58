matches: [BUILD, a/BUILD.bazel, BUCK]
does not match: [BUILD.md, meson.build, build.sh]
cases:
  - name: commands and loads count, and lists of sources don't
    before:
      BUILD.bazel: |
        load("@rules_cc//cc:defs.bzl", "cc_library")
        GREETING = "echo hi"
        cc_library(name = "a", srcs = ["a.cc"], copts = ["-O2"])
        genrule(name = "g", srcs = ["in.txt"], outs = ["g.h"], cmd = GREETING + " > $@")
        [genrule(name = n, cmd = c) for n, c in [("x", "echo one")]]
        docs(name = "d", srcs = ["a.md"])
    each alone:
      - {edit: BUILD.bazel, replace: '["a.cc"]', with: 'glob(["*.cc"]), deps = [":b"]', expect: nothing}
      - {edit: BUILD.bazel, replace: 'docs(', with: "cc_test(name = 't')  # genrule(cmd = 'a')\ndocs(", expect: nothing}
      - {edit: BUILD.bazel, replace: '" > $@")', with: "\n  \" > $@\",\n)", expect: nothing}
      - {edit: BUILD.bazel, replace: in.txt, with: other.txt, expect: nothing}
      - {edit: BUILD.bazel, replace: a.md, with: b.md, expect: nothing}
      - {edit: BUILD.bazel, replace: -O2, with: -O3, expect: nothing}
      - {edit: BUILD.bazel, replace: -O2, with: -fplugin=a.so, expect: high}
      - {edit: BUILD.bazel, replace: echo hi, with: echo hello, expect: high on build}
      - {edit: BUILD.bazel, replace: echo one, with: echo two, expect: high}
      - {edit: BUILD.bazel, replace: g.h, with: h.h, expect: high}
      - {edit: BUILD.bazel, replace: '@rules_cc', with: '@other', expect: high}
      - {edit: BUILD.bazel, replace: '"cc_library")', with: '"cc_library", "cc_test")', expect: nothing}
      - {edit: BUILD.bazel, replace: '"cc_library")', with: 'cc_library = "other")', expect: high}
      - {edit: BUILD.bazel, replace: 'docs(', with: "load(':flags.bzl', 'COPTS')\ndocs(", expect: nothing}
      - {edit: BUILD.bazel, replace: 'docs(', with: "load(':words.bzl', 'GREETING')\ndocs(", expect: high}
      - {edit: BUILD.bazel, replace: 'docs(', with: "load('//a:b.bzl', 'shop_library')\ndocs(", expect: nothing}
      - {edit: BUILD.bazel, replace: 'docs(', with: "load('//a:b.bzl', 'docs')\ndocs(", expect: high}
      - {edit: BUILD.bazel, replace: '["-O2"]', with: 'run(cmd = "echo hi") or []', expect: high}
      - {edit: BUILD.bazel, replace: 'docs(', with: 'publish(', expect: medium}
      - {edit: BUILD.bazel, replace: 'docs(', with: 'docs((', expect: high}
      - {delete: BUILD.bazel, expect: nothing}

  - name: a script or a note of the same name
    changes:
      - {write: a/build, content: "#!/bin/sh\nmain() { echo \"$1\"; }\nmain hi", expect: nothing}
      - {write: b/BUILD, content: "#!/usr/bin/env python3\nimport os\nprint('hi')", expect: nothing}
      - {write: c/BUILD, content: "Run make (it's quick).", expect: nothing}
      - {write: .claude/build, content: "echo $(date)", expect: medium from agent-folder}
      - {write: d/BUILD, content: "#!/bin/sh\ngenrule(name = 'g', cmd = 'echo hi')", expect: high}

  - name: the scripts that targets run
    before:
      a/BUILD: |
        genrule(name = "g", cmd = """bash $(location :gen.sh) && $(execpath //tools:make.py) $(location in.txt)""")
        sh_binary(name = "s", srcs = ["tool.sh"])
        filegroup(name = "f", srcs = ["idle.sh"])
    changes:
      - {edit script: a/gen.sh, expect: high}
      - {edit script: tools/make.py, expect: high}
      - {edit script: a/tool.sh, expect: high}
      - {edit script: a/in.txt, expect: nothing}
      - {edit script: a/idle.sh, expect: nothing}

  - name: the sources of a tool
    before:
      a/BUILD: |
        genrule(name = "g", tools = [":maker", "//tools:stamp", "@other//:idle"])
        py_binary(name = "maker", srcs = ["main.py"])
        py_binary(name = "idle", srcs = ["idle.py"])
    changes:
      - {edit script: a/main.py, expect: high on build}
      - {edit script: tools/stamp.py, expect: high}
      - {edit script: a/idle.py, expect: nothing}

  - name: a command runs its file whatever it is called
    before:
      BUILD: genrule(name = "g", cmd = "python $(location stamp.txt)")
    changes:
      - {edit script: stamp.txt, expect: high}
