matches: [Makefile, build/rules.mk]
does not match: [Makefile.md]
cases:
  - name: build tools
    changes:
      - {add: GNUmakefile, expect: high}

  - name: make, just and Task
    before:
      Makefile: |-
        PY ?= python3
        V := $(shell ./v.sh)
        include rules.inc
        all: x.c
        	./all.sh
        fmt: deps
        	@$(PY) $(TOOLS)/fmt.py
        deps:
        	cd tools && ./deps.sh
        	./root.sh
        TOOLS = tools
      sub/Makefile: "first:\n\t./first.sh\nsecond:\n\t./second.sh"
    changes:
      - {edit script: all.sh, expect: high}
      - {edit script: x.c, expect: nothing}
      - {edit script: sub/second.sh, expect: high}

  - name: pipelines
    before:
      app/Makefile: |-
        .PHONY: gen
        ROOT := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
        gen: tools/f.py data.txt
        	python3 $<
        	$(ROOT)g.sh
        	-@$(MAKE) -C sub
        	$(SHELL) h.sh; \
        	  ./i.sh
        ifeq ($(OS),x)
        	./j.sh
        endif
    changes:
      - {edit script: app/tools/f.py, expect: high}
      - {edit script: app/data.txt, expect: nothing}
      - {edit script: app/g.sh, expect: high}
      - {edit script: app/h.sh, expect: high}
      - {edit script: app/i.sh, expect: high}
      - {edit script: app/j.sh, expect: high}
