#include "app/recorders/child_process.hpp"

#include <algorithm>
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

namespace {

/// The list ends with null, and points into the words.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

}  // namespace

ChildProcess::ChildProcess(std::span<const std::string> words, const Surroundings& surroundings) {
  const auto& [output, errors, input, folder, variables] = surroundings;
  std::vector<std::string> copies(words.begin(), words.end());
  const std::vector<char*> arguments = pointers_to(copies);
  std::vector<std::string> settings;
  for (const auto& [name, value] : variables)
    settings.push_back(std::string(name).append("=").append(value));
  for (char** ours = environ; *ours != nullptr; ++ours) {
    const std::string setting = *ours;
    if (!variables.contains(setting.substr(0, setting.find('=')))) settings.push_back(setting);
  }

  constexpr int anew = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO,
                                   input.empty() ? "/dev/null" : input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.c_str(), anew, 0600);
  if (errors.empty()) {
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, errors.c_str(), anew, 0600);
  }
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&streams, folder.c_str());
  // In a group of its own, it does not hear our Ctrl-C, and its children can be ended with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t process = 0;
  const int error = posix_spawnp(&process, arguments[0], &streams, &attributes, arguments.data(),
                                 pointers_to(settings).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::system_error(error, std::generic_category());
  process_ = process;
}

ChildProcess::~ChildProcess() {
  kill(static_cast<pid_t>(-process_), SIGKILL);
  waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

std::optional<int> ChildProcess::exit_status() const {
  siginfo_t status{};  // It is not reaped here, so that no other process gets its number.
  if (waitid(P_PID, static_cast<id_t>(process_), &status, WEXITED | WNOHANG | WNOWAIT) != 0)
    return -1;
  if (status.si_pid == 0) return std::nullopt;
  return status.si_code == CLD_EXITED ? status.si_status : -1;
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

/// The variables, each ended by a zero. Of two with one name, a program sees the first.
std::wstring environment_with(const std::map<std::string, std::string>& variables) {
  std::wstring block;
  for (const auto& [name, value] : variables) block += to_path(name + "=" + value).native() + L'\0';
  wchar_t* ours = GetEnvironmentStringsW();
  for (const wchar_t* next = ours; *next != 0; next += wcslen(next) + 1)
    block += std::wstring(next) + L'\0';
  FreeEnvironmentStringsW(ours);
  return block + L'\0';
}

HANDLE open_for_child(const std::filesystem::path& file, bool is_written) {
  SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
  return CreateFileW(file.empty() ? L"NUL" : file.c_str(),
                     is_written ? GENERIC_WRITE : GENERIC_READ, FILE_SHARE_READ, &inherited,
                     is_written ? CREATE_ALWAYS : OPEN_EXISTING, 0, nullptr);
}

}  // namespace

ChildProcess::ChildProcess(std::span<const std::string> words, const Surroundings& surroundings) {
  const auto& [output, errors, input, folder, variables] = surroundings;
  std::string command;
  for (const std::string& word : words) command += windows_word(word);
  std::wstring wide = to_path(command).native();

  STARTUPINFOW start{};
  start.cb = sizeof(start);
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = open_for_child(input, false);
  start.hStdOutput = open_for_child(output, true);
  start.hStdError = errors.empty() ? start.hStdOutput : open_for_child(errors, true);
  PROCESS_INFORMATION started{};
  const bool has_started =
      CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE,
                     CREATE_NO_WINDOW | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT,
                     environment_with(variables).data(), folder.empty() ? nullptr : folder.c_str(),
                     &start, &started) != 0;
  const auto error = static_cast<int>(GetLastError());
  CloseHandle(start.hStdInput);
  CloseHandle(start.hStdOutput);
  if (!errors.empty()) CloseHandle(start.hStdError);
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

std::optional<int> ChildProcess::exit_status() const {
  const auto process = reinterpret_cast<HANDLE>(process_);
  if (WaitForSingleObject(process, 0) == WAIT_TIMEOUT) return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(process, &status);
  return static_cast<int>(status);
}

}  // namespace backtrack

#endif
