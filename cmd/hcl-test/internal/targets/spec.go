package targets

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// Help describes the values of --on.
const Help = `Targets:
  model, model:RELEASE     the Go schedulers, as the scenario's release or the one named
  hadoop, hadoop:RELEASE   the real ResourceManager, fetched through Maven on first use
  hadoop:/some/dir         your own distribution, built source tree or folder of jars`

// Spec is one value of --on.
type Spec struct {
	Hadoop       bool
	Release, Dir string
}

// Parse reads one value of --on.
func Parse(text string) (Spec, error) {
	kind, detail, hasDetail := strings.Cut(strings.TrimSpace(text), ":")
	kind, detail = strings.ToLower(kind), strings.TrimSpace(detail)
	spec := Spec{Hadoop: kind == "hadoop", Release: detail}
	if (kind != "model" && !spec.Hadoop) || (hasDetail && detail == "") {
		return spec, fmt.Errorf("--on %q is not a target\n\n%s", text, Help)
	}
	startsAsVersion := detail == "" || (detail[0] >= '0' && detail[0] <= '9')
	if !spec.Hadoop || (startsAsVersion && !strings.ContainsAny(detail, `/\`)) {
		return spec, nil
	}

	spec.Release, spec.Dir = "", detail
	if below, ok := strings.CutPrefix(detail, "~/"); ok { // no shell expands it after a colon
		home, err := os.UserHomeDir()
		if err != nil {
			return spec, fmt.Errorf("--on %q: %w", text, err)
		}
		spec.Dir = filepath.Join(home, below)
	}
	return spec, nil
}

func (s Spec) target(options hadoop.Options) schedulers.Target {
	if !s.Hadoop {
		return model.New(s.Release)
	}
	options.Release, options.Dir = s.Release, s.Dir
	return hadoop.New(options)
}
