package git

import (
	"slices"
	"strings"
	"testing"
)

func TestAListingIsCheckedHoweverItIsCut(t *testing.T) {
	for name, c := range map[string]struct {
		// paths end in a slash if they are folders. files is nil if the listing is malformed.
		paths, files []string
	}{
		"git's order":                   {[]string{"a-b", "a.b/", "a.b/c", "a/", "a/b", "a0"}, []string{"a-b", "a.b/c", "a/b", "a0"}},
		"a file twice":                  {[]string{"a", "a"}, nil},
		"a folder twice":                {[]string{"a/", "a/b", "a/", "a/c"}, nil},
		"a file and a folder":           {[]string{"a", "a.b/", "a.b/c", "a/", "a/b"}, nil},
		"the same, around an empty one": {[]string{"a", "b/", "a/", "a/b"}, nil},
		"files out of order":            {[]string{"b", "a"}, nil},
		"a folder, then a file":         {[]string{"a/", "a/b", "a"}, nil},
	} {
		var output []byte
		for _, path := range c.paths {
			meta := "100644 blob "
			if strings.HasSuffix(path, "/") {
				meta = "040000 tree "
			}
			output = append(output, meta+strings.Repeat("1", 40)+"\t"+strings.TrimSuffix(path, "/")+"\x00"...)
		}
		for size := 1; size <= len(output); size++ {
			var l listing
			for chunk := range slices.Chunk(output, size) {
				l.take(chunk)
			}
			var files []string
			for _, entry := range slices.Concat(l.batches...) {
				files = append(files, entry.Path)
			}
			if isMalformed := c.files == nil; isMalformed != (l.err != nil) || !isMalformed && !slices.Equal(files, c.files) {
				t.Fatalf("%s, in chunks of %d: got %q, %v", name, size, files, l.err)
			}
		}
	}
}
