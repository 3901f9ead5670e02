// Logs the calls and the statements of a C or C++ program, and ends it at a limit or a crash.
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "runtime.h"

// Hooks.java has the same limits.
enum {
  deepest_call = 10000,
  most_functions = 10000,
  trial_calls = 1000,  ///< A function that has not recursed by then is a helper.
  calls_with_lines = 2000,
  most_lines_in_a_row = 5000,
  most_lines_with_helpers = 75000,
  most_lines = 500000,
  most_bytes = 64 << 20,
  most_megabytes_of_memory = 2048
};

/// The least priority of a statement that is logged.
enum { all_statements, recursive_functions, recursive_calls };

typedef struct {
  int function;
  int caller;  ///< The statement that made the call.
  bool is_logged;
} Frame;

static struct {
  atomic_flag is_locked;
  FILE* log;
  size_t logged_bytes;
  char stop_path[4096];
  int max_calls;
  double max_seconds;
  bool has_input;
  int calls;
  int lines;
  int pause_at;
  int threshold;
  bool is_recursive[most_functions];
  int trials[most_functions];
  long printed[2];
  atomic_int threads;
  int logging_thread;
  volatile int latest_statement;
} run = {.is_locked = ATOMIC_FLAG_INIT};

static _Thread_local struct {
  int number;     ///< From 1, once it has logged something.
  int statement;  ///< The current one's number, plus 1.
  Frame frames[deepest_call + 1];
  int depth;
  int running[most_functions];
  uintptr_t stack_top;
  const char* event;  ///< What waits for its values, and its two numbers.
  int first;
  int second;
} thread;

void btl_lock(void) {
  while (atomic_flag_test_and_set_explicit(&run.is_locked, memory_order_acquire)) sched_yield();
}

void btl_unlock(void) { atomic_flag_clear_explicit(&run.is_locked, memory_order_release); }

static char* append_number(char* text, int number) {
  char digits[12];
  int count = 0;
  for (int rest = abs(number); count == 0 || rest > 0; rest /= 10)
    digits[count++] = (char)('0' + rest % 10);
  *text++ = ' ';
  if (number < 0) *text++ = '-';
  while (count > 0) *text++ = digits[--count];
  return text;
}

static void write_text(const char* first, const char* end) {
  run.logged_bytes += fwrite(first, 1, (size_t)(end - first), run.log);
}

void btl_write(const char* head, const int* numbers, size_t count) {
  char text[4096];
  char* end = text + strlen(head);
  memcpy(text, head, (size_t)(end - text));
  for (size_t i = 0; i < count; ++i) {
    end = append_number(end, numbers[i]);
    if (end < text + sizeof(text) - 16) continue;
    write_text(text, end);
    end = text;
  }
  *end++ = '\n';
  write_text(text, end);
}

static void write_end(const char* reason, const char* details) {
  const int statement = thread.statement > 0 ? thread.statement : run.latest_statement;
  fprintf(run.log, "\nend %s %d %s\n", reason, statement - 1, details);
  fflush(run.log);
}

static _Noreturn void end_at_once(const char* reason, const char* details) {
  write_end(reason, details);
  fflush(stdout);
  fflush(stderr);
  _exit(0);
}

void btl_end(const char* reason, const char* details) {
  btl_lock();
  end_at_once(reason, details);
}

static void write_printed(void) {
  const long now[2] = {ftell(stdout), ftell(stderr)};
  if (now[0] == run.printed[0] && now[1] == run.printed[1]) return;
  memcpy(run.printed, now, sizeof(now));
  btl_write("printed", (int[]){(int)now[0], (int)now[1]}, 2);
}

static int begin_event(const char* event, int first, int second) {
  thread.event = event;
  thread.first = first;
  thread.second = second;
  return 1;
}

int btl_note(void) {
  char head[40];
  const size_t length = strlen(thread.event);
  memcpy(head, thread.event, length);
  *append_number(append_number(head + length, thread.first), thread.second) = 0;
  size_t count = 0;
  const int* values = btl_take_values(&count);
  if (thread.number == 0) thread.number = ++run.threads;
  btl_lock();
  if (run.logging_thread != thread.number) btl_write("thread", &thread.number, 1);
  run.logging_thread = thread.number;
  // Asking how much is printed may take a call of the system, and a test has no need to know.
  if (strcmp(thread.event, "saw") != 0 && strcmp(thread.event, "test") != 0) write_printed();
  btl_write(head, values, count);
  btl_unlock();
  if (run.logged_bytes > most_bytes) btl_end("full", "");
  return 1;
}

