#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/storage/exporter.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {
namespace {

ExportOrder order_of(const Request& request) {
  if (request.text("output").empty()) refuse("name the file to write, such as -o tree.svg");
  ExportOrder order{.format = format_of(request.text("output")),
                    .subject = request.choice<Subject>("view", subject_names),
                    .worksheet = request.has("worksheet"),
                    .theme = request.choice<ThemeKind>("theme", theme_names),
                    .speed = static_cast<double>(request.number("speed", 1).value_or(2)),
                    .whole = request.has("whole"),
                    .whole_name = "--whole"};
  const bool has_range = request.has("from") || request.has("to");
  if (order.subject == Subject::ladder &&
      (has_range || request.has("step") || request.has("mistake")))
    refuse("the ladder is of whole, sound runs, so it takes no step, range or mistake");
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
  request.protect_input_from("output");
  const Setup setup = Selection(request).single();
  order.title = setup.full_title();
  catch_interrupts();
  // The search and the export take turns.
  const Scheduler scheduler = Scheduler::without_threads();
  const auto job =
      order.subject == Subject::ladder
          ? Export::of_ladder(setup, order, request.text("output"))
          : Export::of(std::make_shared<Timeline>(*setup.start(), IndexPolicy(), scheduler), order,
                       request.text("output"));
  const auto moment = [] { return Deadline::after(std::chrono::milliseconds(10)); };
  Work left = Work::more;
  for (ProgressLine progress; left != Work::done && progress.show(job->report().text);) {
    left = job->work(moment());
    if (left == Work::waiting) scheduler.work(moment());
  }
  if (left != Work::done) {
    complain("stopped by Ctrl-C; nothing was written");
    return Exit::stopped;
  }
  if (job->report().is_error) throw InputError(job->report().text);
  if (!job->note().empty()) complain("note: " + job->note());
  return Exit::done;
}

}  // namespace backtrack
