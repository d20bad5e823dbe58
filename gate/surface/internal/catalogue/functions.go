package catalogue

import "github.com/provenancegate/provenance-gate/gate/surface/internal/code"

// Functions are those of JavaScript's, Python's and .NET's libraries that fetch, decode, run, write or read something.
var Functions = []code.Function{
	{
		Lang: code.JavaScript, Does: code.ActsLike, Like: "curl $1",
		Names: words{
			"fetch", "globalThis.fetch", "node-fetch", "undici.fetch", "undici.request", "https.get", "https.request", "http.get", "http.request",
			"axios", "axios.get", "axios.post", "axios.put", "got", "got.get", "got.post", "WebSocket",
		},
	},
	{Lang: code.JavaScript, Names: words{"atob"}, Does: code.ActsLike, Like: "base64 -d < $1"},
	{Lang: code.JavaScript, Names: words{"Buffer.from", "Buffer"}, Does: code.Decodes, Like: "base64 -d < $1"},
	{Lang: code.JavaScript, Names: words{"String.fromCharCode"}, Does: code.ActsLike, Like: "base64 -d < $1"},
	{
		Lang: code.JavaScript, Names: words{".gunzipSync", ".inflateSync", ".inflateRawSync", ".unzipSync", ".brotliDecompressSync"},
		Does: code.ActsLike, Like: "gunzip < $1",
	},
	{
		Lang: code.JavaScript, Does: code.Evaluates,
		Names: words{
			"eval", "globalThis.eval", "global.eval", "Function", "vm.Script",
			".runInThisContext", ".runInNewContext", ".runInContext", "._compile",
		},
	},
	{
		Lang: code.JavaScript, Does: code.Spawns,
		Names: words{
			"exec", "child_process.exec", "shelljs.exec", "exec.exec", "@actions/exec.exec",
			".execSync", ".execFile", ".execFileSync", ".spawn", ".spawnSync",
			"cross-spawn", "cross-spawn.sync", ".execa", ".execaSync", ".execaCommand", ".execaCommandSync", "$", "zx.$", "execa.$", "bun.$", "Bun.$",
		},
	},
	{Lang: code.JavaScript, Names: words{"child_process.fork", "worker_threads.Worker"}, Does: code.Forks},
	{Lang: code.JavaScript, Names: words{"require", "import"}, Does: code.Requires},
	{Lang: code.JavaScript, Names: words{".readFile", ".readFileSync", ".createReadStream"}, Does: code.ActsLike, Like: "cat $1"},
	{
		Lang: code.JavaScript, Names: words{".writeFile", ".writeFileSync", ".appendFile", ".appendFileSync", "Bun.write"}, Does: code.ActsLike,
		Like: "tee $1 < $2",
	},
	{
		Lang:  code.JavaScript,
		Names: words{".copyFile", ".copyFileSync", ".cpSync", ".renameSync", ".symlinkSync", "fs.cp", "fs.rename", "fs.symlink"},
		Does:  code.ActsLike, Like: "cp $1 $2",
	},
	{Lang: code.JavaScript, Names: words{".rmSync", ".unlinkSync", "fs.rm", "fs.unlink"}, Does: code.ActsLike, Like: "rm $1"},
	{Lang: code.JavaScript, Names: words{".createWriteStream"}, Does: code.Creates},
	{Lang: code.JavaScript, Names: words{".pipe", ".pipeline", ".write", ".end"}, Does: code.Pipes},
	{Lang: code.JavaScript, Names: words{"JSON.stringify", "console.log", "console.error", "console.dir"}, Does: code.Shows},
	{
		Lang: code.JavaScript, Does: code.Keeps,
		Names: words{
			"String", "Buffer.concat", "Uint8Array", "URL", "Request", "JSON.parse", "Object.entries",
			"util.promisify", ".fromWeb", ".decode", ".toString", ".trim",
		},
	},
	{Lang: code.JavaScript, Names: words{"path.join", "path.resolve"}, Does: code.Joins},
	{Lang: code.JavaScript, Names: words{".join"}, Does: code.Concatenates},
	{Lang: code.JavaScript, Names: words{".push"}, Does: code.Collects},
	{Lang: code.JavaScript, Names: words{"Promise"}, Does: code.Promises},
	{Lang: code.JavaScript, Names: words{".homedir"}, Does: code.Gives, Like: "~"},

	{
		Lang: code.Python, Does: code.ActsLike, Like: "curl $1",
		Names: words{".urlopen", "requests.get", "requests.post", "requests.put", "httpx.get", "httpx.post", "httpx.put", ".HTTPSConnection"},
	},
	{Lang: code.Python, Names: words{"requests.Session", "httpx.Client", "httpx.AsyncClient"}, Does: code.StandsFor, Like: "requests"},
	{Lang: code.Python, Names: words{".urlretrieve"}, Does: code.ActsLike, Like: "curl $1 -o $2"},
	{
		Lang: code.Python, Does: code.ActsLike, Like: "base64 -d < $1",
		Names: words{
			".b64decode", ".urlsafe_b64decode", ".b32decode", ".b16decode", ".b85decode",
			".a85decode", ".decodebytes", ".unhexlify", ".fromhex", "marshal.loads",
		},
	},
	{Lang: code.Python, Names: words{"codecs.decode"}, Does: code.Decodes, Like: "base64 -d < $1"},
	{Lang: code.Python, Names: words{".decompress"}, Does: code.ActsLike, Like: "gunzip < $1"},
	{Lang: code.Python, Names: words{"exec", "eval", "builtins.exec"}, Does: code.Evaluates},
	{
		Lang: code.Python, Does: code.Spawns,
		Names: words{"os.system", "os.popen", "subprocess.run", "subprocess.call", ".check_call", ".check_output", ".Popen", ".getoutput"},
	},
	{Lang: code.Python, Names: words{"runpy.run_path"}, Does: code.Forks},
	{Lang: code.Python, Names: words{"__import__", "importlib.import_module"}, Does: code.Requires},
	{Lang: code.Python, Names: words{".open"}, Does: code.Opens},
	{Lang: code.Python, Names: words{".read_text", ".read_bytes"}, Does: code.ActsLike, Like: "cat $0"},
	{Lang: code.Python, Names: words{".write_text", ".write_bytes"}, Does: code.ActsLike, Like: "tee $0 < $1"},
	{
		Lang:  code.Python,
		Names: words{"shutil.copy", "shutil.copy2", "shutil.copyfile", "shutil.copytree", "shutil.move", "os.rename", "os.symlink"},
		Does:  code.ActsLike, Like: "cp $1 $2",
	},
	{Lang: code.Python, Names: words{"shutil.rmtree", "os.remove", "os.unlink"}, Does: code.ActsLike, Like: "rm $1"},
	{Lang: code.Python, Names: words{".write", ".copyfileobj", "json.dump"}, Does: code.Pipes},
	{Lang: code.Python, Names: words{"print", ".pprint", "json.dumps", "str", "repr", ".urlencode"}, Does: code.Shows},
	{
		Lang: code.Python, Does: code.Keeps,
		Names: words{
			"compile", "dict", "bytes", "json.loads", ".Request", "shlex.split", ".expanduser",
			".resolve", ".decode", ".encode", ".strip", ".copy", ".items",
		},
	},
	{Lang: code.Python, Names: words{"os.path.join", ".Path", ".joinpath"}, Does: code.Joins},
	{Lang: code.Python, Names: words{".join"}, Does: code.Concatenates},
	{Lang: code.Python, Names: words{".append"}, Does: code.Collects},
	{Lang: code.Python, Names: words{"pathlib.Path.home"}, Does: code.Gives, Like: "~"},
	{Lang: code.Python, Names: words{"os.getenv", "os.environ.get"}, Does: code.LooksUp},

	{Lang: code.PowerShell, Names: words{".downloadstring", ".downloaddata", ".getstringasync"}, Does: code.ActsLike, Like: "curl $1"},
	{Lang: code.PowerShell, Names: words{".downloadfile"}, Does: code.ActsLike, Like: "curl $1 -o $2"},
	{Lang: code.PowerShell, Names: words{"convert.frombase64string"}, Does: code.ActsLike, Like: "base64 -d < $1"},
	{Lang: code.PowerShell, Names: words{"reflection.assembly.load", ".invokescript"}, Does: code.Evaluates},
	{
		Lang: code.PowerShell, Names: words{"io.file.writealltext", "io.file.writeallbytes", "io.file.appendalltext"}, Does: code.ActsLike,
		Like: "tee $1 < $2",
	},
}