static void note_plain(const char* event, int first, int second) {
  begin_event(event, first, second);
  btl_note();
}

static void pause_lines(void) {
  if (run.threshold != recursive_calls) note_plain("skip", 0, 0);
  run.threshold = recursive_calls;
}

/// A recursive call begins or ends.
static void resume_lines(void) {
  if (run.calls > calls_with_lines || run.lines > most_lines) {
    pause_lines();
    return;
  }
  const bool has_room = run.lines < most_lines_with_helpers;
  if (!has_room && run.threshold == all_statements) note_plain("no-helpers", 0, 0);
  run.threshold = has_room ? all_statements : recursive_functions;
  run.pause_at = run.lines + most_lines_in_a_row;
}

static void check_input(void) {
  if (!run.has_input && run.calls == 0 && feof(stdin)) btl_end("input", "");
}

static void mark_as_recursive(int function) {
  if (run.is_recursive[function]) return;
  run.is_recursive[function] = true;
  run.calls += run.trials[function];
  note_plain("recursive", function, 0);
}

/// If it is running already, it is recursive, and so is every function in between.
static void look_for_recursion(int function) {
  for (int depth = thread.depth - 1; thread.running[function] > 0; --depth) {
    const int other = thread.frames[depth].function;
    if (run.is_recursive[other] && run.is_recursive[function]) break;
    mark_as_recursive(other);
    if (other == function) break;
  }
}

int btl_enter(int function, int is_recursive) {
  check_input();
  if (thread.depth > deepest_call) btl_end("depth", "");
  if (is_recursive) mark_as_recursive(function);
  look_for_recursion(function);
  if (run.is_recursive[function]) {
    if (++run.calls > run.max_calls) btl_end("calls", "");
    resume_lines();
  }
  const bool is_logged = run.is_recursive[function] || run.trials[function] < trial_calls;
  if (is_logged) ++run.trials[function];
  ++thread.running[function];
  thread.stack_top = (uintptr_t)__builtin_frame_address(0);
  thread.frames[thread.depth++] = (Frame){function, thread.statement, is_logged};
  return is_logged && begin_event("enter", function, thread.statement - 1);
}

static bool is_in_logged_call(void) {
  return thread.depth > 0 && thread.frames[thread.depth - 1].is_logged;
}

int btl_leave(int function) {
  // A `longjmp` ends calls without a word.
  while (thread.frames[thread.depth - 1].function != function) {
    btl_fail();
    if (btl_leave(thread.frames[thread.depth - 1].function)) btl_note();
  }
  const Frame frame = thread.frames[--thread.depth];
  const int last = thread.statement - 1;
  --thread.running[function];
  run.latest_statement = thread.statement = frame.caller;
  if (run.is_recursive[function]) resume_lines();
  return frame.is_logged && begin_event("leave", function, last);
}

int btl_on(int statement, int priority) {
  if (run.calls == 0) check_input();
  run.latest_statement = thread.statement = statement + 1;
  if (priority < run.threshold) return 0;
  if (run.threshold != recursive_calls && ++run.lines >= run.pause_at) pause_lines();
  return priority >= run.threshold &&
         begin_event(run.threshold == recursive_calls ? "calling" : "line", statement, 0);
}

static bool are_lines_on(int priority) {
  return priority >= run.threshold && run.threshold != recursive_calls;
}

int btl_test(int statement, int priority, int outcome) {
  if (are_lines_on(priority)) note_plain("test", statement, outcome);
  return outcome;
}

int btl_saw(int term, int priority) {
  return are_lines_on(priority) && begin_event("saw", term, 0);
}

int btl_give(void) { return is_in_logged_call() && begin_event("give", 0, 0); }

int btl_hold(int statement) { return run.calls > 0 && begin_event("hold", statement, 0); }

int btl_store(int statement) { return run.calls > 0 && begin_event("store", statement, 0); }

int btl_answer(void) {
  btl_lift_limits();
  return begin_event("answer", 0, 0);
}

void btl_fail(void) {
  if (!is_in_logged_call()) return;
  begin_event("fail", 0, 0);
  btl_put_word("<Exception>");
  btl_note();
}

