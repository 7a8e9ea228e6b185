package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Each file gets apps in its queues, and a queue that comes, stops and goes.
// What the model does not cover must still start on Hadoop.
func TestTheModelAgreesWithHadoopOnRealFiles(t *testing.T) {
	needJava(t)
	paths := othersFiles(t, "*.xml")
	if paths == nil {
		t.Skip("needs other people's files; set HCL_TEST_REAL_FILES to a folder of folders of them")
	}
	for release := range strings.SplitSeq(cmp.Or(os.Getenv("HCL_TEST_RELEASES"), scenario.DefaultRelease), ",") {
		var covered, uncovered []string
		folder := t.TempDir()
		for _, path := range paths {
			name := filepath.Join(folder, filepath.Base(path))
			if !writeWorkload(t, name, path, release) {
				continue
			}
			if _, status := execute(t, "run", name+".hcl"); status == exit.Unavailable {
				uncovered = append(uncovered, name+".hcl")
			} else {
				covered = append(covered, name+".hcl")
			}
		}
		t.Logf("%s: of %d files the model runs %d, and does not cover %d", release, len(paths), len(covered), len(uncovered))
		mustSucceed(t, append([]string{"compare", "-j", "1", "--on", "model", "--on", "hadoop"}, covered...)...)
		if output, status := execute(t, append([]string{"run", "-j", "1", "--on", "hadoop"}, uncovered...)...); uncovered != nil && status == exit.Unavailable {
			t.Errorf("on Hadoop %s:\n%s", release, output)
		}
	}
}

// writeWorkload writes name.hcl and its files, unless the reader rejects the original.
func writeWorkload(t *testing.T, name, original, release string) bool {
	files, problem := hadoopconf.NewReader(hadoopconf.Named([]string{original})).Read(original)
	if problem != nil {
		return false
	}
	reading := files.As(hadoopconf.Options{Release: release})
	if reading.Fault() != nil {
		return false
	}
	writeFile(t, name, readFile(t, original))
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("scenario {\nhadoop = %q\nduration = \"16s\"\n}", release)
	if line("cluster {\nconfig = [%q]", filepath.Base(name)); len(reading.ResourceTypes) > 0 {
		line(`calculator = "dominant"`)
	}
	line("}\nnode \"n\" {\ncount = 3\nmemory = \"32GB\"\nvcores = 16\n}")
	for i, label := range reading.Labels {
		line("node \"labelled-%d\" {\nmemory = \"16GB\"\nlabel = %q\n}", i, label.Name)
	}
	for i, queue := range append(leaves(reading), scenario.DefaultQueue) {
		line("app \"a%d\" {\ncount = 3\nqueue = %q\nuser = count.index == 0 ? \"root\" : \"ann\"", i, queue)
		line("containers {\ncount = 12\nmemory = \"2GB\"\nduration = \"4s\"\n}\n}")
	}
	if len(reading.Queues) > 0 {
		line("app \"late\" {\nqueue = \"root.added\"\nsubmit_at = \"4s\"\ncontainers { duration = \"1s\" }\n}")
		for i, state := range []string{"RUNNING", "STOPPED"} {
			changed := fmt.Sprintf("%s.%s.xml", name, state)
			writeFile(t, changed, withQueue(*reading, state))
			line("at \"%ds\" {\nrefresh { config = [%q] }\n}", 3+5*i, filepath.Base(changed))
		}
		line("at \"10s\" {\nlose \"n-2\" {}\n}\nat \"14s\" {\nrefresh { config = [%q] }\n}", filepath.Base(name))
	}
	writeFile(t, name+".hcl", text.String())
	return true
}

func leaves(reading *hadoopconf.Reading) (paths []string) {
	const most = 6
	for _, queue := range reading.Queues {
		isBelow := func(other hadoopconf.Declared) bool { return strings.HasPrefix(other.Name, queue.Name+".") }
		if len(paths) < most && !slices.ContainsFunc(reading.Queues, isBelow) {
			paths = append(paths, queue.Name)
		}
	}
	return paths
}

// withQueue returns the scheduler's file with root.added in it.
func withQueue(reading hadoopconf.Reading, state string) string {
	const prefix = keys.CapacityPrefix + "root."
	reading.Properties = slices.Concat(reading.Properties, []hadoopconf.Property{
		{Key: prefix + "added.capacity", Value: "0"}, {Key: prefix + "added.state", Value: state},
	})
	for i, property := range reading.Properties {
		if property.Key == prefix+"queues" {
			reading.Properties[i].Value += ",added"
		}
	}
	if reading.Allocations = slices.Clone(reading.Allocations); reading.Allocations != nil {
		root := &reading.Allocations[len(reading.Allocations)-1]
		root.Children = append(slices.Clip(root.Children), schedulers.Element{Tag: "queue", Name: "added"})
	}
	documents := reading.Documents()
	return string(documents[len(documents)-1].Content)
}
