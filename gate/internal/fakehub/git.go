package fakehub

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
)

// Git runs git in the bare repository, which it may change.
func (h *Hub) Git(args ...string) (string, error) {
	if err := h.ownDir(); err != nil {
		return "", err
	}
	h.answers = map[string]string{}
	return h.read(args...)
}

func (h *Hub) initGit() error {
	_, err := h.Git("init", "--bare", "--template=", "-b", "main")
	return err
}

// read runs a git command that changes nothing.
func (h *Hub) read(args ...string) (string, error) {
	out, err := h.ask("", "", args...)
	return strings.TrimSpace(out), err
}

// ask remembers git's answers, since starting processes is most of what the tests cost.
func (h *Hub) ask(protocol, stdin string, args ...string) (string, error) {
	question := fmt.Sprintf("%q %q %q", protocol, stdin, args)
	answer, known := h.answers[question]
	if known {
		return answer, nil
	}
	var stderr strings.Builder
	cmd := exec.Command("git", append([]string{"-c", "uploadpack.allowFilter=true", "-c", "core.fsync=none"}, args...)...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_DIR=" + h.Dir, "GIT_CONFIG_NOSYSTEM=1", "GIT_PROTOCOL=" + protocol}
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		return string(out), fmt.Errorf("git %s: %w: %s", args[0], err, stderr.String())
	}
	h.answers[question] = string(out)
	return string(out), nil
}

// serveGit speaks git's HTTP protocol for fetches. "git http-backend" would start two more processes for each request.
func (h *Hub) serveGit(w *httptest.ResponseRecorder, r *http.Request) {
	if r.Header.Get("Authorization") != "Basic "+base64.StdEncoding.EncodeToString([]byte("x-access-token:"+Token)) {
		w.Header().Set("WWW-Authenticate", `Basic realm="GitHub"`)
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	protocol := r.Header.Get("Git-Protocol")
	if h.OldProtocol {
		protocol = ""
	}
	request, err := requestText(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	args := []string{"upload-pack", "--stateless-rpc"}
	switch strings.TrimPrefix(r.URL.RequestURI(), "/"+h.FullName()+".git") {
	case "/info/refs?service=git-upload-pack":
		args = append(args, "--advertise-refs")
		w.Header().Set("Content-Type", "application/x-git-upload-pack-advertisement")
		if protocol != "version=2" {
			_, _ = w.WriteString("001e# service=git-upload-pack\n0000") // into a recorder
		}
	case "/git-upload-pack":
		w.Header().Set("Content-Type", "application/x-git-upload-pack-result")
	default:
		http.NotFound(w, r)
		return
	}
	answer, _ := h.ask(protocol, request, append(args, h.Dir)...) // git tells the client of a failure in its answer
	_, _ = w.WriteString(answer)
	h.Traffic.Bytes += w.Body.Len()
	if strings.Contains(answer, packStart) {
		h.Traffic.Fetches++
	}
}

func requestText(r *http.Request) (string, error) {
	body := r.Body
	if r.Header.Get("Content-Encoding") == "gzip" {
		unzipped, err := gzip.NewReader(body)
		if err != nil {
			return "", err
		}
		body = unzipped
	}
	text, err := io.ReadAll(body)
	return string(text), err
}
