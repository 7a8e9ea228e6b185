// Package maven fetches Hadoop releases with the user's own Maven, so that
// their mirrors, proxies and credentials apply.
package maven

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/child"
)

const releaseAdvice = "name a published release, such as 2.10.2, 3.3.6, 3.4.2 or 3.5.0, or your own Hadoop as hadoop:/dir"

// A release becomes part of a POM and of a path, so its letters are few.
var releaseForm = lazyregexp.New(`^\d+\.\d+\.\d+[0-9A-Za-z._-]{0,60}$`)

// CheckRelease refuses a name that cannot be a release's.
func CheckRelease(release string) error {
	if !releaseForm.MatchString(release) {
		return &schedulers.Unsupported{Reason: fmt.Sprintf("%q is not a Hadoop release", release), Advice: releaseAdvice}
	}
	return nil
}

// Describe says which Maven would be used.
func Describe(ctx context.Context) (string, error) {
	mvn, err := find()
	if err != nil {
		return "", err
	}
	var output child.Tail
	cmd := child.Command(ctx, mvn, "--batch-mode", "--version")
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := child.Run(cmd); err != nil {
		return "", fmt.Errorf("%s does not run (%w): %s", mvn, err, output.String())
	}
	return cmp.Or(regexp.MustCompile(`Apache Maven [\w.-]+`).FindString(output.String()), "Maven") + " at " + mvn, nil
}

// Fetch copies the jars that a release's ResourceManager needs into dir.
func Fetch(ctx context.Context, release, dir string, say func(format string, args ...any)) error {
	mvn, err := find()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "pom.xml"), []byte(pom(release)), 0o644); err != nil {
		return err
	}
	say("Fetching Hadoop %s with Maven; this is needed only once", release)
	output := &transcript{onProgress: func(files int) { say("Fetching Hadoop %s: %d files so far", release, files) }}

	// Without --update-snapshots, Maven remembers a failed download for a day.
	cmd := child.Command(ctx, mvn, "--batch-mode", "--update-snapshots", "dependency:copy-dependencies",
		"-DincludeScope=runtime", "-DoutputDirectory=jars")
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, output, output
	if err := child.Run(cmd); err != nil {
		return failure(release, cmp.Or(output.firstError, output.tail.String(), err.Error()))
	}
	return nil
}

func find() (string, error) {
	mvn, err := exec.LookPath("mvn")
	if err != nil {
		return "", &schedulers.Unsupported{
			Reason: "there is no Maven (mvn) on PATH to fetch Hadoop's jars",
			Advice: "install Maven (the package maven), or name your own Hadoop as hadoop:/dir",
		}
	}
	return mvn, nil
}

var hadoopNotFound = lazyregexp.New(`(Could not find artifact|Failure to find) org\.apache\.hadoop:|org\.apache\.hadoop:\S+ was not found`)

func failure(release, message string) error {
	if hadoopNotFound.MatchString(message) {
		return &schedulers.Unsupported{Reason: "Maven's repositories have no Hadoop " + release, Advice: releaseAdvice}
	}
	return &schedulers.Unsupported{
		Reason: fmt.Sprintf("Maven could not fetch Hadoop %s: %s", release, message),
		Advice: "check the release's number, the network, and the mirrors and proxies in Maven's settings.xml",
	}
}

// pom leaves out jdk.tools, which old releases expect in a place that JDKs no
// longer have.
func pom(release string) string {
	artifacts := []string{"hadoop-yarn-server-resourcemanager", "hadoop-common", "hadoop-yarn-client"}
	if needsTimelineService(release) {
		artifacts = append(artifacts, "hadoop-yarn-server-timelineservice")
	}
	var dependencies strings.Builder
	for _, artifact := range artifacts {
		fmt.Fprintf(&dependencies, `
    <dependency>
      <groupId>org.apache.hadoop</groupId><artifactId>%s</artifactId><version>%s</version>
      <exclusions><exclusion><groupId>jdk.tools</groupId><artifactId>jdk.tools</artifactId></exclusion></exclusions>
    </dependency>`, artifact, release)
	}
	return fmt.Sprintf(`<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>hcl-test</groupId><artifactId>hadoop-jars</artifactId><version>1</version>
  <dependencies>%s
  </dependencies>
</project>
`, dependencies.String())
}

// needsTimelineService reports whether the ResourceManager uses that module,
// which its POM lists as provided.
func needsTimelineService(release string) bool {
	parsed, err := version.NewVersion(release)
	return err != nil || parsed.Core().GreaterThanOrEqual(version.Must(version.NewVersion("2.9.0")))
}
