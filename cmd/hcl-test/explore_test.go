package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/findings"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/internal/search"
)

// The model of a fixed release stands in for a Hadoop that lacks the fault.
func TestAFindingThatHadoopDoesNotShowIsTheModelsFault(t *testing.T) {
	dir := t.TempDir()
	folder, err := findings.NewFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	source := readFile(t, filepath.Join(projectRoot, "examples", "founding", "yarn-6378-negative-used.hcl"))
	found := &search.Finding{Name: "move", Check: "refunded", Source: []byte(source)}
	evidence, err := (&targets.Flags{On: []string{"model:3.5.0"}}).Open(t.Output())
	if err != nil || folder.Add(found) != nil {
		t.Fatal(err)
	}
	confirmation, err := (&exploreCommand{}).replay(t.Context(), evidence, found, folder)
	left, _ := filepath.Glob(filepath.Join(dir, "*"))
	if err != nil || confirmation.Shows || len(left) != 1 || !strings.HasPrefix(readFile(t, filepath.Join(dir, "model-fault-move.hcl")), "# A fault of the model") {
		t.Errorf("%+v, %v, %v", confirmation, err, left)
	}
}
