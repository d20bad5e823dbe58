- name: a Gemfile loads other files
  a person runs: bundle install --local
  files:
    Gemfile: |
      require_relative "support/sources"
      eval_gemfile "gemfiles/shared.rb"
      Dir[File.join(__dir__, "plugins/*/gems.rb")].each { |file| instance_eval(File.read(file)) }
  ran: [support/sources.rb, gemfiles/shared.rb, plugins/csv/gems.rb]
  idle: [docs/sources.rb]

- name: a gemspec starts a script
  a person runs: bundle install --local
  files:
    Gemfile: gemspec
    shop.gemspec: |
      Gem::Specification.new("shop", "1.0") do |spec|
        spec.summary = "A shop"
        spec.authors = ["Ada"]
        spec.files = `#{__dir__}/script/list-files`.split + ["script/console"]
      end
  ran: [script/list-files]
  idle: [script/console]

- name: rake loads folders of tasks
  a person runs: rake
  files:
    Rakefile: |
      Dir.glob("tasks/**/*.rb").each { |file| load file }
      task :default
  ran: [tasks/release/notes.rb, rakelib/docs.rake]
  idle: [docs/notes.rb]

- name: rake's sh and ruby
  a person runs: rake
  files:
    Rakefile: |
      SUPPORT = File.expand_path("support", __dir__)
      desc "Like script/preview, without the server"
      task :default do
        ruby "#{SUPPORT}/tables.rb"
        sh File.join(SUPPORT, "stamp.sh"), "--all"
        Dir.chdir("website") { sh "./render.sh" }
        cp "script/launcher", "launcher"
      end
  ran: [support/tables.rb, support/stamp.sh, website/render.sh]
  idle: [render.sh, script/preview, script/launcher]

- name: the load path in a Rakefile
  a person runs: rake
  files:
    Rakefile: |
      $LOAD_PATH.unshift File.expand_path("build", __dir__)
      require "release/task"
      task :default
  ran: [build/release/task.rb]
  idle: [docs/release/task.rb]

- name: bundle exec with a load path
  a workflow runs: bundle exec ruby -Isupport -rtiming script/audit.rb
  files:
    Gemfile: ""
  ran: [support/timing.rb, script/audit.rb]
  idle: [docs/timing.rb]
