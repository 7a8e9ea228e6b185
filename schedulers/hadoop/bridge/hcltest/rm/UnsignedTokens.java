package hcltest.rm;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.security.ContainerTokenIdentifier;
import org.apache.hadoop.yarn.server.resourcemanager.RMContextImpl;
import org.apache.hadoop.yarn.server.resourcemanager.RMSecretManagerService;
import org.apache.hadoop.yarn.server.resourcemanager.security.RMContainerTokenSecretManager;

/** Hadoop's secret managers, but that a container's token has an empty password, which only a real node would check. */
final class UnsignedTokens extends RMSecretManagerService {
  UnsignedTokens(Configuration conf, RMContextImpl context) {
    super(conf, context);
  }

  @Override
  protected RMContainerTokenSecretManager createContainerTokenSecretManager(Configuration conf) {
    return new RMContainerTokenSecretManager(conf) {
      @Override
      public byte[] createPassword(ContainerTokenIdentifier identifier) {
        return new byte[0];
      }
    };
  }
}
