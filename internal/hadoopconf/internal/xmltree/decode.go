package xmltree

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/wording"
)

var (
	startsDeclaration = lazyregexp.New(`^<\?xml\s`)
	declaration       = lazyregexp.New(`^<\?xml\s+version\s*=\s*["']1\.[01]["']` +
		`(?:\s+encoding\s*=\s*["']([\w.:-]+)["'])?(?:\s+standalone\s*=\s*["'](?:yes|no)["'])?\s*\?>`)
)

// Decode returns a file in UTF-8, with its XML declaration blanked out. The
// byte order mark and the declaration name the encoding (XML 1.0, appendix F).
func Decode(file []byte) ([]byte, *Error) {
	wide := bytes.IndexByte(file[:min(len(file), 4)], 0) >= 0
	var fallback transform.Transformer = transform.Nop
	if wide && file[0] == 0 {
		fallback = utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder()
	} else if wide {
		fallback = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM).NewDecoder()
	}
	text, _, err := transform.Bytes(utf.BOMOverride(fallback), file)
	if err != nil {
		return nil, malformed(1, "%v", err)
	}
	switch name, fault := takeDeclaration(text); {
	case fault != nil:
		return nil, fault
	case name == "":
	case wide != strings.HasPrefix(name, "UTF-16"):
		return nil, malformed(1, "the file declares the encoding %s, but is not saved in it", name)
	case !wide && name != "UTF-8" && name != "UTF8":
		return transcode(text, name)
	}
	return text, checkCharacters(text)
}

// Inline is Decode for text that is in UTF-8, whatever it declares.
func Inline(text []byte) ([]byte, *Error) {
	if _, fault := takeDeclaration(text); fault != nil {
		return nil, fault
	}
	return text, checkCharacters(text)
}

// takeDeclaration blanks out the declaration, and returns the encoding that it
// names in capitals.
func takeDeclaration(text []byte) (string, *Error) {
	head := text[:min(len(text), 500)]
	if !startsDeclaration.Match(head) {
		return "", nil
	}
	declared := declaration.FindSubmatch(head)
	if declared == nil {
		line, _, _ := bytes.Cut(head, []byte(">"))
		return "", malformed(1, "%s", explain(`the declaration is not of the form <?xml version="1.0" encoding="UTF-8"?>`, line))
	}
	name := strings.ToUpper(string(declared[1]))
	for i, b := range declared[0] {
		if b != '\n' {
			text[i] = ' '
		}
	}
	return name, nil
}

func transcode(text []byte, name string) ([]byte, *Error) {
	var charset encoding.Encoding
	if charset, _ = ianaindex.IANA.Encoding(name); charset == nil {
		charset, _ = htmlindex.Get(name)
	}
	if charset == nil {
		return nil, &Error{Line: 1, Message: fmt.Sprintf("the encoding %s is not known. Save the file as UTF-8", name)}
	}
	text, err := charset.NewDecoder().Bytes(text)
	if err != nil {
		return nil, malformed(1, "%v", err)
	}
	return text, checkCharacters(text)
}

// checkCharacters looks at comments too, which encoding/xml passes over.
func checkCharacters(text []byte) *Error {
	line := 1
	for at := 0; at < len(text); {
		r, size := rune(text[at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(text[at:])
		}
		switch at += size; {
		case r == '\n':
			line++
		case r == utf8.RuneError && size == 1:
			return malformed(line, "the byte 0x%02X is not UTF-8. Save the file as UTF-8, or name its encoding in <?xml …?>", text[at-1])
		case r < ' ' && r != '\t' && r != '\r', r == 0xFFFE, r == 0xFFFF:
			return malformed(line, "XML does not allow the character %U", r)
		}
	}
	return nil
}

// explain adds to a message the last character near the fault that an editor
// or a mail program may have put there.
func explain(message string, near []byte) string {
	message = wording.Cut(message, 200)
	near = near[max(0, len(near)-40):]
	name := func(r rune) string {
		switch {
		case r < utf8.RuneSelf:
			return ""
		case unicode.In(r, unicode.Pi, unicode.Pf):
			return "a curly quote"
		case unicode.IsSpace(r):
			return "a non-breaking or typographic space"
		case unicode.Is(unicode.Pd, r):
			return "a typographic dash"
		case unicode.Is(unicode.Cf, r):
			return "an invisible character"
		}
		return ""
	}
	at := bytes.LastIndexFunc(near, func(r rune) bool { return name(r) != "" })
	if at < 0 {
		return message
	}
	r, _ := utf8.DecodeRune(near[at:])
	return fmt.Sprintf("%s. There is %s (%U) here", message, name(r), r)
}
