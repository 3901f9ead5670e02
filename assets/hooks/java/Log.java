package __recorder__;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The file of events, which app/recorders/log/log.hpp describes, and the program's output. */
final class Log {
  private static final int MOST_BYTES = 64 << 20;

  /** Counts what the program has printed. */
  private static final class Counted extends FilterOutputStream {
    volatile int count = 0;

    Counted(OutputStream file) { super(new BufferedOutputStream(file)); }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int first, int length) throws IOException {
      if (count <= MOST_BYTES)
        out.write(bytes, first, length);
      count = Math.min(count + length, MOST_BYTES + 1);
    }
  }

  final Values values = new Values(this::write);
  private final OutputStream file;
  private final Counted output = new Counted(new FileOutputStream(FileDescriptor.out));
  private final Counted errors;
  private final StringBuilder line = new StringBuilder();
  private int bytes = 0;
  private int printed = 0;
  private int thread = 0;
  private boolean hasEnded = false;

  Log(String folder) {
    try {
      file = new BufferedOutputStream(new FileOutputStream(folder + "/log"), 1 << 16);
      errors = new Counted(new FileOutputStream(folder + "/errors"));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    System.setOut(new PrintStream(output, false, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(errors, false, StandardCharsets.UTF_8));
  }

  boolean isFull() { return bytes > MOST_BYTES; }

  boolean hasPrintedTooMuch() { return Math.max(output.count, errors.count) > MOST_BYTES; }

  synchronized void event(
      int threadNumber, String name, int first, int second, Object[] variables) {
    line.setLength(0);
    line.append(name).append(' ').append(first).append(' ').append(second);
    for (Object variable : variables) {
      int number = name.equals("fail") ? values.word((String) variable) : values.number(variable);
      line.append(' ').append(number);
    }
    if (thread != threadNumber)
      write("thread " + threadNumber);
    thread = threadNumber;
    if (printed != output.count + errors.count)
      write("printed " + output.count + " " + errors.count);
    printed = output.count + errors.count;
    write(line.toString());
  }

  synchronized void end(String reason, int statement, String details) {
    write("\nend " + reason + " " + statement + " " + details.replaceAll("\\s", " "));
    hasEnded = true;
    for (OutputStream stream : new OutputStream[] {file, output, errors}) {
      try {
        stream.flush();
      } catch (IOException error) {
        // The program has closed it.
      }
    }
  }

  private void write(String text) {
    if (hasEnded)
      return;
    try {
      file.write((text + '\n').getBytes(StandardCharsets.UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    bytes += text.length() + 1;
  }
}
