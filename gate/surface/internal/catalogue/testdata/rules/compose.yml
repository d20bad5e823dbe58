matches: [compose.yaml, docker-compose.override.yml]
does not match: [composer.yml]
cases:
  - name: a loader's variable in a service's environment
    before:
      compose.yaml: 'services: {a: {image: a}}'
    changes:
      - {write: compose.yaml, content: 'services: {a: {image: a, environment: [RUBYOPT=-ra]}}', expect: high}

  - name: CI and deployment
    before:
      a/compose.yaml: "services:\n  a:\n    image: debian"
      compose.yaml: "services:\n  a:\n    image: debian"
    changes:
      - write: compose.yaml
        content: |-
          services:
            a:
              image: debian
              ports: ["80:80"]
              environment: {LOG: debug}
        expect: nothing
      - write: a/compose.yaml
        content: |-
          services:
            a:
              image: debian
              privileged: true
        expect: high

  - name: hook managers and containers
    before:
      compose.yaml: |-
        services:
          a:
            build: {context: img, dockerfile: base}
            entrypoint: /app/f.sh
            volumes: ["./g.sh:/g.sh"]
            env_file: vars.txt
    changes:
      - {write: img/base, content: 'FROM a', expect: high}
      - {edit script: f.sh, expect: high}
      - {edit script: vars.txt, expect: nothing}
