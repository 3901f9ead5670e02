#include "app/homework/submissions.hpp"

#include <algorithm>

#include "app/files/disk.hpp"
#include "app/files/input.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr int deepest_folder = 3;
constexpr int deepest_zip = 2;
constexpr int most_submissions = 10'000;
/// A result has a few kilobytes, but a student may hand in a scan beside it.
constexpr std::size_t most_submission_bytes = std::size_t{32} << 20;
constexpr std::size_t most_unpacked_bytes = std::size_t{1024} << 20;

/// Whether the system, and not a student, has put it there.
bool is_system_file(std::string_view path) {
  return std::ranges::any_of(split_words(path, "/"), [](std::string_view part) {
    return (part.starts_with('.') && part != "." && part != "..") || part == "__MACOSX" ||
           part == "Thumbs.db" || part == "desktop.ini";
  });
}

class SubmissionWalk {
 public:
  explicit SubmissionWalk(const SubmissionSink& take) : take_(take) {}

  void folder(const std::filesystem::path& path, const std::string& prefix, int depth) {
    for (const std::filesystem::directory_entry& entry : entries_of(path)) {
      const std::string name = to_text(entry.path().filename());
      if (is_system_file(name)) continue;
      const int before = count_;
      if (is_folder(entry) && depth < deepest_folder) folder(entry, prefix + name + "/", depth + 1);
      if (count_ == before)
        file(
            prefix + name, [&] { return bytes_of(entry); }, 0);
    }
  }

  void zip(std::string_view bytes, const std::string& prefix, int depth) {
    each_file_in_zip(bytes, most_submission_bytes,
                     [&](const std::string& name, const FileReader& read) {
                       const FileReader counted = [&] {
                         std::string unpacked = read();
                         unpacked_ += unpacked.size();
                         return unpacked;
                       };
                       if (!is_system_file(name)) file(prefix + name, counted, depth + 1);
                     });
  }

 private:
  static std::string bytes_of(const std::filesystem::path& path) {
    if (is_folder(path)) refuse("this folder is empty, cannot be read, or is more than three deep");
    if (!is_ordinary_file(path)) refuse("this is no ordinary file");
    const std::string text = to_text(path);
    return read_file(text, is_zip_name(text) ? max_file_bytes : most_submission_bytes);
  }

  void require_room() const {
    if (count_ > most_submissions)
      refuse("there are more than {} files", with_commas(most_submissions));
    if (unpacked_ > most_unpacked_bytes)
      refuse("the zip unpacks to more than {} MB", most_unpacked_bytes >> 20);
  }

  void file(const std::string& name, const FileReader& read, int depth) {
    const int before = count_;
    std::string fault;
    if (is_zip_name(name) && depth < deepest_zip) {
      try {
        zip(read(), name + "/", depth);
        if (count_ > before) return;
        fault = "this zip holds no file";
      } catch (const InputError& error) {
        fault = error.what();
      }
    }
    ++count_;
    require_room();
    take_(
        name, fault.empty() ? read : [&]() -> std::string { throw InputError(fault); });
  }

  const SubmissionSink& take_;
  int count_ = 0;
  std::size_t unpacked_ = 0;
};

}  // namespace

bool is_zip_name(std::string_view name) { return lowercase(name).ends_with(".zip"); }

void each_submission(const std::string& path, const std::string& name, const SubmissionSink& take) {
  if (!is_folder(to_path(path)) && !is_zip_name(path))
    return take(name, [&] { return read_file(path, most_submission_bytes); });
  const std::string archive = is_folder(to_path(path)) ? "" : read_file(path);
  try {
    SubmissionWalk walk(take);
    is_folder(to_path(path)) ? walk.folder(to_path(path), "", 0) : walk.zip(archive, "", 0);
  } catch (const InputError& error) {
    throw InputError(located(name, error));
  }
}

}  // namespace backtrack
