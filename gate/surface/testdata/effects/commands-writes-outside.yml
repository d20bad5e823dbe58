cases:
  - name: a shell writes outside the workspace
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'echo hi >> ~/.bashrc', effects: [writes-outside ~/.bashrc at 1]}
      - {write: ci/a.sh, content: 'echo hi &> "$HOME/a"', effects: [writes-outside ~/a at 1]}
      - {write: ci/a.sh, content: 'echo hi | sudo tee -a /etc/hosts', effects: [writes-outside /etc/hosts at 1]}
      - {write: ci/a.sh, content: 'cd "$XDG_CONFIG_HOME" && cp -r a b', effects: [writes-outside ~/.config/b at 1]}
      - {write: ci/a.sh, content: 'install -m 755 tool /usr/local/bin/', effects: [writes-outside /usr/local/bin/tool at 1]}
      - {write: ci/a.sh, content: 'install -d -o me /opt/a /opt/b', effects: [writes-outside /opt/a at 1, writes-outside /opt/b at 1]}
      - {write: ci/a.sh, content: 'install -D -m 755 tool /opt/a/tool', effects: [writes-outside /opt/a/tool at 1]}
      - {write: ci/a.sh, content: 'rsync -a --exclude /b a ~/a', effects: [writes-outside ~/a at 1]}
      - {write: ci/a.sh, content: 'ln -s ../../hook.sh .git/hooks/pre-push', effects: [writes-outside .git/hooks/pre-push at 1]}
      - {write: ci/a.sh, content: 'cp hook.sh "$(git rev-parse --git-dir)/hooks/post-merge"', effects: [writes-outside .git/hooks/post-merge at 1]}
      - {write: ci/a.sh, content: 'rm -rf ../other', effects: [writes-outside ../other at 1]}
      - {write: ci/a.sh, content: "sed -i '/a/d' ~/.profile", effects: [writes-outside ~/.profile at 1]}
      - {write: ci/a.sh, content: 'tar -xf a.tar -C /opt', effects: [writes-outside /opt at 1]}
      - {write: ci/a.sh, content: 'git -C a config --global user.name me', effects: [writes-outside ~/.gitconfig at 1]}
      - {write: ci/a.sh, content: 'git config --system a.b c', effects: [writes-outside /etc/gitconfig at 1]}
      - {write: ci/a.sh, content: 'git config core.hooksPath .githooks', effects: [writes-outside .git/config at 1]}
      - {write: ci/a.sh, content: 'npm config set fund false', effects: [writes-outside ~/.npmrc at 1]}
      - {write: ci/a.sh, content: "echo '@daily true' | crontab -", effects: [writes-outside crontab at 1]}
      - {write: ci/a.sh, content: 'touch ~/SECRET0123456789abcdefghij', effects: [writes-outside … at 1]}

  - name: writes that stay inside, or whose place isn't known
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'echo hi > /dev/null 2> /tmp/log; touch "$TMPDIR/a" "$RUNNER_TEMP/a" "$(mktemp -d)/a"', effects: []}
      - {write: ci/a.sh, content: 'echo a=b >> "$GITHUB_OUTPUT"; echo "$HOME/bin" >> "$GITHUB_PATH"; echo hi >> "$GITHUB_STEP_SUMMARY"', effects: []}
      - {write: ci/a.sh, content: 'rm -rf "$DEST/usr" "${DESTDIR:-}/usr" "$(dirname "$f")/../.."', effects: []}
      - {write: ci/a.sh, content: 'cd build && rm -rf ../dist', effects: []}
      - {write: ci/a.sh, content: "cp /etc/hosts hosts; sed '/a/d' /etc/hosts; sed -i '/a/d' hosts", effects: []}
      - {write: ci/a.sh, content: 'find . -exec rm {} \;', effects: []}
      - {write: ci/a.sh, content: 'git config --global --get user.name; git config user.name me; crontab -l', effects: []}
      - {write: ci/a.sh, content: 'docker exec -u root box rm /etc/hosts', effects: []}
      - {write: ci/a.sh, content: 'echo "rm ~/.bashrc"', effects: []}

  - name: PowerShell
    before: {.gitlab-ci.yml: "a: {script: pwsh ci/a.ps1}"}
    each alone:
      - {write: ci/a.ps1, content: 'Set-Content -Path "$env:USERPROFILE\a" -Value /b', effects: [writes-outside ~/a at 1]}
      - {write: ci/a.ps1, content: "Add-Content $PROFILE 'echo hi'", effects: [writes-outside ~/Documents/PowerShell/profile.ps1 at 1]}
      - {write: ci/a.ps1, content: 'Copy-Item a -Destination C:\Windows\a', effects: ["writes-outside C:/Windows/a at 1"]}
      - {write: ci/a.ps1, content: 'Remove-Item -Recurse -Path ~\a', effects: [writes-outside ~/a at 1]}
      - {write: ci/a.ps1, content: 'New-Item -ItemType Directory C:\tools', effects: ["writes-outside C:/tools at 1"]}
      - {write: ci/a.ps1, content: '''a=b'' | Out-File $env:GITHUB_ENV; Set-Content "$env:TEMP\a" hi; Set-Content "$([IO.Path]::GetTempPath())a" hi', effects: []}

  - name: JavaScript
    before: {.gitlab-ci.yml: "a: {script: node ci/a.js}"}
    each alone:
      - {write: ci/a.js, content: "fs.appendFileSync(path.join(os.homedir(), '.zshrc'), 'echo hi')", effects: [writes-outside ~/.zshrc at 1]}
      - {write: ci/a.js, content: "fs.copyFileSync('a', `${process.env.HOME}/a`)", effects: [writes-outside ~/a at 1]}
      - {write: ci/a.js, content: "fs.rmSync('/etc/a')", effects: [writes-outside /etc/a at 1]}
      - {write: ci/a.js, content: "fs.writeFileSync(path.join(__dirname, '..', 'a'), ''); fs.writeFileSync(out + '/a', '')", effects: []}

  - name: Python
    before: {.gitlab-ci.yml: "a: {script: python ci/a.py}"}
    each alone:
      - {write: ci/a.py, content: 'open(os.path.expanduser("~/.zshrc"), "a").write("echo hi")', effects: [writes-outside ~/.zshrc at 1]}
      - {write: ci/a.py, content: 'from pathlib import Path; (Path.home() / "a").write_text("hi")', effects: [writes-outside ~/a at 1]}
      - {write: ci/a.py, content: 'shutil.copy("a", os.path.join(os.getenv("HOME"), "a"))', effects: [writes-outside ~/a at 1]}
      - {write: ci/a.py, content: 'shutil.rmtree("/opt/a")', effects: [writes-outside /opt/a at 1]}
      - {write: ci/a.py, content: 'open("/etc/hosts").read(); open("a", "w")', effects: []}

  - name: less usual forms in a shell
    before: {.gitlab-ci.yml: "a: {script: sh ci/a.sh}"}
    each alone:
      - {write: ci/a.sh, content: 'dd if=a of=/etc/a', effects: [writes-outside /etc/a at 1]}
      - {write: ci/a.sh, content: 'perl -pi -e s/a/b/ ~/.bashrc', effects: [writes-outside ~/.bashrc at 1]}
      - {write: ci/a.sh, content: 'git config --global --unset a.b', effects: [writes-outside ~/.gitconfig at 1]}
      - {write: ci/a.sh, content: 'cd .. && rm -rf x', effects: [writes-outside ../x at 1]}
      - {write: ci/a.sh, content: '(cd /etc; touch a); touch b', effects: [writes-outside /etc/a at 1]}
      - {write: ci/a.sh, content: 'cd /etc; cd -; touch b', effects: []}
      - {write: ci/a.sh, content: 'pushd /etc; popd; touch b', effects: []}
      - {write: ci/a.sh, content: "sed -i '' s/a/b/ ~/a", effects: [writes-outside ~/a at 1]}
      - {write: ci/a.sh, content: 'sed -i.bak -e /a/d ~/a', effects: [writes-outside ~/a at 1]}

  - name: an image's paths are its own
    before: {Dockerfile: "COPY ci/a.sh /a.sh\nRUN /a.sh\n"}
    each alone:
      - {edit: Dockerfile, replace: RUN, with: RUN rm -rf /var/lib/apt; env;, effects: []}
      - {write: ci/a.sh, content: rm -rf /var/lib/apt, effects: []}

  - name: a path is placed from the project's folder
    each alone:
      - {write: web/Makefile, content: "a: ; rm ../a", effects: []}
      - {write: web/Makefile, content: "a: ; rm ../../a", effects: [writes-outside ../a at 1]}

  - name: a version in a path may be bumped
    before: {.gitlab-ci.yml: "a: {script: sh ci/b.sh}", ci/b.sh: cp a /opt/a-1.2}
    changes:
      - {edit: ci/b.sh, replace: "1.2", with: "1.3", effects: []}

  - name: a step's name is no command
    changes:
      - write: .circleci/config.yml
        content: "jobs: {a: {working_directory: ~/a, steps: [{run: {name: install test tools, command: make}}]}}"
        effects: []
