#include "app/files/disk.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <span>

#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace backtrack {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

#ifdef _WIN32
File open_stream(const fs::path& path, const char* mode) {
  return File(_wfopen(path.c_str(), to_path(mode).c_str()));
}
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
bool has_input(std::FILE* /*file*/) { return true; }  // Ctrl-C itself ends a read of the console.
auto read_some(std::FILE* file, std::span<char> buffer) {
  return _read(_fileno(file), buffer.data(), static_cast<unsigned>(buffer.size()));
}
#else
File open_stream(const fs::path& path, const char* mode) {
  return File(std::fopen(path.c_str(), mode));
}
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
bool has_input(std::FILE* file) {
  pollfd request{fileno(file), POLLIN, 0};
  return poll(&request, 1, 100) > 0;
}
auto read_some(std::FILE* file, std::span<char> buffer) {
  return read(fileno(file), buffer.data(), buffer.size());
}
#endif

fs::file_status status_of(const fs::path& path) {
  std::error_code ignored;
  return fs::status(path, ignored);
}

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void refuse_size(std::string_view name, std::size_t most_bytes) {
  refuse("{}: larger than the limit of {} MB", name, most_bytes >> 20);
}

void read_stream(std::FILE* file, std::string_view name,
                 const std::function<bool(std::string_view)>& take) {
  std::array<char, 65536> buffer{};
  for (std::string_view piece; take(piece);) {
    piece = {};
    if (!has_input(file)) continue;
    const auto count = read_some(file, buffer);
    if (count < 0) refuse("{}: cannot read it: {}", name, last_error().message());
    if (count == 0) return;
    piece = {buffer.data(), static_cast<std::size_t>(count)};
  }
}

std::string read_all(std::FILE* file, std::string_view name, std::size_t most_bytes,
                     std::size_t expected = 0) {
  std::string bytes;
  bytes.reserve(expected);
  read_stream(file, name, [&](std::string_view piece) {
    if (bytes.size() + piece.size() > most_bytes) refuse_size(name, most_bytes);
    bytes += piece;
    return true;
  });
  return bytes;
}

File open_to_read(const std::string& path) {
  if (is_folder(to_path(path))) refuse("{}: this is a folder, not a file", path);
  File file = open_stream(to_path(path), "rb");
  if (!file) refuse("{}: cannot open it: {}", path, last_error().message());
  return file;
}

std::error_code write_all(const fs::path& path, std::string_view bytes) {
  const File file = open_stream(path, "wb");
  const bool written = file &&
                       std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && reach_disk(file.get());
  return written ? std::error_code() : last_error();
}

/// Whether the file is called "NAME.0123abcd.part". An empty `name` matches any.
bool is_temporary_of(std::string_view temporary, std::string_view name) {
  constexpr std::size_t ending = 14;
  if (temporary.size() <= ending || !temporary.ends_with(".part")) return false;
  const std::size_t dot = temporary.size() - ending;
  return temporary[dot] == '.' &&
         temporary.find_first_not_of("0123456789abcdef", dot + 1) == dot + 9 &&
         (name.empty() || temporary.substr(0, dot) == name);
}

std::error_code replace(const fs::path& target, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = status_of(target);
  // A rename checks only the folder's permission, so the file's is checked here.
  if (exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
    return std::make_error_code(std::errc::permission_denied);
  fs::path temporary = target;
  temporary += fmt::format(".{:08x}.part", std::random_device{}());
  std::error_code error;
  for (int attempt = 0; attempt < 3; ++attempt) {
    error = write_all(temporary, bytes);
    if (!error && exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!error) fs::rename(temporary, target, error);
    // Another window may have removed the temporary file as a stray. Then try again.
    if (error != std::errc::no_such_file_or_directory) break;
  }
  if (error) fs::remove(temporary, ignored);
  return error;
}

/// Follows symbolic links. Unlike `canonical`, it reaches a target that does not exist yet.
fs::path behind_links(fs::path path, std::error_code& error) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; !error && fs::is_symlink(path, ignored); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
    if (links == most_links) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
  }
  return path;
}

}  // namespace

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string environment_variable(const char* name) {
#ifdef _WIN32
  // The narrow one is in the local code page, which may why_missing the letters of a path.
  const wchar_t* value = _wgetenv(to_path(name).c_str());
#else
  const char* value = std::getenv(name);
#endif
  return value != nullptr ? to_text(value) : "";
}

std::string file_name_for(std::string_view title) {
  std::string words = lowercase(title);
  std::ranges::replace_if(
      words, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  return trimmed(words).empty() ? "untitled" : joined(split_words(words), "-");
}

fs::path full_path(const fs::path& path) {
#ifdef _WIN32
  // MinGW's `absolute`, `canonical` and `lexically_normal` all turn \\server\share into
  // \server\share.
  const std::unique_ptr<wchar_t, decltype(&std::free)> full(_wfullpath(nullptr, path.c_str(), 0),
                                                            std::free);
  return full ? fs::path(full.get()) : path;
#else
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path, error).parent_path(), error);
  return error ? path : (folder / path.filename()).lexically_normal();
#endif
}

std::string full_path_text(const std::string& path) { return to_text(full_path(to_path(path))); }

bool file_exists(const fs::path& path) { return exists(status_of(path)); }
bool is_ordinary_file(const fs::path& path) { return is_regular_file(status_of(path)); }
bool is_folder(const fs::path& path) { return is_directory(status_of(path)); }

bool is_same_file(const std::string& one, const std::string& other) {
  std::error_code ignored;
  return is_ordinary_file(to_path(one)) && fs::equivalent(to_path(one), to_path(other), ignored);
}

std::string read_file(const std::string& path, std::size_t most_bytes) {
  std::error_code error;
  const auto size = fs::file_size(to_path(path), error);
  if (!error && size > most_bytes) refuse_size(path, most_bytes);
  return read_all(open_to_read(path).get(), path, most_bytes, error ? 0 : size);
}

void read_in_pieces(const std::string& path, const std::function<bool(std::string_view)>& take) {
  if (path == "-") {
    read_stream(stdin, "standard input", take);
  } else {
    read_stream(open_to_read(path).get(), path, take);
  }
}

std::string read_text_file(const std::string& path) { return decode_text(read_file(path)); }

std::string read_standard_input() { return read_all(stdin, "standard input", max_file_bytes); }

void write_file(const std::string& path, std::string_view bytes) {
  std::error_code error;
  // A device or a pipe is written to, not replaced; a link stays a link.
  if (is_other(status_of(to_path(path)))) {
    error = write_all(to_path(path), bytes);
  } else if (const fs::path target = behind_links(full_path(to_path(path)), error); !error) {
    error = replace(target, bytes);
    if (!error) remove_stray_temporaries(target.parent_path(), to_text(target.filename()));
  }
  if (error) refuse("{}: cannot write it: {}", path, error.message());
}

std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator();
       it.increment(error))
    entries.push_back(*it);
  return entries;
}

void remove_stray_temporaries(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : entries_of(folder)) {
    if (is_temporary_of(to_text(entry.path().filename()), name)) fs::remove(entry, ignored);
  }
}

OwnFile own_file(const std::string& path, const std::string& text) {
  return {path.empty() ? "" : full_path_text(path), std::hash<std::string>{}(text)};
}

bool has_changed_on_disk(const OwnFile& file) {
  return is_ordinary_file(to_path(file.path)) &&
         std::hash<std::string>{}(read_text_file(file.path)) != file.hash;
}

}  // namespace backtrack
