package __recorder__;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What a rewritten Java program calls as it runs. A hook that returns a boolean says whether its
 * event is wanted. If so, the program hands the event's values to note.
 */
public final class Hooks {
  // hooks.c has the same limits.
  private static final int DEEPEST_CALL = 10_000;
  private static final int MOST_FUNCTIONS = 10_000;
  private static final int TRIAL_CALLS =
      1000; // A function that has not recursed by then is a helper.
  private static final int CALLS_WITH_LINES = 2000;
  private static final int MOST_LINES_IN_A_ROW = 5000;
  private static final int MOST_LINES_WITH_HELPERS = 75_000;
  private static final int MOST_LINES = 500_000;
  private static final int MOST_WATCHED = 200;

  // The least priority of a statement that is logged.
  private static final int ALL_STATEMENTS = 0;
  private static final int RECURSIVE_FUNCTIONS = 1;
  private static final int RECURSIVE_CALLS = 2;

  private static final Object[] NOTHING = {};
  private static final int MAX_CALLS = Integer.parseInt(System.getenv("BACKTRACK_MAX_CALLS"));
  static final Log LOG = new Log(System.getenv("BACKTRACK_FOLDER"));

  /** The calls that one thread has under way. */
  private static final class Stack {
    final int number = THREADS.incrementAndGet();
    final int[] functions = new int[DEEPEST_CALL + 1];
    final int[] callers = new int[DEEPEST_CALL + 1]; // The statements that made them.
    final boolean[] isLogged = new boolean[DEEPEST_CALL + 1];
    final int[] running = new int[MOST_FUNCTIONS];
    int depth = 0;
    int statement = -1;
    String event = ""; // What waits for its values, and its two numbers.
    int first = 0;
    int second = 0;
  }

  private static final AtomicInteger THREADS = new AtomicInteger();
  private static final ThreadLocal<Stack> STACKS = ThreadLocal.withInitial(Stack::new);
  private static final boolean[] IS_RECURSIVE = new boolean[MOST_FUNCTIONS];
  private static final int[] TRIALS = new int[MOST_FUNCTIONS];
  /** Collections that a call has kept. They are looked at again when the search ends. */
  private static final List<Object> WATCHED = new ArrayList<>();
  private static int calls = 0;
  private static int lines = 0;
  private static int pauseAt = MOST_LINES_IN_A_ROW;
  private static int threshold = ALL_STATEMENTS;
  private static int latestStatement = -1;
  private static Throwable latestError = null;
  private static int failedStatement = -1;

  private Hooks() {}

  static boolean hasRecursed() { return calls > 0; }

  static int statementOf(Throwable error) {
    return error != null && error == latestError ? failedStatement : latestStatement;
  }

  static void end(String reason) { end(reason, latestStatement, ""); }

  static void end(String reason, int statement, String details) {
    LOG.end(reason, statement, details);
    Runtime.getRuntime().halt(0);
  }

  private static boolean begin(String event, int first, int second) {
    Stack stack = STACKS.get();
    stack.event = event;
    stack.first = first;
    stack.second = second;
    return true;
  }

  public static boolean note(Object[] variables) {
    Stack stack = STACKS.get();
    LOG.event(stack.number, stack.event, stack.first, stack.second, variables);
    if (LOG.isFull())
      end("full");
    return true;
  }

  private static void log(String event, int first, int second, Object... values) {
    begin(event, first, second);
    note(values);
  }

  private static void pauseLines() {
    if (threshold != RECURSIVE_CALLS)
      log("skip", 0, 0, NOTHING);
    threshold = RECURSIVE_CALLS;
  }

  /** A recursive call begins or ends. */
  private static void resumeLines() {
    if (calls > CALLS_WITH_LINES || lines > MOST_LINES) {
      pauseLines();
      return;
    }
    boolean hasRoom = lines < MOST_LINES_WITH_HELPERS;
    if (!hasRoom && threshold == ALL_STATEMENTS)
      log("no-helpers", 0, 0, NOTHING);
    threshold = hasRoom ? ALL_STATEMENTS : RECURSIVE_FUNCTIONS;
    pauseAt = lines + MOST_LINES_IN_A_ROW;
  }

  private static void markAsRecursive(int function) {
    if (IS_RECURSIVE[function])
      return;
    IS_RECURSIVE[function] = true;
    calls += TRIALS[function];
    log("recursive", function, 0, NOTHING);
  }

