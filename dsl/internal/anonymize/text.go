package anonymize

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// vocabulary finds names within text, as whole words.
type vocabulary struct {
	exact, folded map[string]string
	starts        map[string]bool // every run of a name's first words, in lower case
}

func (v *vocabulary) learn(name, pseudonym string) {
	if v.exact == nil {
		v.exact, v.folded, v.starts = map[string]string{}, map[string]string{}, map[string]bool{}
	}
	if _, known := v.exact[name]; known || means(name) || strings.Trim(name, "0123456789") == "" {
		return // a number in a text is seldom a name
	}
	v.exact[name] = pseudonym
	if lower := strings.ToLower(name); v.folded[lower] == "" {
		v.folded[lower] = pseudonym
	}
	for end := 0; end < len(name); {
		end = endOfWord(name, end)
		v.starts[strings.ToLower(name[:end])] = true
	}
}

// learnParts adds the ways in which people shorten a host's name.
func (v *vocabulary) learnParts(name, pseudonym string) {
	short, domain, _ := strings.Cut(name, ".")
	if strings.IndexFunc(domain, unicode.IsLetter) < 0 {
		return
	}
	v.learn(short, pseudonym)
	v.learn(domain, "example")
	parts := strings.Split(domain, ".")
	for _, part := range parts[:len(parts)-1] { // a regular expression has backslashes between them
		v.learn(part, "example")
	}
}

func inWord(r rune) bool {
	// These scripts put no spaces between words.
	unspaced := r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
	return !unspaced && (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r))
}

// endOfWord returns the end of the word at start, or of the one character there.
func endOfWord(text string, start int) int {
	if first, size := utf8.DecodeRuneInString(text[start:]); !inWord(first) {
		return start + size
	}
	if length := strings.IndexFunc(text[start:], func(r rune) bool { return !inWord(r) }); length >= 0 {
		return start + length
	}
	return len(text)
}

// literal renames within text that is compared with the state.
func (v *vocabulary) literal(text string) string {
	return v.replace(text, v.asWritten, func(word string) string { return word })
}

// prose renames within text that people read, in any letter case.
func (v *vocabulary) prose(text string) string {
	return v.replace(text, v.inAnyCase, v.humps)
}

// identifier renames within the name of a local, a variable or an object's key.
func (v *vocabulary) identifier(text string) string {
	return v.replace(text, v.asWritten, v.humps)
}

func (v *vocabulary) asWritten(name string) string { return v.exact[name] }

func (v *vocabulary) inAnyCase(name string) string {
	return cmp.Or(v.exact[name], v.folded[strings.ToLower(name)])
}

var hump = lazyregexp.New(`([\p{Ll}\d])(\p{Lu})`)

// humps renames the parts of a word in camel case, such as salesGetsItsShare.
func (v *vocabulary) humps(word string) string {
	parts := strings.Fields(hump.ReplaceAllString(word, "$1 $2"))
	if len(parts) < 2 {
		return word
	}
	var out strings.Builder
	for len(parts) > 0 {
		const mostInAName = 8
		n := min(len(parts), mostInAName)
		for n > 1 && v.inAnyCase(strings.Join(parts[:n], "")) == "" {
			n--
		}
		out.WriteString(cmp.Or(v.inAnyCase(strings.Join(parts[:n], "")), parts[0]))
		parts = parts[n:]
	}
	return out.String()
}

// isArticle tells the word "a" from the name that so many queues have.
func isArticle(before, word, after string) bool {
	named := strings.HasSuffix(before, ".") || strings.HasSuffix(before, "ueue ")
	return strings.EqualFold(word, "a") && strings.HasPrefix(after, " ") && !named
}

// replace takes the longest name at each place. pseudonym returns "" for no name,
// and other gets the words that start none.
func (v *vocabulary) replace(text string, pseudonym, other func(string) string) string {
	var out strings.Builder
	for start := 0; start < len(text); {
		next := endOfWord(text, start)
		written := other(text[start:next])
		for end := next; v.starts[strings.ToLower(text[start:end])]; end = endOfWord(text, end) {
			if found := pseudonym(text[start:end]); found != "" && !isArticle(text[:start], text[start:end], text[end:]) {
				written, next = found, end
			}
			if end == len(text) {
				break
			}
		}
		out.WriteString(written)
		start = next
	}
	return out.String()
}
