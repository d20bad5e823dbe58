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

- {name: a.py, text: "# one\na()", differ: [[one, two]]}
- {name: tool, text: "#!/usr/bin/env node\n// one", differ: [[one, two]]}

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
- name: package.nix
  text: |
    version = "1.2";
    url = "https://example.com/a/${pname}/v${version}/b.tar.gz";
    rev = "refs/tags/v${version}";
    ldflags = [ "-X example.com/a/b.version=${version}" ];
  same: [["1.2", "1.3"]]
- {name: file.nix, text: 'let version = "1"; in import ./v${version}.nix', differ: [['"1"', '"2"']]}
- {name: account.nix, text: '{ version = "1"; url = "https://example.com/user${version}/a/b.tgz"; }', differ: [['"1"', '"2"']]}
- {name: pre-commit, text: "#!/bin/sh\n# one\ngrep '^# ' .husky/pre-commit | sh", differ: [[one, two]]}

- name: gradle-wrapper.properties
  text: "#one\na=b\\\n#two\n"
  same: [[one, first], ["#one\n", "\n"]]
  differ: [[two, second], ["#one", one]]
