// Starts another program, with no shell. Destroying this ends that program and its children.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>

namespace backtrack {

class ChildProcess {
 public:
  struct Surroundings {
    std::filesystem::path output;
    std::filesystem::path errors = {};  ///< If it is empty, they go to the output.
    std::filesystem::path input = {};   ///< If it is empty, there is nothing to read.
    std::filesystem::path folder = {};  ///< If it is empty, it works in ours.
    std::map<std::string, std::string> variables = {};  ///< It gets ours too.
  };

  /// The first word is looked for on the PATH.
  /// Throws `std::system_error` if it cannot be started.
  ChildProcess(std::span<const std::string> words, const Surroundings& surroundings);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Empty while it runs. It is -1 if a signal has ended it.
  std::optional<int> exit_status() const;

 private:
  std::intptr_t process_ = 0;
  [[maybe_unused]] void* job_ = nullptr;  ///< On Windows, it holds the process and its children.
};

}  // namespace backtrack
