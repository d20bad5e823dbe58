package git

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestReadVisitsEachBlobOnce(t *testing.T) {
	for name, sizes := range map[string][]int{
		"small blobs":           {0, 1, 2, 3},
		"one at the limit":      {0, 1, 2, 3, MaxBlobSize},
		"some over the limit":   {0, 1, 2, 3, MaxBlobSize + 1, MaxBlobSize + 2},
		"much in smaller blobs": {0, 1, MaxBlobSize / 2, MaxBlobSize/2 + 1, MaxBlobSize/2 + 2},
	} {
		t.Run(name, func(t *testing.T) {
			r, unvisited := emptyRepo(t), map[BlobID][]byte{}
			for _, size := range sizes {
				data := bytes.Repeat([]byte("a"), size)
				id, err := r.WriteBlob(data)
				if err != nil {
					t.Fatal(err)
				}
				unvisited[id] = data
			}
			ids := slices.Collect(maps.Keys(unvisited))
			err := r.Read(t.Context(), append(ids, ids[0]), func(id BlobID, blob Blob) {
				want, isDue := unvisited[id]
				delete(unvisited, id)
				wantReason := ""
				if len(want) > MaxBlobSize {
					want, wantReason = nil, "over the limit of 16 MB"
				}
				if !isDue || !bytes.Equal(blob.Data, want) || blob.Unreadable != wantReason {
					t.Errorf("got %d bytes (%q), want %d (%q); first visit: %v", len(blob.Data), blob.Unreadable, len(want), wantReason, isDue)
				}
			})
			if err != nil || len(unvisited) > 0 {
				t.Errorf("%d blobs weren't visited: %v", len(unvisited), err)
			}
		})
	}
}

func TestReadFailsOnAMissingBlobAndReadsOn(t *testing.T) {
	r := emptyRepo(t)
	present, err := r.WriteBlob([]byte("hi"))
	if err != nil {
		t.Fatal(err)
	}
	for _, digit := range []string{"0", "f"} { // before the other blob, and after it
		missing := BlobID(strings.Repeat(digit, 39) + "1")
		err = r.Read(t.Context(), []BlobID{present, missing}, func(BlobID, Blob) {})
		if err == nil || !strings.Contains(err.Error(), string(missing)+" is missing") {
			t.Errorf("got %v", err)
		}
		if blob, err := r.Blob(t.Context(), present); err != nil || string(blob.Data) != "hi" {
			t.Errorf("got %q (%v)", blob.Data, err)
		}
	}
}
