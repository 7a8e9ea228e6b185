package hcltest.standin;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;

/**
 * Stands in for ReentrantReadWriteLock, of which Hadoop takes hundreds for each container. It only
 * counts, and keeps the two mistakes that a single thread can make: to release what it does not
 * hold throws, and to ask for the write lock while it holds only the read lock hangs.
 */
public class OneThreadLock implements ReadWriteLock {
  /** What the two sides have in common. */
  public abstract static class Side implements Lock {
    int holds;

    Side() {}

    @Override
    public void lockInterruptibly() {
      lock();
    }

    @Override
    public boolean tryLock(long time, TimeUnit unit) {
      return tryLock();
    }

    @Override
    public void unlock() {
      if (holds == 0) {
        throw new IllegalMonitorStateException();
      }
      holds--;
    }

    @Override
    public Condition newCondition() {
      throw new UnsupportedOperationException("no other thread could signal a condition");
    }
  }

  /** Stands in for ReentrantReadWriteLock.ReadLock. */
  public static final class ReadLock extends Side {
    private ReadLock() {}

    @Override
    public void lock() {
      holds++;
    }

    @Override
    public boolean tryLock() {
      holds++;
      return true;
    }
  }

  /** Stands in for ReentrantReadWriteLock.WriteLock. */
  public static final class WriteLock extends Side {
    private final ReadLock reading;

    private WriteLock(ReadLock reading) {
      this.reading = reading;
    }

    @Override
    public void lock() {
      while (!tryLock()) {
        LockSupport.park(this);
      }
    }

    @Override
    public boolean tryLock() {
      if (holds == 0 && reading.holds > 0) {
        return false;
      }
      holds++;
      return true;
    }

    public boolean isHeldByCurrentThread() {
      return holds > 0;
    }

    public int getHoldCount() {
      return holds;
    }
  }

  private final ReadLock reading = new ReadLock();
  private final WriteLock writing = new WriteLock(reading);

  public OneThreadLock() {}

  public OneThreadLock(boolean fair) {}

  @Override
  public ReadLock readLock() {
    return reading;
  }

  @Override
  public WriteLock writeLock() {
    return writing;
  }

  public boolean isWriteLocked() {
    return writing.holds > 0;
  }

  public boolean isWriteLockedByCurrentThread() {
    return isWriteLocked();
  }

  public int getReadHoldCount() {
    return reading.holds;
  }

  public int getWriteHoldCount() {
    return writing.holds;
  }
}
