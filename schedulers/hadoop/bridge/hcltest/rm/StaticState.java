package hcltest.rm;

import hcltest.standin.Agenda;
import hcltest.standin.NoExit;
import hcltest.wire.Setup;
import hcltest.wire.Unsupported;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.security.Groups;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.security.YarnAuthorizationProvider;
import org.apache.hadoop.yarn.server.resourcemanager.ClusterMetrics;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.QueueMetrics;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.SchedulingPolicy;
import org.apache.hadoop.yarn.util.RackResolver;

/**
 * Makes a warm JVM look fresh to the next ResourceManager.
 *
 * <p>The number of resource types cannot be reset, as constants are built from it. A JVM is
 * therefore only ever given one list of them.
 */
final class StaticState {
  static final Optional<Class<?>> CAPACITY_METRICS =
      Reflect.type(Reflect.RM + "scheduler.capacity.CapacitySchedulerMetrics");

  private static final Optional<Class<?>> RESOURCE_UTILS =
      Reflect.type("org.apache.hadoop.yarn.util.resource.ResourceUtils");
  private static final UserGroupInformation DAEMON = UserGroupInformation.createRemoteUser("yarn");

  private static SharedConstants constants;

  private StaticState() {}

  static void reset(Setup setup, Configuration conf, Racks racks, long clusterTimestamp) {
    NoExit.reset();
    for (Agenda agenda : Agenda.values()) {
      agenda.clear();
    }
    forgetConfigurations();
    resetResourceTypes(setup, conf);
    if (constants == null) {
      constants = new SharedConstants();
    }
    constants.restore();
    resetMetrics();
    resetSecurity(conf);
    resetFairPolicies();
    Reflect.call(ResourceManager.class, "setClusterTimeStamp", clusterTimestamp);
    Reflect.set(RackResolver.class, "dnsToSwitchMapping", racks);
    Reflect.set(RackResolver.class, "initCalled", true);
  }

  /** Hadoop keeps every Configuration in a weak table, which equal identity hashes turn into one long list. */
  private static void forgetConfigurations() {
    Reflect.<Map<?, ?>>get(Configuration.class, "REGISTRY").clear();
  }

  /** The types also carry the minimum and maximum allocation. */
  private static void resetResourceTypes(Setup setup, Configuration conf) {
    if (RESOURCE_UTILS.isPresent()) {
      Reflect.call(RESOURCE_UTILS.get(), "resetResourceTypes", new Configuration(conf));
    } else if (!setup.resourceTypes().isEmpty()) {
      throw new Unsupported("this Hadoop has no custom resource types", "they came with 2.10.0 and 3.0.0");
    }
  }

  private static void resetMetrics() {
    QueueMetrics.clearQueueMetrics();
    Reflect.call(ClusterMetrics.class, "destroy");
    CAPACITY_METRICS.ifPresent(metrics -> Reflect.call(metrics, "destroy"));
    DefaultMetricsSystem.setInstance(new MetricsSystemImpl());
    DefaultMetricsSystem.setMiniClusterMode(true);
  }

  private static void resetSecurity(Configuration conf) {
    Reflect.set(YarnAuthorizationProvider.class, "authorizer", null);
    Groups.getUserToGroupsMappingServiceWithLoadedConfiguration(conf);
    UserGroupInformation.setConfiguration(conf);
    UserGroupInformation.setLoginUser(DAEMON);
  }

  /** Fair shares one instance of each policy, and DRF's remembers the cluster. */
  private static void resetFairPolicies() {
    if (Reflect.hasField(SchedulingPolicy.class, "instances")) {
      Map<?, ?> instances = Reflect.get(SchedulingPolicy.class, "instances");
      instances.values().removeIf(policy -> policy != SchedulingPolicy.DEFAULT_POLICY);
    }
  }
}
