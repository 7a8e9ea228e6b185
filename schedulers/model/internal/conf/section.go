package conf

import (
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// properties tells most keys that are not set by their length and last byte.
// A scheduler asks for hundreds, of which a few are.
type properties struct {
	texts map[string]string
	marks [256]bool
}

func markOf(length int, ending string) uint8 {
	if ending == "" {
		return 0
	}
	return uint8(37*length) + ending[len(ending)-1]
}

func (p *properties) note(key string) { p.marks[markOf(len(key), key)] = true }

func (p *properties) mayHave(length int, ending string) bool { return p.marks[markOf(length, ending)] }

func (p *properties) get(key string) (text string, set bool) {
	if p.mayHave(len(key), key) {
		text, set = p.texts[key]
	}
	return text, set
}

// Section reads the keys under a path by what follows it, or with no path all
// keys. A reader throws NumberFormatException where Hadoop's does.
type Section struct {
	all          *properties
	prefix, path string
}

// Raw returns a key's text as it was given, and whether it is set.
func (s Section) Raw(key string) (text string, set bool) {
	if s.path == "" {
		return s.all.get(key)
	}
	if !s.all.mayHave(len(s.prefix)+len(s.path)+1+len(key), key) {
		return "", false
	}
	full := append(make([]byte, 0, 160), s.prefix...) // all but the longest keys stay off the heap
	full = append(append(append(full, s.path...), '.'), key...)
	text, set = s.all.texts[string(full)]
	return text, set
}

// Lookup returns a key's trimmed text, and whether it is set.
func (s Section) Lookup(key string) (string, bool) {
	text, set := s.Raw(key)
	if set {
		text = keys.JavaTrim(text)
	}
	return text, set
}

// Text is Configuration.getTrimmed.
func (s Section) Text(key, fallback string) string {
	if text, set := s.Lookup(key); set {
		return text
	}
	return fallback
}

// List is Configuration.getTrimmedStrings, without the empty ones.
func (s Section) List(key string) []string {
	var items []string
	list, _ := s.Raw(key)
	for item := range strings.SplitSeq(list, ",") {
		if item = keys.JavaTrim(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Int is Configuration.getInt.
func (s Section) Int(key string, fallback int) int { return int(s.integer(key, int64(fallback), 32)) }

// Long is Configuration.getLong.
func (s Section) Long(key string, fallback int64) int64 { return s.integer(key, fallback, 64) }

func (s Section) integer(key string, fallback int64, bits int) int64 {
	text, set := s.Lookup(key)
	if !set {
		return fallback
	}
	number, err := strconv.ParseInt(text, 10, bits)
	if err != nil {
		badNumber(text)
	}
	return number
}

// Float is Configuration.getFloat.
func (s Section) Float(key string, fallback float32) float32 {
	if text, set := s.Lookup(key); set {
		return ParseFloat(text)
	}
	return fallback
}

// Double is Configuration.getDouble.
func (s Section) Double(key string, fallback float64) float64 {
	if text, set := s.Lookup(key); set {
		return parseDecimal(text, 64)
	}
	return fallback
}

// ParseFloat is Float.parseFloat.
func ParseFloat(text string) float32 { return float32(parseDecimal(text, 32)) }

func parseDecimal(text string, bits int) float64 {
	number, err := strconv.ParseFloat(strings.TrimRight(keys.JavaTrim(text), "fFdD"), bits)
	if err != nil {
		badNumber(text)
	}
	return number
}

func badNumber(text string) { java.Throw("NumberFormatException", "For input string: %q", text) }

// Bool is Configuration.getBoolean, which takes anything else for the fallback.
func (s Section) Bool(key string, fallback bool) bool {
	switch strings.ToLower(s.Text(key, "")) {
	case "true":
		return true
	case "false":
		return false
	}
	return fallback
}
