package hadoop

import (
	"context"
	"os"
	"path/filepath"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/cache"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/classpath"
)

const archiveFile = "classes.jsa"

// archive returns the file of class data from which a Hadoop's JVMs start, and
// makes it if need be. A JVM can do without, so any failure gives "".
func (in *installer) archive(ctx context.Context, hadoop *installation) string {
	store, err := cache.Open(in.options.CacheDir)
	if err != nil {
		return ""
	}
	// A JVM refuses the archive once one of these files has been touched.
	fingerprint, err := append(classpath.Path{hadoop.java.Runtime(), hadoop.bridge}, hadoop.classPath...).Fingerprint()
	if err != nil {
		return ""
	}
	dir, err := store.Ensure(ctx, cache.Archives, fingerprint[:cache.NameLength], func(dir string) error {
		in.say("Archiving the classes of Hadoop %s, so that it starts quickly", hadoop.release)
		if rehearse(ctx, hadoop.program(schedulers.Setup{}), filepath.Join(dir, archiveFile)) != nil {
			_ = os.Remove(filepath.Join(dir, archiveFile)) // an empty entry saves the next command from trying
		}
		return context.Cause(ctx)
	})
	if err != nil {
		return ""
	}
	archive := filepath.Join(dir, archiveFile)
	if _, err := os.Stat(archive); err != nil {
		return ""
	}
	return archive
}
