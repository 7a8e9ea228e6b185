package hadoop

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	diff "github.com/google/go-cmp/cmp"

	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers"
)

// sample is a file, with our reading of it by one release.
type sample struct {
	path, release string
	own           bool // it is the project's
	allocations   bool

	files     *hadoopconf.Files // nil if they cannot be parsed
	reading   *hadoopconf.Reading
	fault     *hadoopconf.Problem
	rewritten []string // the files that stand for what a target gets
}

// Hadoop never sees a user's bytes, so this hands it each sample as it is, and
// what we make of it too.
func TestReadingAgreesWithHadoop(t *testing.T) {
	needJava(t)
	own, _ := filepath.Glob("../../internal/hadoopconf/testdata/samples/*.xml")
	if len(own) == 0 {
		t.Fatal("there are no samples")
	}
	paths := own
	if folder := os.Getenv("HCL_TEST_REAL_FILES"); folder != "" {
		others, _ := filepath.Glob(filepath.Join(folder, "*", "*.xml"))
		paths = slices.Concat(own, others)
	}
	for release := range strings.SplitSeq(cmp.Or(os.Getenv("HCL_TEST_RELEASES"), oldest+",2.10.2,"+newest), ",") {
		t.Run(release, func(t *testing.T) {
			var samples []*sample
			var questions []string
			for i, path := range paths {
				s := readSample(t, path, release)
				s.own, samples, questions = i < len(own), append(samples, s), append(questions, s.questions()...)
			}
			answers := askOracle(t, release, questions)
			for key := range answers["deprecated"] {
				if _, known := keys.Lookup(key); known {
					t.Errorf("%s has another name, which the reader does not follow", key)
				}
			}
			for _, s := range samples {
				t.Run(filepath.Base(s.path), func(t *testing.T) { s.check(t, answers) })
			}
		})
	}
}

func readSample(t *testing.T, path, release string) *sample {
	path, err := filepath.Abs(path)
	must(t, err)
	text, err := os.ReadFile(path)
	must(t, err)
	s := &sample{path: path, release: release, allocations: strings.Contains(string(text), "<allocations")}
	if s.files, s.fault = hadoopconf.NewReader(hadoopconf.Named([]string{path})).Read(path); s.fault != nil {
		return s
	}
	s.reading = s.files.As(hadoopconf.Options{Release: release})
	s.fault = s.reading.Fault()
	folder := t.TempDir()
	for i, document := range s.reading.Documents() {
		if s.allocations == (document.Name == "fair-scheduler.xml") {
			s.rewritten = append(s.rewritten, filepath.Join(folder, strconv.Itoa(i)+".xml"))
			must(t, os.WriteFile(s.rewritten[len(s.rewritten)-1], document.Content, 0o600))
		}
	}
	return s
}

// unsafe is true of a file that may name a class, another file or a host.
func (s *sample) unsafe() bool { return s.fault != nil && s.fault.Severity == hadoopconf.Refused }

func (s *sample) questions() (questions []string) {
	kind := map[bool]string{false: "keys", true: "allocations"}[s.allocations]
	for _, file := range append([]string{s.path}, s.rewritten...) {
		if !s.unsafe() {
			questions = append(questions, kind, file)
		}
	}
	return questions
}

func (s *sample) check(t *testing.T, answers map[string]answer) {
	original, rewritten := answers[s.path], answer{}
	for _, file := range s.rewritten {
		maps.Copy(rewritten, answers[file])
	}
	switch {
	case s.unsafe():
		t.Skipf("not handed to Hadoop: %v", s.fault)
	case s.fault != nil && s.fault.Exception == "YarnRuntimeException":
		t.Skipf("this is thrown after the reading: %v", s.fault)
	case s.fault != nil:
		thrown := original.rejection()
		for _, values := range original {
			if exception, ok := strings.CutPrefix(values[asText], "throws "); ok {
				thrown += exception
			}
		}
		if thrown == "" || !strings.Contains(thrown, s.fault.Exception) {
			t.Errorf("we reject it: %v\nHadoop throws: %q", s.fault, thrown)
		}
	case original.rejection() != "" || rewritten.rejection() != "":
		// Placement rules are left for the target to judge.
		if original.rejection() != rewritten.rejection() || !strings.Contains(original.rejection(), "AllocationConfigurationException") {
			t.Errorf("Hadoop says of the original: %q\nand of ours: %q", original.rejection(), rewritten.rejection())
		}
	case s.allocations:
		if difference := diff.Diff(original, rewritten); difference != "" || len(original) == 0 {
			t.Errorf("(-original +ours):\n%s", difference)
		}
	default:
		s.checkTexts(t, original)
		s.checkMeanings(t, original, rewritten)
	}
}

// checkTexts compares every key, known or not, with Configuration.get.
func (s *sample) checkTexts(t *testing.T, original answer) {
	allowed := slices.Collect(maps.Keys(original))
	ours := map[string]string{}
	for _, property := range s.files.As(hadoopconf.Options{Release: s.release, AllowKeys: allowed, Scheduler: schedulers.Capacity}).Properties {
		if ours[property.Key] = property.Value; original[property.Key] == nil {
			t.Errorf("Hadoop does not find the key %q", property.Key)
		}
	}
	for key, values := range original {
		value, found := ours[key]
		_, known := keys.Lookup(key)
		want := values[asText]
		switch {
		case key == "yarn.resourcemanager.scheduler.class" || key == "yarn.resource-types": // these are in the Reading
		case strings.Contains(want, "${") || strings.HasPrefix(want, "throws "):
			if found {
				t.Errorf("%s: we have %q, and Hadoop %q", key, value, want)
			}
		case !found && !known && !s.own: // it may need a system property
		case !found || value != want:
			t.Errorf("%s: we have %q (%t), and Hadoop %q", key, value, found, want)
		}
	}
}

// checkMeanings compares the keys that a target gets with the original's, by the
// getter of each key's type.
func (s *sample) checkMeanings(t *testing.T, original, rewritten answer) {
	getters := map[string]int{
		"a whole number": asLong, "a long whole number": asLong, "a number": asFloat, keys.Share.Name: asFloat,
		"true or false": asBoolean, "an ACL": asText, "names, with commas between": asList,
	}
	for _, property := range s.reading.Properties {
		match, _ := keys.Lookup(property.Key)
		getter, typed := getters[match.Type.Name]
		if !typed { // text, or a choice; only a state's letter case does not count
			getter, typed = asList, !strings.HasSuffix(property.Key, ".state")
		}
		if got, want := rewritten[property.Key], original[property.Key]; typed && (want == nil || got == nil && want[asList] != "[]" || got != nil && got[getter] != want[getter]) {
			t.Errorf("%s: Hadoop reads ours as %q, and the original as %q", property.Key, got, want)
		}
	}
}
