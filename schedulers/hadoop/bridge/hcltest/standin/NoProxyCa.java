package hcltest.standin;

import java.security.PrivateKey;
import java.security.cert.X509Certificate;

/**
 * Stands in for the certificate authority of the web proxy, which never runs here. Setting up its
 * cryptography, and its key on a recovery, takes longer than most scenarios.
 */
public final class NoProxyCa {
  public void init(X509Certificate certificate, PrivateKey key) {}
}