void btl_no_return(int function) {
  char details[16];
  *append_number(details, function) = 0;
  btl_end("no-return", details);
}

void btl_out_of_range(const char* name, long long index, long long length) {
  char details[120];
  snprintf(details, sizeof(details), "%lld %lld %s", index, length, name);
  btl_end("index", details);
}

/// What the compiler knows about a subscript that `-fsanitize=bounds` checks.
typedef struct {
  const char* file;
  uint32_t line;
  uint32_t column;
  const struct {
    uint32_t kind;
    char name[];
  }* array;
} Subscript;

// The compiler's checks call this by its name.
void __ubsan_handle_out_of_bounds(const Subscript* subscript, uintptr_t index) {  // NOLINT
  const char* bracket = strchr(subscript->array->name, '[');
  btl_out_of_range("", (int)index, bracket == NULL ? 0 : strtoll(bracket + 1, NULL, 10));
}

static const char* name_of_signal(int number) {
  if (number == SIGFPE) return "division";
  if (number == SIGABRT) return "abort";
  return number == SIGILL ? "trap" : "access";
}

#ifdef _WIN32

static void on_crash(int number) {
  signal(number, on_crash);
  btl_abandon_reading();
  end_at_once(name_of_signal(number), "");
}

static void catch_crashes(void) {
  const int numbers[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL};
  for (size_t i = 0; i < sizeof(numbers) / sizeof(int); ++i) signal(numbers[i], on_crash);
}

static long megabytes_in_use(void) { return 0; }

#else

static void on_crash(int number, siginfo_t* details, void* context) {
  (void)context;
  btl_abandon_reading();
  const uintptr_t below_stack = thread.stack_top - (uintptr_t)details->si_addr;
  const bool is_overflow = number == SIGSEGV && below_stack < (uintptr_t)1 << 30;
  end_at_once(is_overflow ? "stack" : name_of_signal(number == SIGTRAP ? SIGILL : number), "");
}

static void catch_crashes(void) {
  static char spare_stack[1 << 17];  // The usual one may be full.
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof(spare_stack)}, NULL);
  const struct sigaction action = {.sa_sigaction = on_crash,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP};
  for (size_t i = 0; i < sizeof(numbers) / sizeof(int); ++i) sigaction(numbers[i], &action, NULL);
}

static long megabytes_in_use(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss >> 20;
#else
  return usage.ru_maxrss >> 10;
#endif
}

#endif

/// It has a thread of its own, since the program may sleep, or be in a loop that has no hooks.
static void* watch(void* nothing) {
  const double period = 0.02;
  for (int looks = 1; looks * period < run.max_seconds; ++looks) {
    usleep((useconds_t)(period * 1e6));
    if (access(run.stop_path, F_OK) == 0) btl_end("asked", "");
    if (megabytes_in_use() > most_megabytes_of_memory) btl_end("memory", "");
    if (ftell(stdout) > most_bytes || ftell(stderr) > most_bytes) btl_end("output", "");
  }
  btl_end("time", "");
  return nothing;
}

static void finish(void) {
  check_input();
  btl_lock();
  write_end("finished", "");
  btl_unlock();
}

static const char* setting(const char* name) {
  const char* value = getenv(name);
  if (value == NULL) _exit(1);
  return value;
}

/// It runs before the program's own globals are made.
__attribute__((constructor(101))) static void start(void) {
  char path[sizeof(run.stop_path)];
  snprintf(path, sizeof(path), "%s/log", setting("BACKTRACK_FOLDER"));
  snprintf(run.stop_path, sizeof(run.stop_path), "%s/stop", setting("BACKTRACK_FOLDER"));
  run.log = fopen(path, "wb");
  if (run.log == NULL) _exit(1);
  run.max_calls = (int)strtol(setting("BACKTRACK_MAX_CALLS"), NULL, 10);
  run.max_seconds = strtod(setting("BACKTRACK_MAX_SECONDS"), NULL);
  run.has_input = setting("BACKTRACK_HAS_INPUT")[0] == '1';
  run.pause_at = most_lines_in_a_row;
  // Once a stream is buffered and has sought, `ftell` need not ask the system.
  setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
  fseek(stdout, 0, SEEK_SET);
  fseek(stderr, 0, SEEK_SET);
  atexit(finish);
  catch_crashes();
  pthread_t watcher;
  pthread_create(&watcher, NULL, watch, NULL);
}
