package main

import (
	"sync"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/build"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/bundle"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/dsl"
)

// replays keeps what the reporters of a run's bundles saw.
type replays struct {
	manifests sync.Map // of *bundle.Manifest, by path
}

func (r *replays) load(found files.Found, options dsl.Options) input.File {
	file := input.LoadAny(found, options)
	if file.Manifest != nil {
		r.manifests.Store(found.Path, file.Manifest)
	}
	return file
}

func (r *replays) manifest(path string) *bundle.Manifest {
	stored, _ := r.manifests.Load(path)
	manifest, _ := stored.(*bundle.Manifest)
	return manifest
}

// defaultTargets is the model of each release that the reporter ran, if the
// only input is a bundle. A stranger's file never chooses to start Java.
func (r *replays) defaultTargets(inputs []input.Case) (on []string) {
	if len(inputs) != 1 || !files.IsBundle(inputs[0].Path) {
		return nil
	}
	inputs[0].Load = sync.OnceValue(inputs[0].Load)
	if inputs[0].Load().Scenario == nil {
		return nil
	}
	for _, release := range r.manifest(inputs[0].Path).ModelledReleases() {
		on = append(on, "model:"+release)
	}
	return on
}

// compare sets a bundle's result against the reporter's. A difference is no failure: a patch should make one.
func (r *replays) compare(terminal *report.Terminal, entry *report.Entry) {
	if manifest := r.manifest(entry.File); manifest != nil && len(entry.Checks) > 0 && entry.TargetError == nil {
		terminal.Agreement(manifest.Compare(&entry.Result, build.Current()))
	}
}
