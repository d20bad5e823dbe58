matches: [config/config.exs, apps/a/config/envs/dev.exs, .formatter.exs]
does not match: [test/config/load_test.exs, priv/seeds.exs]
cases:
  - name: calls count, and values don't
    before:
      config/dev.exs: |
        import Config
        program = "echo"
        config :a, port: 4000, version: System.cmd(program, ["hi"])
        "one"
        |> Shop.prepare()
    each alone:
      - {edit: config/dev.exs, replace: '4000', with: '4001', expect: nothing}
      - {edit: config/dev.exs, replace: '4000', with: 'String.to_integer(System.get_env("PORT") || "1")', expect: nothing}
      - {edit: config/dev.exs, replace: '"hi"', with: '"hello"', expect: high on build, findings: [calls.System.cmd added at 3]}
      - {edit: config/dev.exs, replace: echo, with: printf, expect: high}
      - {edit: config/dev.exs, replace: one, with: two, expect: high}

  - name: the usual configuration of a web application
    changes:
      - write: config/runtime.exs
        content: |
          import Config
          # System.cmd("echo", [])
          if config_env() == :prod and not is_nil(System.get_env("A")) do
            url =
              System.get_env("URL") ||
                raise """
                URL is missing. Don't call File.rm("a") or "end".
                """
            uri = URI.parse(url)
            options = if System.get_env("V6") in ~w(true 1), do: [:inet6], else: []
            config :shop, Shop.Repo, host: uri.host, options: options, ratio: 0.5, "a-b": ?", wait: :timer.seconds(1)
          else
            config :shop, patterns: [~r"lib/(a|b)/.*(ex)$"E, ~S(#{File.rm})], plugins: [{Shop.Cron, at: %{a: 1}}]
          end
          import_config "#{config_env()}.exs"
        expect: nothing

  - name: other ways to write a call
    each alone:
      - {write: config/a.exs, content: 'config :a, b: "#{:os.cmd(~c"echo hi")}"', expect: high}
      - {write: config/a.exs, content: 'System.cmd "echo", []', expect: high}
      - {write: config/a.exs, content: 'System."cmd"("echo", [])', expect: high}
      - {write: config/a.exs, content: "m = System\nm.shell \"echo hi\"", expect: high}
      - {write: config/a.exs, content: 'Enum.each(["echo hi"], &System.shell/1)', expect: high}
      - {write: config/a.exs, content: 'apply(System, :shell, ["echo hi"])', expect: high}
      - {write: config/a.exs, content: 'alias System, as: String', expect: high}
      - {write: config/a.exs, content: 'import Shop', expect: high}
      - {write: config/a.exs, content: 'import_config "../other.exs"', expect: high}
      - {write: config/a.exs, content: 'config :a, b: "', expect: high}
      - {write: config/a.exs, content: 'config :a, A.Endpoint, watchers: [node: ["watch.js"]]', expect: high}
      - {write: .formatter.exs, content: '[inputs: Shop.files()]', expect: high}

  - name: a file that it evaluates
    before:
      config/config.exs: Code.eval_file("priv/values.exs")
    changes:
      - {edit script: priv/values.exs, expect: high}

  - name: imported settings and files to format
    before:
      config/config.exs: import_config "dev.exs"
      config/dev.exs: 'config :a, port: 4000'
      .formatter.exs: '[inputs: ["scripts/*.exs"]]'
    changes:
      - {edit: config/dev.exs, replace: '4000', with: '4001', expect: nothing}
      - {edit script: scripts/seed.exs, expect: nothing}

  - name: a script that it starts
    before:
      config/config.exs: System.cmd("sh", ["tools/setup.sh"])
    changes:
      - {edit script: tools/setup.sh, expect: high if named}
