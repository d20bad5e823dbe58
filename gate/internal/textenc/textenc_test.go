package textenc

import (
	"errors"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct {
		saved      string
		onlyStored bool
	}{
		"UTF-8":                 {"a:é", false},
		"UTF-8 with mark":       {"\xef\xbb\xbfa:é", false},
		"UTF-16LE":              {"\xff\xfea\x00:\x00\xe9\x00", false},
		"UTF-16BE":              {"\xfe\xff\x00a\x00:\x00\xe9", false},
		"UTF-16LE without mark": {"a\x00:\x00\xe9\x00", true},
		"UTF-16BE without mark": {"\x00a\x00:\x00\xe9", true},
		"UTF-32LE":              {"\xff\xfe\x00\x00a\x00\x00\x00:\x00\x00\x00\xe9\x00\x00\x00", true},
		"UTF-32BE":              {"\x00\x00\xfe\xff\x00\x00\x00a\x00\x00\x00:\x00\x00\x00\xe9", true},
	} {
		got, err := Decode([]byte(c.saved))
		if err != nil || Garbled(got) != c.onlyStored || !c.onlyStored && string(got) != "a:é" {
			t.Errorf("%s: Decode gave %q, %v", name, got, err)
		}
		got, err = DecodeStored([]byte(c.saved))
		if err != nil || string(got) != "a:é" {
			t.Errorf("%s: DecodeStored gave %q, %v", name, got, err)
		}
	}
}

func TestDecodeLeavesUnmarkedBytesAlone(t *testing.T) {
	for _, saved := range []string{"", "\xff", "caf\xe9 \xc3", "\xef\xbb"} {
		if got, err := Decode([]byte(saved)); err != nil || string(got) != saved {
			t.Errorf("%q: got %q, %v", saved, got, err)
		}
	}
}

func TestHalfACharacterIsNotDropped(t *testing.T) {
	if got, err := Decode([]byte("\xff\xfea\x00:")); err != nil || string(got) != "a\ufffd" {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzDecodeString(f *testing.F) {
	for _, saved := range []string{"", "a", "\xef\xbb", "\xef\xbb\xbfa", "\xff\xfe", "\xff\xfea\x00:", strings.Repeat("é", 300)} {
		f.Add(saved)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		want, wantErr := Decode([]byte(saved))
		if got, err := DecodeString(saved); got != string(want) || !errors.Is(err, wantErr) {
			t.Errorf("got %q, %v; Decode gives %q, %v", got, err, want, wantErr)
		}
	})
}
