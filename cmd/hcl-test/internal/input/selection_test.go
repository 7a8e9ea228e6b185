package input

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestEveryFileIsInExactlyOneShard(t *testing.T) {
	t.Chdir(t.TempDir())
	var all []Case
	for i := range 12 {
		all = append(all, Case{Path: fmt.Sprintf("%d.hcl", i)})
		if err := os.WriteFile(all[i].Path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		cases, count := all[:rapid.IntRange(0, len(all)).Draw(t, "files")], rapid.IntRange(1, 15).Draw(t, "shards")
		shardsOf := map[string]int{}
		for index := 1; index <= count; index++ {
			part := (&Shard{index, count}).of(slices.Clone(rapid.Permutation(cases).Draw(t, "order")))
			if even := len(cases) / count; len(part) != even && len(part) != even+1 {
				t.Fatalf("shard %d has %d files", index, len(part))
			}
			for _, one := range part {
				shardsOf[one.Path]++
			}
		}
		for _, one := range cases {
			if shardsOf[one.Path] != 1 {
				t.Fatalf("%s is in %d shards", one.Path, shardsOf[one.Path])
			}
		}
	})
}
