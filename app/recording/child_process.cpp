#include "app/recording/child_process.hpp"

#include <system_error>
#include <vector>

#ifndef _WIN32

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#ifdef __APPLE__
extern char** environ;
#endif

namespace backtrack {

ChildProcess::ChildProcess(std::span<const std::string> words, const std::filesystem::path& log) {
  std::vector<std::string> copies(words.begin(), words.end());
  std::vector<char*> arguments(copies.size() + 1);
  std::ranges::transform(copies, arguments.begin(), [](std::string& word) { return word.data(); });

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  // In a group of its own, it does not hear our Ctrl-C, and its children can be ended with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, arguments[0], &streams, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::system_error(error, std::generic_category());
  process_ = process;
}

ChildProcess::~ChildProcess() {
  kill(static_cast<pid_t>(-process_), SIGKILL);
  waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

bool ChildProcess::has_ended() const {
  siginfo_t status{};  // It is not reaped here, so that no other process gets its number.
  return waitid(P_PID, static_cast<id_t>(process_), &status, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         status.si_pid != 0;
}

}  // namespace backtrack

#else

#include <windows.h>

#include "app/files/disk.hpp"

namespace backtrack {
namespace {

/// To a Windows program, the backslashes before a quote are escapes.
std::string windows_word(std::string_view word) {
  std::string text = "\"";
  const auto double_backslashes = [&] {
    text.append(text.size() - 1 - text.find_last_not_of('\\'), '\\');
  };
  for (const char c : word) {
    if (c == '"') double_backslashes();
    text += c == '"' ? "\\\"" : std::string(1, c);
  }
  double_backslashes();
  return text + "\" ";
}

}  // namespace

ChildProcess::ChildProcess(std::span<const std::string> words, const std::filesystem::path& log) {
  std::string command;
  for (const std::string& word : words) command += windows_word(word);
  std::wstring wide = to_path(command).native();

  SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
  STARTUPINFOW start{};
  start.cb = sizeof(start);
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdOutput = start.hStdError = CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ,
                                                   &inherited, CREATE_ALWAYS, 0, nullptr);
  PROCESS_INFORMATION started{};
  const bool has_started =
      CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE,
                     CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr, nullptr, &start, &started) != 0;
  const auto error = static_cast<int>(GetLastError());
  CloseHandle(start.hStdOutput);
  if (!has_started) throw std::system_error(error, std::system_category());

  job_ = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
  AssignProcessToJobObject(job_, started.hProcess);
  ResumeThread(started.hThread);
  CloseHandle(started.hThread);
  process_ = reinterpret_cast<std::intptr_t>(started.hProcess);
}

ChildProcess::~ChildProcess() {
  const auto process = reinterpret_cast<HANDLE>(process_);
  TerminateProcess(process, 1);
  CloseHandle(job_);
  WaitForSingleObject(process, 2000);
  CloseHandle(process);
}

bool ChildProcess::has_ended() const {
  return WaitForSingleObject(reinterpret_cast<HANDLE>(process_), 0) != WAIT_TIMEOUT;
}

}  // namespace backtrack

#endif
