// Package hadoopconf reads Hadoop's XML files as a release of Hadoop does, and
// keeps of them what is safe to hand to a ResourceManager.
//
// A Reader does what is the same for every release: it opens, decodes and
// parses. Files.As then gives one release's Reading.
package hadoopconf

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/hcl-test/hcl-test/internal/hadoopconf/internal/xmltree"
)

// The limits of all that one Reader reads. docs/safety.md states them.
const (
	MaxBytes  = 50 << 20
	MaxQueues = 10_000

	// These hold for queue blocks too.
	MaxQueueDepth = 32
	MaxPathLength = 500

	maxElements     = 1_500_000 // and attributes
	maxIncludeDepth = 16
	maxNameLength   = 1_000
	maxValueLength  = 1 << 20 // of a key that is used

	// leastBytes is what any file counts as, which bounds their number.
	leastBytes = 10 << 10
)

// Reader reads files, within the limits.
type Reader struct {
	open            Opener
	bytes, elements int
}

// NewReader returns a Reader that opens files only so.
func NewReader(open Opener) *Reader { return &Reader{open: open} }

// Read reads files, with all that they include. It stops at the first problem.
func (r *Reader) Read(names ...string) (*Files, *Problem) {
	sources := make([]Source, len(names))
	for i, name := range names {
		sources[i].Name = name
	}
	return r.ReadSources(sources...)
}

// Source is a file to open, or text that stands within another file.
type Source struct {
	Name string

	// Text is empty for a file to open. Else it starts on a Line of the file
	// of that Name, and its includes are opened by their own names.
	Text string
	Line int
}

// ReadSources is Read for files and texts.
func (r *Reader) ReadSources(sources ...Source) (*Files, *Problem) {
	files := &Files{}
	for _, source := range sources {
		before := r.bytes
		top, problem := r.source(source)
		if problem == nil {
			problem = r.classify(top)
		}
		if problem == nil {
			top.size = r.bytes - before
			problem = files.add(top)
		}
		if problem != nil {
			return nil, problem
		}
	}
	return files, nil
}

// Replace returns current with the kinds of file that next has replaced by
// those of next. What it keeps counts towards the limits again.
func (r *Reader) Replace(current, next *Files) (*Files, *Problem) {
	if current == nil {
		return next, nil
	}
	merged := &Files{documents: next.documents[:len(next.documents):len(next.documents)]}
	for _, kept := range current.documents {
		if next.has(kept.kind) {
			continue
		}
		if problem := r.spend(kept.size, 0, Place{File: kept.name}); problem != nil {
			return nil, problem
		}
		merged.insert(kept)
	}
	return merged, nil
}

func (r *Reader) spend(bytes, elements int, place Place) *Problem {
	r.bytes, r.elements = r.bytes+bytes, r.elements+elements
	switch {
	case r.bytes > MaxBytes:
		return refused(place, tooLarge, "XML files may have %d MB in all. A file counts each time that it is used.", MaxBytes>>20)
	case r.elements > maxElements:
		return refused(place, tooLarge, "XML files may have %d elements and attributes in all.", maxElements)
	}
	return nil
}

// missing is the summary of a file that does not exist.
const missing = "No such file"

func (r *Reader) source(source Source) (*document, *Problem) {
	if source.Text == "" {
		return r.document(source.Name, Place{File: source.Name})
	}
	// The lines before it are blank, so that places are those of the outer file.
	text := strings.TrimLeft(source.Text, " \t\r\n\uFEFF")
	before := max(source.Line-1, 0) + strings.Count(source.Text[:len(source.Text)-len(text)], "\n")
	if problem := r.spend(max(before+len(text), leastBytes), 0, Place{source.Name, source.Line}); problem != nil {
		return nil, problem
	}
	decoded, err := xmltree.Inline([]byte(text))
	if err != nil {
		err.Line += before
		return nil, unparsed(source.Name, err)
	}
	d, problem := r.parse(source.Name, append(bytes.Repeat([]byte("\n"), before), decoded...))
	if problem == nil {
		d.inline = true
	}
	return d, problem
}

// document parses the file that is named at a place.
func (r *Reader) document(name string, named Place) (*document, *Problem) {
	source, problem := r.contents(name, named)
	if problem != nil {
		return nil, problem
	}
	text, err := xmltree.Decode(source)
	if err != nil {
		return nil, unparsed(name, err)
	}
	return r.parse(name, text)
}

func (r *Reader) parse(name string, text []byte) (*document, *Problem) {
	if problem := r.spend(0, xmltree.Weight(text), Place{File: name}); problem != nil {
		return nil, problem
	}
	// Far too many queues are refused unparsed. The margin is for comments.
	if bytes.Count(text, []byte("<queue "))+bytes.Count(text, []byte("<pool ")) > 10*MaxQueues {
		return nil, checkQueue("", MaxQueues+1, Place{File: name})
	}
	root, err := xmltree.Parse(text)
	if err != nil {
		return nil, unparsed(name, err)
	}
	return &document{name: name, root: root}, nil
}

func unparsed(name string, err *xmltree.Error) *Problem {
	if err.Malformed {
		return &Problem{
			Place: Place{name, err.Line}, Severity: Rejected,
			Summary: "Hadoop rejects this file", Detail: "It is not well-formed XML: " + err.Message + ".",
		}
	}
	return refused(Place{name, err.Line}, "Cannot read the file", "%s.", capitalized(err.Message))
}

func capitalized(sentence string) string { return string(sentence[0]&^' ') + sentence[1:] }

func (r *Reader) contents(name string, named Place) ([]byte, *Problem) {
	if len(name) > maxNameLength {
		return nil, refused(Place{short(named.File), named.Line}, "Cannot read the file", "A file's name may have %d bytes.", maxNameLength)
	}
	file, err := r.open(name)
	if err != nil {
		return nil, unreadable(name, named, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, unreadable(name, named, err)
	}
	size := int(min(max(info.Size(), 0), MaxBytes+1))
	if problem := r.spend(max(size, leastBytes), 0, named); problem != nil {
		return nil, problem
	}
	source := make([]byte, size)
	if _, err := io.ReadFull(file, source); err != nil {
		return nil, unreadable(name, named, err)
	}
	return source, nil
}

func unreadable(name string, named Place, err error) *Problem {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refused(named, missing, "There is no file %q.", name)
	case errors.Is(err, ErrOutside):
		return refused(named, "File outside the scenario's folder",
			"%q is not read, since %v. If you trust the scenario, --allow-dir DIR adds one.", name, err)
	}
	return refused(named, "Cannot read the file", "%q is not read: %v.", name, err)
}
