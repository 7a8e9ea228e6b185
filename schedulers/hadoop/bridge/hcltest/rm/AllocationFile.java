package hcltest.rm;

import hcltest.standin.Agenda;
import hcltest.standin.VirtualTimerTask;
import hcltest.wire.Fault;
import hcltest.wire.Setup;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.server.resourcemanager.RMContext;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.AllocationFileLoaderService;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler;

/** The FairScheduler's allocation file, and the work of the thread that would watch it. */
final class AllocationFile {
  static final Path PATH = Path.of(System.getProperty("java.io.tmpdir"), "fair-scheduler.xml");

  private final FairScheduler scheduler;
  private final AllocationFileLoaderService loader;
  private final Object listener;

  AllocationFile(FairScheduler scheduler) {
    this.scheduler = scheduler;
    loader = Reflect.get(scheduler, "allocsLoader");
    listener = Reflect.get(loader, "reloadListener");
    if (Reflect.hasMethod(listener, "onCheck")) {
      long period = Reflect.number(loader, "reloadIntervalMs");
      Agenda.TIMERS.add(VirtualTimerTask.of(() -> Reflect.call(listener, "onCheck")), period, period);
    }
  }

  static void write(Setup.Config config) {
    if (config.scheduler() != Setup.Kind.FAIR) {
      return;
    }
    try {
      Files.writeString(PATH, config.allocations());
    } catch (IOException e) {
      throw new Fault("cannot write the allocation file", e);
    }
  }

  /**
   * Reloads as `yarn rmadmin -refreshQueues` does, but throws what FairScheduler.reinitialize only
   * logs. The file is first loaded to no effect, so that a bad one changes nothing.
   */
  void reload(Setup.Config config, Configuration conf, RMContext context) throws Exception {
    write(config);
    List<Exception> failures = new ArrayList<>();
    try {
      listen((proxy, method, args) -> null);
      loader.reloadAllocations();
      listen((proxy, method, args) -> {
        try {
          return Reflect.invoke(method, listener, args);
        } catch (Exception e) {
          failures.add(e);
          throw e;
        }
      });
      scheduler.reinitialize(conf, context);
    } finally {
      Reflect.set(loader, "reloadListener", listener);
    }
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }

  private void listen(InvocationHandler handler) {
    Class<?> type = Reflect.field(loader, "reloadListener").getType();
    Reflect.set(loader, "reloadListener", Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
