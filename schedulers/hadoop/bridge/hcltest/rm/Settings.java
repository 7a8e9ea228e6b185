package hcltest.rm;

import hcltest.wire.Setup;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Builds Hadoop's configuration: the release's defaults, the scenario's keys, and what the setup implies. */
final class Settings {
  private static final String ASYNCHRONOUS = "yarn.scheduler.capacity.schedule-asynchronously.enable";

  private static final Configuration DEFAULTS = defaults();

  private Settings() {}

  /**
   * Holds the defaults as one resource of plain keys. Hadoop would parse its XML again whenever a
   * file is added, and keeps three tables for keys that are set, which each of its many copies clones.
   */
  private static Configuration defaults() {
    Configuration plain = new Configuration(false);
    for (Map.Entry<String, String> entry : new YarnConfiguration()) {
      plain.set(entry.getKey(), entry.getValue());
    }
    plain.setBoolean(ASYNCHRONOUS, false);
    Configuration defaults = new Configuration(false);
    defaults.addResource(plain);
    defaults.size(); // loads it, so that copies need not
    return defaults;
  }

  static Configuration of(Setup setup, Setup.Config config) {
    Configuration conf = new YarnConfiguration(DEFAULTS);
    for (Setup.Property property : config.properties()) {
      conf.set(property.key(), property.value());
    }
    conf.set(YarnConfiguration.RM_SCHEDULER, Reflect.RM + "scheduler." + switch (config.scheduler()) {
      case CAPACITY -> "capacity.CapacityScheduler";
      case FAIR -> "fair.FairScheduler";
      case FIFO -> "fifo.FifoScheduler";
    });
    conf.set("yarn.scheduler.fair.allocation.file", AllocationFile.PATH.toString());
    conf.set("hadoop.security.group.mapping", OwnGroups.class.getName());
    if (setup.recovers()) {
      conf.setBoolean(YarnConfiguration.RECOVERY_ENABLED, true);
      conf.set(YarnConfiguration.RM_STORE, Store.class.getName());
    }
    if (!setup.labels().isEmpty()) {
      conf.setBoolean(YarnConfiguration.NODE_LABELS_ENABLED, true);
    }
    if (!setup.resourceTypes().isEmpty()) {
      conf.set("yarn.resource-types", String.join(",", setup.resourceTypes()));
    }
    return conf;
  }
}
