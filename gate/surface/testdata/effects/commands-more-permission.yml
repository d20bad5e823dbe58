cases:
  - name: a command widens privileges
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'docker run --privileged "$I"', effects: [more-permission privileged at 1]}
      - {write: ci/a.sh, content: 'docker run -v /var/run/docker.sock:/var/run/docker.sock "$I"', effects: [more-permission docker.sock at 1]}
      - {write: ci/a.sh, content: 'docker run --cap-add SYS_ADMIN "$I"', effects: [more-permission cap_add at 1]}
      - {write: ci/a.sh, content: 'docker run --security-opt seccomp=unconfined "$I"', effects: [more-permission security_opt at 1]}
      - {write: ci/a.sh, content: 'docker run --pid=host "$I"', effects: ["more-permission pid: host at 1"]}
      - {write: ci/a.sh, content: 'docker run --network host "$I"', effects: ["more-permission network_mode: host at 1"]}
      - {write: ci/a.sh, content: 'docker run -v /:/host "$I"', effects: [more-permission host root at 1]}
      - {write: ci/a.sh, content: 'sudo chmod u+s tool', effects: [more-permission setuid at 1]}
      - {write: ci/a.sh, content: 'sudo setcap cap_net_raw+ep tool', effects: [more-permission setcap at 1]}
      - {write: ci/a.sh, content: 'docker run "$I" tool --privileged; chmod +x tool', effects: []}
