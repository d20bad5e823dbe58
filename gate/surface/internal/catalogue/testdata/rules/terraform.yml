matches: [main.tf]
does not match: [prod.tfvars]
cases:
  - name: variables and resources that only look like code
    changes:
      - write: main.tf
        content: |
          variable "a" {
            description = "local-exec ${lower("}")}"
          }
          resource "a" "b" {
            tags = { source = "x" }
            policy = <<-EOT
            }
            EOT
          }
        expect: nothing

  - name: programs, modules and providers
    each alone:
      - write: main.tofu
        content: |
          data "external" "a" {
            program = ["echo"]
          }
        expect: high on deploy
      - write: main.tf
        content: |
          resource "a" "b" {
            provisioner "local-exec" { command = "echo hi" }
          }
        expect: high
      - write: main.tf
        content: |
          module "a" {
            source = "git::https://a.example"
          }
        expect: high
      - write: main.tf
        content: |
          terraform {
            required_providers {
              a = {
                source  = "x/a"
                version = "1.0"
              }
            }
          }
        expect: high
      - {write: terragrunt.hcl, content: 'inputs = { id = run_cmd("echo", "hi") }', expect: high}

  - name: a provider's source under an escaped key
    changes:
      - write: main.tf
        content: |
          terraform {
            required_providers {
              a = { "sour\u0063e": "b/c" }
            }
          }
        expect: high

  - name: external programs and provisioners run, and a file that is read doesn't
    before:
      main.tf: |
        data "external" "a" {
          program = ["bash", "${path.module}/external.sh"]
        }
        resource "a" "b" {
          provisioner "local-exec" {
            command = "./provision.sh ${var.x}"
          }
          provisioner "local-exec" {
            command     = "./seed.sh"
            working_dir = "db"
          }
          user_data = file("data.txt")
        }
    changes:
      - {edit script: external.sh, expect: high}
      - {edit script: provision.sh, expect: high}
      - {edit script: db/seed.sh, expect: high}
      - {edit script: data.txt, expect: nothing}

  - name: Terragrunt's hook
    before:
      terragrunt.hcl: |
        terraform {
          before_hook "check" {
            commands = ["plan"]
            execute  = ["bash", "check.sh"]
          }
        }
    changes:
      - {edit script: check.sh, expect: high}
