- name: find_program and run_command
  a person runs: meson setup out
  files:
    meson.build: |
      project('shop')
      version = find_program('build-aux/version.sh')
      run_command(version, check: true)
      message('To make a release, run build-aux/release.sh')
  ran: [build-aux/version.sh]
  idle: [build-aux/release.sh]

- name: a path joined with a slash
  a person runs: meson setup out
  files:
    meson.build: |
      project('shop')
      tools = meson.project_source_root() / 'support'
      run_command('python3', tools / 'features.py', check: true)
      run_command('sh', join_paths(tools, 'probe.sh'), check: true)
  ran: [support/features.py, support/probe.sh]
  idle: [docs/features.py, probe.sh]

- name: a custom target uses another folder's variable
  a person runs: meson setup out && ninja -C out
  files:
    meson.build: |
      project('shop')
      subdir('support')
      subdir('data')
    support/meson.build: |
      embed = files('embed.py')
    data/meson.build: |
      custom_target('icons', output: 'icons.h', command: ['python3', embed], capture: true, build_by_default: true)
  ran: [support/embed.py]
  idle: [data/embed.py]

- name: the input of a custom target is the script
  a person runs: meson setup out && ninja -C out
  files:
    meson.build: |
      project('shop')
      custom_target(input: 'util/keywords.pl', output: 'keywords.h', command: ['perl', '@INPUT@'], capture: true, build_by_default: true)
  ran: [util/keywords.pl]
  idle: [docs/keywords.pl]

- name: an install script, and a script that is installed
  a person runs: meson setup out && meson install -C out --destdir stage
  files:
    meson.build: |
      project('shop')
      meson.add_install_script('build-aux/postinstall.sh')
      install_data('data/shop-launcher.sh', install_dir: 'bin')
  ran: [build-aux/postinstall.sh]
  idle: [data/shop-launcher.sh]

- name: a formatted name in a loop
  a person runs: meson setup out
  files:
    meson.build: |
      project('shop')
      foreach name : ['errors', 'signals']
        run_command('gen/@0@.sh'.format(name), check: true)
      endforeach
  ran: [gen/errors.sh, gen/signals.sh]
  idle: [examples/errors.sh]
