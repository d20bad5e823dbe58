package pull

import (
	"strings"
	"testing"
)

func TestRequestersIn(t *testing.T) {
	for text, want := range map[string]string{
		"Link to Devin run: https://example.com\r\nRequested by: @Ann\r\n":                             "ann",
		"**Requested by:** Ann Lee (ann@example.com) (@ann-lee)":                                       "ann-lee",
		"Requested by: [Ann](https://github.com/ann)":                                                  "ann",
		"*PR created automatically by Jules for task [1](https://example.com/1) started by @ann_acme*": "ann_acme",
		"_Opened on behalf of @ann and @bob_":                                                          "ann bob",
		"_Requested by: @ann_":                                                                         "ann",
		"Requested by @acme/security in https://github.com/acme/shop/issues/1":                         "",
		"Requested by: ann@example.com\ncc @bob":                                                       "",
		"Thanks to @ann. The server is restarted by @bob's script.":                                    "",
	} {
		if got := strings.Join(requestersIn([]string{text}), " "); got != want {
			t.Errorf("%q names %q, want %q", text, got, want)
		}
	}
}
