// Starts another program, with no shell. Destroying this ends that program and its children.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace backtrack {

class ChildProcess {
 public:
  /// The first word is looked for on the PATH. It reads nothing, and writes to `log`.
  /// Throws `std::system_error` if it cannot be started.
  ChildProcess(std::span<const std::string> words, const std::filesystem::path& log);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  bool has_ended() const;

 private:
  std::intptr_t process_ = 0;
  [[maybe_unused]] void* job_ = nullptr;  ///< On Windows, it holds the process and its children.
};

}  // namespace backtrack
