#include "app/homework/zip.hpp"

#include <zlib.h>

#include <cstdint>

namespace backtrack {
namespace {

std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

}  // namespace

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
