package generate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/go-version"
)

// release is the three numbers of a version of Hadoop.
type release [3]int

func releaseOf(text string) (release, error) {
	parsed, err := version.NewVersion(text)
	if err != nil {
		return release{}, fmt.Errorf("cannot generate for the release %q: %w", text, err)
	}
	return release(parsed.Segments()), nil
}

func (r release) String() string { return fmt.Sprintf("%d.%d.%d", r[0], r[1], r[2]) }

// since takes three plain numbers, such as 2.10.0.
func (g *generator) since(text string) bool {
	var first release
	for i := range first {
		var number string
		number, text, _ = strings.Cut(text, ".")
		first[i], _ = strconv.Atoi(number)
	}
	return slices.Compare(g.version[:], first[:]) >= 0
}
