// The colours. Each has one meaning throughout the board, tree, code, timeline and counts.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/search/event.hpp"

namespace backtrack {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;  ///< The default colour is transparent, and draws nothing.

  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
  }
  constexpr Color faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * opacity)};
  }
  bool operator==(const Color&) const = default;
};

Color mix(Color from, Color to, float t);

/// A colour for lines and text, with the pale one that goes behind them.
struct Tone {
  Color strong;
  Color soft;
};

enum class ThemeKind : std::uint8_t { light, dark, high_contrast };
inline constexpr std::array<std::string_view, 3> theme_names{"light", "dark", "high-contrast"};

struct Theme {
  Color page;
  Color card;
  Color well;  ///< The background of a sunken area within a card.
  Color rule;  ///< Hairlines.
  Color ink;
  Color muted;  ///< Secondary text.
  Color faint;  ///< What has been undone, or no longer matters.
  Tone guess;
  Tone forced;
  Tone prune;
  Tone undone;
  Tone solution;
  Tone accent;  ///< For what is not a move: deepening, heat, the frontier.

  static Theme of(ThemeKind kind);
  Tone tone(EventKind kind) const;
  /// The `index`th of a series that is told apart by hue, such as the colours of a graph.
  Tone series(int index) const;
};

/// "0B6CC2"
std::string hex_digits(Color color);

}  // namespace backtrack
