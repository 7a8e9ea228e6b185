package classpath

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// maxFiles is several times what a built Hadoop tree has outside the folders
// that are skipped.
const maxFiles = 200_000

// Found is what a folder holds.
type Found struct {
	// Path has the class folders, then other people's jars, then Hadoop's. A
	// rebuilt class, or a jar of patched ones, thus hides the original.
	Path Path

	// Needs is set where there are built classes but none of their libraries,
	// as in a source tree that was not packaged.
	Needs *Libraries
}

// skipped names the folders of a distribution or a source tree that the
// ResourceManager does not load. Several hold shaded copies of its classes, or
// other versions of its libraries.
var skipped = []string{
	"src", "sources", "doc", "jdiff", "webapps", "node_modules", "test", "test-classes", "test-dir",
	"client", "mapreduce", "tools", "kms", "httpfs", "csi", "yarn-service-examples",
	"hadoop-client-modules", "hadoop-cloud-storage-project", "hadoop-mapreduce-project", "hadoop-maven-plugins",
	"hadoop-minicluster", "hadoop-tools", "hadoop-yarn-applications", "hadoop-yarn-csi", "hadoop-yarn-ui",
	"WEB-INF", "hadoop-kms", "hadoop-hdfs-httpfs", "hadoop-yarn-server-timelineservice-hbase",
	"hadoop-yarn-server-timelineservice-documentstore",
}

var (
	unwantedJar = lazyregexp.New(`(?i)(-(tests|sources|javadoc)\.jar$)|^(hadoop-client-|original-)`)
	managerJar  = lazyregexp.New(`^hadoop-yarn-server-resourcemanager.*\.jar$`)
)

const managerClass = "org/apache/hadoop/yarn/server/resourcemanager/ResourceManager.class"

// Scan finds the Hadoop in a distribution, a built source tree or a folder of jars.
func Scan(dir string) (Found, error) {
	root, err := filepath.Abs(dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return Found{}, unusable("cannot open the Hadoop in %s: %v", dir, err)
	}
	s := scan{root: root, seen: map[string]bool{root: true}}
	if err := s.walk(root); err != nil {
		return Found{}, err
	}
	if err := s.checkOneManager(); err != nil {
		return Found{}, err
	}
	slices.SortStableFunc(s.jars, func(x, y string) int { return cmp.Compare(rank(x), rank(y)) })
	found := Found{Path: slices.Concat(s.classes, s.jars)}
	if len(s.classes) > 0 && !slices.ContainsFunc(s.jars, isLoggingLibrary) {
		found.Needs, err = librariesOf(root, found.Path)
	}
	return found, err
}

type scan struct {
	root          string
	classes, jars []string
	seen          map[string]bool // real paths, and the names of jars
	files         int
}

// walk follows links, of which packaged distributions are full.
func (s *scan) walk(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return unusable("cannot open the Hadoop in %s: %v", s.root, err)
	}
	if s.files += len(entries); s.files > maxFiles {
		return unusable("%s holds more than %d files, too many for one Hadoop", s.root, maxFiles)
	}
	if isClassFolder(dir, entries) {
		s.classes = append(s.classes, dir)
		if dir != s.root {
			return nil
		}
	}
	for _, entry := range entries {
		if err := s.visit(dir, entry); err != nil {
			return err
		}
	}
	return nil
}

func (s *scan) visit(dir string, entry fs.DirEntry) error {
	name, path, isDir := entry.Name(), filepath.Join(dir, entry.Name()), entry.IsDir()
	if entry.Type()&fs.ModeSymlink != 0 {
		path, isDir = follow(path)
	}
	switch {
	case path == "" || s.seen[path] || strings.HasPrefix(name, "."):
	case isDir && !slices.Contains(skipped, name):
		s.seen[path] = true
		return s.walk(path)
	case !isDir && isJar(path) && !unwantedJar.MatchString(name) && !s.seen[name]:
		s.seen[path], s.seen[name] = true, true
		s.jars = append(s.jars, path)
	}
	return nil
}

// follow returns where a link leads, or "" for nowhere.
func follow(link string) (path string, isDir bool) {
	path, err := filepath.EvalSymlinks(link)
	if err != nil {
		return "", false
	}
	info, err := os.Stat(path)
	return path, err == nil && info.IsDir()
}

// checkOneManager refuses a folder with no ResourceManager, or with jars of
// several, where the choice would be luck.
func (s *scan) checkOneManager() error {
	if _, err := Path(s.classes).read(managerClass); err == nil {
		return nil
	}
	var managers []string
	for _, jar := range s.jars {
		if managerJar.MatchString(filepath.Base(jar)) {
			managers = append(managers, jar)
		}
	}
	if len(managers) > 1 {
		return unusable("%s holds more than one ResourceManager: %s and %s", s.root, managers[0], managers[1])
	}
	if len(managers) == 0 {
		if _, err := Path(s.jars).read(managerClass); err != nil {
			return unusable("%s holds no built ResourceManager (hadoop-yarn-server-resourcemanager)", s.root)
		}
	}
	return nil
}

func isClassFolder(dir string, entries []fs.DirEntry) bool {
	if strings.HasSuffix(dir, string(filepath.Separator)+filepath.Join("target", "classes")) {
		return true
	}
	if filepath.Base(filepath.Dir(dir)) == "target" || strings.Contains(dir, "generated-") {
		return false // the rest of a module's build holds no classes that it ships
	}
	if !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == "org" }) {
		return false
	}
	_, err := os.Stat(filepath.Join(dir, "org", "apache", "hadoop"))
	return err == nil
}

func isJar(path string) bool { return strings.EqualFold(filepath.Ext(path), ".jar") }

func isLoggingLibrary(jar string) bool { return strings.HasPrefix(filepath.Base(jar), "slf4j-api") }

func rank(jar string) int {
	if strings.HasPrefix(filepath.Base(jar), "hadoop-") {
		return 1
	}
	return 0
}
