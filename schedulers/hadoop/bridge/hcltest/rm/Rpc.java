package hcltest.rm;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.security.PrivilegedExceptionAction;
import java.util.function.Supplier;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;

/** What Hadoop's RPC does to a call, without the socket. */
final class Rpc {
  private Rpc() {}

  /** Copies a record through protobuf, since the ResourceManager keeps and changes what it is handed. */
  static <T> T copy(T record) {
    return Reflect.create(record.getClass(), Reflect.<Object>call(record, "getProto"));
  }

  /** Returns a protocol whose calls reach the service that is up as that user's. */
  static <T> T connect(Class<T> protocol, Supplier<T> service, UserGroupInformation user) {
    InvocationHandler handler = (proxy, method, args) -> {
      PrivilegedExceptionAction<Reply> call = () -> {
        try {
          return new Reply(Reflect.invoke(method, service.get(), copy(args[0])), null);
        } catch (Exception e) {
          return new Reply(null, e); // doAs would wrap it
        }
      };
      Reply reply = user.doAs(call);
      if (reply.thrown() != null) {
        throw reply.thrown();
      }
      // The reply to an AM's heartbeat is read at once, and neither kept nor changed.
      return reply.response() instanceof AllocateResponse ? reply.response() : copy(reply.response());
    };
    return protocol.cast(Proxy.newProxyInstance(protocol.getClassLoader(), new Class<?>[] {protocol}, handler));
  }

  private record Reply(Object response, Exception thrown) {}
}
