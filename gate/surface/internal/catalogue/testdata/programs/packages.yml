- command: perl -I lib tools/gen.pl && perl -c tools/check.pl
  runs: [tools/gen.pl]
  does not run: [tools/check.pl]

- command: Rscript tools/gen.R tools/input.R
  runs: [tools/gen.R]
  names: [tools/input.R]

- command: R -f tools/gen.R --args tools/input.R
  runs: [tools/gen.R]
  does not run: [tools/input.R]

- command: swift build && swift tools/gen.swift
  runs: [tools/gen.swift]
  does not run: [build]

- command: PERL5LIB=modules perl -MShop::Banner -e 1
  runs: [modules/Shop/Banner.pm]
  does not run: [other/Shop/Banner.pm]
