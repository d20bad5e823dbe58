- name: a task's folder
  a person runs: task docs
  files:
    Taskfile.yml: |
      version: "3"
      tasks:
        docs:
          desc: Like scripts/preview.sh, without the server
          dir: website
          cmds: [./render.sh]
  ran: [website/render.sh]
  idle: [render.sh, scripts/preview.sh]

- name: variables, one of them from a command
  a person runs: task
  files:
    Taskfile.yml: |
      version: "3"
      vars:
        TOOLS: "{{.ROOT_DIR}}/support"
        VERSION: {sh: sh support/version.sh}
      tasks:
        default: python3 {{.TOOLS}}/pack.py {{.VERSION}}
  ran: [support/version.sh, support/pack.py]
  idle: [pack.py]

- name: an included file with a folder
  a person runs: task api:generate
  files:
    Taskfile.yml: |
      version: "3"
      includes:
        api: {taskfile: ./tasks/service.yml, dir: ./services/api}
    tasks/service.yml: |
      version: "3"
      tasks:
        generate: sh generate.sh
  ran: [services/api/generate.sh]
  idle: [services/web/generate.sh]

- name: status, preconditions and defer
  a person runs: task
  files:
    Taskfile.yml: |
      version: "3"
      tasks:
        default:
          preconditions:
            - {sh: ./scripts/has-tools.sh, msg: Run scripts/get-tools.sh}
          status: ["! ./scripts/is-stale.sh"]
          cmds:
            - defer: ./scripts/clean.sh
            - echo hi
  ran: [scripts/has-tools.sh, scripts/is-stale.sh, scripts/clean.sh]
  idle: [scripts/get-tools.sh]

- name: a loop over items
  a person runs: task
  files:
    Taskfile.yml: |
      version: "3"
      tasks:
        default:
          sources: [contrib/backup.sh]
          cmds:
            - for: [icons, fonts]
              cmd: node assets/{{.ITEM}}.js
            - shellcheck contrib/backup.sh
  ran: [assets/icons.js, assets/fonts.js]
  idle: [docs/icons.js, contrib/backup.sh]

- name: a called task takes the script
  a person runs: task
  files:
    Taskfile.yml: |
      version: "3"
      tasks:
        default:
          - {task: logged, vars: {SCRIPT: ci/audit.sh}}
        logged: bash {{.SCRIPT}} >log.txt
  ran: [ci/audit.sh]
  idle: [docs/audit.sh]
