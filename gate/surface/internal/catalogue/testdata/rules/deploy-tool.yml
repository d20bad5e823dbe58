matches: [cdk.json, kustomization.yaml]
does not match: [values.yaml]
cases:
  - name: commands, plugins and templates that run
    each alone:
      - {write: cdk.json, content: '{"app": "echo hi"}', expect: high on deploy}
      - {write: cdk.json, content: '{"build": "echo hi"}', expect: high}
      - {write: kustomization.yaml, content: 'generators: [secrets.yaml]', expect: high}
      - {write: helmfile.yaml, content: "releases: [{name: '{{ exec \"echo\" (list \"hi\") }}'}]", expect: high}

  - name: ordinary settings, also under the names app and build
    each alone:
      - {write: kustomization.yaml, content: 'resources: [a.yaml]', expect: nothing}
      - {write: serverless.yml, content: '{app: shop, service: api, provider: {name: aws, runtime: nodejs20.x}}', expect: nothing}
      - {write: skaffold.yaml, content: 'build: {artifacts: [{image: web}]}', expect: nothing}

  - name: what each tool runs
    before:
      cdk.json: '{"app": "node bin/stack.js", "build": "sh compile.sh"}'
      serverless.yml: 'plugins: [serverless-offline, ./plugins/stage.js]'
      atlantis.yaml: 'workflows: {default: {plan: {steps: [{run: ./plan.sh}]}}}'
      ansible.cfg: |
        [defaults]
        vault_password_file = vault.sh
    changes:
      - {edit script: bin/stack.js, expect: high}
      - {edit script: compile.sh, expect: high}
      - {edit script: plugins/stage.js, expect: high}
      - {edit script: plan.sh, expect: high}
      - {edit script: vault.sh, expect: high}
