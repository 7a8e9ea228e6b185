package hcltest.rm;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.ha.HAServiceProtocol.HAServiceState;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.event.Dispatcher;
import org.apache.hadoop.yarn.event.Event;
import org.apache.hadoop.yarn.event.EventHandler;
import org.apache.hadoop.yarn.server.resourcemanager.NMLivelinessMonitor;
import org.apache.hadoop.yarn.server.resourcemanager.RMSecretManagerService;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;
import org.apache.hadoop.yarn.server.resourcemanager.amlauncher.AMLauncherEvent;
import org.apache.hadoop.yarn.server.resourcemanager.amlauncher.AMLauncherEventType;
import org.apache.hadoop.yarn.server.resourcemanager.amlauncher.ApplicationMasterLauncher;
import org.apache.hadoop.yarn.server.resourcemanager.recovery.RMStateStore;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.event.AppRemovedSchedulerEvent;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.event.SchedulerEvent;

/** The real ResourceManager, initialised but never started: it has no threads and no servers. */
final class HeldResourceManager extends ResourceManager {
  static {
    RecordConstructors.install();
  }

  private final Cluster cluster;

  HeldResourceManager(Cluster cluster) {
    this.cluster = cluster;
  }

  /** Does the part of a start that scheduling depends on. */
  void activate(Configuration configuration) {
    init(configuration);
    RMStateStore store = rmContext.getStateStore();
    Reflect.set(store, "dispatcher", new QueuedDispatcher(cluster.events, Reflect.get(store, "dispatcher")));
    rmContext.getAMRMTokenSecretManager().start();
    rmContext.getContainerTokenSecretManager().start();
    rmContext.getNMTokenSecretManager().start();
    Reflect.call(rmContext, "setHAServiceState", HAServiceState.ACTIVE);
  }

  void post(Event<?> event) {
    ((QueuedDispatcher) rmContext.getDispatcher()).post(event);
  }

  NMLivelinessMonitor nodeMonitor() {
    return nmLivelinessMonitor;
  }

  List<Service> activeServices() {
    return activeServices.getServices();
  }

  @Override
  protected void doSecureLogin() {}

  @Override
  protected RMSecretManagerService createRMSecretManagerService() {
    return new UnsignedTokens(getConfig(), rmContext);
  }

  @Override
  protected Dispatcher createDispatcher() {
    return new QueuedDispatcher(cluster.events);
  }

  @Override
  protected EventHandler<SchedulerEvent> createSchedulerEventDispatcher() {
    return event -> {
      if (event instanceof AppRemovedSchedulerEvent removal) {
        cluster.apps.noteQueue(removal.getApplicationID());
      }
      scheduler.handle(event);
    };
  }

  @Override
  protected ApplicationMasterLauncher createAMLauncher() {
    return new ApplicationMasterLauncher(rmContext) {
      @Override
      public synchronized void handle(AMLauncherEvent event) {
        if (event.getType() == AMLauncherEventType.LAUNCH) {
          cluster.masters.launch(event.getAppAttempt());
        }
      }
    };
  }
}
