// Package cache keeps folders that are slow to make. An entry is either whole
// or absent, whatever was interrupted and however many processes want it.
package cache

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/hcl-test/hcl-test/schedulers"
)

// A Shelf holds entries of one kind.
type Shelf string

// The shelves of the cache.
const (
	Releases Shelf = "releases" // the jars that Maven fetched
	Bridges  Shelf = "bridges"  // the bridge, compiled against one Hadoop
	Archives Shelf = "archives" // the classes of a bridge and its Hadoop, as one JDK holds them in memory
)

const (
	manifestName = ".contents"
	draftPrefix  = ".draft-"
	lockInterval = 100 * time.Millisecond
)

// NameLength is how many hexadecimal digits of a hash name an entry.
const NameLength = 24

// Cache is a folder of shelves.
type Cache struct{ Dir string }

// Open returns the cache in dir, or by default in $HCL_TEST_CACHE or the
// user's cache folder. It creates nothing.
func Open(dir string) (Cache, error) {
	dir = cmp.Or(dir, os.Getenv("HCL_TEST_CACHE"))
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return Cache{}, unusable(err)
		}
		dir = filepath.Join(base, "hcl-test")
	}
	dir, err := filepath.Abs(dir)
	return Cache{dir}, unusable(err)
}

// Ensure returns the folder of an entry. If that is absent or damaged, fill
// first makes it in an empty folder.
//
// One entry of a shelf is made at a time, on the whole machine: two Mavens
// would otherwise write to one local repository.
func (c Cache) Ensure(ctx context.Context, shelf Shelf, name string, fill func(dir string) error) (string, error) {
	shelfDir := filepath.Join(c.Dir, string(shelf))
	entry := filepath.Join(shelfDir, name)
	if shelf.whole(entry) {
		return entry, nil
	}
	if err := os.MkdirAll(shelfDir, 0o755); err != nil {
		return "", unusable(err)
	}
	lock := flock.New(filepath.Join(shelfDir, ".lock"))
	if _, err := lock.TryLockContext(ctx, lockInterval); err != nil {
		return "", cmp.Or(context.Cause(ctx), unusable(err))
	}
	defer lock.Close()
	if shelf.whole(entry) {
		return entry, nil
	}

	removeDrafts(shelfDir)
	draft, err := os.MkdirTemp(shelfDir, draftPrefix)
	if err != nil {
		return "", unusable(err)
	}
	defer os.RemoveAll(draft)
	if err := fill(draft); err != nil {
		return "", err
	}
	return entry, unusable(shelf.publish(draft, entry))
}

// List names the whole entries of a shelf.
func (c Cache) List(shelf Shelf) []string {
	dir := filepath.Join(c.Dir, string(shelf))
	entries, _ := os.ReadDir(dir) // a shelf that is not there yet is empty
	var names []string
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && shelf.whole(filepath.Join(dir, entry.Name())) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// CheckWritable reports whether entries can be added.
func (c Cache) CheckWritable() error {
	if err := os.MkdirAll(c.Dir, 0o755); err != nil {
		return unusable(err)
	}
	probe, err := os.MkdirTemp(c.Dir, draftPrefix)
	if err != nil {
		return unusable(err)
	}
	return unusable(os.Remove(probe))
}

// Name derives an entry's name from the files and the other things that it is
// made from.
func Name(files fs.FS, others ...string) (string, error) {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q", others)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, path)
		fmt.Fprintf(hash, "%q %d %s", path, len(content), content)
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil))[:NameLength], err
}

// removeDrafts clears up after processes that were killed.
func removeDrafts(shelfDir string) {
	entries, _ := os.ReadDir(shelfDir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.RemoveAll(filepath.Join(shelfDir, entry.Name())) // a leftover only wastes room
		}
	}
}

func (s Shelf) publish(draft, entry string) error {
	manifest, err := s.contents(draft)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(draft, manifestName), []byte(manifest), 0o644); err != nil {
		return err
	}
	if err := os.Chmod(draft, 0o755); err != nil {
		return err
	}
	if err := os.RemoveAll(entry); err != nil {
		return err
	}
	return os.Rename(draft, entry)
}

// whole reports whether an entry still has the files that it was made with.
func (s Shelf) whole(entry string) bool {
	manifest, err := os.ReadFile(filepath.Join(entry, manifestName))
	if err != nil {
		return false
	}
	found, err := s.contents(entry)
	return err == nil && found == string(manifest)
}

// contents lists the files with their sizes. Hidden ones, which file managers
// leave behind, do not count.
func (s Shelf) contents(dir string) (string, error) {
	var list strings.Builder
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		fmt.Fprintln(&list, info.Size(), path)
		if s == Archives { // a JVM checks a jar as it reads, but runs a damaged archive
			return writeChecksum(&list, filepath.Join(dir, path))
		}
		return nil
	})
	return list.String(), err
}

func writeChecksum(list io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	checksum := crc32.NewIEEE()
	_, err = io.Copy(checksum, file)
	fmt.Fprintln(list, checksum.Sum32())
	return err
}

func unusable(err error) error {
	if err == nil {
		return nil
	}
	return &schedulers.Unsupported{
		Reason: "the cache folder cannot be used: " + err.Error(),
		Advice: "set HCL_TEST_CACHE to a folder that you can write to",
	}
}
