#include "app/cli/platform.hpp"

#ifndef _WIN32

#include <fcntl.h>
#include <unistd.h>

namespace backtrack {

std::vector<std::string> enter_program(int argc, char** argv) {
  // If a standard stream is closed, the next file to be opened would take its number and get its
  // messages. So /dev/null is opened in its place, the wrong way round, so that using it still
  // fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
  return {argv + 1, argv + argc};
}

void alert_if_no_console(const std::string& /*message*/) {}

}  // namespace backtrack

#else

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

#include "app/files/disk.hpp"

namespace backtrack {
namespace {

bool leads_somewhere(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

}  // namespace

std::vector<std::string> enter_program(int /*argc*/, char** /*argv*/) {
  // backtrack.exe has no console of its own. A stream that is not redirected borrows the caller's.
  const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
  const bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
  const bool attached = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  if (!has_output) std::freopen(attached ? "CONOUT$" : "NUL", "w+", stdout);
  if (!has_errors) std::freopen(attached ? "CONOUT$" : "NUL", "w+", stderr);
  if (!has_errors && !attached) SetStdHandle(STD_ERROR_HANDLE, nullptr);

  // Files and pipes get the same bytes as on any other system.
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) >= 0 && _isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
  }

  // `argv` is in the local code page, which may why_missing the letters of a path.
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(to_text(words[i]));
  LocalFree(words);
  return arguments;
}

void alert_if_no_console(const std::string& message) {
  if (!leads_somewhere(STD_ERROR_HANDLE))
    MessageBoxW(nullptr, to_path(message).c_str(), L"Backtrack Lab", MB_ICONERROR);
}

}  // namespace backtrack

#endif
