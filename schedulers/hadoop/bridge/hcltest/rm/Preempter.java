package hcltest.rm;

import hcltest.wire.Preemption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.yarn.server.resourcemanager.monitor.SchedulingMonitor;
import org.apache.hadoop.yarn.server.resourcemanager.monitor.capacity.ProportionalCapacityPreemptionPolicy;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler;

/** Runs a scheduler's preemption out of turn. */
final class Preempter {
  private final Cluster cluster;

  Preempter(Cluster cluster) {
    this.cluster = cluster;
  }

  void pass() throws Nodes.Rejected {
    if (isOnInFair()) {
      ((FairView) cluster.view).threads.preempt();
      return;
    }
    ProportionalCapacityPreemptionPolicy policy = policy().orElseThrow(() -> new Nodes.Rejected(Preemption.OFF));
    try {
      policy.editSchedule();
    } catch (RuntimeException e) {
      Timers.survive(e);
    }
  }

  boolean isOnInFair() {
    return cluster.scheduler instanceof FairScheduler fair && Reflect.<Boolean>call(fair.getConf(), "getPreemptionEnabled");
  }

  /** Monitors belong to the scheduler in newer releases, and to the ResourceManager in older ones. */
  Optional<ProportionalCapacityPreemptionPolicy> policy() {
    List<Object> services = new ArrayList<>(cluster.rm.activeServices());
    if (Reflect.hasField(cluster.scheduler, "schedulingMonitorManager")) {
      Object manager = Reflect.get(cluster.scheduler, "schedulingMonitorManager");
      services.addAll(Reflect.<Map<String, SchedulingMonitor>>get(manager, "runningSchedulingMonitors").values());
    }
    for (Object service : services) {
      if (service instanceof SchedulingMonitor monitor
          && monitor.getSchedulingEditPolicy() instanceof ProportionalCapacityPreemptionPolicy policy) {
        return Optional.of(policy);
      }
    }
    return Optional.empty();
  }
}
