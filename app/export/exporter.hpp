// Turns a run into the bytes of a file. The window and the command line both come here.
#pragma once

#include <string>

#include "app/runs/setup.hpp"
#include "app/session/notice.hpp"
#include "visualizers/export/sheet.hpp"

namespace backtrack {

enum class ExportFormat : std::uint8_t { svg, png, gif, dot, tex, csv, html };
inline constexpr std::array<std::string_view, 7> export_extensions{"svg", "png", "gif", "dot",
                                                                   "tex", "csv", "html"};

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
  Step from = no_limit;  ///< It applies only to a format that takes a range.
  Step to = no_limit;    ///< The step shown, or the last of the range; `no_limit` is the end.
  bool worksheet = false;
  ThemeKind theme = ThemeKind::light;
  int board_view = 0;
  double speed = 2;  ///< A GIF's speed, in steps a second.
  std::string title = {};
  bool whole = false;                       ///< If set, a tree is not folded to fit a page.
  std::string_view whole_name = "“Whole”";  ///< What a message should call the switch for `whole`.
  Numbering numbering = Numbering::as_in_files;  ///< For a picture. A table ignores it.

  /// Throws `InputError`, with advice, if its parts do not go together or its range is too long.
  void check() const;
};

/// A job that writes a file. Its report says what it is doing, and finally gives an error or
/// "Exported PATH". The note says what had to be left out.
class Export : public UserJob {
 public:
  static std::unique_ptr<Export> of(std::shared_ptr<const Timeline> timeline,
                                    const ExportOrder& order, const std::string& path);
  /// For `Subject::ladder`, which makes runs of its own.
  static std::unique_ptr<Export> of_ladder(const Setup& setup, const ExportOrder& order,
                                           const std::string& path);
  Work work(Deadline deadline) final;
  Notice report() const final { return report_; }
  const std::string& note() const { return note_; }

 protected:
  /// Does some of the work. Whatever it throws ends the job, and becomes its report.
  virtual Work write_some(Deadline deadline) = 0;
  void report_written(const std::string& path);

  Notice report_{"Drawing"};
  std::string note_;
};

struct RunPicture {
  std::string svg;
  bool is_folded = false;
};
/// Draws a short run at its end.
RunPicture picture_of(const Setup& setup, Subject subject);

}  // namespace backtrack
