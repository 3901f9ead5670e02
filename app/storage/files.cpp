#include "app/storage/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "core/text/input_error.hpp"

#ifdef _WIN32
#include <io.h>
#else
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
#else
File open_stream(const fs::path& path, const char* mode) {
  return File(std::fopen(path.c_str(), mode));
}
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
#endif

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void refuse_size(std::string_view name) {
  refuse("{}: larger than the limit of {} MB", name, max_file_bytes >> 20);
}

void read_stream(std::FILE* file, std::string_view name,
                 const std::function<bool(std::string_view)>& take) {
  std::array<char, 65536> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file)) {
    if (!take({buffer.data(), count})) return;
  }
  if (std::ferror(file) != 0) refuse("{}: cannot read it: {}", name, last_error().message());
}

std::string read_all(std::FILE* file, std::string_view name, std::size_t expected = 0) {
  std::string bytes;
  bytes.reserve(expected);
  read_stream(file, name, [&](std::string_view piece) {
    if (bytes.size() + piece.size() > max_file_bytes) refuse_size(name);
    bytes += piece;
    return true;
  });
  return bytes;
}

File open_to_read(const std::string& path) {
  std::error_code error;
  if (fs::is_directory(to_path(path), error)) refuse("{}: this is a folder, not a file", path);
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

std::error_code replace(const fs::path& target, std::string_view bytes) {
  std::error_code ignored;
  fs::path draft = target;
  draft += fmt::format(".{:08x}.part", std::random_device{}());
  std::error_code error = write_all(draft, bytes);
  if (!error && fs::exists(target, ignored)) {
    fs::permissions(draft, fs::status(target, ignored).permissions(), ignored);
  }
  if (!error) fs::rename(draft, target, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string read_file(const std::string& path) {
  std::error_code error;
  const auto size = fs::file_size(to_path(path), error);
  if (!error && size > max_file_bytes) refuse_size(path);
  return read_all(open_to_read(path).get(), path, error ? 0 : size);
}

void read_in_pieces(const std::string& path, const std::function<bool(std::string_view)>& take) {
  if (path == "-") {
    read_stream(stdin, "standard input", take);
  } else {
    read_stream(open_to_read(path).get(), path, take);
  }
}

std::string read_standard_input() { return read_all(stdin, "standard input"); }

void write_file(const std::string& path, std::string_view bytes) {
  std::error_code error;
  fs::path target = to_path(path);
  // A device or a pipe is written to, not replaced; a link stays a link.
  if (fs::is_other(target, error)) {
    error = write_all(target, bytes);
  } else {
    if (fs::path real = fs::canonical(target, error); !error) target = std::move(real);
    error = replace(target, bytes);
  }
  if (error) refuse("{}: cannot write it: {}", path, error.message());
}

}  // namespace backtrack
