#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/export/exporter.hpp"
#include "app/files/disk.hpp"
#include "app/gui/pages/handout.hpp"
#include "app/homework/class_list.hpp"
#include "app/homework/homework_export.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "core/catalog/catalog.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

ExportOrder order_of(const Request& request) {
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

Exit carry_out(Export& job, const Scheduler& scheduler = Scheduler::without_threads()) {
  catch_interrupts();
  const auto moment = [] { return Deadline::after(std::chrono::milliseconds(10)); };
  Work left = Work::more;
  for (ProgressLine progress; left != Work::done && progress.show(job.report().text);) {
    left = job.work(moment());
    if (left == Work::waiting) scheduler.work(moment());
  }
  if (left != Work::done) {
    complain("stopped by Ctrl-C; nothing was written");
    return Exit::stopped;
  }
  if (job.report().is_error) throw InputError(job.report().text);
  if (!job.note().empty()) complain("note: " + job.note());
  return Exit::done;
}

Lesson lesson_of(const Request& request) {
  for (const auto& flag : request.flags) {
    if (flag.first != "output" && flag.first != "worksheet" && flag.first != "notes")
      refuse("a handout is of the whole lesson as it is written, so it takes no --{}", flag.first);
  }
  if (!request.input.empty())
    refuse("a handout is made from lesson:NAME or a lesson's file, with no other input");
  const std::string& name = request.problem;
  if (name.starts_with(lesson_prefix))
    return read_lesson(require_lesson(name.substr(lesson_prefix.size())).text);
  const std::string bytes = read_file(name);
  try {
    const std::string text = decode_text(bytes);
    if (!is_lesson_text(text)) refuse("this is no lesson, so it has no handout");
    return read_lesson(text);
  } catch (const InputError& error) {
    throw InputError(located(name, error));
  }
}

HandoutKind handout_kind_of(const Request& request) {
  if (request.has("worksheet") && request.has("notes"))
    refuse("give --worksheet or --notes, not both");
  if (request.has("worksheet")) return HandoutKind::worksheet;
  return request.has("notes") ? HandoutKind::with_notes : HandoutKind::with_answers;
}

/// Reads a class list, and says who is on it.
std::vector<std::string> names_in(const std::string& path) {
  const std::string bytes = read_file(path, most_class_bytes);
  ClassList list;
  try {
    list = read_class_list(decode_text(bytes));
  } catch (const InputError& error) {
    throw InputError(located(path, error));
  }
  if (list.names.empty()) refuse("{} holds no names", path);
  std::vector<std::string> quoted;
  quoted.reserve(list.names.size());
  for (const std::string& name : list.names) quoted.push_back(in_quotes(name));
  complain(fmt::format("read {}: {}", count_of(std::ssize(quoted), "student"),
                       listed(quoted, "and", 40)));
  for (const auto* notes : {&list.notes, &list.duplicates}) {
    for (const std::string& note : *notes) complain("note: " + note);
  }
  return list.names;
}

}  // namespace

Exit export_command(const Request& request) {
  const std::string path = request.text("output");
  if (path.empty()) refuse("name the file to write, such as -o tree.svg");
  request.protect_input_from("output");
  if (format_of(path) == ExportFormat::html && find_problem(request.problem) == nullptr)
    return carry_out(*handout_export(lesson_of(request), handout_kind_of(request), path));
  if (request.problem.starts_with(lesson_prefix))
    refuse("a lesson is written as a handout, so the name must end in .html");
  if (request.has("notes")) refuse("--notes is for the handout of a lesson");
  ExportOrder order = order_of(request);
  const Setup setup = Selection(request).single();
  order.title = setup.full_title();
  if (order.subject == Subject::ladder) return carry_out(*Export::of_ladder(setup, order, path));
  // The search and the export take turns.
  const Scheduler scheduler = Scheduler::without_threads();
  return carry_out(*Export::of(std::make_shared<Timeline>(*setup.start(), IndexPolicy(), scheduler),
                               order, path),
                   scheduler);
}

Exit homework_command(const Request& request) {
  const Problem& problem = require_problem(request.problem);
  if (request.text("output").empty()) refuse("name the folder to write, such as -o week3");
  HomeworkOrder order{&problem, request.settings(), request.parameters()};
  if (request.has("seed")) order.seed = order.settings.seed();
  if (request.has("nodes")) order.set_nodes(request.text("nodes"));
  order.set_class(request.text("count"), request.has("names") ? names_in(request.text("names"))
                                                              : std::vector<std::string>());
  const std::unique_ptr<Export> job = homework_export(std::move(order), request.text("output"));
  const Exit status = carry_out(*job);
  if (status == Exit::done) fmt::print("{}\n", printable(job->report().text));
  return status;
}

}  // namespace backtrack
