# Each file has edits that keep its gist, and edits that don't. An edit is the text to replace, and what replaces it.
- name: a.sh
  text: |
    #!/bin/sh
    # one
    cd "$(dirname "$0")"
    if true; then echo "a # b" c#d; fi # two
    for x in; do echo "usage: $0" >&2; done
    cat <<END
    # three
    END
    a && b
    v=$(echo # four
    )
    case $1 in x) : ;; esac
  same:
    - [one, first]
    - ["# one\n", ""]
    - ["# one", "\n## Title\n#-----\n# Note: see https://example.com\n# shellcheck disable=SC1091"]
    - [" # two", ""]
    - ["true; then ", "true\nthen\n\t"]
    - ["a && b", "a \\\n  &&\n  b"]
  differ:
    - [/bin/sh, /bin/bash]
    - ["#!", "\n#!"]
    - ["# one", "#!nix-shell -p a"]
    - ["# one", "#MISE depends=a"]
    - ["# one", "# [MISE] depends=a"]
    - ["# one", "# mise depends=a"]
    - ["# one", "#USAGE flag a"]
    - ["# one", "# USAGE complete a run=b"]
    - ["# one", "#SBATCH --nodes=1"]
    - ["# one", "# @cmd a"]
    - ["# one", "# renovate: datasource=a"]
    - ["# one", "### BEGIN INIT INFO\n# Provides a\n### END INIT INFO"]
    - [one, "{{ a }}"]
    - [one, "one \\"]
    - [two, "two \\"]
    - [one, "o\u200bne"]
    - ["one\n", "one\r\n"]
    - ["# one", "one"]
    - ["a # b", "a # c"]
    - ["c#d", "c#e"]
    - ["c#d", "c #d"]
    - ["x in;", "x;"]
    - [three, third]
    - ["<<END", "<<'END'"]
    - ["a && b", "a || b"]
    - ["a && b", "a && b &"]
    - ["a && b", "! a && b"]
    - ["a && b", "a && b )"]
    - [four, fourth]
    - [";;", ";&"]
- {name: a.sh, text: "# one\nsed -n 1p \"$0\"", differ: [[one, two]]}
- {name: a.sh, text: "# one\nme=$0", differ: [[one, two]]}
- {name: a.sh, text: "# one\ntail \"$(realpath \"${BASH_SOURCE[0]}\")\"", differ: [[one, two]]}
- {name: a.sh, text: "# one\nwhile read -r a; do :; done <\"$0\"", differ: [[one, two]]}
- {name: a.sh, text: "# one\ngrep a scripts/a.sh", differ: [[one, two]]}
- {name: a.sh, text: "# one\necho $0 | xargs cat", differ: [[one, two]]}
- {name: a.sh, text: "#!/bin/sh\n# one\nexec perl -x \"$0\"", differ: [[one, two]]}
- {name: a.sh, text: "# one\ncd \"${0%/*}\"\n[[ $0 == \"${BASH_SOURCE[0]}\" ]]\ncat <<E\n$(basename \"$0\")\nE", same: [[one, two]]}
- {name: a.sh, text: "# one\na=${1:?usage: $0 NAME}", same: [[one, two]]}
- {name: a.sh, text: "# one\na=${1:?$(head \"$0\")}", differ: [[one, two]]}
- {name: a.sh, text: "# one\na=${1:-$0}", differ: [[one, two]]}
- {name: a.sh, text: "echo \"a\"\\\n# one", differ: [[one, two]]}
- {name: a.sh, text: "echo 'a'\necho b", differ: [["'a'", "'a'\\\n# $(b)"], ["'a'", "'a'# $(b)"]]}
- {name: a.sh, text: "a \\\n  b", differ: [["  b", "  # one\n  b"], ["  b", "  # one \\\n  b"], ["a \\", "a # \\"], ["\\", "\\ "]]}
- {name: a.sh, text: "cat <<E\na\\\nE\n# one\nE\n", differ: [[one, two]]}
- {name: a.sh, text: "cat <<E\nE\n# one\nE\n", differ: [["E\n#", "E \n#"], ["E\n#", "E # a\n#"], ["E\nE", "E\n\tE"], ["E\nE", "E\n# $(a)\nE"]]}
- {name: a.sh, text: "cat <<E # one\n$a\nE\n", same: [[one, two]], differ: [["$a", "$a "], ["$a", "$a\n"], ["$a", "\n$a"], ["$a", " $a"]]}
- {name: a.sh, text: "echo $'a\\'' # one", differ: [[one, two]]}
- {name: a.sh, text: "# one\nif", differ: [[one, two]]}
- {name: a.sh, text: "#!/bin/zsh\n# one", differ: [[one, two]]}
- {name: a.sh.in, text: "#!/bin/sh\n# one", differ: [[one, two]]}
- {name: a.cmd, text: "#!/bin/sh\n# one", differ: [[one, two]]}
- {name: tool, text: "#!/usr/bin/env bash\n# one", same: [[one, two]]}
- {name: tool, text: "# one", differ: [[one, two]]}

