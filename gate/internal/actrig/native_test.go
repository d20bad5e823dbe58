//go:build act

package actrig

import (
	"encoding/pem"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Unlike GitHub's runner, act hands inputs and outputs through by itself where native/action.yml leaves one out.
// The manifest tests in the action package catch that.
func TestInputsAndOutputsCrossTheNativeAction(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	workflow, err := filepath.Abs("testdata/inputs-and-outputs.yml")
	check(t, err)

	log := p.run(t, workflow, p.pullEvent("pull_request", "opened"))
	for _, want := range []string{"outcome=failure verdict=review agent-files=1 held-files=1", "report=review sarif=2.1.0", "left=[]"} {
		if !strings.Contains(log, "| "+want+"\n") {
			t.Errorf("the job didn't print %q:\n%s", want, log)
		}
	}
	p.hub.Lock()
	defer p.hub.Unlock()
	if p.hub.Status(p.pull.Head, `it's "the" $gate`).GetState() != "pending" {
		t.Errorf("want a pending status with the input's name, got %v", p.hub.Statuses[p.pull.Head])
	}
	if len(p.pull.Requested) > 0 {
		t.Errorf("reviews are requested from %v, against the input", p.pull.Requested)
	}
}

func TestAServerBehindAProxyWithAPrivateCA(t *testing.T) {
	t.Parallel()
	p := newProject(t, "--simple")
	server := httptest.NewUnstartedServer(p.hub.Config.Handler)
	server.Config.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelError) // the first run's handshakes must fail
	server.StartTLS()
	defer server.Close()
	proxy := httptest.NewServer(tunnelTo(server.Listener.Addr()))
	defer proxy.Close()
	authority := filepath.Join(t.TempDir(), "authority.pem")
	check(t, os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o644))

	// The certificate is for this name, which only the proxy can reach. Go would take a loopback address past the proxy.
	env := append(serverAt("https://example.com"), "https_proxy="+proxy.URL)
	opened := p.pullEvent("pull_request", "opened")
	log, err := p.act(t, p.workflows(), opened, env...)
	if err == nil || !strings.Contains(log, "certificate") {
		t.Fatalf("an unknown authority wasn't refused (error: %v):\n%s", err, log)
	}
	p.wantStatus(t, "")

	env = append(env, "SSL_CERT_FILE="+authority)
	p.run(t, p.workflows(), opened, env...)
	p.wantStatus(t, "pending")

	// The machine's git settings say whom git trusts, ahead of that variable.
	settings := filepath.Join(t.TempDir(), "gitconfig")
	check(t, os.WriteFile(settings, []byte("[http]\nsslCAInfo = /etc/ssl/certs/ca-certificates.crt\n"), 0o644))
	log, err = p.act(t, p.workflows(), opened, append(env, "GIT_CONFIG_GLOBAL="+settings)...)
	if err == nil || !strings.Contains(log, "GIT_SSL_CAINFO") {
		t.Fatalf("git ignored the machine's settings, or the error names no remedy (error: %v):\n%s", err, log)
	}
}

// tunnelTo is a proxy that connects every client to one server.
func tunnelTo(address net.Addr) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		server, err := net.Dial(address.Network(), address.String())
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer func() { _ = server.Close() }()
		client, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		defer func() { _ = client.Close() }()
		// A broken tunnel shows in the client.
		_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(client, server) }()
		_, _ = io.Copy(server, client)
	}
}
