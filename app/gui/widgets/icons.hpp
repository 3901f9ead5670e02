// Glyphs of Font Awesome 4.7.
#pragma once

#include <string_view>

namespace backtrack::icon {

inline constexpr std::string_view first = "\uf049";
inline constexpr std::string_view previous = "\uf048";
inline constexpr std::string_view next = "\uf051";
inline constexpr std::string_view last = "\uf050";
inline constexpr std::string_view enlarge = "\uf065";
inline constexpr std::string_view restore = "\uf066";
inline constexpr std::string_view close = "\uf00d";
inline constexpr std::string_view sliders = "\uf1de";
inline constexpr std::string_view tree = "\uf0e8";
inline constexpr std::string_view icicle = "\uf009";
inline constexpr std::string_view levels = "\uf036";
inline constexpr std::string_view gallery = "\uf03e";
inline constexpr std::string_view heat = "\uf06d";
inline constexpr std::string_view follow = "\uf05b";
inline constexpr std::string_view theme = "\uf042";
inline constexpr std::string_view help = "\uf128";
inline constexpr std::string_view edit = "\uf040";
inline constexpr std::string_view undo = "\uf0e2";
inline constexpr std::string_view redo = "\uf01e";
inline constexpr std::string_view copy = "\uf0c5";
inline constexpr std::string_view swap = "\uf0ec";
inline constexpr std::string_view up = "\uf062";
inline constexpr std::string_view down = "\uf063";
inline constexpr std::string_view bin = "\uf014";
inline constexpr std::string_view filter = "\uf0b0";

}  // namespace backtrack::icon
