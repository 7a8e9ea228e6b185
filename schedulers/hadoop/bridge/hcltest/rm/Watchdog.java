package hcltest.rm;

import hcltest.wire.Crash;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reports a call that does not return.
 *
 * <p>It counts the time that the working thread computes or waits for a lock, and not the time that
 * it is ready to run without a core, so that a busy machine is no hang.
 */
final class Watchdog {
  private static final long TICK_MILLIS = 100;
  private static final int LONG_WORK_FACTOR = 6;

  /** A thread that is stuck in a system call looks ready to run, so such time counts a little. */
  private static final int READY_DISCOUNT = 20;

  private final Thread worker = Thread.currentThread();
  private final long limitMillis;
  private final Consumer<Crash> onHang;

  private volatile long work;
  private volatile long allowedMillis;

  Watchdog(long limitMillis, Consumer<Crash> onHang) {
    this.limitMillis = limitMillis;
    this.onHang = onHang;
    if (limitMillis > 0) {
      Thread thread = new Thread(this::watch, "hcl-test watchdog");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Starts the count for one call. */
  void begin() {
    allow(limitMillis);
  }

  /** Starts the count for work that grows with the cluster, such as loading its queues. */
  void beginLong() {
    allow(LONG_WORK_FACTOR * limitMillis);
  }

  void rest() {
    allow(0);
  }

  private void allow(long millis) {
    work++;
    allowedMillis = millis;
    HadoopLog.beginCall();
  }

  @SuppressWarnings("deprecation") // Thread.threadId needs Java 19
  private void watch() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long watched = -1;
    long spentMillis = 0;
    long cpuMillis = 0;
    while (true) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
      long cpuBefore = cpuMillis;
      cpuMillis = TimeUnit.NANOSECONDS.toMillis(threads.getThreadCpuTime(worker.getId()));
      long allowed = allowedMillis;
      if (work != watched || allowed == 0) {
        watched = work;
        spentMillis = 0;
        continue;
      }
      boolean ready = worker.getState() == Thread.State.RUNNABLE;
      spentMillis += ready ? Math.max(cpuMillis - cpuBefore, TICK_MILLIS / READY_DISCOUNT) : TICK_MILLIS;
      if (spentMillis > allowed) {
        Throwable where = new Throwable("the ResourceManager's thread was here");
        where.setStackTrace(Stream.of(worker.getStackTrace()).map(Watchdog::withoutLoader).toArray(StackTraceElement[]::new));
        onHang.accept(new Crash("Hadoop hangs: a call has not returned after " + allowed / 1000.0 + " s", where));
      }
    }
  }

  /** The frames of another thread would start with the name of their class loader. */
  private static StackTraceElement withoutLoader(StackTraceElement frame) {
    return new StackTraceElement(null, frame.getModuleName(), frame.getModuleVersion(), frame.getClassName(),
        frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
  }
}
