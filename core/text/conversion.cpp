#include "core/text/conversion.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

namespace backtrack {

#ifdef _WIN32

std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding) {
  if (bytes.empty()) return "";
  std::wstring wide(bytes.size(), 0);
  const auto room = static_cast<int>(bytes.size());
  int length = room / 2;
  if (encoding == Encoding::utf16_little || encoding == Encoding::utf16_big) {
    if (room % 2 != 0) return std::nullopt;
    std::memcpy(wide.data(), bytes.data(), bytes.size());
    for (wchar_t& unit : wide)
      unit = encoding == Encoding::utf16_big ? _byteswap_ushort(unit) : unit;
  } else {
    const UINT page = encoding == Encoding::utf8      ? CP_UTF8
                      : encoding == Encoding::latin_1 ? 28591
                                                      : 1252;
    length = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), room, wide.data(), room);
  }
  const auto narrow = [&](char* out, int size) {
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), length, out, size,
                               nullptr, nullptr);
  };
  std::string text(static_cast<std::size_t>(narrow(nullptr, 0)), 0);
  if (text.empty()) return std::nullopt;
  narrow(text.data(), static_cast<int>(text.size()));
  return text;
}

#else

std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding) {
  constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252", "ISO-8859-1"};
  const std::unique_ptr<void, int (*)(iconv_t)> converter(
      iconv_open("UTF-8", names.at(static_cast<std::size_t>(encoding))), iconv_close);
  std::string text;
  text.reserve(bytes.size());
  std::array<char, 65'536> piece{};
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
  for (std::size_t left = bytes.size(); left > 0;) {
    char* out = piece.data();
    std::size_t room = piece.size();
    if (iconv(converter.get(), &in, &left, &out, &room) == static_cast<std::size_t>(-1) &&
        errno != E2BIG)
      return std::nullopt;
    text.append(piece.data(), out);
  }
  return text;
}

#endif

}  // namespace backtrack
