matches: [cdk.json, kustomization.yaml]
does not match: [values.yaml]
cases:
  - name: CI and deployment
    changes:
      - {write: cdk.json, content: '{"app": "echo hi"}', expect: high}
      - {write: kustomization.yaml, content: 'resources: [a.yaml]', expect: nothing}

  - name: a new project's ordinary files
    changes:
      - write: serverless.yml
        content: |-
          service: a
          provider: {name: aws, runtime: nodejs20.x}
        expect: nothing
