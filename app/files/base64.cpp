#include "app/files/base64.hpp"

#include <array>

namespace backtrack {

std::string to_base64(std::string_view bytes, std::string_view digits) {
  std::string letters;
  unsigned bits = 0;
  int count = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) letters += digits[(bits >> (count - 6)) % 64];
  }
  if (count > 0) letters += digits[(bits << (6 - count)) % 64];
  return letters;
}

std::string from_base64(std::string_view letters, std::string_view digits) {
  std::array<int, 256> values{};
  values.fill(-1);
  for (int value = 0; const unsigned char digit : digits) values.at(digit) = value++;
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const unsigned char letter : letters) {
    if (values.at(letter) < 0) continue;
    bits = bits << 6 | values.at(letter);
    for (count += 6; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8));
  }
  return bytes;
}

}  // namespace backtrack
