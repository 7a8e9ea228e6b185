package hadoop

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/cache"
)

// startingFrom returns a target whose JVMs are given another archive.
func startingFrom(t *testing.T, release, archive string) *target {
	hadoop := *installed(t, release)
	hadoop.archive = archive
	opened := open(t, Options{Release: release}).(*target)
	_, err := opened.installer.releases.get(t.Context(), release, func() (*installation, error) { return &hadoop, nil })
	must(t, err)
	return opened
}

func TestAnArchiveChangesNoResult(t *testing.T) {
	if installed(t, newest).archive == "" {
		t.Fatal("no archive was made")
	}
	want := play(t, open(t, Options{Release: newest}), preemption).TraceHash
	for name, archive := range map[string]string{"none": "", "of another release": installed(t, oldest).archive} {
		t.Run(name, func(t *testing.T) {
			if got := play(t, startingFrom(t, newest, archive), preemption).TraceHash; got != want {
				t.Errorf("the trace hash is %s, not %s", got, want)
			}
		})
	}
}

func TestACacheThatTakesNoArchiveGivesNone(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, string(cache.Archives)), nil, 0o600))
	if archive := newInstaller(Options{CacheDir: dir}).archive(t.Context(), installed(t, oldest)); archive != "" {
		t.Errorf("got %s", archive)
	}
}

func TestAnArchiveThatFailedIsNotTriedAgain(t *testing.T) {
	hadoop := *installed(t, oldest)
	hadoop.classPath = nil // so that the rehearsal fails
	store := cache.Cache{Dir: t.TempDir()}
	archive := newInstaller(Options{CacheDir: store.Dir}).archive(t.Context(), &hadoop)
	if entries := store.List(cache.Archives); archive != "" || len(entries) != 1 {
		t.Errorf("got the archive %q and the entries %q", archive, entries)
	}
}
