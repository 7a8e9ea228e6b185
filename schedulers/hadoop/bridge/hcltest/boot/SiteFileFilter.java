package hcltest.boot;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;

/** Hides any site configuration from Hadoop, which looks for it through the thread's class loader. */
final class SiteFileFilter extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  SiteFileFilter() {
    super(getSystemClassLoader());
  }

  @Override
  public URL getResource(String name) {
    return isSiteFile(name) ? null : super.getResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return isSiteFile(name) ? Collections.emptyEnumeration() : super.getResources(name);
  }

  /** Hadoop and its loggers look for their settings at the top of the class path. */
  private static boolean isSiteFile(String name) {
    boolean settings = !name.contains("/") && (name.endsWith(".xml") || name.endsWith(".properties"));
    return settings && !name.endsWith("-default.xml") && !name.endsWith("-version-info.properties");
  }
}
