package expr

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/hashicorp/hcl/v2"
)

// ReadFile returns the source for Parse.
func ReadFile(path string) ([]byte, hcl.Diagnostics) {
	source, err := readFile(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	return source, nil
}

// Unreadable is the mistake of a path that gives no source.
func Unreadable(path string, err error) hcl.Diagnostics {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return hcl.Diagnostics{{Severity: hcl.DiagError, Summary: "Cannot read the file", Detail: fmt.Sprintf("%q: %v.", path, err)}}
}

// readFile reads no more than it takes to see that a file is too large. It
// looks before it opens, since opening a pipe would wait for a writer.
func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errors.New("it is a folder; name a file in it")
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // saves four system calls
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source := bytes.NewBuffer(make([]byte, 0, min(info.Size(), MaxSourceBytes+1)+bytes.MinRead))
	_, err = source.ReadFrom(io.LimitReader(file, MaxSourceBytes+1))
	return source.Bytes(), err
}
