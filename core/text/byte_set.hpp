// A set of bytes, for scanning text quickly.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace backtrack {

/// `string_view::find_first_of` makes a call for each byte of the text, which would be most of the
/// time that a large file takes to read. This tests a byte with one look-up.
class ByteSet {
 public:
  constexpr explicit ByteSet(std::string_view bytes) {
    for (const unsigned char c : bytes) words_[c / 64] |= std::uint64_t{1} << (c % 64);
  }
  constexpr bool has(unsigned char c) const { return (words_[c / 64] >> (c % 64) & 1) != 0; }

  /// How many bytes at the start of the text are in the set, or, if `among` is false, are not in
  /// it.
  constexpr std::size_t run(std::string_view text, bool among = true) const {
    std::size_t length = 0;
    while (length < text.size() && has(text[length]) == among) ++length;
    return length;
  }
  constexpr bool occur_in(std::string_view text) const { return run(text, false) < text.size(); }
  constexpr void skip(std::string_view& text) const { text.remove_prefix(run(text)); }

 private:
  std::array<std::uint64_t, 4> words_{};
};

}  // namespace backtrack
