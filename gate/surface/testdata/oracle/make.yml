- name: variables for the interpreter and the folder
  a person runs: make
  files:
    Makefile: |
      PYTHON ?= python3
      TOOLS := build-aux
      GEN = $(PYTHON) $(TOOLS)/gen.py
      all:
      	@$(GEN) --out tables.h
  ran: [build-aux/gen.py]
  idle: [docs/gen.py]

- name: a variable from an included file
  a person runs: make
  files:
    Makefile: |
      include mk/config.mk
      all:
      	$(SCRIPTS)/version.sh
    mk/config.mk: |
      SCRIPTS = support/scripts
  ran: [mk/config.mk, support/scripts/version.sh]
  idle: [examples/version.sh]

- name: an included file uses its includer's variable
  a person runs: make -C lib
  files:
    lib/Makefile: |
      top = ..
      include $(top)/mk/rules.mk
    mk/rules.mk: |
      all:
      	sh $(top)/mk/depend.sh
  ran: [mk/depend.sh]
  idle: [examples/depend.sh]

- name: the folder of the makefile
  a person runs: make
  files:
    Makefile: |
      include build/docs.mk
    build/docs.mk: |
      HERE := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
      docs:
      	$(HERE)render.sh
  ran: [build/render.sh]
  idle: [examples/render.sh]

- name: the first prerequisite is the script
  a person runs: make
  files:
    Makefile: |
      opcodes.h: util/opcodes.pl opcodes.txt
      	perl $< >$@
    opcodes.txt: add
  ran: [util/opcodes.pl]
  idle: [docs/opcodes.pl]

- name: a pattern rule's stem
  a person runs: make check-links
  files:
    Makefile: |
      check-%:
      	./hack/check-$*.sh
  ran: [hack/check-links.sh]
  idle: [hack/demo.sh]

- name: the target names the script
  a person runs: make package
  files:
    Makefile: |
      TARGETS := $(shell ls tasks)
      $(TARGETS):
      	./tasks/$@
  ran: [tasks/package]
  idle: [examples/package]

- name: shell calls while parsing
  a person runs: make -n
  files:
    Makefile: |
      VERSION := $(shell $(CURDIR)/scripts/version)
      FLAGS != sh scripts/flags.sh
      # COMMIT := $(shell scripts/commit.sh)
      all: ; @echo $(VERSION) $(FLAGS)
  ran: [scripts/version, scripts/flags.sh]
  idle: [scripts/commit.sh]

- name: a macro with call
  a person runs: make
  files:
    Makefile: |
      define generate
      	@echo "GEN $(1)"
      	@python3 codegen/$(1).py
      endef
      all:
      	$(call generate,parser)
  ran: [codegen/parser.py]
  idle: [docs/parser.py]

- name: foreach over a wildcard
  a person runs: make
  files:
    Makefile: |
      CHECKS := $(wildcard checks/*.sh)
      all:
      	$(foreach check,$(CHECKS),sh $(check) &&) true
  ran: [checks/style.sh]
  idle: [examples/style.sh]

- name: a list built with += and addprefix
  a person runs: make
  files:
    Makefile: |
      STEPS = fetch.sh
      STEPS += patch.sh
      all:
      	for step in $(addprefix deps/,$(STEPS)); do sh $$step; done
  ran: [deps/fetch.sh, deps/patch.sh]
  idle: [deps/clean.sh]

- name: each line starts in the makefile's folder
  a person runs: make
  files:
    Makefile: |
      all:
      	cd web && ./bundle.sh
      	./stamp.sh
  ran: [web/bundle.sh, stamp.sh]
  idle: [bundle.sh, web/stamp.sh]

- name: ONESHELL keeps the folder
  a person runs: make
  files:
    Makefile: |
      .ONESHELL:
      all:
      	cd web
      	./bundle.sh
  ran: [web/bundle.sh]
  idle: [bundle.sh]

- name: a sub-make with an exported variable
  a person runs: make
  files:
    Makefile: |
      export TOOLS := $(CURDIR)/support
      all:
      	$(MAKE) -C man
    man/Makefile: |
      all:
      	$(TOOLS)/md2man.sh
  ran: [support/md2man.sh]
  idle: [support/unused.sh]

- name: SHELL is a script
  a person runs: make
  files:
    Makefile: |
      SHELL := build/logged-shell
      all:
      	echo hi
  ran: [build/logged-shell]
  idle: [docs/logged-shell]

- name: a folder on PATH
  a person runs: make
  files:
    Makefile: |
      export PATH := $(CURDIR)/hack/bin:$(PATH)
      all:
      	gen-crds --all
  ran: [hack/bin/gen-crds]
  idle: [examples/gen-crds]

- name: a variable from the command line
  a workflow runs: make SIGNER=ci/sign.sh
  files:
    Makefile: |
      SIGNER ?= true
      all:
      	$(SIGNER) shop.tgz
  ran: [ci/sign.sh]
  idle: [docs/sign.sh]

- name: a generator is compiled and run
  a person runs: make
  files:
    Makefile: |
      tables.h: mktables
      	./mktables >$@
      mktables: tools/mktables.c
      	$(CC) -o $@ $<
  ran: [tools/mktables.c]
  idle: [examples/mktables.c]

- name: help, lint and install only name scripts
  a person runs: make help lint install test
  files:
    Makefile: |
      LINTED := scripts/backup.sh
      help: ## or see scripts/tour.sh
      	@echo "Run scripts/setup.sh first"
      	$(info Releases are made by scripts/release.sh)
      lint:
      	shellcheck $(LINTED)
      install:
      	install -D scripts/shopctl out/bin/shopctl
      test:
      	scripts/test.sh
  ran: [scripts/test.sh]
  idle: [scripts/backup.sh, scripts/tour.sh, scripts/setup.sh, scripts/release.sh, scripts/shopctl]
