package hcltest.rm;

import hcltest.wire.Amounts;
import hcltest.wire.States;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.server.resourcemanager.rmcontainer.RMContainer;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.SchedulerApplicationAttempt;

/** The live containers of one application, with the sizes that were last reported. */
final class LiveContainers {
  private record Seen(ContainerId id, Resource size) {}

  /** In the order of the attempt's table. That seldom changes, so most are found again without a look-up. */
  private List<Seen> seen = List.of();

  /** Adds to the changes what differs in an attempt, which may be null. */
  void compare(Nodes nodes, SchedulerApplicationAttempt attempt, States.Changes changes) {
    Map<ContainerId, RMContainer> live = attempt == null ? Map.of() : attempt.getLiveContainersMap();
    List<Seen> earlier = seen;
    seen = new ArrayList<>(live.size());
    List<Seen> outOfStep = new ArrayList<>();
    int next = 0;
    for (Map.Entry<ContainerId, RMContainer> entry : live.entrySet()) {
      ContainerId id = entry.getKey();
      while (next < earlier.size() && earlier.get(next).id() != id && !live.containsKey(earlier.get(next).id())) {
        changes.ended().add(Translator.key(earlier.get(next++).id()));
      }
      Resource size = entry.getValue().getContainer().getResource(); // a resize replaces it
      if (next < earlier.size() && earlier.get(next).id() == id && earlier.get(next).size() == size) {
        seen.add(earlier.get(next++));
      } else {
        Seen now = new Seen(id, size);
        seen.add(now);
        outOfStep.add(now);
      }
    }
    if (next == earlier.size() && outOfStep.isEmpty()) {
      return;
    }
    Map<ContainerId, Resource> unmatched = new HashMap<>();
    earlier.subList(next, earlier.size()).forEach(last -> unmatched.put(last.id(), last.size()));
    for (Seen now : outOfStep) {
      if (!now.size().equals(unmatched.remove(now.id()))) {
        changes.allocated().add(allocation(nodes, now.id(), live.get(now.id())));
      }
    }
    unmatched.keySet().forEach(id -> changes.ended().add(Translator.key(id)));
  }

  private static States.Allocation allocation(Nodes nodes, ContainerId id, RMContainer container) {
    States.Allocation allocation = nodes.allocation(container.getContainer(), container.isAMContainer());
    return id.equals(container.getContainer().getId()) ? allocation : standIn(id, allocation);
  }

  /** While a decrease awaits its AM, the container is listed again under the id of an empty one on its node. */
  private static States.Allocation standIn(ContainerId id, States.Allocation of) {
    return new States.Allocation(Translator.key(id), Amounts.ZERO, of.node(), of.priority(), false, of.requestId());
  }
}
