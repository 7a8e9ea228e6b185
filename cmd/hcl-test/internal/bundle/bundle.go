// Package bundle writes and reads the zip that is attached to a bug report.
// Users keep bundles for good, so docs/reporting.md fixes the format.
package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/build"
	"github.com/hcl-test/hcl-test/runtime"
)

// formatVersion changes only if an older release would misread a bundle. New
// fields and files may be added without it.
const formatVersion = 1

// The files of a bundle. None is named after anything of the user's.
const (
	manifestName = "bundle.json"
	ScenarioName = "scenario.hcl"
	ResultsName  = "results.json"
	PageName     = "report.html"
)

// OwnBuild stands for the target hadoop:/some/dir.
const OwnBuild = "hadoop:OWN_BUILD"

// Manifest is bundle.json.
type Manifest struct {
	FormatVersion int        `json:"format_version"`
	Build         build.Info `json:"hcl_test"`
	Anonymized    bool       `json:"anonymized,omitempty"`

	// The reporter's flags. A reader shows them, and never obeys them.
	ExpectFixed bool     `json:"expect_fixed,omitempty"`
	AllowKeys   []string `json:"allow_keys,omitempty"`

	Runs []Run `json:"runs"`
}

// Run is how the scenario came out for the reporter, on one target.
type Run struct {
	Target    string             `json:"target"`
	Release   string             `json:"release"`
	Java      string             `json:"java,omitempty"`
	Status    assertions.Verdict `json:"status"`
	TraceHash string             `json:"trace_hash"`
	Checks    []Check            `json:"checks"`
}

// Check is how a check or an invariant came out.
type Check struct {
	Name   string            `json:"name"`
	Status assertions.Status `json:"status"`
}

// Add notes a result. The version of Java is empty for the model.
func (m *Manifest) Add(result *runtime.Result, java string) {
	run := Run{Target: result.Target, Release: result.Release, Java: java, Status: result.Verdict, TraceHash: result.TraceHash}
	for _, check := range result.Checks {
		run.Checks = append(run.Checks, Check{check.Name, check.Status})
	}
	m.Runs = append(m.Runs, run)
}

func onHadoop(target string) bool { return strings.HasPrefix(target, "hadoop:") }

// File is a file of a bundle.
type File struct {
	Name    string
	Content []byte
}

// Write returns a zip that Read accepts. The same content gives the same bytes.
func Write(manifest Manifest, files []File) ([]byte, error) {
	manifest.FormatVersion = formatVersion
	encoded, err := json.MarshalIndent(manifest, "", "  ")
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range append([]File{{manifestName, append(encoded, '\n')}}, files...) {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(file.Content)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if _, err := Read(packed.Bytes()); err != nil {
		return nil, fmt.Errorf("nobody could open the bundle: %w", err)
	}
	return packed.Bytes(), nil
}
