package guard

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
)

const maxEvent = 64 << 20

// object is JSON whose keys match exactly. A struct would also take "FILE_PATH", which the agent's tool ignores.
type object map[string]json.RawMessage

func (o object) has(key string) bool { return o[key] != nil && string(o[key]) != "null" }

func (o object) is(key, want string) bool {
	got, err := field[string](o, key)
	return err == nil && got == want
}

// field returns the value under exactly one of the keys, which are the spellings that agents use.
func field[T any](o object, keys ...string) (value T, err error) {
	present := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !o.has(key) })
	switch {
	case len(present) == 0:
		return value, fmt.Errorf("%q is missing", keys[0])
	case len(present) > 1:
		return value, fmt.Errorf("both %q and %q are given", present[0], present[1])
	case json.Unmarshal(o[present[0]], &value) != nil:
		return value, fmt.Errorf("%q has the wrong type", present[0])
	}
	return value, nil
}

func optional[T any](o object, keys ...string) (value T, err error) {
	if !slices.ContainsFunc(keys, o.has) {
		return value, nil
	}
	return field[T](o, keys...)
}

// hint returns a value that no verdict rests on, or the zero value if it is missing or malformed.
func hint[T any](o object, keys ...string) T {
	value, _ := optional[T](o, keys...)
	return value
}

func readObject(in io.Reader) (o object, err error) {
	data, err := io.ReadAll(io.LimitReader(in, maxEvent+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxEvent {
		return nil, fmt.Errorf("it is over the limit of %d MB", maxEvent>>20)
	}
	if data, err = textenc.Decode(data); err != nil {
		return nil, err
	}
	if json.Unmarshal(data, &o) != nil {
		return nil, errors.New("it is not a JSON object")
	}
	return o, nil
}
