#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace backtrack {

/// What fills the window. The other pages are about the focused pane.
enum class Page : std::uint8_t { panes, strategies, charts, estimate };
inline constexpr std::array<std::string_view, 4> page_names{"panes", "strategies", "charts",
                                                            "estimate"};

}  // namespace backtrack
