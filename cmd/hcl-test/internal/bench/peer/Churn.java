import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.NetUtils;
import org.apache.hadoop.yarn.LocalConfigurationProvider;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerState;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.resourcemanager.MockAM;
import org.apache.hadoop.yarn.server.resourcemanager.MockNM;
import org.apache.hadoop.yarn.server.resourcemanager.MockRM;
import org.apache.hadoop.yarn.server.resourcemanager.MockRMAppSubmissionData;
import org.apache.hadoop.yarn.server.resourcemanager.MockRMAppSubmitter;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttempt;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttemptState;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacityScheduler;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler;
import org.slf4j.LoggerFactory;

/**
 * Plays the churn workload on MockRM, in the order of hcl-test's rounds, and times the rounds.
 * Arguments: SCHEDULER NODES SLOTS QUEUES APPS_PER_QUEUE WANTED LIFETIME SECONDS KEY=VALUE...
 */
public final class Churn {
  private static final int GB = 1024;
  private static final int WARM_UP_NODES = 500;

  private final int slots;
  private final int queues;
  private final int appsPerQueue;
  private final int wanted;
  private final int lifetime;
  private final int seconds;
  private long received;

  private final MockRM rm;
  private final List<MockNM> nodes = new ArrayList<>();
  private final List<RMApp> apps = new ArrayList<>();
  private final Map<RMApp, MockAM> masters = new HashMap<>();

  /** By the second in which they end, and by node. */
  private final Map<Integer, Map<NodeId, List<ContainerId>>> running = new HashMap<>();

  /** Keeps the capacity-scheduler.xml of the tests jar out. */
  public static final class NoFiles extends LocalConfigurationProvider {
    @Override
    public InputStream getConfigurationInputStream(Configuration bootstrap, String name) {
      return new ByteArrayInputStream("<configuration/>".getBytes(StandardCharsets.UTF_8));
    }
  }

  public static void main(String[] arguments) {
    try {
      int nodes = Integer.parseInt(arguments[1]);
      new Churn(arguments).play(Math.min(nodes, WARM_UP_NODES));
      System.out.println(new Churn(arguments).play(nodes));
      System.exit(0);
    } catch (Exception | Error e) {
      e.printStackTrace();
      System.exit(1); // MockRM's threads would keep the JVM alive
    }
  }

  private Churn(String[] arguments) {
    slots = Integer.parseInt(arguments[2]);
    queues = Integer.parseInt(arguments[3]);
    appsPerQueue = Integer.parseInt(arguments[4]);
    wanted = Integer.parseInt(arguments[5]);
    lifetime = Integer.parseInt(arguments[6]);
    seconds = Integer.parseInt(arguments[7]);

    YarnConfiguration conf = new YarnConfiguration();
    Class<?> scheduler = arguments[0].equals("fair") ? FairScheduler.class : CapacityScheduler.class;
    conf.set(YarnConfiguration.RM_SCHEDULER, scheduler.getName());
    conf.set(YarnConfiguration.RM_CONFIGURATION_PROVIDER_CLASS, NoFiles.class.getName());
    for (String property : Arrays.copyOfRange(arguments, 8, arguments.length)) {
      String[] pair = property.split("=", 2);
      conf.set(pair[0], pair[1]);
    }
    // Nothing may happen by the wall clock.
    conf.setInt("yarn.scheduler.fair.update-interval-ms", Integer.MAX_VALUE);
    conf.setInt(YarnConfiguration.RM_CONTAINER_ALLOC_EXPIRY_INTERVAL_MS, Integer.MAX_VALUE);
    rm = new MockRM(conf);
    if (LoggerFactory.getLogger(scheduler).isErrorEnabled()) {
      throw new IllegalStateException("logging is on, which would slow MockRM");
    }
  }

  /** Returns the report, as JSON. */
  private String play(int nodeCount) throws Exception {
    start(nodeCount);
    long start = System.nanoTime();
    for (int now = 1; now <= seconds; now++) {
      if (rm.getResourceScheduler() instanceof FairScheduler) {
        ((FairScheduler) rm.getResourceScheduler()).update();
      }
      heartbeatNodes(now);
      heartbeatMasters(now);
    }
    double elapsed = (System.nanoTime() - start) / 1e9;
    System.gc();
    long liveMB = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    rm.stop();
    return "{\"seconds\": " + elapsed + ", \"live_mb\": " + liveMB
        + ", \"received\": " + received + "}";
  }

  private void start(int nodeCount) throws Exception {
    rm.start();
    for (int i = 0; i < nodeCount; i++) {
      NetUtils.addStaticResolution("n-" + i, "localhost");
      nodes.add(rm.registerNode("n-" + i + ":8041", slots * GB, slots));
    }
    for (int i = 0; i < queues * appsPerQueue; i++) {
      apps.add(MockRMAppSubmitter.submit(rm, MockRMAppSubmissionData.Builder.createWithMemory(GB, rm)
          .withQueue("root.q" + i / appsPerQueue)
          .withUser("user")
          .withWaitForAppAcceptedState(false)
          .build()));
      rm.drainEvents();
    }
  }

  /** A node reports only what has ended, which is the least that it can. */
  private void heartbeatNodes(int now) throws Exception {
    Map<NodeId, List<ContainerId>> due = running.getOrDefault(now, Map.of());
    for (MockNM node : nodes) {
      List<ContainerStatus> ended = new ArrayList<>();
      for (ContainerId id : due.getOrDefault(node.getNodeId(), List.of())) {
        ended.add(ContainerStatus.newInstance(id, ContainerState.COMPLETE, "", 0));
      }
      node.nodeHeartbeat(ended, true);
    }
    running.remove(now);
    rm.drainEvents();
  }

  private void heartbeatMasters(int now) throws Exception {
    Map<NodeId, List<ContainerId>> due = running.computeIfAbsent(now + lifetime, key -> new HashMap<>());
    for (RMApp app : apps) {
      RMAppAttempt attempt = app.getCurrentAppAttempt();
      List<ResourceRequest> asks = new ArrayList<>();
      if (attempt.getAppAttemptState() == RMAppAttemptState.ALLOCATED) {
        masters.put(app, rm.sendAMLaunched(attempt.getAppAttemptId()));
        masters.get(app).registerAppAttempt(false);
        asks.add(ResourceRequest.newInstance(
            Priority.newInstance(1), ResourceRequest.ANY, Resource.newInstance(GB, 1), wanted));
      }
      if (masters.containsKey(app)) {
        for (Container container : masters.get(app).allocate(asks, null).getAllocatedContainers()) {
          // Only the id is kept, so that no token counts as MockRM's memory.
          due.computeIfAbsent(container.getNodeId(), key -> new ArrayList<>()).add(container.getId());
          received++;
        }
      }
    }
    rm.drainEvents();
  }
}
