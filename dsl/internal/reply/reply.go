// Package reply reads the ResourceManager's saved REST replies, as JSON or XML,
// and the job and node files of the Scheduler Load Simulator (SLS). The shapes
// are those of Hadoop's classes in webapp.dao, from 2.7 on.
package reply

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Contents is what some files say, together.
type Contents struct {
	Nodes     []Node
	NodesRead bool // some file lists nodes, if only none
	Apps      []App
	Scheduler *Scheduler
	Settings  []Settings

	Jobs     []Job
	JobNodes []Node // those that SLS makes up when it has no node file

	// Notes tells of what the files hold and these types do not.
	Notes []string

	bytes, values, jobCount int
	jobHosts                map[string]bool
}

// Settings is a reply that lists Hadoop's keys.
type Settings struct {
	File       string
	Properties []Property
}

// Property is one of Hadoop's keys.
type Property struct{ Key, Value string }

func (d *document) note(format string, arguments ...any) {
	const most = 100
	if note := d.name + ": " + fmt.Sprintf(format, arguments...); len(d.Notes) < most && !slices.Contains(d.Notes, note) {
		d.Notes = append(d.Notes, note)
	}
}

const space = " \t\r\n"

var replyElements = []string{"scheduler", "nodes", "node", "apps", "app", "RemoteException", "clusterMetrics", "clusterInfo"}

// Read adds a file to the contents. It returns false for XML that is no reply,
// which is then for the reader of Hadoop's configuration to judge.
func (c *Contents) Read(name string, saved []byte) (isReply bool, err error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	if err != nil {
		return true, fmt.Errorf("%s: %w", name, err)
	}
	if c.jobHosts == nil {
		c.jobHosts = map[string]bool{}
	}
	d := &document{Contents: c, name: name, text: text, savedBytes: len(saved)}
	start := d.skipHeaders()
	body := text[start:]
	var values []*value
	switch {
	case d.err != nil:
	case len(body) == 0:
		d.fail(0, "the file is empty. If curl saved it, add -L, since a standby ResourceManager answers with a redirect")
	case body[0] == '{' || body[0] == '[':
		values = d.parseJSON(start)
	case bytes.HasPrefix(body, []byte("\x00<")): // UTF-16 without a mark, which XML allows
		return false, nil
	case body[0] != '<':
		d.fail(int32(start), "%s", unrecognized(body))
	default:
		switch root := rootElement(body); {
		case strings.EqualFold(root, "html"):
			d.fail(int32(start), "%s", webPage(body))
		case slices.Contains(replyElements, root), root == "configuration" && statusLine.Match(text):
			values = d.parseXML(start)
		default:
			return false, nil
		}
	}
	if len(values) == 0 {
		d.fail(int32(start), "the list is empty, so there is nothing to import")
	}
	for _, v := range values {
		if d.err == nil {
			d.interpret(v)
		}
	}
	return true, d.err
}

var (
	statusLine   = lazyregexp.New(`^\s*HTTP/[\d.]+ +(\d{3})([^\r\n]*)`)
	endOfHeaders = lazyregexp.New(`\n\r*\n|$`)
)

// skipHeaders finds the body of what curl -i saves, which has a block of headers
// for each redirect and each round of Kerberos.
func (d *document) skipHeaders() (start int) {
	var status [][]byte
	for {
		next := statusLine.FindSubmatch(d.text[start:])
		if next == nil {
			break
		}
		status, start = next, start+endOfHeaders.FindIndex(d.text[start:])[1]
	}
	start = len(d.text) - len(bytes.TrimLeft(d.text[start:], space))
	if status != nil && status[1][0] != '2' && !bytes.Contains(d.text[start:], []byte("RemoteException")) {
		d.fail(0, "the ResourceManager answered with HTTP status %s%.60s, and not with the data. %s", status[1], status[2], howToSave)
	}
	return start
}

// interpret tells the kinds of file apart, with or without their wrappers,
// which tools such as jq take off.
func (d *document) interpret(v *value) {
	switch {
	case v.has("RemoteException"):
		refusal := v.get("RemoteException")
		d.fail(v.offset, "the ResourceManager answered with an error, and not with the data: %.80s: %.300s", refusal.word("exception"), refusal.word("message"))
	case v.has("scheduler"):
		d.interpretInner(v.get("scheduler"))
	case v.has("schedulerInfo"):
		d.readScheduler(v.get("schedulerInfo"))
	case v.has("rootQueue"), v.has("qstate"), v.is("queueName", "root"):
		d.readScheduler(v)
	case v.has("configuration"):
		d.readSettings(v.get("configuration").all("property"), "name")
	case v.has("property"):
		d.readSettings(v.all("property"), "name")
	case v.get("properties").has("key"): // /conf?format=json
		d.readSettings(v.all("properties"), "key")
	case v.has("rack") && v.has("nodes"):
		d.readRack(v)
	case v.has("job.tasks"), v.has("job.id"), v.has("job.start.ms"):
		d.readJob(v)
	case v.has("num.nodes"):
		d.makeUpNodes(v)
	case v.has("nodes"):
		d.readNodes(entries(v, "nodes", "node"))
	case v.has("apps"):
		d.readApps(entries(v, "apps", "app"))
	case v.has("node"):
		d.readNodes(v.all("node"))
	case v.has("app"):
		d.readApps(v.all("app"))
	case v.has("nodeHostName"):
		d.readNodes([]*value{v})
	case strings.HasPrefix(v.word("id"), "application_"):
		d.readApps([]*value{v})
	default:
		d.fail(v.offset, "%s", otherReply(v))
	}
}

func (d *document) interpretInner(v *value) {
	if len(v.members) == 0 {
		d.fail(v.offset, "the reply describes no scheduler")
		return
	}
	d.interpret(v)
}

// entries returns the items of a list, with or without the inner wrapper.
func entries(v *value, outer, inner string) (items []*value) {
	for _, holder := range v.all(outer) {
		if holder.has(inner) {
			items = append(items, holder.all(inner)...)
		} else if len(holder.members) > 0 {
			items = append(items, holder)
		}
	}
	return items
}

func (d *document) readSettings(properties []*value, key string) {
	settings := Settings{File: d.name}
	for _, property := range properties {
		settings.Properties = append(settings.Properties, Property{d.required(property, "property", key), property.raw("value")})
	}
	d.Settings = append(d.Settings, settings)
}
