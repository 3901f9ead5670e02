// A temporary folder that only this user can read. It is removed with all that is in it.
#pragma once

#include <filesystem>
#include <string_view>

namespace backtrack {

class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const;
  /// Makes any folders that the name needs.
  void write(std::string_view name, std::string_view bytes) const;
  /// Writes the files of assets whose names begin so.
  void unpack(std::string_view prefix) const;

 private:
  std::filesystem::path path_;
};

}  // namespace backtrack
