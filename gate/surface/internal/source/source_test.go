package source

import "testing"

func TestHost(t *testing.T) {
	for address, want := range map[string]string{
		"https://Example.com./a?b#c":           "example.com",
		"https://user:pass@example.com:8443":   "example.com",
		"https://user:12a/34@example.com/a":    "example.com",
		"https://known.example@example.com":    "example.com",
		`https://example.com\@known.example`:   "example.com",
		"https://example.com/@scope/name":      "example.com",
		"https://example.com:8443/a/name@1.0":  "example.com",
		"https://${TOKEN}@example.com:${PORT}": "example.com",
		"git+ssh://git@example.com/a.git":      "example.com",
		"git@example.com:a/b.git":              "example.com",
		"http://[2001:db8::1]:80":              "2001:db8::1",
		"http://3221225985/":                   "3221225985",
		"http://127.0.0.2:80":                  "",
		"http://app.localhost":                 "",
		"https://api.${DOMAIN}/a":              "",
		"file://example.com/a":                 "",
		"example.com":                          "",
	} {
		if got := Host(address); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}

func TestLocated(t *testing.T) {
	const commit = "0123456789abcdef0123456789abcdef01234567"
	for location, want := range map[string]Source{
		"acme/tool#v1.2":                                    {"acme/tool", Tag},
		"github:acme/tool#" + commit:                        {"acme/tool", Hash},
		"git+https://github.com/acme/tool.git@main#egg=a":   {"github.com/acme/tool", Floating},
		"git::https://github.com/acme/tool.git//sub?ref=v1": {"github.com/acme/tool", Tag},
		"https://user@example.com":                          {"example.com", Floating},
		"https://example.com/private-path/tool.git":         {"example.com", Floating},
		"../tool": {},
	} {
		if got, _, _ := Located(location, ""); got != want {
			t.Errorf("%s: got %v, want %v", location, got, want)
		}
	}
}
