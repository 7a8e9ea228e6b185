package bundle

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing/fstest"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Packed is a scenario that needs nothing of the reporter's machine.
type Packed struct {
	Scenario *dsl.Scenario
	Source   []byte
	Files    []File // the scenario's own, and then its set-up and configuration
}

// Pack replaces the value of each config argument with files that are written
// afresh from the keys that the releases read. The first release reads the
// originals. The rest of the source stays if it can, but for local paths.
func Pack(tree *scenario.Scenario, releases []string, paths LocalPaths, allowKeys []string) (*Packed, error) {
	configs := tree.Configs()
	slices.SortStableFunc(configs, func(x, y *scenario.Config) int { return expr.ByPlace(x.Range, y.Range) })
	var documents, files []File
	names := configNames{}
	for i, config := range configs {
		names[config] = nil
		for _, document := range used(config.As(releases[0]), releases).Documents() {
			if config == tree.Cluster.Config || replaces(config, document, tree) {
				name := fmt.Sprintf("config/%d/%s", i+1, document.Name)
				names[config], documents = append(names[config], name), append(documents, File{name, document.Content})
			}
		}
	}
	if names.inPlace(tree.Sources()) {
		files = names.rewritten(tree)
	} else {
		files = names.printed(tree)
	}
	files = append(files, documents...)
	for i := range files {
		files[i].Content = []byte(paths.Hide(string(files[i].Content)))
	}
	return parse(files, allowKeys)
}

// used leaves out the keys that none of the releases has.
func used(reading *hadoopconf.Reading, releases []string) *hadoopconf.Reading {
	fewer := *reading
	fewer.Properties = slices.DeleteFunc(slices.Clone(reading.Properties), func(property hadoopconf.Property) bool {
		match, known := keys.Lookup(property.Key)
		return known && !slices.ContainsFunc(releases, match.In)
	})
	return &fewer
}

// replaces reports whether a refresh named a file of a document's kind. Only
// then does it undo what earlier blocks have laid over that file.
func replaces(refresh *scenario.Config, document hadoopconf.Document, tree *scenario.Scenario) bool {
	queues := refresh.Own.HasQueuesOf(tree.Cluster.Scheduler)
	if document.Name == "yarn-site.xml" {
		return refresh.Own.HasSite() || !queues
	}
	return queues
}

// parse takes the scenario first.
func parse(files []File, allowKeys []string) (*Packed, error) {
	source, folder := files[0].Content, fstest.MapFS{}
	for _, file := range files {
		folder[file.Name] = &fstest.MapFile{Data: file.Content}
	}
	loaded, diagnostics := dsl.Parse(source, ScenarioName, dsl.Options{AllowKeys: allowKeys, Files: folder})
	if mistake := expr.FirstError(diagnostics); mistake != nil {
		return nil, fmt.Errorf("without its local paths and unused keys, the scenario does not load: %s: %s", mistake.Summary, mistake.Detail)
	}
	return &Packed{loaded, source, files}, nil
}

// PathsOf hides the folders of a scenario and of its files, and more.
func PathsOf(tree *scenario.Scenario, more ...string) LocalPaths {
	home := filepath.Dir(tree.File)
	folders := append([]string{home}, more...)
	for _, config := range tree.Configs() {
		for _, entry := range config.Entries {
			if filepath.IsAbs(entry.Name) {
				folders = append(folders, filepath.Dir(entry.Name))
			}
		}
	}
	for name := range tree.Origin.SetUp {
		folders = append(folders, filepath.Dir(name))
	}
	racks := make([]string, len(tree.Nodes))
	for i, node := range tree.Nodes {
		racks[i] = node.Rack
	}
	slices.Sort(folders)
	return newLocalPaths(slices.Compact(folders), slices.Compact(racks))
}
