package hadoop

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/cache"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/classpath"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/jdk"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/jvm"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/maven"
)

// longRun is the number of heartbeats that repays a JVM tuned for throughput.
const longRun = 25_000

//go:embed bridge
var bridgeSources embed.FS

// The files of a bridge's entry in the cache.
const (
	bridgeFile  = "bridge.jar"
	releaseFile = "release" // finding it out means opening most of the jars
)

// installation is a Hadoop that is ready to run.
type installation struct {
	java      jdk.JDK
	release   string // from its VersionInfo
	bridge    string // the jar that was built against it
	classPath classpath.Path
	published bool   // its jars are a release's, and not the user's own
	archive   string // of class data, if there is one
}

// program says which JVMs can run a setup. Hadoop builds constants from its
// resource types as it loads, so each list of them needs JVMs of its own.
func (in *installation) program(setup schedulers.Setup) jvm.Program {
	variant := slices.Clone(setup.ResourceTypes)
	for _, key := range slices.Sorted(maps.Keys(setup.Config.Properties)) {
		if strings.HasPrefix(key, "yarn.resource-types") {
			variant = append(variant, key+"="+setup.Config.Properties[key])
		}
	}
	return jvm.Program{
		Java: in.java.Java, Bridge: in.bridge, ClassPath: in.classPath,
		Trusted: in.published, Archive: in.archive, Variant: fmt.Sprintf("%q", variant),
		Long: setup.Heartbeats >= longRun,
	}
}

// installer finds, fetches and compiles what a Hadoop needs, each thing once.
type installer struct {
	options  Options
	sayMutex sync.Mutex

	jdks     memo[jdk.JDK]
	jars     memo[classpath.Path] // by the name of the cache's entry
	releases memo[*installation]  // by release
	builds   memo[*installation]  // by the fingerprint of the class path
}

func newInstaller(options Options) *installer {
	options.Progress = cmp.Or(options.Progress, io.Discard)
	return &installer{options: options}
}

func (in *installer) say(format string, args ...any) {
	in.sayMutex.Lock()
	defer in.sayMutex.Unlock()
	fmt.Fprintf(in.options.Progress, format+"\n", args...)
}

// install returns the Hadoop for a scenario that was written for a release. A
// user's folder is looked at afresh each time, as it may have been rebuilt.
func (in *installer) install(ctx context.Context, written string) (*installation, error) {
	java, err := in.jdks.get(ctx, "", func() (jdk.JDK, error) { return jdk.Find(ctx) })
	if err != nil {
		return nil, err
	}
	if in.options.Dir != "" {
		path, err := in.ownClassPath(ctx)
		if err != nil {
			return nil, err
		}
		return in.build(ctx, java, path)
	}
	release := cmp.Or(in.options.Release, written)
	return in.releases.get(ctx, release, func() (*installation, error) {
		path, err := in.fetch(ctx, release, release)
		if err != nil {
			return nil, err
		}
		built, err := in.build(ctx, java, path)
		if err != nil {
			return nil, err
		}
		hadoop := *built
		hadoop.published = true
		hadoop.archive = in.archive(ctx, &hadoop)
		return &hadoop, context.Cause(ctx)
	})
}

// ownClassPath reads the user's folder. A source tree that was not packaged
// holds no libraries, so Maven is asked for those of its version.
func (in *installer) ownClassPath(ctx context.Context) (classpath.Path, error) {
	own, err := classpath.Scan(in.options.Dir)
	if err != nil || own.Needs == nil {
		return own.Path, err
	}
	libraries, err := in.fetch(ctx, own.Needs.Release, own.Needs.Release+own.Needs.Stamp)
	if err != nil {
		return nil, fmt.Errorf("%s holds no libraries (build it with `mvn install -DskipTests`, or with -Pdist): %w", in.options.Dir, err)
	}
	return append(own.Path, libraries...), nil
}

// fetch returns the jars of a release, from the cache's entry of that name.
func (in *installer) fetch(ctx context.Context, release, entry string) (classpath.Path, error) {
	if err := maven.CheckRelease(release); err != nil {
		return nil, err
	}
	return in.jars.get(ctx, entry, func() (classpath.Path, error) {
		store, err := cache.Open(in.options.CacheDir)
		if err != nil {
			return nil, err
		}
		dir, err := store.Ensure(ctx, cache.Releases, entry, func(dir string) error {
			return maven.Fetch(ctx, release, dir, in.say)
		})
		if err != nil {
			return nil, err
		}
		found, err := classpath.Scan(dir)
		return found.Path, err
	})
}

// build compiles the bridge against a class path, unless that has been done.
func (in *installer) build(ctx context.Context, java jdk.JDK, path classpath.Path) (*installation, error) {
	fingerprint, err := path.Fingerprint()
	if err != nil {
		return nil, err
	}
	return in.builds.get(ctx, fingerprint, func() (*installation, error) {
		store, err := cache.Open(in.options.CacheDir)
		if err != nil {
			return nil, err
		}
		name, err := cache.Name(bridgeSources, fingerprint, fmt.Sprint(java.Feature))
		if err != nil {
			return nil, err
		}
		dir, err := store.Ensure(ctx, cache.Bridges, name, func(dir string) error { return in.compile(ctx, java, path, dir) })
		if err != nil {
			return nil, err
		}
		release, err := os.ReadFile(filepath.Join(dir, releaseFile))
		return &installation{java: java, release: string(release), bridge: filepath.Join(dir, bridgeFile), classPath: path}, err
	})
}

// compile fills a bridge's entry in the cache.
func (in *installer) compile(ctx context.Context, java jdk.JDK, path classpath.Path, dir string) error {
	release, err := path.Release()
	if err != nil {
		return err
	}
	in.say("Compiling the bridge to Hadoop %s", release)
	classes, err := os.MkdirTemp(dir, ".classes-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(classes)
	if err := java.Compile(ctx, bridgeSources, path, classes); err != nil {
		return err
	}
	unpacked := jvm.Program{Java: java.Java, Bridge: classes, ClassPath: path}
	if err := unpacked.Pack(ctx, filepath.Join(dir, bridgeFile)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, releaseFile), []byte(release), 0o644)
}
