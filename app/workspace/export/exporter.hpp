// Turns a run into the bytes of a file. The window and the command line both come here.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/timeline/timeline.hpp"
#include "visualizers/export/sheet.hpp"

namespace backtrack {

enum class ExportFormat : std::uint8_t { svg, png, gif, dot, tex, csv };
inline constexpr std::array<std::string_view, 6> export_extensions{"svg", "png", "gif",
                                                                   "dot", "tex", "csv"};

/// By the extension. Throws `InputError`, listing the formats, for any other.
ExportFormat format_of(const std::string& path);
constexpr bool takes_range(ExportFormat format) {
  return format == ExportFormat::gif || format == ExportFormat::csv;
}
constexpr bool is_tree_source(ExportFormat format) {
  return format == ExportFormat::dot || format == ExportFormat::tex;
}

struct ExportOrder {
  ExportFormat format = ExportFormat::svg;
  Subject subject = Subject::both;
  Step from = no_limit;  ///< Only for a format that takes a range.
  Step to = no_limit;    ///< The step shown, or the last of the range; `no_limit` is the end.
  bool worksheet = false;
  ThemeKind theme = ThemeKind::light;
  int board_view = 0;
  double speed = 2;  ///< Of a GIF, in steps a second.
  std::string title = {};

  /// Throws `InputError`, with advice, if its parts do not go together or its range is too long.
  void check() const;
};

struct Exported {
  std::string bytes;
  std::string note = {};  ///< What had to be folded.
};

/// Is told what is being done, and returns whether to go on.
using ExportProgress = std::function<bool(const std::string&)>;

/// Waits for the timeline to reach the order's last step. Empty if `progress` calls it off.
std::optional<Exported> export_run(const Timeline& timeline, ExportOrder order,
                                   const ExportProgress& progress);

}  // namespace backtrack