  /** If it is running already, it is recursive, and so is every function in between. */
  private static void lookForRecursion(Stack stack, int function) {
    for (int depth = stack.depth - 1; stack.running[function] > 0; depth--) {
      int other = stack.functions[depth];
      if (IS_RECURSIVE[other] && IS_RECURSIVE[function])
        break;
      markAsRecursive(other);
      if (other == function)
        break;
    }
  }

  public static boolean enter(int function, int isRecursive) {
    Stack stack = STACKS.get();
    if (stack.depth > DEEPEST_CALL)
      end("depth");
    if (isRecursive != 0)
      markAsRecursive(function);
    lookForRecursion(stack, function);
    if (IS_RECURSIVE[function]) {
      if (++calls > MAX_CALLS)
        end("calls");
      resumeLines();
    }
    boolean isLogged = IS_RECURSIVE[function] || TRIALS[function] < TRIAL_CALLS;
    if (isLogged)
      TRIALS[function]++;
    stack.running[function]++;
    stack.functions[stack.depth] = function;
    stack.callers[stack.depth] = stack.statement;
    stack.isLogged[stack.depth++] = isLogged;
    return isLogged && begin("enter", function, stack.statement);
  }

  public static boolean leave(int function) {
    Stack stack = STACKS.get();
    int last = stack.statement;
    latestStatement = stack.statement = stack.callers[--stack.depth];
    if (--stack.running[function] == 0 && IS_RECURSIVE[function])
      lookAtWatched();
    if (IS_RECURSIVE[function])
      resumeLines();
    return stack.isLogged[stack.depth] && begin("leave", function, last);
  }

  private static boolean isInLoggedCall() {
    Stack stack = STACKS.get();
    return stack.depth > 0 && stack.isLogged[stack.depth - 1];
  }

  public static boolean give() { return isInLoggedCall() && begin("give", 0, 0); }

  public static <T> T given(T result) {
    if (give())
      note(new Object[] {result});
    return result;
  }

  /** An exception is ending the current call. */
  public static void fail(Throwable error) {
    if (error instanceof OutOfMemoryError)
      Launcher.endForWantOfMemory();
    if (error != latestError)
      failedStatement = STACKS.get().statement;
    latestError = error;
    if (isInLoggedCall())
      log("fail", 0, 0, "<" + error.getClass().getSimpleName() + ">");
  }

  public static boolean on(int statement, int priority) {
    latestStatement = STACKS.get().statement = statement;
    if (priority < threshold)
      return false;
    if (threshold != RECURSIVE_CALLS && ++lines >= pauseAt)
      pauseLines();
    return priority >= threshold
        && begin(threshold == RECURSIVE_CALLS ? "calling" : "line", statement, 0);
  }

  private static boolean areLinesOn(int priority) {
    return priority >= threshold && threshold != RECURSIVE_CALLS;
  }

  public static boolean test(int statement, int priority, boolean outcome) {
    if (areLinesOn(priority))
      log("test", statement, outcome ? 1 : 0, NOTHING);
    return outcome;
  }

  /** Java has no comma operator, so this joins a statement's hook and its test. */
  public static boolean then(boolean hook, boolean outcome) { return outcome; }

  public static <T> T saw(int term, int priority, T value) {
    if (areLinesOn(priority))
      log("saw", term, 0, new Object[] {value});
    return value;
  }

  // Without these, == would compare two boxes.
  public static int saw(int term, int priority, int value) {
    return saw(term, priority, (Integer) value);
  }

  public static long saw(int term, int priority, long value) {
    return saw(term, priority, (Long) value);
  }

  public static char saw(int term, int priority, char value) {
    return saw(term, priority, (Character) value);
  }

  public static float saw(int term, int priority, float value) {
    return saw(term, priority, (Float) value);
  }

  public static double saw(int term, int priority, double value) {
    return saw(term, priority, (Double) value);
  }

  public static boolean saw(int term, int priority, boolean value) {
    return saw(term, priority, (Boolean) value);
  }

  /** The value is being put where it outlasts the call. */
  public static synchronized<T> T hold(int statement, T value) {
    if (calls == 0)
      return value;
    boolean isWatched = Values.isCollection(value) && WATCHED.size() < MOST_WATCHED;
    if (isWatched)
      WATCHED.add(value);
    log("hold", statement, isWatched ? 1 : 0, new Object[] {value});
    return value;
  }

  public static boolean store(int statement) { return calls > 0 && begin("store", statement, 0); }

  private static synchronized void lookAtWatched() {
    if (!WATCHED.isEmpty())
      log("later", 0, 0, WATCHED.toArray());
    WATCHED.clear();
  }

  public static void answer(Object value) {
    LOG.values.liftLimits();
    log("answer", 0, 0, new Object[] {value});
  }
}
