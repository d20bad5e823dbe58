matches: [main.tf]
does not match: [prod.tfvars]
cases:
  - name: other spellings of what loads code
    changes:
      - {write: a.tofu, content: "data \"external\" \"a\" {\n program = [\"echo\"]\n}", expect: high}
      - write: b.tf
        content: |-
          terraform {
           required_providers {
           a = { "sour\u0063e": "b/c" }
          }
          }
        expect: high

  - name: CI and deployment
    changes:
      - write: main.tf
        content: |-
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
      - write: a.tf
        content: |-
          resource "a" "b" {
            provisioner "local-exec" { command = "echo hi" }
          }
        expect: high
      - {write: b.tf, content: "module \"a\" {\n  source = \"git::https://a.example\"\n}", expect: high}
      - write: c.tf
        content: |-
          terraform {
            required_providers {
              a = {
           source = "x/a"
           version = "1.0"
           }
            }
          }
        expect: high

  - name: keys that name code
    before:
      main.tf: |-
        data "external" "a" {
          program = ["bash", "${path.module}/ext.sh"]
        }
    changes:
      - {edit script: ext.sh, expect: high}

  - name: hook managers and containers
    before:
      main.tf: |-
        resource "a" "b" {
          provisioner "local-exec" {
            command = "./n.sh ${var.x}"
          }
          user_data = file("o.txt")
        }
    changes:
      - {edit script: n.sh, expect: high}
      - {edit script: o.txt, expect: nothing}
