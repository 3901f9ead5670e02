#include "app/homework/zip.hpp"

#include <unzip.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {
namespace {

std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

struct MemoryFile {
  std::string_view bytes;
  std::size_t position = 0;
};

/// Lets minizip read from memory, since one archive may hold another.
zlib_filefunc64_def functions_for(MemoryFile& memory) {
  zlib_filefunc64_def functions{};
  functions.opaque = &memory;
  functions.zopen64_file = [](void* file, const void*, int) { return file; };
  functions.zread_file = [](void* file, void*, void* buffer, uLong size) {
    auto& [bytes, position] = *static_cast<MemoryFile*>(file);
    const std::size_t count = bytes.copy(static_cast<char*>(buffer), size, position);
    position += count;
    return static_cast<uLong>(count);
  };
  functions.ztell64_file = [](void* file, void*) -> ZPOS64_T {
    return static_cast<MemoryFile*>(file)->position;
  };
  functions.zseek64_file = [](void* file, void*, ZPOS64_T offset, int origin) {
    auto& [bytes, position] = *static_cast<MemoryFile*>(file);
    if (origin != ZLIB_FILEFUNC_SEEK_SET)
      offset += origin == ZLIB_FILEFUNC_SEEK_END ? bytes.size() : position;
    if (offset > bytes.size()) return -1L;
    position = static_cast<std::size_t>(offset);
    return 0L;
  };
  functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
  return functions;
}

std::string current_file(unzFile zip, const unz_file_info64& entry, std::size_t most_bytes) {
  if (entry.flag % 2 != 0) refuse("it is locked with a password");
  if (entry.uncompressed_size > most_bytes)
    refuse("it is larger than the limit of {} MB", most_bytes >> 20);
  std::string bytes(static_cast<std::size_t>(entry.uncompressed_size), 0);
  if (unzOpenCurrentFile(zip) != UNZ_OK)
    refuse("it is packed in a way that cannot be read; unpack it first");
  const int count = unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
  if (unzCloseCurrentFile(zip) != UNZ_OK || count != std::ssize(bytes)) refuse("it is damaged");
  return bytes;
}

}  // namespace

void each_file_in_zip(
    std::string_view archive, std::size_t most_bytes,
    const std::function<void(const std::string& name, const FileReader&)>& visit) {
  MemoryFile memory{archive};
  zlib_filefunc64_def functions = functions_for(memory);
  const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen2_64("", &functions), unzClose);
  int status = zip ? unzGoToFirstFile(zip.get()) : UNZ_BADZIPFILE;
  for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
    unz_file_info64 entry{};
    std::array<char, 1024> name{};
    unzGetCurrentFileInfo64(zip.get(), &entry, name.data(), name.size() - 1, nullptr, 0, nullptr,
                            0);
    std::string path = decode_text(name.data());
    std::ranges::replace(path, '\\', '/');  // Some tools on Windows write their own separator.
    if (!path.ends_with('/'))
      visit(path, [&] { return current_file(zip.get(), entry, most_bytes); });
  }
  if (status != UNZ_END_OF_LIST_OF_FILE)
    refuse("this zip is empty or damaged, or its end is missing");
}

// The fields are those of PKWARE's APPNOTE, 4.3.7, 4.3.12 and 4.3.16.
std::string zip_of(const std::map<std::string, std::string>& files) {
  constexpr int version = 20;
  constexpr int first_day = 0x21;  // 1 January 1980.
  std::string archive;
  std::string directory;
  for (const auto& [name, bytes] : files) {
    const std::string size = little_endian(bytes.size(), 4);
    std::string fields = little_endian(version, 8) + little_endian(first_day, 2);
    fields +=
        little_endian(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), 4);
    fields.append(size).append(size).append(little_endian(name.size(), 4));
    directory.append("PK\1\2")
        .append(little_endian(version, 2))
        .append(fields)
        .append(10, '\0')
        .append(little_endian(archive.size(), 4))
        .append(name);
    archive.append("PK\3\4").append(fields).append(name).append(bytes);
  }
  const std::string count = little_endian(files.size(), 2);
  return archive + directory + "PK\5\6" + little_endian(0, 4) + count + count +
         little_endian(directory.size(), 4) + little_endian(archive.size(), 6);
}

}  // namespace backtrack
