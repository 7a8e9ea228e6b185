package core

import "github.com/hcl-test/hcl-test/schedulers"

// CallsAhead is how many calls ReadAhead looks at.
const CallsAhead = 32

// containersInCache is about as many live ones as a processor's cache holds.
const containersInCache = 10_000

// ReadAhead brings into the processor's cache what the heartbeats among the
// next calls will need. Each alone would wait for its node and containers one
// after another; these short loops wait for all at once. It changes nothing.
func (c *Cluster) ReadAhead(calls []schedulers.Call) {
	if c.liveContainers < containersInCache {
		return
	}
	const mostOfEach = 2
	var heartbeats [CallsAhead]*schedulers.NodeHeartbeat
	var containers [CallsAhead * 2 * mostOfEach]*Container
	busy, named, read := heartbeats[:0], containers[:0], 0
	for _, call := range calls[:min(len(calls), CallsAhead)] {
		heartbeat, is := call.(*schedulers.NodeHeartbeat)
		if is && len(heartbeat.Started)+len(heartbeat.Completed) > 0 && int(heartbeat.Node) < len(c.Nodes) {
			busy, read = append(busy, heartbeat), read+len(heartbeat.Reply.Stop)+c.Nodes[heartbeat.Node].readAhead()
		}
	}
	for _, heartbeat := range busy {
		for _, id := range heartbeat.Started[:min(len(heartbeat.Started), mostOfEach)] {
			named = append(named, c.Container(id))
		}
		for _, completion := range heartbeat.Completed[:min(len(heartbeat.Completed), mostOfEach)] {
			named = append(named, c.Container(completion.ID))
		}
	}
	for _, container := range named {
		if container != nil && container.OnNode() && container.Node.containers[container.slot-1] == container {
			read++
		}
	}
	c.read = read
}

func (n *Node) readAhead() int {
	read := int(n.Total.Memory + n.Available.Memory + n.Heard)
	if last := len(n.containers) - 1; last >= 0 && n.containers[last] != nil {
		read++
	}
	return read
}
