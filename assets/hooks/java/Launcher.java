package __recorder__;

import java.io.File;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs one method of the program, and ends it at a limit or an exception: CLASS METHOD. */
public final class Launcher {
  private static final long STACK_BYTES = 256 << 20;
  private static byte[] spareMemory = new byte[8 << 20];

  /** For a program that was given no input. One that has searched already may only be pausing. */
  private static final class NoInput extends InputStream {
    @Override
    public int read() {
      if (!Hooks.hasRecursed())
        Hooks.end("input");
      return -1;
    }
  }

  private Launcher() {}

  public static void main(String[] words) {
    Hooks.hasRecursed(); // The log takes over the output before the program's classes can see it.
    if (System.getenv("BACKTRACK_HAS_INPUT").equals("0"))
      System.setIn(new NoInput());
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
    Runtime.getRuntime().addShutdownHook(
        new Thread(() -> Hooks.LOG.end("finished", Hooks.statementOf(null), "")));
    Thread watcher = new Thread(Launcher::watch);
    watcher.setDaemon(true);
    watcher.start();
    new Thread(null, () -> run(words[0], words[1]), "main", STACK_BYTES).start();
  }

  private static void run(String className, String methodName) {
    try {
      Class<?> owner = Class.forName(className);
      Method method = methodOf(owner, methodName);
      method.setAccessible(true);
      Object[] arguments =
          method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
      method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), arguments);
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      fail(error.getCause());
    } catch (ReflectiveOperationException error) {
      fail(error);
    }
  }

  private static Method methodOf(Class<?> owner, String name) throws NoSuchMethodException {
    try {
      return owner.getDeclaredMethod(name, String[].class);
    } catch (NoSuchMethodException error) {
      return owner.getDeclaredMethod(name);
    }
  }

  private static Object instanceOf(Class<?> owner) throws ReflectiveOperationException {
    Constructor<?> constructor = owner.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  static void endForWantOfMemory() {
    spareMemory = null;
    Hooks.end("memory");
  }

  private static void fail(Throwable error) {
    if (error instanceof OutOfMemoryError)
      endForWantOfMemory();
    String message = error.getMessage() == null ? "" : ": " + error.getMessage();
    Hooks.end(error instanceof StackOverflowError ? "stack" : "exception", Hooks.statementOf(error),
        error.getClass().getSimpleName() + message.substring(0, Math.min(message.length(), 300)));
  }

  /** It has a thread of its own, since the program may sleep, or be in a loop that has no hooks. */
  private static void watch() {
    File stop = new File(System.getenv("BACKTRACK_FOLDER"), "stop");
    double seconds = Double.parseDouble(System.getenv("BACKTRACK_MAX_SECONDS"));
    for (long began = System.nanoTime(); System.nanoTime() - began < seconds * 1e9;) {
      java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
      if (stop.exists())
        Hooks.end("asked");
      if (Hooks.LOG.hasPrintedTooMuch())
        Hooks.end("output");
    }
    Hooks.end("time");
  }
}
