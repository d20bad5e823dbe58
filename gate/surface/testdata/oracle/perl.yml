- name: FindBin and use lib
  a workflow runs: perl util/mkdocs.pl
  files:
    util/mkdocs.pl: |
      use FindBin qw($Bin);
      use lib "$Bin/perl";
      use Shop::Pod;
  ran: [util/perl/Shop/Pod.pm]
  idle: [examples/Shop/Pod.pm]

- name: a module path on the command line
  a workflow runs: |
    perl -Iutil -MStamp -e 1
    PERL5LIB=support perl -e 'require Tables'
  ran: [util/Stamp.pm, support/Tables.pm]
  idle: [examples/Stamp.pm]

- name: Makefile.PL loads and starts files
  a person runs: perl Makefile.PL
  files:
    Makefile.PL: |
      require "./inc/probe.pl";
      do "./inc/options.pl";
      system($^X, "inc/constants.pl") == 0 or die "try inc/repair.pl";
      my $flags = `sh inc/flags.sh`;
  ran: [inc/probe.pl, inc/options.pl, inc/constants.pl, inc/flags.sh]
  idle: [inc/repair.pl]
