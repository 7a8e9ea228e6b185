package importing

import (
	"github.com/hashicorp/go-version"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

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
