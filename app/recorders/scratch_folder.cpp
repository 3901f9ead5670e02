#include "app/recorders/scratch_folder.hpp"

#include <fstream>
#include <random>

#include "app/files/disk.hpp"
#include "assets/assets.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

ScratchFolder::ScratchFolder() {
  do {
    path_ = absolute(std::filesystem::temp_directory_path()) /
            fmt::format("backtrack-{:08x}", std::random_device()());
  } while (!create_directory(path_));
  permissions(path_, std::filesystem::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::operator/(std::string_view name) const {
  return path_ / to_path(name);
}

void ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  const std::filesystem::path file = *this / name;
  create_directories(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
    refuse("cannot write {}", to_text(file));
}

void ScratchFolder::unpack(std::string_view prefix) const {
  for (const auto& [name, bytes] : assets::files()) {
    if (name.starts_with(prefix)) write(name, bytes);
  }
}

}  // namespace backtrack
