package cache

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/hcl-test/hcl-test/schedulers"
)

// filler makes an entry of one jar, and counts how often it had to.
type filler struct{ calls atomic.Int32 }

func (f *filler) fill(dir string) error {
	f.calls.Add(1)
	return os.WriteFile(filepath.Join(dir, "a.jar"), []byte("whole"), 0o644)
}

func (f *filler) ensure(t *testing.T, c Cache) string {
	t.Helper()
	dir, err := c.Ensure(t.Context(), Releases, "3.4.2", f.fill)
	if err != nil {
		t.Error(err)
	}
	jar := filepath.Join(dir, "a.jar")
	if content, err := os.ReadFile(jar); string(content) != "whole" {
		t.Errorf("the entry holds %q (%v)", content, err)
	}
	return jar
}

func TestManyCallersMakeAnEntryOnce(t *testing.T) {
	c, f := Cache{t.TempDir()}, new(filler)
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() { f.ensure(t, c) })
	}
	callers.Wait()
	if calls := f.calls.Load(); calls != 1 {
		t.Errorf("made %d times", calls)
	}
	if got := c.List(Releases); !slices.Equal(got, []string{"3.4.2"}) {
		t.Errorf("lists %q", got)
	}
}

func TestInterruptedWorkLeavesNoEntry(t *testing.T) {
	c, f := Cache{t.TempDir()}, new(filler)
	interrupted := errors.New("interrupted")
	_, err := c.Ensure(t.Context(), Releases, "3.4.2", func(dir string) error {
		return errors.Join(os.WriteFile(filepath.Join(dir, "a.jar"), []byte("wh"), 0o644), interrupted)
	})
	if !errors.Is(err, interrupted) || len(c.List(Releases)) != 0 {
		t.Fatalf("got %v, with entries %q", err, c.List(Releases))
	}

	killed := filepath.Join(c.Dir, string(Releases), draftPrefix+"1")
	if err := os.Mkdir(killed, 0o755); err != nil {
		t.Fatal(err)
	}
	f.ensure(t, c)
	if _, err := os.Stat(killed); err == nil {
		t.Error("the draft of a killed process is still there")
	}
}

func TestDamagedEntryIsMadeAgain(t *testing.T) {
	c, f := Cache{t.TempDir()}, new(filler)
	if err := os.Truncate(f.ensure(t, c), 2); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(f.ensure(t, c)); err != nil {
		t.Fatal(err)
	}
	f.ensure(t, c)
}

func TestArchiveIsMadeAgainAfterAnyDamage(t *testing.T) {
	c, f := Cache{t.TempDir()}, new(filler)
	for _, left := range []string{"wh", "whale", "whole", "whole"} {
		dir, err := c.Ensure(t.Context(), Archives, "name", f.fill)
		if err := errors.Join(err, os.WriteFile(filepath.Join(dir, "a.jar"), []byte(left), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	if calls := f.calls.Load(); calls != 3 {
		t.Errorf("made %d times", calls)
	}
}

func TestWaitingForTheLockEndsWithTheContext(t *testing.T) {
	c, f := Cache{t.TempDir()}, new(filler)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := c.Ensure(t.Context(), Releases, "first", func(string) error {
		_, err := c.Ensure(ended, Releases, "second", f.fill)
		return err
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestUnusableFolderIsUnsupported(t *testing.T) {
	file := new(filler).ensure(t, Cache{t.TempDir()})
	_, err := Cache{file}.Ensure(t.Context(), Releases, "3.4.2", nil)
	for _, err := range []error{err, Cache{file}.CheckWritable()} {
		if _, ok := errors.AsType[*schedulers.Unsupported](err); !ok {
			t.Errorf("got %v", err)
		}
	}
}

func TestNameFollowsEveryInput(t *testing.T) {
	names := map[string]bool{}
	for _, input := range [][3]string{{"A.java", "x", "17"}, {"B.java", "x", "17"}, {"A.java", "y", "17"}, {"A.java", "x", "25"}} {
		name, err := Name(fstest.MapFS{input[0]: {Data: []byte(input[1])}}, input[2])
		if err != nil || names[name] {
			t.Errorf("%q is named %s (%v)", input, name, err)
		}
		names[name] = true
	}
}
