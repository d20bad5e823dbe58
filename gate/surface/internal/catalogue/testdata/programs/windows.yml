- command: pwsh -nop -ep Bypass -wd eng -f setup.ps1 input.ps1
  runs: [eng/setup.ps1]
  names: [eng/input.ps1]
  does not run: [setup.ps1]

- command: powershell -NoProfile "Import-Module ./eng/Signing; ./eng/pack"
  runs: [eng/Signing/Signing.psm1, eng/pack.ps1]
  does not run: [eng/Signing/Other.psm1]

- command: cmd //c "cd /d eng && build"
  runs: [eng/build.cmd]
  does not run: [build.cmd, docs/build.bat]

- command: pwsh -c 'Test-Path eng/a.ps1; Invoke-Pester eng/b.ps1; Invoke-Unlisted eng/c.ps1'
  names: [eng/c.ps1]
  does not run: [eng/a.ps1, eng/b.ps1]

- command: PSModulePath=eng/modules pwsh -c 'Import-Module Signing'
  runs: [eng/modules/Signing/Signing.psm1]
  does not run: [eng/modules/Other/Other.psm1]

- command: cmd /c build.cmd
  files:
    build.cmd: |
      @powershell -ExecutionPolicy ByPass -File "%~dpn0.ps1" %*
  runs: [build.ps1]
  does not run: [other.ps1]

- command: pwsh pack.ps1
  files:
    pack.ps1: |
      $outDir = 'out/nuget'
      Copy-Item eng/notes.txt, eng/stamp.ps1, eng/install.ps1 $outDir
      & $outDir/stamp.ps1
      nuget pack
  runs: [eng/stamp.ps1]
  does not run: [eng/notes.txt, eng/install.ps1]

- command: npm run setup
  files:
    package.json: |
      {"scripts": {"shell": "python manage.py shell", "setup": "sh eng/setup.sh && npm run ps", "ps": "A=1 sh eng/list.sh"}}
  runs: [eng/setup.sh, eng/list.sh]
