package expr

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/internal/expr/internal/quickparse"
)

// takesQuickly reports whether quickparse takes a file, which must then pass
// the guards and give HCL's own tree.
func takesQuickly(t *testing.T, source string) bool {
	t.Helper()
	quick := quickparse.File([]byte(source), "test.hcl")
	if quick == nil {
		return false
	}
	if plain, diags := parseGuarded([]byte(source), "test.hcl"); len(diags) > 0 {
		t.Fatalf("%q is taken in spite of %v", source, diags)
	} else if !reflect.DeepEqual(quick, plain) {
		t.Fatalf("%q gives another tree than HCL's", source)
	}
	return true
}

var everydaySyntax = []string{
	"",
	"# é\r\n\n  a = 1.50 // b\r\n\tb \"c\" \"\" {}\nd { e = null }",
	"a {\n  b \"50% \\n\" { # c\n    d = true\n  }\n}\n",
	`a = ["", "b\"\\", "${c}", "d${e}f${"g"}", "${1}${2}", "%d",]`,
	"a = -b.c[0][\"d\"][e + 1].f * !g / 2 % 3 - 4 < 5 == (6 >=\n7) && h <= i || j > k != false",
	"a = b ? c ? 1 : 2 : d[*].e[f][*]\n",
	"a = {\n  b = f(), \"c\" : g(1,\n2,)\n\n  (d) = h([1]...).i,\n}\n",
	"a = [for b in c : \"${\nb}\" if b][0]\nd = {\nfor k, v in {} :\nk => v... if v }\n",
}

func TestQuickParseTakesEverydaySyntax(t *testing.T) {
	for _, source := range everydaySyntax {
		if !takesQuickly(t, source) {
			t.Errorf("%q is declined", source)
		}
	}
}

func TestQuickParseAgreesOnTheProjectsFiles(t *testing.T) {
	taken, all := 0, 0
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".hcl" {
			return err
		}
		source, err := os.ReadFile(path)
		if all++; takesQuickly(t, string(source)) {
			taken++
		}
		return err
	})
	if err != nil || taken <= all*3/4 {
		t.Errorf("%d of %d files are taken; error: %v", taken, all, err)
	}
}

func TestQuickParseAgreesOnDamagedFiles(t *testing.T) {
	pieces := slices.Concat(
		strings.Split("{}[]()\"=+-*/%<>!.,?:$~\\#&|_e1 \t\r\n\x00é\u2028\uFEFF", ""),
		strings.Fields("${ %{ $${ == => ... :: /* */ // [*] .* .0 for in if null 1e3 <<A \\u0041"), []string{"", "", "", "\xff"})
	dice, taken := rand.New(rand.NewPCG(1, 2)), 0
	for range 20_000 {
		source := everydaySyntax[dice.IntN(len(everydaySyntax))]
		for range 1 + dice.IntN(3) {
			from := dice.IntN(len(source) + 1)
			source = source[:from] + pieces[dice.IntN(len(pieces))] + source[min(from+dice.IntN(3), len(source)):]
		}
		if takesQuickly(t, source) {
			taken++
		}
	}
	if taken < 500 {
		t.Errorf("only %d files are taken", taken)
	}
}

func TestQuickParseLeavesTheLimitsToTheGuards(t *testing.T) {
	nested := func(opener, middle, closer string, times int) string {
		return strings.Repeat(opener, times) + middle + strings.Repeat(closer, times)
	}
	for _, source := range []string{
		nested("a {\n", "", "}\n", maxNesting+1),
		"a = " + nested("[", "", "]", maxNesting+1),
		"a = " + nested(`"${`, "1", `}"`, maxNesting/2+1),
		"a = " + nested("!", "b", "", maxOperators+1),
		"a = " + nested("", "b", ".c", maxOperators+1),
		"a = " + nested("", "1", "+1", maxOperators+1),
		`a "` + nested("%b", "", "", maxOperators) + `" {}`,
		nested("a = "+nested("", "1", "+1", maxOperators/10)+"\nb {\n", "", "}\n", 11),
		"a = " + nested("1", "", "", maxNumberLength+1),
		"a = 1e100",
		"# a\rb = 1\n",
	} {
		if _, diags := parseGuarded([]byte(source), "test.hcl"); !diags.HasErrors() || takesQuickly(t, source) {
			t.Errorf("%.40q is not refused", source)
		}
	}
}

func FuzzQuickParse(f *testing.F) {
	for _, source := range everydaySyntax {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) { takesQuickly(t, source) })
}
