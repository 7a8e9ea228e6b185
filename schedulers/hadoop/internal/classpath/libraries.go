package classpath

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Libraries says whose jars complete a source tree.
type Libraries struct {
	Release string

	// Stamp is a suffix that changes with a snapshot's list of libraries. It
	// is empty for a published release, whose list is fixed.
	Stamp string
}

var projectVersion = lazyregexp.New(`<artifactId>hadoop-project</artifactId>\s*<version>([^<]+)</version>`)

// librariesOf reads the POM in which a tree pins its libraries, or with no
// such POM goes by the version that was built.
func librariesOf(root string, built Path) (*Libraries, error) {
	pom, err := os.ReadFile(filepath.Join(root, "hadoop-project", "pom.xml"))
	match := projectVersion.FindSubmatch(pom)
	if err != nil || match == nil {
		release, err := built.Release()
		return &Libraries{Release: release}, err
	}
	libraries := &Libraries{Release: string(match[1])}
	if strings.HasSuffix(libraries.Release, "-SNAPSHOT") {
		libraries.Stamp = fmt.Sprintf("+%.4x", sha256.Sum256(pom))
	}
	return libraries, nil
}
