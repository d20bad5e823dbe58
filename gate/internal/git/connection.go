package git

import (
	"context"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// connectionKeys match the settings that say how to reach a server and whom to trust, also those for one URL.
// Git for Windows keeps its use of the system's certificates there. No other setting of the machine's is taken.
const connectionKeys = `^http\.(.*\.)?(sslbackend|sslcainfo|sslcapath|schannel[a-z]*|proxy|proxyauthmethod|proxysslcainfo)$`

// connectionSettings returns the machine's settings for reaching a server, weakest first.
func (r *Repo) connectionSettings(ctx context.Context, env environ.List) []Setting {
	var settings []Setting
	if file := env.Get("SSL_CERT_FILE"); file != "" { // the API's client reads it, and git doesn't
		settings = append(settings, Setting{"http.sslCAInfo", file})
	}
	machine := append(withoutGitSettings(env, "GIT_CONFIG_GLOBAL=", "GIT_CONFIG_SYSTEM=", "GIT_CONFIG_NOSYSTEM="), "GIT_DIR="+r.dir)
	// It fails when there are none. Any other fault shows in the fetch.
	out, _ := r.git(ctx, call{env: machine, args: []string{"config", "-z", "--type=path", "--get-regexp", connectionKeys}})
	for _, entry := range records(out) {
		if key, value, ok := strings.Cut(entry, "\n"); ok {
			settings = append(settings, Setting{key, value})
		}
	}
	return settings
}
