package hcltest.rm;

import hcltest.wire.Amounts;
import hcltest.wire.ContainerKey;
import hcltest.wire.Setup;
import hcltest.wire.States;
import hcltest.wire.Unsupported;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerState;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.QueueMetrics;

/** Turns the values of the wire into Hadoop's records, and back. */
final class Translator {
  private static final boolean LONG_MEMORY = Reflect.hasMethod(Resource.class, "getMemorySize");

  private final long clusterTimestamp;
  private final List<String> resourceTypes;

  /** The latest that was named for each application. Ids never change, and a shared one is quick to compare. */
  private final Map<Integer, ApplicationAttemptId> attempts = new HashMap<>();

  Translator(Setup setup) {
    clusterTimestamp = setup.clusterTimestamp();
    resourceTypes = setup.resourceTypes();
  }

  ApplicationId appId(int app) {
    return ApplicationId.newInstance(clusterTimestamp, app);
  }

  ContainerId containerId(ContainerKey key) {
    ApplicationAttemptId attempt = attempts.get(key.app());
    if (attempt == null || attempt.getAttemptId() != key.attempt()) {
      attempt = ApplicationAttemptId.newInstance(appId(key.app()), key.attempt());
      attempts.put(key.app(), attempt);
    }
    return ContainerId.newContainerId(attempt, key.sequence());
  }

  static ContainerKey key(ContainerId id) {
    ApplicationAttemptId attempt = id.getApplicationAttemptId();
    return new ContainerKey(attempt.getApplicationId().getId(), attempt.getAttemptId(), id.getContainerId());
  }

  static List<ContainerKey> sortedKeys(Collection<ContainerId> ids) {
    return ids.isEmpty() ? List.of() : ids.stream().map(Translator::key).sorted().toList();
  }

  ContainerStatus status(ContainerKey key, ContainerState state, int exitStatus) {
    return ContainerStatus.newInstance(containerId(key), state, "", exitStatus);
  }

  Resource resource(Amounts amounts) {
    Resource resource = Resource.newInstance(0, narrow(amounts.vcores(), "vcores"));
    if (Reflect.hasMethod(resource, "setMemorySize")) {
      Reflect.call(resource, "setMemorySize", amounts.memory());
    } else {
      Reflect.call(resource, "setMemory", narrow(amounts.memory(), "MB"));
    }
    for (int i = 0; i < resourceTypes.size(); i++) {
      Reflect.call(resource, "setResourceValue", resourceTypes.get(i), amounts.custom(i));
    }
    return resource;
  }

  /** Reads null as nothing. */
  Amounts amounts(Resource resource) {
    if (resource == null) {
      return Amounts.ZERO;
    }
    Number memory = Reflect.call(resource, LONG_MEMORY ? "getMemorySize" : "getMemory");
    List<Long> custom = resourceTypes.isEmpty() ? List.of() : new ArrayList<>(resourceTypes.size());
    for (String type : resourceTypes) {
      custom.add(Reflect.call(resource, "getResourceValue", type));
    }
    return new Amounts(memory.longValue(), resource.getVirtualCores(), custom);
  }

  States.Metrics metrics(QueueMetrics metrics) {
    return new States.Metrics(
        gauges(metrics, "getAllocated"), gauges(metrics, "getAvailable"),
        gauges(metrics, "getPending"), gauges(metrics, "getReserved"),
        metrics.getAllocatedContainers(), metrics.getPendingContainers(), metrics.getReservedContainers(),
        metrics.getAppsSubmitted(), metrics.getAppsPending(), metrics.getAppsRunning(),
        metrics.getAppsCompleted(), metrics.getAppsKilled(), metrics.getAppsFailed(),
        Reflect.hasMethod(metrics, "getAggregatePreemptedContainers")
            ? Reflect.<Long>call(metrics, "getAggregatePreemptedContainers").intValue()
            : null);
  }

  /** Only some releases count custom types in their metrics. */
  private Amounts gauges(QueueMetrics metrics, String getter) {
    if (Reflect.hasMethod(metrics, "getPendingResources")) {
      return amounts(Reflect.call(metrics, getter + "Resources"));
    }
    Number memory = Reflect.call(metrics, getter + "MB");
    Number vcores = Reflect.call(metrics, getter + "VirtualCores");
    return new Amounts(memory.longValue(), vcores.longValue(), List.of());
  }

  private static int narrow(long amount, String unit) {
    if (amount != (int) amount) {
      throw new Unsupported("this Hadoop cannot hold " + amount + " " + unit + " in its 32 bits", "use a smaller amount");
    }
    return (int) amount;
  }
}
