// Package releases reads the version numbers of Hadoop.
package releases

import (
	"sync/atomic"

	"github.com/hashicorp/go-version"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

var numbered = lazyregexp.New(`(\d+(?:\.\d+){0,2})[^\s,]*`)

// Plain cuts each version in a text down to its first three numbers, so that
// 3.5.0-SNAPSHOT and a vendor's 3.5.0.7.1 are both 3.5.0.
func Plain(text string) string { return numbered.ReplaceAllString(text, "$1") }

type parsed struct {
	text    string
	numbers *version.Version
}

// last spares the many runs of one release from parsing it.
var last atomic.Pointer[parsed]

// Parse returns the Plain numbers of a release, or nil if it has none.
func Parse(release string) *version.Version {
	if known := last.Load(); known != nil && known.text == release {
		return known.numbers
	}
	numbers, _ := version.NewVersion(Plain(release))
	last.Store(&parsed{release, numbers})
	return numbers
}

var releaseLine = lazyregexp.New(`^\d{1,4}\.\d{1,4}`)

// Nearest returns of some sorted releases the one of a version's line, or else
// the next, or else the last. It returns "" for text that is no version.
func Nearest(written string, releases []string) (nearest string) {
	line, err := version.NewVersion(releaseLine.FindString(written))
	if err != nil {
		return ""
	}
	for _, nearest = range releases {
		if version.Must(version.NewVersion(nearest)).GreaterThanOrEqual(line) {
			break
		}
	}
	return nearest
}
