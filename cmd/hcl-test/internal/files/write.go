package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Stdout is the name of standard output on a command line.
const Stdout = "-"

// CheckOutput refuses, before any work is done, a report file that cannot be
// written or that would replace a scenario. An empty path is no output.
func CheckOutput(path string) error {
	if path == "" || path == Stdout {
		return nil
	}
	if IsScenario(path) {
		return fmt.Errorf("%s would be overwritten with a report; was a file name left out before it?", path)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return nil
}

// CheckReport is CheckOutput for a file that must not replace a bundle either.
func CheckReport(path string) error {
	if IsBundle(path) {
		return fmt.Errorf("%s would be overwritten with a report; was a file name left out before it?", path)
	}
	return CheckOutput(path)
}

// Write replaces a file in one step, so that nobody sees half of it.
func Write(path string, content []byte, stdout io.Writer) error {
	if path == Stdout {
		_, err := stdout.Write(content)
		return err
	}
	existing, err := os.Stat(path)
	if err == nil && !existing.Mode().IsRegular() {
		return os.WriteFile(path, content, 0o666) // a device or a pipe cannot be replaced
	}
	if err == nil {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}

	temporary := filepath.Join(filepath.Dir(path), ".hcl-test-"+rand.Text())
	err = os.WriteFile(temporary, content, 0o666)
	if err == nil && existing != nil {
		err = os.Chmod(temporary, existing.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may not exist
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}

// Create writes a file that must not exist, and the folders above it.
func Create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and is left as it is; name another file", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // the first error is the one to tell
	}
	return err
}
