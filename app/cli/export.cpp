#include <fmt/format.h>

#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/workspace/export/exporter.hpp"
#include "app/workspace/files.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {
namespace {

ExportOrder order_of(const Request& request) {
  if (request.text("output").empty()) refuse("name the file to write, such as -o tree.svg");
  ExportOrder order{.format = format_of(request.text("output")),
                    .subject = request.choice<Subject>("view", subject_names),
                    .worksheet = request.has("worksheet"),
                    .theme = request.choice<ThemeKind>("theme", theme_names),
                    .speed = static_cast<double>(request.number("speed", 1).value_or(2))};
  const bool has_range = request.has("from") || request.has("to");
  if (has_range && request.has("step")) refuse("give --step, or --from and --to, not both");
  if (has_range && !takes_range(order.format))
    refuse("only .gif and .csv hold a range of steps; for a picture of one step, give --step");
  order.from = order.to = request.number("step").value_or(no_limit);
  if (has_range || (order.format == ExportFormat::gif && !request.has("step"))) {
    order.from = request.number("from").value_or(0);
    order.to = request.number("to").value_or(no_limit);
  }
  order.check();
  return order;
}

}  // namespace

Exit export_command(const Request& request) {
  ExportOrder order = order_of(request);
  const Setup setup = Job(request).single();
  order.title = setup.full_title();
  catch_interrupts();
  std::optional<Exported> exported;
  {
    ProgressLine progress;
    exported = export_run(Timeline(*setup.start()), order,
                          [&](const std::string& text) { return progress.show(text); });
  }
  if (!exported) {
    complain("stopped by Ctrl-C; nothing was written");
    return Exit::stopped;
  }
  write_file(request.text("output"), exported->bytes);
  if (!exported->note.empty()) complain("note: " + exported->note);
  return Exit::done;
}

}  // namespace backtrack
