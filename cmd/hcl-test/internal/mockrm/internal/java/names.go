package java

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

var keywords = strings.Fields(`abstract assert boolean break byte case catch char class const continue default do
	double else enum extends false final finally float for goto if implements import instanceof int interface long
	native new null package private protected public record return short static strictfp super switch synchronized
	this throw throws transient true try var void volatile while yield`)

var (
	accents = lazyregexp.New(`\pM`)
	words   = lazyregexp.New(`[A-Za-z0-9]+`)
)

// Pascal joins the first words of a text as in TheFirstWords. It takes only
// ASCII letters and digits, so the result may be empty or start with a digit.
func Pascal(text string) string {
	const longest = 60
	name := ""
	for _, word := range words.FindAllString(accents.ReplaceAllString(norm.NFD.String(text), ""), longest) {
		if len(name)+len(word) > longest {
			break
		}
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

// Names hands out the names of variables, each once.
type Names struct{ taken map[string]int }

// NewNames returns names that avoid the keywords and the reserved ones.
func NewNames(reserved ...string) *Names {
	names := &Names{map[string]int{}}
	for _, name := range append(reserved, keywords...) {
		names.taken[name] = 1
	}
	return names
}

// Take returns a name that is like the text. The noun helps out where the text
// makes none, or one that is taken.
func (n *Names) Take(text, noun string) string {
	name := Pascal(text)
	if name == "" || name[0] <= '9' {
		name = noun + name
	}
	if name = strings.ToLower(name[:1]) + name[1:]; n.taken[name] > 0 && name != noun {
		name += Pascal(noun)
	}
	for stem := name; n.taken[name] > 0; {
		n.taken[stem]++
		name = stem + strconv.Itoa(n.taken[stem])
	}
	n.taken[name] = 1
	return name
}

// Has reports whether a name is taken.
func (n *Names) Has(name string) bool { return n.taken[name] > 0 }
