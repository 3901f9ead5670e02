// Glyphs of Font Awesome 4.7.
#pragma once

#include <string_view>

namespace backtrack::icon {

inline constexpr std::string_view previous = "\uf048";
inline constexpr std::string_view next = "\uf051";
inline constexpr std::string_view close = "\uf00d";
inline constexpr std::string_view undo = "\uf0e2";
inline constexpr std::string_view redo = "\uf01e";
inline constexpr std::string_view copy = "\uf0c5";
inline constexpr std::string_view up = "\uf062";
inline constexpr std::string_view down = "\uf063";
inline constexpr std::string_view bin = "\uf014";

}  // namespace backtrack::icon
