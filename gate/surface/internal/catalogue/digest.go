package catalogue

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"reflect"
	"sync"
)

// Digest returns the SHA-256 of the tables of rules, programs, functions and words, in hex.
// It walks the tables itself, as an encoder takes milliseconds to start.
var Digest = sync.OnceValue(func() string {
	hash := sha256.New()
	var buffer []byte
	for _, e := range Ecosystems() {
		buffer = appendValue(buffer[:0], reflect.ValueOf(e).Elem())
		hash.Write(buffer)
	}
	for _, table := range []reflect.Value{
		reflect.ValueOf(vocabulary), reflect.ValueOf(ReadingKeys),
		reflect.ValueOf(Conducts), reflect.ValueOf(Functions), reflect.ValueOf(ActingVariables), reflect.ValueOf(conductWords),
	} {
		buffer = appendValue(buffer[:0], table)
		hash.Write(buffer)
	}
	return hex.EncodeToString(hash.Sum(nil))
})

func appendValue(b []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.String:
		return append(binary.AppendVarint(b, int64(v.Len())), v.String()...)
	case reflect.Slice:
		b = binary.AppendVarint(b, int64(v.Len()))
		for i := range v.Len() {
			b = appendValue(b, v.Index(i))
		}
		return b
	case reflect.Struct:
		for i := range v.NumField() {
			b = appendValue(b, v.Field(i))
		}
		return b
	case reflect.Int:
		return binary.AppendVarint(b, v.Int())
	case reflect.Bool:
		if v.Bool() {
			return append(b, 1)
		}
		return append(b, 0)
	}
	return binary.AppendUvarint(b, v.Uint())
}
