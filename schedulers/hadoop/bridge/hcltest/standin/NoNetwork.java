package hcltest.standin;

import java.net.InetAddress;
import java.net.UnknownHostException;

/** Stands in for name lookups. Every host has the loopback address, and none is ever contacted. */
public final class NoNetwork {
  /** One object, since it keeps its canonical name and finding that means reading the hosts file. */
  private static InetAddress localHost;

  private NoNetwork() {}

  public static InetAddress getByName(String host) throws UnknownHostException {
    return InetAddress.getByAddress(host, new byte[] {127, 0, 0, 1});
  }

  public static InetAddress getLocalHost() throws UnknownHostException {
    if (localHost == null) {
      localHost = getByName("localhost");
    }
    return localHost;
  }
}
