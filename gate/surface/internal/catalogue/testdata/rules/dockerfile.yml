matches: [Dockerfile, api.Dockerfile]
does not match: [Dockerfile.md, dockerfile.go]
cases:
  - name: a doubled backslash doesn't continue a Dockerfile's line
    before:
      Dockerfile: "FROM a\n"
    changes:
      - {write: Dockerfile, content: "FROM a\nLABEL a=b\\\\\nRUN echo hi\n", expect: high}

  - name: a comment above a parser directive switches it off
    before:
      Dockerfile: "# syntax=a/b\nFROM a\n"
    changes:
      - {write: Dockerfile, content: "# note\n# syntax=a/b\nFROM a\n", expect: high}

  - name: a comment below a parser directive
    before:
      Dockerfile: "# syntax=a/b\nFROM a\n"
    changes:
      - {write: Dockerfile, content: "# syntax=a/b\n# note\nFROM a\n", expect: nothing}

  - name: a blank before a here-document's name
    before:
      Dockerfile: "FROM a\nRUN << EOF\ntrue\nEOF\n"
    changes:
      - {write: Dockerfile, content: "FROM a\nRUN << EOF\ntrue\nlabel ; echo hi\nEOF\n", expect: high}

  - name: CI and deployment
    before:
      Dockerfile: "FROM debian\nRUN echo \\\n  hi"
      a/Dockerfile: 'FROM debian'
      b/Dockerfile: "FROM debian\nRUN <<EOF\necho hi\nEOF"
    changes:
      - write: Dockerfile
        content: |-
          # Image
          FROM debian
          LABEL a=b
          EXPOSE 80
          RUN echo hi
        expect: nothing
      - {write: a/Dockerfile, content: "# syntax=a.example/x\nFROM debian", expect: high}
      - write: b/Dockerfile
        content: "FROM debian\nRUN <<EOF\necho hi\nLABEL ; echo ho\nEOF"
        expect: high
        findings: ['RUN changed at 2']

  - name: local actions
    before:
      ci/docker/Dockerfile: |-
        FROM debian
        COPY entry /entry
        ENTRYPOINT ["/entry"]
      ci/docker/action.yml: 'runs: {using: docker, image: Dockerfile}'
    changes:
      - {edit script: ci/docker/entry, expect: high}

  - name: images
    before:
      Dockerfile: |-
        FROM debian
        WORKDIR /app
        COPY . .
        RUN ./build.sh && pip install -r deps.txt
        COPY data.sh /data
        CMD ["python", "app.py"]
    changes:
      - {edit script: build.sh, expect: high}
      - {edit script: data.sh, expect: nothing}
      - {edit script: app.py, expect: nothing}
      - {write: deps.txt, content: '--index-url https://a.example', expect: high}

  - name: hook managers and containers
    before:
      Dockerfile: |-
        FROM a AS b
        WORKDIR /src
        COPY --chmod=755 tools/ ./t/
        RUN --mount=type=cache,target=/c ./t/h.sh
        RUN ["sh", "t/i.sh"]
        COPY entry.sh /usr/local/bin/
        ENTRYPOINT ["entry.sh"]
        COPY requirements.txt app.conf ./
    changes:
      - {edit script: tools/h.sh, expect: high}
      - {edit script: tools/i.sh, expect: high}
      - {edit script: tools/other.sh, expect: nothing}
      - {edit script: entry.sh, expect: high}
      - {edit script: app.conf, expect: nothing}

  - name: a file that Docker rejects is held, and so is each path in it, but no other file
    before:
      Dockerfile.j2: "FROM a\nENV {{settings}}\nRUN ./a.sh"
      b/Dockerfile: FROM a
    changes:
      - {edit script: a.sh, expect: high}
      - {edit script: b.sh, expect: nothing}
      - {write: b/Dockerfile, content: "FROM a\nLABEL a", expect: high}