- name: makefile
  text: "# one\nA = a # two\nB := b\nC = $(shell echo # three)\nall: x  y # four\n\techo hi # five\n# six\n\techo \\\n# seven\n\ndefine D\n# eight\n\nendef\n"
  same:
    - [one, first]
    - ["# one\n", "\n\n"]
    - [two, second]
    - ["B := b", "B:=  b"]
    - ["x  y # four", "x y"]
  differ:
    - [one, "one \\"]
    - ["# one", "\t# one"]
    - [" # two", ""]
    - [" # two", "  # two"]
    - ["B := b", "B := b "]
    - ["B := b", "B := b # b"]
    - ["B := b", "B = b"]
    - ["# two", "\\# two"]
    - [three, third]
    - ["# four", "; echo # four"]
    - [five, fifth]
    - [six, sixth]
    - [seven, seventh]
    - [eight, eighth]
    - ["eight\n\n", "eight\n"]
    - ["\techo hi", "  echo hi"]
    - ["b\n", "b\r\n"]
- {name: makefile, text: "# one\nhelp:\n\tgrep a $(MAKEFILE_LIST)", differ: [[one, two]]}
- {name: makefile, text: "# one\nA := $(shell sed 1q Makefile)", differ: [[one, two]]}
- {name: makefile, text: "# one\nA := $(dir $(lastword $(MAKEFILE_LIST)))", same: [[one, two]]}
- {name: makefile, text: ".RECIPEPREFIX = >\n# one", differ: [[one, two]]}
- {name: makefile, text: "override \\\ndefine A\ndefine B\nendef\n\tendef\n# one\nendef", differ: [[one, two]]}
- {name: makefile.in, text: "# one", differ: [[one, two]]}

- name: dockerfile
  text: "# one\nFROM a\nRUN a \\\n# two\n  b # three\nRUN <<E\n# four\nE\n"
  same: [[one, first], [two, second], [FROM a, "\nfrom  a"]]
  differ: [[one, syntax=a], [one, "escape=`"], [three, third], [four, fourth], [FROM a, FROM b]]

- name: a.py
  text: |
    # one
    root = Path(__file__).resolve().parent
    if a:
        b(1, 2)  # two
        c = f"{d['e']:>{w}} # three"
    g = """
    # four
    """
  same:
    - [one, first]
    - ["  # two", "\n\n# noqa: E501"]
    - ["b(1, 2)", "b(\n  1,  # first\n  2\n)"]
    - ["if a:\n", "if a:\r\n"]
  differ:
    - [one, "coding: utf-7"]
    - [one, "-*- coding: latin-1 -*-"]
    - ["# one", "# /// script\n# dependencies = []\n# ///"]
    - [two, nosec]
    - [two, "two\rb()"]
    - ["    c =", "c ="]
    - ["    c =", "\tc ="]
    - ["2)  # two\n", "2) \\\n"]
    - [three, third]
    - [four, fourth]
