package bundle

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

const hiddenPath = "LOCAL_PATH"

// homes matches anybody's home folder, as a comment may name it.
const homes = `/home/|/Users/|[A-Za-z]:[\\/]+Users[\\/]`

// LocalPaths hides the paths of the reporter's machine.
type LocalPaths struct{ pattern *regexp.Regexp }

// newLocalPaths hides whatever is in these folders, or in the working, home,
// temporary, cache or Java folder. A rack looks like a path, so the folders that
// would hide one of the given racks are let be.
func newLocalPaths(folders, racks []string) LocalPaths {
	home, _ := os.UserHomeDir() // one that is not known cannot show up
	cache, _ := os.UserCacheDir()
	folders = append(slices.Clone(folders), ".", home, cache, os.TempDir(), os.Getenv("HCL_TEST_CACHE"), os.Getenv("JAVA_HOME"))

	alternatives := strings.Split(homes, "|")
	for _, folder := range folders {
		absolute, _ := filepath.Abs(folder)
		resolved, _ := filepath.EvalSymlinks(absolute)
		for _, path := range []string{absolute, resolved} {
			if path != "" && path != filepath.Dir(path) {
				alternatives = append(alternatives, patternOf(path))
			}
		}
	}
	allRacks := strings.Join(racks, "\n")
	alternatives = slices.DeleteFunc(alternatives, func(start string) bool { return regexp.MustCompile("(?m)^" + start).MatchString(allRacks) })
	slices.SortFunc(alternatives, func(x, y string) int { return len(y) - len(x) }) // a folder before its parent
	const rest = `(?:\.*[\pL\pM\pN_/@+~-]|\\+[\pL\pN])*`                            // but for a full stop or an escaped quote
	return LocalPaths{regexp.MustCompile(`(^|[^\pL\pN_.-]|\\[nt])(?:` + strings.Join(alternatives, "|") + `)` + rest)}
}

// patternOf matches a folder with either separator, but no longer name.
func patternOf(folder string) string {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(filepath.ToSlash(folder)), "/", `(?:/|\\+)`)
	if endsInWord.MatchString(folder) {
		pattern += `\b`
	}
	return pattern
}

var endsInWord = lazyregexp.New(`\w$`)

// Hide returns text without local paths.
func (l LocalPaths) Hide(text string) string {
	if !strings.ContainsAny(text, `/\`) {
		return text
	}
	return l.pattern.ReplaceAllString(text, "${1}"+hiddenPath)
}

// HideIn hides them in every exported string that a pointer leads to, so that a
// field that is added to a result is not forgotten. It looks into no interface.
func (l LocalPaths) HideIn(pointer any) { l.walk(reflect.ValueOf(pointer)) }

func (l LocalPaths) walk(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		if hidden := l.Hide(value.String()); hidden != value.String() {
			value.SetString(hidden)
		}
	case reflect.Pointer:
		l.walk(value.Elem())
	case reflect.Slice:
		for i := range value.Len() {
			l.walk(value.Index(i))
		}
	case reflect.Struct:
		for i := range value.NumField() {
			if value.Type().Field(i).IsExported() {
				l.walk(value.Field(i))
			}
		}
	}
}
