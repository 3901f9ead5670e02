#include "visualizers/scene/theme.hpp"

#include <fmt/format.h>

#include <cmath>

namespace backtrack {
namespace {

constexpr Tone pair(std::uint32_t strong, std::uint32_t soft) {
  return {Color::hex(strong), Color::hex(soft)};
}

}  // namespace

Color mix(Color from, Color to, float t) {
  // An invisible colour has no hue to start from.
  if (from.a == 0) from = to.faded(0);
  if (to.a == 0) to = from.faded(0);
  const auto channel = [t](float a, float b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * t));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

Theme Theme::of(ThemeKind kind) {
  if (kind == ThemeKind::dark) {
    return {.page = Color::hex(0x0e121a),
            .card = Color::hex(0x181e2a),
            .well = Color::hex(0x252d3c),
            .rule = Color::hex(0x364055),
            .ink = Color::hex(0xeaeef5),
            .muted = Color::hex(0xa3aec2),
            .faint = Color::hex(0x6c7891),
            .guess = pair(0x5cb1ff, 0x173450),
            .forced = pair(0xf5b942, 0x40331a),
            .prune = pair(0xff8266, 0x472622),
            .undone = pair(0xa3aec2, 0x283142),
            .solution = pair(0x3fd6a0, 0x143c33),
            .accent = pair(0xbd9bff, 0x32294f)};
  }
  if (kind == ThemeKind::high_contrast) {
    return {.page = Color::hex(0xffffff),
            .card = Color::hex(0xffffff),
            .well = Color::hex(0xe2e2e2),
            .rule = Color::hex(0x555555),
            .ink = Color::hex(0x000000),
            .muted = Color::hex(0x1c1c1c),
            .faint = Color::hex(0x4d4d4d),
            .guess = pair(0x003d99, 0xcfe3ff),
            .forced = pair(0x6b3d00, 0xffe49c),
            .prune = pair(0x9e0f00, 0xffd9d1),
            .undone = pair(0x333333, 0xe2e2e2),
            .solution = pair(0x004f33, 0xc2f2da),
            .accent = pair(0x4b1699, 0xe6d9ff)};
  }
  return {.page = Color::hex(0xeef0f4),
          .card = Color::hex(0xffffff),
          .well = Color::hex(0xeef0f4),
          .rule = Color::hex(0xd7dce5),
          .ink = Color::hex(0x1a2233),
          .muted = Color::hex(0x5f6a80),
          .faint = Color::hex(0x96a0b3),
          .guess = pair(0x0b6cc2, 0xdeedfb),
          .forced = pair(0xab6500, 0xfdefd3),
          .prune = pair(0xcc391a, 0xfde5df),
          .undone = pair(0x5f6a80, 0xeef0f4),
          .solution = pair(0x00805c, 0xdcf4ea),
          .accent = pair(0x7144c9, 0xede6fc)};
}

Tone Theme::tone(EventKind kind) const {
  switch (kind) {
    case EventKind::expand:
    case EventKind::choose: return guess;
    case EventKind::reject:
    case EventKind::cut: return prune;
    case EventKind::remove:
    case EventKind::forced: return forced;
    case EventKind::solution: return solution;
    case EventKind::open:
    case EventKind::deepen: return accent;
    default: return undone;
  }
}

Tone Theme::series(int index) const {
  constexpr std::array<std::uint32_t, 12> hues{0x3d8fdd, 0xe8923a, 0x35ab83, 0xc96aae,
                                               0xcdb324, 0x8a70dd, 0x3db7cc, 0xdb6656,
                                               0x86ad3f, 0xa37c5b, 0x6f83a8, 0xe88ba0};
  const Color hue = Color::hex(hues.at(static_cast<std::size_t>(index) % hues.size()));
  return {hue, mix(card, hue, 0.45F)};
}

std::string hex_digits(Color color) {
  return fmt::format("{:02X}{:02X}{:02X}", color.r, color.g, color.b);
}

}  // namespace backtrack
