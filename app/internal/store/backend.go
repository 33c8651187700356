package store

import "strings"

// A Backend is a store of strings that other tabs and other apps write to as well.
type Backend interface {
	Get(key string) (string, bool)
	Set(key, value string) error
	Remove(key string)
	// KeysFrom returns the keys that begin with prefix.
	KeysFrom(prefix string) []string
	// Find returns, by key, the values that contain mention and whose keys begin with prefix.
	Find(prefix, mention string) map[string]string
}

// Memory returns an empty Backend that ends with the page.
func Memory() Backend { return memory{} }

type memory map[string]string

func (m memory) Get(key string) (string, bool) {
	value, ok := m[key]
	return value, ok
}

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

func (m memory) Remove(key string) { delete(m, key) }

func (m memory) KeysFrom(prefix string) (keys []string) {
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (m memory) Find(prefix, mention string) map[string]string {
	found := map[string]string{}
	for key, value := range m {
		if strings.HasPrefix(key, prefix) && strings.Contains(value, mention) {
			found[key] = value
		}
	}
	return found
}
