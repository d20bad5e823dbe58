package plural

import "testing"

func TestCount(t *testing.T) {
	for _, c := range []struct {
		n          int
		noun, want string
	}{
		{0, "file", "0 files"},
		{1, "repository", "1 repository"},
		{3, "repository", "3 repositories"},
		{2, "day", "2 days"},
		{1234567, "file", "1,234,567 files"},
	} {
		if got := Count(c.n, c.noun); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
