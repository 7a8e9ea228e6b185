package hcltest.rm;

import hcltest.wire.ContainerKey;
import hcltest.wire.Preemption;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.server.resourcemanager.monitor.capacity.ProportionalCapacityPreemptionPolicy;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttempt;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttemptMetrics;
import org.apache.hadoop.yarn.server.resourcemanager.rmcontainer.RMContainer;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.SchedulerApplicationAttempt;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.SchedulerNode;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.common.fica.FiCaSchedulerApp;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FSAppAttempt;

/** One reading of what preemption has done. It holds until a call that can change a container. */
final class PreemptionMarks {
  private final Map<RMContainer, Long> candidates;
  private final Set<ContainerId> killable = new HashSet<>();

  PreemptionMarks(Cluster cluster) {
    candidates = new Preempter(cluster).policy().map(PreemptionMarks::candidates).orElse(Map.of());
    if (Reflect.hasMethod(cluster.scheduler, "markContainerForNonKillable")) {
      cluster.nodes.forEach((number, node) -> {
        SchedulerNode held = cluster.scheduler.getSchedulerNode(node.getNodeID());
        if (held != null) {
          killable.addAll(Reflect.<Map<ContainerId, RMContainer>>call(held, "getKillableContainers").keySet());
        }
      });
    }
  }

  /** The attempt is the scheduler's current one, or null. */
  Preemption of(RMApp app, SchedulerApplicationAttempt attempt) {
    int preempted = 0;
    for (RMAppAttempt each : app.getAppAttempts().values()) {
      RMAppAttemptMetrics metrics = each.getRMAppAttemptMetrics();
      preempted += metrics.getNumNonAMContainersPreempted() + (metrics.getIsPreempted() ? 1 : 0);
    }
    if (attempt instanceof FSAppAttempt fair) {
      Collection<RMContainer> warned = Reflect.hasField(fair, "containersToBePreempted")
          ? Reflect.get(fair, "containersToBePreempted")
          : Reflect.call(fair, "getPreemptionContainers");
      if (!warned.isEmpty()) {
        return new Preemption(live(attempt, warned::contains), List.of(), preempted);
      }
    } else if (attempt instanceof FiCaSchedulerApp) {
      Collection<ContainerId> warned = Reflect.get(attempt, "containersToPreempt");
      if (!warned.isEmpty() || !candidates.isEmpty() || !killable.isEmpty()) {
        Predicate<RMContainer> isKillable = container -> killable.contains(container.getContainerId());
        return new Preemption(
            live(attempt, isKillable.or(candidates::containsKey).or(container -> warned.contains(container.getContainerId()))),
            live(attempt, isKillable), preempted);
      }
    }
    return new Preemption(List.of(), List.of(), preempted);
  }

  private static List<ContainerKey> live(SchedulerApplicationAttempt attempt, Predicate<RMContainer> chosen) {
    return attempt.getLiveContainers().stream().filter(chosen)
        .map(container -> Translator.key(container.getContainerId())).sorted().toList();
  }

  private static Map<RMContainer, Long> candidates(ProportionalCapacityPreemptionPolicy policy) {
    return Reflect.get(policy, Reflect.hasField(policy, "preemptionCandidates") ? "preemptionCandidates" : "preempted");
  }
}
