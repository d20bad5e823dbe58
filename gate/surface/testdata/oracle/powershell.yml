- name: dot-sourcing beside the script
  a workflow runs: pwsh -NoProfile -File eng/build.ps1 -Configuration Release
  files:
    eng/build.ps1: |
      <# .EXAMPLE
         ./eng/sample.ps1 #>
      param([string]$Configuration)
      . $PSScriptRoot\common\tools.ps1
      Write-Host "To publish, run eng/publish.ps1"
  ran: [eng/build.ps1, eng/common/tools.ps1]
  idle: [common/tools.ps1, eng/sample.ps1, eng/publish.ps1]

- name: Join-Path and the call operator
  a workflow runs: pwsh eng/build.ps1
  files:
    eng/build.ps1: |
      $RepoRoot = Split-Path -Parent $PSScriptRoot
      $signer = Join-Path $RepoRoot 'packaging' 'sign.ps1'
      & $signer -Force
      & (Join-Path -Path $reporoot -ChildPath "packaging/zip.ps1")
      Copy-Item (Join-Path $RepoRoot 'packaging/install.ps1') install.ps1
  ran: [packaging/sign.ps1, packaging/zip.ps1]
  idle: [eng/sign.ps1, packaging/install.ps1]

- name: the script's folder from MyInvocation
  a workflow runs: pwsh tools/setup.ps1
  files:
    tools/setup.ps1: |
      $here = Split-Path $MyInvocation.MyCommand.Path
      $root = (Resolve-Path "$here/..").Path
      . "$($root)/support/paths.ps1"
      & ([IO.Path]::Combine($here, "fetch.ps1"))
  ran: [support/paths.ps1, tools/fetch.ps1]
  idle: [fetch.ps1]

- name: Import-Module of a file and of a manifest
  a workflow runs: pwsh build.ps1
  files:
    build.ps1: |
      Import-Module -Name "$PSScriptRoot/tools/ci.psm1" -Force
      Import-Module ./tools/Packaging
    tools/Packaging/Packaging.psd1: "@{ ModuleVersion = '1.0'; RootModule = 'Main.psm1' }"
  ran: [tools/ci.psm1, tools/Packaging/Main.psm1]
  idle: [docs/ci.psm1]

- name: a module dot-sources a folder
  a workflow runs: pwsh -Command 'Import-Module ./build/Build.psm1'
  files:
    build/Build.psm1: |
      Get-ChildItem -Path $PSScriptRoot/functions -Filter *.ps1 | ForEach-Object { . $_.FullName }
      foreach ($file in Get-ChildItem "$PSScriptRoot/private/*.ps1") { . $file }
  ran: [build/functions/Get-Version.ps1, build/private/Write-Log.ps1]
  idle: [build/samples/Get-Version.ps1]

- name: an environment variable
  a workflow runs: ENG_DIR=eng pwsh ci/run.ps1
  files:
    ci/run.ps1: |
      $env:TOOLS = "$PWD\support"
      & "$env:TOOLS\restore.ps1"
      python3 "${env:ENG_DIR}/report.py"
  ran: [support/restore.ps1, eng/report.py]
  idle: [ci/restore.ps1]

- name: Push-Location
  a workflow runs: pwsh ci/run.ps1
  files:
    ci/run.ps1: |
      Push-Location website
      try { .\render.ps1 } finally { Pop-Location }
      node stamp.js
  ran: [website/render.ps1, stamp.js]
  idle: [render.ps1, website/stamp.js]

- name: Invoke-Expression and Start-Process
  a workflow runs: pwsh ci/run.ps1
  files:
    ci/run.ps1: |
      Get-Content ci/profile.ps1 -Raw | Invoke-Expression
      Start-Process -FilePath python3 -ArgumentList 'ci/report.py', '--all' -Wait
      if (Test-Path ci/installer.ps1) { Get-FileHash ci/installer.ps1 }
  ran: [ci/profile.ps1, ci/report.py]
  idle: [ci/installer.ps1]

- name: a script block for a wrapper
  a workflow runs: pwsh ci/run.ps1
  files:
    ci/run.ps1: |
      using module ./Logging.psm1
      function Exec([scriptblock]$Command) { & $Command }
      Exec { node `
        tools/bundle.js }
  ran: [ci/Logging.psm1, tools/bundle.js]
  idle: [docs/bundle.js]

- name: a module path
  a workflow runs: pwsh ci/run.ps1
  files:
    ci/run.ps1: |
      $env:PSModulePath = "$PSScriptRoot/modules" + [IO.Path]::PathSeparator + $env:PSModulePath
      Import-Module Signing
  ran: [ci/modules/Signing/Signing.psm1]
  idle: [examples/Signing/Signing.psm1]
