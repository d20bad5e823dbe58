- name: a task's folder, and a sourced file
  a person runs: mise trust && mise run docs
  files:
    mise.toml: |
      [env]
      _.source = "dev/env.sh"
      [tasks.docs]
      description = "Like dev/preview.sh, without the server"
      dir = "{{config_root}}/website"
      run = "./render.sh"
  ran: [dev/env.sh, website/render.sh]
  idle: [render.sh, dev/preview.sh]

- name: a variable, and a folder on PATH
  a person runs: mise trust && mise run pack
  files:
    mise.toml: |
      [env]
      _.path = ["dev/bin"]
      [vars]
      tools = "support"
      [tasks.pack]
      run = ["python3 {{vars.tools}}/pack.py", "stamp"]
  ran: [support/pack.py, dev/bin/stamp]
  idle: [docs/pack.py]
