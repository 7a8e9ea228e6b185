package report

import (
	"io"
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

// Progress is a bar on the last line of a terminal. Anywhere else it shows
// nothing. It is safe for concurrent use.
type Progress struct {
	out io.Writer // nil if no bar is shown

	mutex sync.Mutex
	bar   *progressbar.ProgressBar // nil unless started
	timer *time.Timer
}

// NewProgress draws on out, unless the text goes to a pipe: the pager or tee at
// its other end would print over the bar.
func NewProgress(out, text io.Writer) *Progress {
	if !isTerminal(out) || isPipe(text) {
		return &Progress{}
	}
	return &Progress{out: out}
}

func isPipe(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0
}

// Start shows the bar, whose clock then runs until Stop.
func (p *Progress) Start(total int) {
	if p.out == nil || total == 0 {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.bar = progressbar.NewOptions(total,
		progressbar.OptionSetWriter(p.out),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false), // runs differ too much in length
		progressbar.OptionSetElapsedTime(true),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)
	p.timer = time.AfterFunc(time.Second, p.tick)
}

func (p *Progress) tick() {
	p.whileShown(func() {
		_ = p.bar.RenderBlank()
		p.timer.Reset(time.Second)
	})
}

// Advance counts one more run as done.
func (p *Progress) Advance() { p.whileShown(func() { _ = p.bar.Add(1) }) }

// Stop erases the bar.
func (p *Progress) Stop() {
	p.whileShown(func() {
		p.timer.Stop()
		_ = p.bar.Clear()
		p.bar = nil
	})
}

func (p *Progress) whileShown(action func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bar != nil {
		action()
	}
}

// Above returns a writer of whole lines that keeps the bar below them.
func (p *Progress) Above(out io.Writer) io.Writer {
	if file, ok := out.(*os.File); ok && p.out != nil {
		return aboveBar{file, p}
	}
	return out
}

type aboveBar struct {
	file     *os.File
	progress *Progress
}

// Fd lets isTerminal see the file.
func (a aboveBar) Fd() uintptr { return a.file.Fd() }

func (a aboveBar) Write(lines []byte) (int, error) {
	a.progress.mutex.Lock()
	defer a.progress.mutex.Unlock()
	if bar := a.progress.bar; bar != nil {
		_ = bar.Clear()
		defer func() { _ = bar.RenderBlank() }()
	}
	return a.file.Write(lines)
}
