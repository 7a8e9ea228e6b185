package bundle

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// configNames has the names that each config argument gets in a bundle.
type configNames map[*scenario.Config][]string

var (
	readsAName = lazyregexp.New(`\b(local|var|each|count)\s*[.\[]`)
	setsConfig = lazyregexp.New(`(?m)^[^#\n]*\bconfig"?\s*[=:]`)
)

// inPlace reports whether replacing the text of each config argument leaves
// nothing of the reporter's files. A local may hold a path or a whole file, and
// so may an argument that is overridden or whose block is left out.
func (n configNames) inPlace(sources expr.Sources) bool {
	places := map[hcl.Range]bool{}
	for config := range n {
		if places[config.Range] = true; readsAName.Match(config.Range.SliceBytes(sources.Of(config.Range))) {
			return false
		}
	}
	written := len(setsConfig.FindAllIndex(sources.Main, -1))
	for _, source := range sources.SetUp {
		written += len(setsConfig.FindAllIndex(source, -1))
	}
	return len(places) == len(n) && written <= len(n)
}

type replacement struct {
	hcl.Range
	text string
}

// rewritten returns the scenario and then its set-up files, with the bundle's
// names in them, and with the values that their variables had.
func (n configNames) rewritten(tree *scenario.Scenario) []File {
	var all []replacement
	for config, names := range n {
		quoted := make([]string, len(names))
		for i, name := range names {
			quoted[i] = strconv.Quote(name)
		}
		all = append(all, replacement{config.Range, "[" + strings.Join(quoted, ", ") + "]"})
	}
	for _, choice := range tree.Origin.Choices {
		all = append(all, replacement{choice.Range, choice.Text})
	}
	originals := []string{tree.File}
	for _, include := range tree.Origin.Includes {
		if !slices.Contains(originals, include.File) {
			originals = append(originals, include.File)
		}
		all = append(all, replacement{include.Label, strconv.Quote(packedName(slices.Index(originals, include.File)))})
	}
	slices.SortFunc(all, func(x, y replacement) int { return expr.ByPlace(x.Range, y.Range) })

	files := make([]File, len(originals))
	for i, original := range originals {
		own := slices.DeleteFunc(slices.Clone(all), func(r replacement) bool { return r.Filename != original })
		files[i] = File{packedName(i), replace(tree.Sources().Of(hcl.Range{Filename: original}), own)}
	}
	return files
}

func packedName(number int) string {
	if number == 0 {
		return ScenarioName
	}
	return fmt.Sprint(number, expr.SetUpEnding)
}

func replace(source []byte, inOrder []replacement) []byte {
	var out bytes.Buffer
	copied := 0
	for _, r := range inOrder {
		out.Write(source[copied:r.Start.Byte])
		out.WriteString(r.text)
		if copied = r.End.Byte; bytes.HasSuffix(r.SliceBytes(source), []byte("\n")) {
			out.WriteByte('\n') // the end of a heredoc
		}
	}
	out.Write(source[copied:])
	return out.Bytes()
}

// printed returns the scenario as one file that is written from its tree, and so
// holds only the locals that checks use.
func (n configNames) printed(tree *scenario.Scenario) []File {
	renamed := tree.WithConfigs(func(config *scenario.Config) *scenario.Config {
		copied := *config
		copied.Entries = make([]scenario.ConfigEntry, len(n[config]))
		for i, name := range n[config] {
			copied.Entries[i].Name = name
		}
		return &copied
	})
	return []File{{ScenarioName, dsl.Format(scenario.Wrap(renamed))}}
}
