- command: make -C docs html
  files:
    docs/Makefile: "html:\n\t./html.sh\nclean:\n\t./clean.sh\n"
  runs: [docs/html.sh]
  does not run: [docs/clean.sh, html.sh]

- command: just gen
  files:
    justfile: "gen:\n  ./gen.sh\nclean:\n  ./clean.sh\n"
  runs: [gen.sh]
  does not run: [clean.sh]

- command: task gen
  files:
    Taskfile.yml: 'tasks: {gen: {cmds: [./gen.sh]}, clean: {cmds: [./clean.sh]}}'
  runs: [gen.sh]
  does not run: [clean.sh]

- command: cmake -DINPUT=tools/input.txt -P tools/gen.txt
  runs: [tools/gen.txt]
  does not run: [tools/input.txt]

- command: invoke gen
  files:
    tasks.py: "from invoke import task\n"
  runs: [tasks.py]
  does not run: [gen]

- command: cmake -E env MODE=dev tools/a.sh; cmake -E copy tools/b.sh .git/hooks/pre-push; cmake -E md5sum tools/c.sh
  runs: [tools/a.sh, tools/b.sh]
  does not run: [tools/c.sh]
