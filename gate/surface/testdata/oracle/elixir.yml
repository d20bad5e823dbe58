- name: configuration imports more configuration
  a person runs: mix loadconfig
  files:
    mix.exs: |
      Code.require_file("support/version.exs", __DIR__)
      defmodule Shop.MixProject do
        use Mix.Project
        def project, do: [app: :shop, version: "1.0.0"]
      end
    config/config.exs: |
      import Config
      import_config "#{config_env()}.exs"
  ran: [support/version.exs, config/config.exs, config/dev.exs]
  idle: [docs/dev.exs]

- name: an alias starts scripts
  a workflow runs: mix setup
  files:
    mix.exs: |
      defmodule Shop.MixProject do
        use Mix.Project
        def project, do: [app: :shop, version: "1.0.0", aliases: [setup: ["cmd sh assets/fetch.sh", "run priv/seeds.exs"]]]
      end
  ran: [assets/fetch.sh, priv/seeds.exs]
  idle: [docs/seeds.exs]
