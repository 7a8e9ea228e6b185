package hcltest.rm;

import hcltest.wire.Crash;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.hadoop.yarn.event.AsyncDispatcher;
import org.apache.hadoop.yarn.event.Event;
import org.apache.hadoop.yarn.event.EventHandler;

/** A dispatcher whose events wait in an {@link EventQueue}. Hadoop insists on this superclass. */
@SuppressWarnings({"rawtypes", "unchecked"}) // Hadoop's signatures are raw
final class QueuedDispatcher extends AsyncDispatcher {
  private static final Class<?> MOVE = Reflect.type(Reflect.RM + "rmapp.RMAppMoveEvent").orElse(null);

  private final EventQueue events;
  private final EventHandler<Event> poster = this::post;

  /** The superclass's table by the name of the type, since all classes have one hash in this JVM. */
  private final Map<String, EventHandler<Event<?>>> handlers = new HashMap<>();

  QueuedDispatcher(EventQueue events) {
    this.events = events;
  }

  /** Takes over the handlers of one that Hadoop made for itself. */
  QueuedDispatcher(EventQueue events, AsyncDispatcher replaced) {
    this(events);
    eventDispatchers.putAll(Reflect.get(replaced, "eventDispatchers"));
  }

  @Override
  public EventHandler<Event> getEventHandler() {
    return poster;
  }

  @Override
  public void register(Class<? extends Enum> type, EventHandler handler) {
    super.register(type, handler);
    handlers.clear();
  }

  void post(Event<?> event) {
    events.post(() -> handle(event));
    if (event.getClass() == MOVE) {
      awaitMove(Reflect.call(event, "getResult"));
    }
  }

  private void handle(Event<?> event) {
    Class<?> type = event.getType().getDeclaringClass();
    EventHandler<Event<?>> handler = handlers.get(type.getName());
    if (handler == null) {
      handler = eventDispatchers.get(type);
      if (handler == null) {
        throw new IllegalStateException("no handler is registered for " + type);
      }
      handlers.put(type.getName(), handler);
    }
    handler.handle(event);
  }

  /** Up to 2.8, the caller of a move goes on to wait for the event's result. */
  private void awaitMove(Future<?> result) {
    events.drain();
    if (!result.isDone()) {
      Throwable swallowed = HadoopLog.lastFailure();
      throw swallowed == null
          ? new Crash("Hadoop hangs: the move is never answered", new Throwable("the caller waits here"))
          : new Crash("Hadoop hangs: the move is never answered after " + Crash.of(swallowed).getMessage(), swallowed);
    }
  }
}
