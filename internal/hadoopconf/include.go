package hadoopconf

import (
	"path"
	"path/filepath"
	"slices"

	"github.com/hcl-test/hcl-test/internal/hadoopconf/internal/xmltree"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// include is what an href leads to. Either is nil if there is no such file.
type include struct {
	besideItself *document // as XInclude says
	besideTop    *document // as Configuration's own parser looks for it
}

var (
	localURL = lazyregexp.New(`^file:(//)?/`)
	anyURL   = lazyregexp.New(`^([A-Za-z][\w+.-]+:|[/\\]{2})`)
)

// follow reads what a document includes. The chain names the files that led to
// it, and itself.
func (r *Reader) follow(d *document, chain []string) *Problem {
	if err := d.root.CheckPrefixes(); err != nil {
		return unparsed(d.name, err)
	}
	return r.followBelow(d, d.root, chain)
}

func (r *Reader) followBelow(d *document, node *xmltree.Node, chain []string) (problem *Problem) {
	if href, has := node.Attribute("href"); has && node.Local() == "include" {
		problem = r.include(d, node, localURL.ReplaceAllString(href, "/"), chain)
	}
	for i := 0; problem == nil && i < len(node.Children); i++ {
		problem = r.followBelow(d, node.Children[i], chain)
	}
	return problem
}

func (r *Reader) include(d *document, node *xmltree.Node, href string, chain []string) (problem *Problem) {
	if anyURL.MatchString(href) {
		return refused(d.place(node), "Cannot include this", "An include names a file on this machine. A URL is never fetched.")
	}
	var found include
	near, top := beside(d.path(), href), beside(chain[0], href)
	found.besideItself, problem = r.included(near, d.place(node), chain)
	if found.besideTop = found.besideItself; problem == nil && top != near {
		found.besideTop, problem = r.included(top, d.place(node), chain)
	}
	if d.includes == nil {
		d.includes = map[*xmltree.Node]include{}
	}
	d.includes[node] = found
	return problem
}

func beside(file, href string) string {
	if path.IsAbs(href) || filepath.IsAbs(href) {
		return href
	}
	return path.Join(path.Dir(filepath.ToSlash(file)), href)
}

func (r *Reader) included(name string, named Place, chain []string) (*document, *Problem) {
	if slices.Contains(chain, name) || len(chain) > maxIncludeDepth {
		return nil, refused(named, "Cannot include this", "%s includes itself, or includes nest more than %d deep.", short(name), maxIncludeDepth)
	}
	d, problem := r.document(name, named)
	if problem != nil && problem.Summary == missing {
		return nil, r.spend(leastBytes, 0, named)
	} else if problem != nil {
		return nil, problem
	}
	return d, r.follow(d, append(chain[:len(chain):len(chain)], name))
}
