package catalogue

import (
	"slices"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/conduct"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// This file says what programs do besides running the repository's files. Its examples are in surface/testdata/effects.

// Conduct returns what the acts of commands are worked out with.
var Conduct = sync.OnceValue(func() *conduct.Knowledge {
	return conduct.NewKnowledge(Tools(), Conducts, Functions, ActingVariables, conductWords)
})

// Conducts are the rows of programs.
var Conducts = slices.Concat(networkPrograms, decoders, filePrograms, runners, packagePrograms, fixedActs)

const gitHooks = "git hooks"

var (
	curlValues = words{
		"-H", "--header", "-d", "--data", "--data-binary", "--data-raw", "--data-urlencode", "--json", "-F", "--form", "-T", "--upload-file",
		"-X", "--request", "-u", "--user", "-A", "--user-agent", "-e", "--referer", "-b", "--cookie", "-c", "--cookie-jar", "-D", "--dump-header",
		"-w", "--write-out", "-m", "--max-time", "--connect-timeout", "--retry", "--retry-delay", "--retry-max-time", "--proto", "--proto-redir",
		"-x", "--proxy", "-K", "--config", "-C", "-r", "-z", "-E", "--cert", "--key", "--cacert", "--resolve", "--netrc-file", "--unix-socket",
		"-method", "-headers", "-body", "-infile", "-contenttype",
	}
	curlSource, curlOutput = words{"--url", "-uri"}, words{"-o", "--output", "-outfile"}
	curlSaves              = Values{"-O", "--remote-name", "--remote-name-all"}
	sshValues              = words{"-i", "-o", "-p", "-P", "-l", "-F", "-J", "-L", "-R", "-D"}
)

var networkPrograms = []conduct.Program{
	{
		Names: words{"curl"}, Role: conduct.Fetches, Without: curlSaves, Source: curlSource, Output: curlOutput, Folder: words{"--output-dir"},
		Values: curlValues,
	},
	{Names: words{"curl"}, Role: conduct.Saves, With: curlSaves, Source: curlSource, Folder: words{"--output-dir"}},
	{
		Names: words{"wget"}, Role: conduct.Saves, Output: words{"-O", "--output-document", "-outfile"}, Folder: words{"-P", "--directory-prefix"},
		Values: words{"-o", "-a", "-t", "-T", "-U", "--header", "--tries", "--timeout", "--user", "--password", "--post-data", "--post-file"},
	},
	{Names: words{"http", "https", "xh", "fetch"}, Role: conduct.Fetches, Output: words{"-o", "--output"}},
	{Names: words{"aws s3 cp", "gsutil cp"}, Role: conduct.Fetches, With: Values{"-"}},
	{Names: words{"gsutil cat"}, Role: conduct.Fetches},
	{Names: words{"certutil"}, Role: conduct.SavesAs, With: Values{"-urlcache"}},
	{Names: words{"aria2c"}, Role: conduct.Saves, Output: words{"-o", "--out"}, Folder: words{"-d", "--dir"}},
	{
		Names: words{"invoke-webrequest", "iwr", "invoke-restmethod", "irm", "start-bitstransfer"}, Role: conduct.Fetches,
		Source: words{"-uri", "-source"}, Output: words{"-outfile", "-o", "-destination"},
		Values: words{"-method", "-headers", "-body", "-infile", "-contenttype", "-useragent", "-credential", "-timeoutsec", "-proxy"},
	},
	{Names: words{"gh api"}, Role: conduct.Queries, Subject: "api.github.com", Values: words{"-H", "-q", "--jq", "-X", "-f", "-F"}},
	{Names: words{"git clone"}, Role: conduct.Clones, Values: words{"-b", "--branch", "--depth", "-o", "--origin", "--filter", "--reference", "-j"}},
	{
		Names: words{
			"git fetch", "git pull", "git push", "git ls-remote", "git remote", "git submodule", "git config", "svn", "hg",
			"npm config", "npm set", "pnpm config", "yarn config", "pip config", "poetry config", "poetry source", "go env", "gem sources",
			"helm repo", "brew tap", "dotnet nuget", "conda config", "rpm", "kubectl apply",
		},
		Role: conduct.Contacts,
	},
	{
		Names: words{"nc", "ncat", "netcat", "telnet", "ssh-keyscan", "sftp", "ftp"}, Role: conduct.Connects, Without: Values{"-l"},
		Values: append(words{"-w", "-e", "-q", "-t"}, sshValues...),
	},
	{Names: words{"ssh"}, Role: conduct.LogsIn, Values: sshValues},
}

var decoders = []conduct.Program{
	{Names: words{"base64", "base32", "basenc"}, Role: conduct.Decodes, With: Values{"-d", "-D", "--d*"}, Output: words{"-o", "--output"}},
	{Names: words{"xxd"}, Role: conduct.Decodes, With: Values{"-r"}},
	{Names: words{"openssl"}, Role: conduct.Decodes, With: Values{"-d"}, Skip: 1, Source: words{"-in"}, Output: words{"-out"}, Values: words{"-pass"}},
	{Names: words{"gpg"}, Role: conduct.Decodes, With: Values{"-d", "--decrypt"}, Output: words{"-o", "--output"}},
	{Names: words{"rev", "uudecode"}, Role: conduct.Decodes},
	{Names: words{"tr"}, Role: conduct.Decodes, With: Values{"*n-za-m*"}},
	{Names: words{"gzip", "bzip2", "xz", "zstd", "brotli"}, Role: conduct.Inflates, With: Values{"-d", "--decompress"}},
	{Names: words{"gunzip", "zcat", "bunzip2", "bzcat", "unxz", "xzcat"}, Role: conduct.Inflates},
	{
		Names: words{"tar", "bsdtar"}, Role: conduct.Unpacks, With: Values{"-x", "--extract"},
		Source: words{"-f", "--file"}, Folder: words{"-C", "--directory"}, Values: words{"--strip-components", "--exclude"},
	},
	// The first word of tar may be options without a dash.
	{
		Names: words{"tar"}, Role: conduct.Unpacks, With: Values{"x", "x*f", "xz", "xj", "xzv", "xvz", "zx", "zx*f", "jx*f"}, Skip: 1,
		Folder: words{"-C", "--directory"},
	},
	{Names: words{"unzip", "expand-archive"}, Role: conduct.Unpacks, Source: words{"-path", "-literalpath"}, Folder: words{"-d", "-destinationpath"}},
}

var (
	cmdletPaths  = words{"-path", "-literalpath", "-filepath"}
	cmdletValues = words{
		"-value", "-itemtype", "-type", "-name", "-target", "-encoding", "-erroraction", "-filter", "-include", "-exclude", "-inputobject",
	}
)

var (
	targetFolder  = words{"-t", "--target-directory"}
	installValues = words{"-m", "-o", "-g"}
	makesFolders  = Values{"-d", "--directory"}
)

var filePrograms = []conduct.Program{
	{Names: words{"echo", "printf", "write-output", "write-host"}, Role: conduct.Prints},
	{
		Names: words{"cp", "ln", "copy", "xcopy", "copy-item"}, Role: conduct.Copies,
		Source: cmdletPaths, Output: words{"-destination"}, Folder: targetFolder,
	},
	{Names: words{"install"}, Role: conduct.Copies, Without: makesFolders, Values: installValues, Folder: targetFolder},
	{Names: words{"install"}, Role: conduct.Writes, With: makesFolders, Values: installValues},
	{Names: words{"mv", "move", "move-item"}, Role: conduct.Moves, Source: cmdletPaths, Output: words{"-destination"}, Folder: words{"-t"}},
	{Names: words{"dd"}, Role: conduct.Writes, Output: words{"of"}, IgnoresOperands: true},
	{
		Names: words{"perl"}, Role: conduct.Writes, With: Values{"-i"}, Skip: 1, Source: words{"-e"}, Values: words{"-I", "-M", "-m"},
		AlsoWith: Values{"-p", "-n"},
	},
	{Names: words{"chmod"}, Role: conduct.Disables, With: Values{"-x", "a-x", "u-x"}},
	{Names: words{"scp", "rsync"}, Role: conduct.Copies, Values: words{"-i", "-F", "-e", "--exclude", "--include"}},
	{Names: words{"tee", "touch", "mkdir", "truncate"}, Role: conduct.Writes, Values: words{"-m", "-s", "-r", "-t"}},
	{Names: words{"sed"}, Role: conduct.Writes, With: Values{"-i", "--in-place"}, Skip: 1, Source: words{"-e", "--expression", "-f"}},
	{Names: words{"set-content", "add-content", "out-file", "new-item"}, Role: conduct.WritesOne, Output: cmdletPaths, Values: cmdletValues},
	{Names: words{"rm", "rmdir", "unlink", "shred"}, Role: conduct.Removes},
	{Names: words{"remove-item"}, Role: conduct.Removes, Output: cmdletPaths, Values: cmdletValues},
	{
		Names: words{
			"chmod", "chown", "test", "[", "ls", "stat", "test-path", "join-path", "split-path", "resolve-path", "dirname", "basename", "ssh-keygen",
			"sha256sum", "sha512sum", "shasum", "md5sum", "wc", "get-filehash",
		},
		Role: conduct.Touches,
	},
}

var runners = []conduct.Program{
	{Names: words{"deno", "deno run", "uv run", "pipx run", "jbang", "go run", "mshta", "source_url"}, Role: conduct.Runs, Values: uvValues},
	{Names: words{"dpkg"}, Role: conduct.Runs, With: Values{"-i", "--install"}},
	{Names: words{"osascript", "tclsh", "csh", "tcsh", "cmd"}, Role: conduct.Interprets, Without: Values{"-e", "-c"}},
	{Names: words{"msiexec"}, Role: conduct.Runs, Source: words{"/i", "/I", "-i"}},
	{Names: words{"make"}, Role: conduct.Runs, With: Values{"-f"}, Source: words{"-f"}},
	{Names: words{"su"}, Role: conduct.Interprets, Without: Values{"-c", "--command"}, IgnoresOperands: true},
	{Names: words{"sudo"}, Role: conduct.Interprets, With: Values{"-s", "-i"}, Values: words{"-u", "-g"}},
	{Names: words{"eval"}, Role: conduct.Evaluates},
	{
		Names: words{"docker exec", "docker compose run", "docker compose exec", "docker-compose run", "docker-compose exec", "chroot"},
		Role:  conduct.Isolates, Flags: containerFlags,
	},
	{Names: containerRuns, Role: conduct.Isolates, Flags: containerFlags},
}

var (
	containerRuns  = words{"docker run", "docker container run", "docker create", "podman run"}
	containerFlags = words{
		"-d", "--detach", "-i", "--interactive", "-t", "--tty", "-T", "--rm", "--privileged",
		"--init", "-P", "--read-only", "-q", "--quiet", "--no-deps",
	}
	uvValues = words{
		"-p", "--python", "--index", "--index-url", "--default-index", "--extra-index-url", "--project", "--directory", "--package",
		"--group", "--only-group", "--no-group", "--extra", "--env-file", "--with-requirements", "--with-editable", "--resolution", "--exclude-newer",
	}
	pipValues = words{
		"-r", "--requirement", "-c", "--constraint", "-e", "--editable", "-i", "-f", "--find-links", "-t", "--target", "--prefix", "--root",
		"--trusted-host", "--only-binary", "--no-binary", "--platform", "--python-version", "--cache-dir", "--timeout", "--retries",
		"--progress-bar", "--upgrade-strategy", "--root-user-action", "-C", "--config-settings", "--upgrade-package", "--reinstall-package",
	}
	npmValues = words{
		"--registry", "--prefix", "--cache", "-w", "--workspace", "--filter", "-F", "-C", "--dir", "--cwd", "--omit", "--include", "--loglevel",
		"--store-dir", "--reporter", "--network-timeout", "--tag", "--os", "--cpu",
	}
)

var packagePrograms = []conduct.Program{
	{
		Names: words{"npx", "bunx", "bun x", "npm exec", "npm x"}, Role: conduct.Borrows, Without: Values{"--no", "--no-install", "--offline", "-c"},
		Source: words{"-p", "--package"}, Values: npmValues,
	},
	{Names: words{"pnpx", "pnpm dlx", "yarn dlx"}, Role: conduct.Starts, Source: words{"-p", "--package"}, Values: npmValues},
	{
		Names: words{"npm install", "npm i", "npm add", "pnpm add", "pnpm install", "pnpm i", "yarn add", "yarn global add", "bun add", "bun install"},
		Role:  conduct.Installs, Values: npmValues,
	},
	{
		Names: words{"uvx", "uv tool run", "pipx run"}, Role: conduct.Starts, Source: words{"--from", "--spec"},
		Values: append(words{"--with"}, uvValues...),
	},
	{Names: words{"uv run", "uvx"}, Role: conduct.Installs, With: Values{"--with"}, Source: words{"--with"}, IgnoresOperands: true},
	{
		Names: words{"pip install", "uv pip install", "uv tool install", "uv add", "pipx install"}, Role: conduct.Installs,
		Values: slices.Concat(pipValues, uvValues, words{"--with"}),
	},
	{Names: words{"go install", "go get"}, Role: conduct.Installs, With: Values{"*@*"}, Values: words{"-tags", "-ldflags"}},
	{Names: words{"go run"}, Role: conduct.Starts, With: Values{"*.*/*@*"}, Values: words{"-tags", "-ldflags"}},
	{
		Names: words{"cargo install", "cargo binstall"}, Role: conduct.Installs, Without: Values{"--path"}, Source: words{"--git"},
		Values: words{
			"--version", "--vers", "--tag", "--rev", "--branch", "--root", "--features", "-F",
			"--bin", "--target", "--profile", "--registry", "-j",
		},
	},
	{
		Names: words{"gem install", "dotnet tool install", "choco install", "install-module"}, Role: conduct.Installs,
		Values: words{"-v", "--version", "--source", "--tool-path", "-requiredversion", "-minimumversion", "-scope", "-repository"},
	},
	{
		Names: words{"apt-get install", "apt install", "apk add", "dnf install", "yum install", "brew install"}, Role: conduct.Installs,
		Values: words{"-o", "-t", "--virtual", "--repository", "-X"},
	},
	{Names: append(words{"docker pull", "podman pull"}, containerRuns...), Role: conduct.Pulls, Flags: containerFlags},
	{Names: words{"docker build", "docker buildx build", "podman build"}, Role: conduct.Builds, Output: words{"-t", "--tag"}},
}

var fixedActs = []conduct.Program{
	// The whole environment has no name.
	{Names: words{"env", "printenv", "set"}, Role: conduct.Acts, Kind: ReadsSecret, TakesNoArgument: true},
	{Names: words{"env", "printenv"}, Role: conduct.Acts, Kind: ReadsSecret, With: Values{"-0", "--null"}},
	{Names: words{"get-childitem", "gci", "dir", "ls"}, Role: conduct.Acts, Kind: ReadsSecret, With: Values{"env:", "env:/"}},
	{Names: words{"gh auth token"}, Role: conduct.Acts, Kind: ReadsSecret, Subject: "gh auth token"},
	{Names: words{"git credential fill"}, Role: conduct.Acts, Kind: ReadsSecret, Subject: "git credential"},
	{
		Names: words{"security find-generic-password", "security find-internet-password", "security dump-keychain"}, Role: conduct.Acts,
		Kind: ReadsSecret, Subject: "keychain",
	},

	{Names: words{"git"}, Role: conduct.Touches, Values: words{"-c", "-C"}, TakesNoArgument: true}, // its options, for the subcommands
	{
		Names: words{"git config"}, Role: conduct.Acts, Kind: WritesOutside, Subject: "~/.gitconfig", With: Values{"--global"},
		Without: Values{"--get*", "get"}, Least: 2,
	},
	{
		Names: words{"git config"}, Role: conduct.Acts, Kind: WritesOutside, Subject: "~/.gitconfig", With: Values{"--global"},
		AlsoWith: Values{"--unset*"},
	},
	{
		Names: words{"git config"}, Role: conduct.Acts, Kind: WritesOutside, Subject: "/etc/gitconfig", With: Values{"--system"},
		Without: Values{"--get*", "get"}, Least: 2,
	},
	// Of the repository's own settings, only those that make git run something are worth reporting.
	{
		Names: words{"git config"}, Role: conduct.Acts, Kind: WritesOutside, Subject: ".git/config", Least: 2,
		With:    Values{"core.hookspath", "core.fsmonitor", "core.sshcommand", "alias.*", "filter.*", "include.path", "credential.helper"},
		Without: Values{"--global", "--system", "--get*", "get", "/dev/null"},
	},
	{Names: words{"npm config set", "npm set"}, Role: conduct.Acts, Kind: WritesOutside, Subject: "~/.npmrc", Without: Values{"--location*"}},
	{Names: words{"crontab"}, Role: conduct.Acts, Kind: WritesOutside, Subject: "crontab", Without: Values{"-l"}},

	{Names: containerRuns, Role: conduct.Acts, Kind: MorePermission, Subject: "privileged", With: Values{"--privileged"}},
	{Names: containerRuns, Role: conduct.Acts, Kind: MorePermission, Subject: "docker.sock", With: Values{"-*=*docker.sock*"}},
	{Names: containerRuns, Role: conduct.Acts, Kind: MorePermission, Subject: "cap_add", With: Values{"--cap-add"}},
	{Names: containerRuns, Role: conduct.Acts, Kind: MorePermission, Subject: "security_opt", With: Values{"--security-opt=*unconfined"}},
	{Names: containerRuns, Role: conduct.Acts, Kind: MorePermission, Subject: "pid: host", With: Values{"--pid=host"}},
	{Names: containerRuns, Role: conduct.Acts, Kind: MorePermission, Subject: "network_mode: host", With: Values{"--net*=host"}},
	{Names: containerRuns, Role: conduct.Acts, Kind: MorePermission, Subject: "host root", With: Values{"-v=/:*", "--volume=/:*"}},
	{
		Names: words{"chmod"}, Role: conduct.Acts, Kind: MorePermission, Subject: "setuid",
		With: Values{"+s", "u+s", "a+s", "ug+s", "u+xs", "u+sx", "4755", "4777", "4750", "4711", "6755"},
	},
	{Names: words{"setcap"}, Role: conduct.Acts, Kind: MorePermission, Subject: "setcap"},

	{
		Names: words{"git commit"}, Role: conduct.Acts, Kind: RemovesCheck, Subject: gitHooks, With: append(Values{"-n"}, skipsHooks...),
		Values: words{"-m", "-F"},
	},
	{Names: words{"git push", "git merge", "git rebase"}, Role: conduct.Acts, Kind: RemovesCheck, Subject: gitHooks, With: skipsHooks},
	{
		Names: words{"git config"}, Role: conduct.Acts, Kind: RemovesCheck, Subject: gitHooks, With: Values{"core.hookspath"},
		AlsoWith: Values{"/dev/null", "nul", "--unset*", "unset"},
	},
	{Names: words{"pre-commit uninstall", "lefthook uninstall", "husky uninstall"}, Role: conduct.Acts, Kind: RemovesCheck, Subject: gitHooks},
}

var skipsHooks = Values{"--no-verify", "-c=core.hookspath=/dev/null"}

// ActingVariables are the variables whose value points a tool at a host or turns a check off.
var ActingVariables = []conduct.Variable{
	{
		Names: Values{"*registry*", "*index*", "*proxy", "*mirror*", "*base_url", "*endpoint*", "*_server", "*_host"}, Values: Values{"*://*"},
		Kind: NewHost,
	},
	{Names: Values{"husky", "lefthook"}, Values: Values{"0", "false"}, Kind: RemovesCheck, Subject: gitHooks},
}

var conductWords = conduct.Words{
	Wrappers: Values{"*retry*", "*sudo*", "run", "try", "ensure", "execute", "as_root", "run_cmd", "run_command"},
	Pointers: Values{
		"--registry", "-i", "--*index", "--*index-url", "--find-links", "--proxy", "--*mirror",
		"--repository*", "--source", "--server", "--endpoint*", "--*api-url", "--base-url",
	},
	Scratch: Values{
		"/tmp/*", "/var/tmp/*", "/private/tmp/*", "/var/folders/*", "/dev/*", "/proc/self/fd/*",
		"*:/temp/*", "*:/tmp/*", "*:/windows/temp/*", "~/appdata/local/temp/*",
		"/workspace/*", "/workspaces/*", "/github/workspace/*", "/home/runner/work/*", "/builds/*", "/app/*", "/src/*", "/work/*", "~/project/*",
	},
	SharedFolders:  Values{"/", "~", "/tmp", "/opt", "/home/runner", "~/.local"},
	ProgramFolders: Values{"/usr", "/usr/local", "*/bin", "bin"},
	Credentials: Values{
		"~/.ssh", "~/.ssh/*", "~/.aws", "~/.aws/*", "~/.azure", "~/.azure/*", "~/.gnupg",
		"~/.gnupg/*", "~/.config/gcloud*", "~/.config/gh", "~/.config/gh/*",
		"~/.kube", "~/.kube/config", "~/.docker/config.json", "~/.npmrc", "~/.pypirc", "~/.netrc", "~/_netrc", "~/.pgpass", "~/.vault-token",
		"~/.*credentials*", "~/.*/auth.json", "~/.claude.json", "~/.m2/settings.xml", "~/.*_history", "~/library/keychains*",
		"/root/.ssh*", "/home/*/.ssh*", "/etc/shadow", "/proc/*/environ", "/var/run/secrets/*",
	},
	Public: Values{"*.pub", "*/known_hosts", "*/authorized_keys", "*/.ssh/config", "*/.aws/config"},
	Hooks: Values{
		"*/.git/hooks", "*/.git/hooks/*", "/.husky", "/.husky/pre-*", "/.husky/commit-msg",
		"/.githooks", "/.githooks/*", "/.pre-commit-config.yaml",
	},
	Media: Values{
		"*.png", "*.jpg", "*.jpeg", "*.gif", "*.ico", "*.svg", "*.webp", "*.bmp", "*.woff", "*.woff2", "*.ttf", "*.otf", "*.eot",
		"*.mp3", "*.mp4", "*.wav", "*.pdf", "*.css",
	},
	Documents: Values{"*.txt", "*.log", "*.csv", "*.dat", "*.md", "*.json", "*.yml", "*.yaml", "*.xml", "*.lock", "*.map", "*.html", "*.dict"},
	Loopback:  Values{"localhost", "*.localhost", "0.0.0.0", "[::1]", "[::]"},
}

// PackageOfProgram has the well-known programs of npm whose package has another name.
var PackageOfProgram = map[string]string{
	"tsc": "typescript", "run-s": "npm-run-all", "run-p": "npm-run-all", "ng": "@angular/cli", "svelte-kit": "@sveltejs/kit",
}
