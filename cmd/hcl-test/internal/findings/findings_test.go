package findings

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/hcl-test/hcl-test/internal/search"
)

func contentsOf(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		contents[entry.Name()] = string(content)
	}
	return contents
}

func TestFindingsReplaceOnlyTheirOwnFiles(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"a.hcl": {Data: []byte("edited")}, "b.hcl": {Data: []byte("same")}}); err != nil {
		t.Fatal(err)
	}
	folder, err := NewFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	long, same := &search.Finding{Name: "a", Source: []byte("long")}, &search.Finding{Name: "b", Source: []byte("same")}
	short := &search.Finding{Name: "a", Source: []byte("short"), Replaces: []*search.Finding{long, same}}
	for _, found := range []*search.Finding{long, same, short} {
		if err := folder.Add(found); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(map[string]string{"a.hcl": "edited", "a-2.hcl": "short", "b.hcl": "same"}, contentsOf(t, dir)); diff != "" {
		t.Error(diff)
	}
}
