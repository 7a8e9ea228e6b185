package hcltest.boot;

import hcltest.rm.Server;

/** The JVM's entry point. The class path starts with the jar of the {@link Packer}. */
public final class Launcher {
  private Launcher() {}

  /** Takes the watchdog's milliseconds. */
  public static void main(String[] args) throws InterruptedException {
    Thread.currentThread().setContextClassLoader(new SiteFileFilter());
    System.setProperty("log4j.defaultInitOverride", "true"); // log4j would also ask its own class loader
    Server.serve(Long.parseLong(args[0]));
  }
}