- {name: a.py, text: "# /// script\n# dependencies = [\n#   'a',\n# ]\n# ///\n# one\nb()", same: [[one, two]], differ: [["'a'", "'b'"]]}
- {name: a.py, text: "a = f\"{b[\"#\"]}{one()}\"", differ: [[one, two]]}
- {name: a.py, text: "a = f\"{'}' + b[\"# \"]}{one()}\"", differ: [[one, two]]}
- {name: a.py, text: "a = f\"{b[\"# \"]}{one()}\"", differ: [[one, two]]}
- {name: a.py, text: "__version__ = '1.2'\nother = '3.4'", same: [["1.2", 2.0rc1]], differ: [["3.4", "3.5"], ["1.2'", "1.2'; a()"]]}
- {name: a.py, text: "#!/usr/bin/python3\na()", differ: [["\n", "\r\n"]]}
- {name: a.py, text: "f\"\"\"{'''a'}\"\"\"# '''}{one()}\"\"\"", differ: [[one, two]]}
- {name: a.py, text: "# coding: utf-7\n# one", differ: [[one, two]]}
- {name: a.py, text: "# -*- coding: utf-8 -*-\n# one", same: [[one, two]]}
- {name: a.py, text: "# one\nprint(open(__file__).read())", differ: [[one, two]]}

- name: a.ts
  text: |
    // one
    /**
     * Two.
     * @param a the first
     */
    function f(a: Set<string>) {
      const b = /[/]\/* three/.test(`${a /* four */} // five`) / 2;
      return g(a, b)
    }
  same:
    - [one, first]
    - [Two, "Uses @scope/name"]
    - [" four ", " fourth "]
    - ["g(a, b)", "g(\n  a, // first\n  b\n)"]
  differ:
    - ["// one", "/// <reference path='a' />"]
    - ["// one", "//# sourceMappingURL=a"]
    - [Two., "@jsxImportSource a"]
    - [" four ", " webpackIgnore: true "]
    - [" four ", " #__PURE__ "]
    - [one, "one\u2028g()"]
    - [three, third]
    - [five, fifth]
    - ["return g", "return\n g"]
    - ["return g", "return /*\n*/ g"]
    - ["// one", "<!-- one"]
- {name: a.js, text: "if (a) /[// one]/.test(b)", differ: [[one, two]]}
- {name: a.js, text: "for await (a of b) /[// one]/.test(a)", differ: [[one, two]]}
- {name: a.js, text: "{} /[// one]/.test(b)", differ: [[one, two]]}
- {name: a.js, text: "a = <b>// one</b>", differ: [[one, two]]}
- {name: a.js, text: "// one\nfs.readFileSync(__filename)", differ: [[one, two]]}
- {name: a.js, text: "#!/usr/bin/env node\n// one\nif (!/a/.test(b)) c()", same: [[one, two]], differ: [[node, node -r a]]}

- name: main.go
  text: "// one\npackage main\n\nfunc main() {\n\ta(`// two`) // three\n\t(b)()\n}\n"
  same: [[one, first], [" // three", ""]]
  differ: [["// one", "//go:build a"], [one, +build a], [two, second], ["// three\n", ""], ["// three", "//go:generate a"]]
- {name: main.go, text: "package main\n// one\nimport \"C\"", differ: [[one, two]]}

- name: flake.nix
  text: |
    inputs.nixpkgs.url = "github:a/b1.0/nixos-24.05";
    version = "1.2.3";
    rev = "v4.5";
    tag = "1234567890123456789012345678901234567890";
    url = "https://a1.0.example/c2.0/d/e-7.8.tar.gz";
    vendorHash = "sha256-AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=";
    owner = "f1.0";
  same: [["24.05", "24.11"], [1.2.3, 2.0.0-rc.1], [v4.5, v5], ["7.8", "7.9"], [AAAA, b+/9]]
  differ:
    - [b1.0, b2.0]
    - [a1.0, a2.0]
    - [c2.0, c3.0]
    - [f1.0, f2.0]
    - [nixos, other]
    - [1.2.3, "${a}"]
    - [1.2.3, 1.2/../../a]
    - ['1.2.3";', '1.2.3"; a = b;']
    - [v4.5, main]
    - ["1234567", "7654321"]
    - ['"sha256-AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="', "null"]
- name: a.nix
  text: '{ a = { rev = "v1.2"; hash = "sha256-AAAA="; }; url = "https://b3.4.example/c-5.6.tar.gz"; gitHash = "0a1b2c3"; }'
  same: [["1.2", "1.3"], [AAAA, BBBB], ["5.6", "5.7"]]
  differ: [["3.4", "3.5"], [c-, d-], [0a1b2c3, 0a1b2c4], [v1.2, "1234"]]

- name: gradle-wrapper.properties
  text: "#one\na=b\\\n#two\n"
  same: [[one, first], ["#one\n", "\n"]]
  differ: [[two, second], ["#one", one]]
