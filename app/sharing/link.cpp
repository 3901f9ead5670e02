#include "app/sharing/link.hpp"

#include <sstream>

#include "app/files/loading.hpp"
#include "app/files/toml.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/session/arrangement_file.hpp"
#include "app/sharing/link_text.hpp"
#include "app/workspace/screen.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view lesson_kind = "lesson";
constexpr std::string_view workspace_kind = "w";

/// Removes the flag and returns its value. Any flag that is left at the end is unknown.
std::optional<std::string> take_flag(Link& link, std::string_view name) {
  const auto node = link.flags.extract(std::string(name));
  return node ? std::optional(node.mapped()) : std::nullopt;
}

std::int64_t take_number(Link& link, IntegerRule rule, std::int64_t usual) {
  const auto text = take_flag(link, rule.what);
  return text ? require_integer(*text, rule) : usual;
}

template <class Enum>
std::optional<Enum> take_choice(Link& link, std::string_view name,
                                std::span<const std::string_view> names) {
  const auto text = take_flag(link, name);
  if (!text) return std::nullopt;
  const auto found = std::ranges::find(names, *text);
  if (found == names.end())
    refuse("{} takes {}, not {}", name, joined(names, "|"), in_quotes(*text));
  return static_cast<Enum>(found - names.begin());
}

template <class Named>
NamedValues take_flags(Link& link, const Named& table) {
  NamedValues taken;
  for (const auto& entry : table) taken.insert(link.flags.extract(std::string(entry.name)));
  return taken;
}

Setup take_setup(Link& link) {
  const Problem& problem = require_problem(link.kind);
  if (link.subject.empty())
    link.subject = std::string(example_prefix) + examples_of(problem).front().name;
  const NamedValues parameters = take_flags(link, problem.parameters);
  const auto input = std::make_shared<const Input>(
      link.subject.starts_with(example_prefix) ? load_input(problem, link.subject, parameters)
                                               : stored_input(problem, {link.subject, parameters}));
  const auto entry = take_number(link, {"instance", 1, std::ssize(input->entries)}, 1);
  Setup setup =
      setup_of(input, static_cast<std::size_t>(entry - 1), take_flags(link, problem.options));
  setup.settings.set_seed(static_cast<std::uint64_t>(take_number(link, {"seed", 0, no_limit}, 1)));
  return setup;
}

/// Parses what the link points to, and returns the action that opens it. So a bad link changes
/// nothing.
std::function<void(Workspace&)> take_subject(Link& link) {
  if (link.kind == workspace_kind) {
    return [saved = read_workspace(decode_text(unpack(link.subject)))](Workspace& w) {
      w.resume(saved);
    };
  }
  if (link.kind == lesson_kind) {
    const std::string name = lowercase(trimmed(link.subject, "/.,) "));
    if (name.empty()) return [](Workspace& w) { w.screen.dialog = Dialog::lessons; };
    const Lesson lesson = read_lesson(require_lesson(name).text);
    const auto slide = take_number(link, {"slide", 1, std::ssize(lesson.slides)}, 1);
    return [lesson, slide, revealed = take_flag(link, "answer").has_value()](Workspace& w) {
      w.begin_lesson(lesson);
      w.lecture()->show(static_cast<std::size_t>(slide - 1));
      if (revealed) w.lecture()->reveal();
    };
  }
  const Setup setup = take_setup(link);
  const auto name = take_flag(link, "mistake");
  const Mistake* mistake = name ? &require_mistake(*setup.problem, *name) : nullptr;
  return [setup, mistake](Workspace& w) {
    w.resume({side_by_side({setup})});
    if (mistake) w.begin_lesson(lesson_on(*mistake, setup));
  };
}

/// A single step applies to all the panes that move together. With several, each pane has one.
std::vector<Step> take_steps(Link& link) {
  std::vector<Step> steps;
  const auto text = take_flag(link, "step");
  if (!text) return steps;
  for (const std::string_view word : split_outside_quotes(*text, ";"))
    steps.push_back(require_integer(word, {"step", 0, no_limit}));
  return steps;
}

/// The lesson as students may have it while it is being given: with no notes, no comments, and only
/// the answers shown so far. A shipped lesson stays whole, since every copy of the program has it.
LessonPlace place_for_students(const Lecture& lecture) {
  // With no answer at all, the slide would show its totals at once.
  constexpr std::string_view withheld_answer = "This link does not have the answer.";
  LessonPlace place = lecture.place();
  place.is_editing = false;
  Lesson lesson = lecture.lesson();
  if (std::ranges::count(shipped_lessons(), lesson.text, &ShippedLesson::text) == 0) {
    toml::table file = parse_toml(lesson.text);
    for (std::size_t index = 0; toml::node & node : *file.get_as<toml::array>("slide")) {
      toml::table& slide = *node.as_table();
      slide.erase("notes");
      if (!lesson.slides[index].words.answer.empty() && !lecture.has_shown_answer(index))
        slide.insert_or_assign("answer", withheld_answer);
      ++index;
    }
    std::ostringstream text;
    text << toml::toml_formatter(file, toml::format_flags::allow_unicode_strings);
    lesson = read_lesson(text.str());
  }
  place.file = {"", std::hash<std::string>{}(lesson.text)};
  place.lesson = std::make_shared<const Lesson>(std::move(lesson));
  return place;
}

std::string without_steps(Arrangement arrangement) {
  for (Arrangement::SavedPane& pane : arrangement.panes) pane.step = 0;
  arrangement.focus = 0;
  return write_panes(arrangement, "pane");
}

/// The short link to a shipped slide. It is empty if more than the steps have changed.
std::optional<Link> link_to_slide(const Lecture& lecture, const Arrangement& shown) {
  const auto shipped =
      std::ranges::find(shipped_lessons(), lecture.lesson().text, &ShippedLesson::text);
  if (shipped == shipped_lessons().end() ||
      without_steps(shown) != without_steps(lecture.slide().view))
    return std::nullopt;
  Link link{std::string(lesson_kind), shipped->name};
  link.flags["slide"] = std::to_string(lecture.index() + 1);
  if (lecture.is_revealed()) link.flags["answer"] = "";
  std::vector<Step> steps;
  for (const Arrangement::SavedPane& pane : shown.panes) steps.push_back(pane.step);
  if (!lecture.is_at_start()) link.flags["step"] = joined(steps, ";");
  return link;
}

Link link_to_instance(const Setup& setup) {
  const std::string problem(setup.problem->name);
  if (setup.source && setup.source->is_example) {
    for (const Example& example : examples_of(*setup.problem)) {
      if (example.title == setup.title)
        return {problem, std::string(example_prefix) + example.name};
    }
  }
  const InstanceText text = setup.instance->write();
  return {problem, std::string(trimmed(text.input, "\n")), text.parameters};
}

/// The short link to one pane. It is empty unless the command line's flags can express the view.
std::optional<Link> link_to_pane(const Arrangement& shown) {
  constexpr std::size_t longest_plain = 600;
  const Arrangement::SavedPane& pane = shown.panes.front();
  Link link = link_to_instance(pane.setup);
  if (write_link(link).size() > longest_plain) return std::nullopt;
  Link copy = link;
  Setup plain = take_setup(copy);
  const Settings& settings = pane.setup.settings;
  for (const Option& option : settings.table()) {
    const std::string_view value = settings.value(option.name).name;
    if (!plain.settings.is(option.name, value)) link.flags.emplace(option.name, value);
  }
  if (settings.seed() != 1) link.flags["seed"] = std::to_string(settings.seed());
  if (pane.step > 0) link.flags["step"] = std::to_string(pane.step);
  plain.settings = settings;
  return without_steps(side_by_side({plain})) == without_steps(shown) ? std::optional(link)
                                                                      : std::nullopt;
}

}  // namespace

std::string link_to(Workspace& workspace, Audience audience) {
  Snapshot now = workspace.snapshot();
  if (now.place && now.place->lesson->text.empty()) now.place.reset();
  if (now.place && audience == Audience::students)
    now.place = place_for_students(*workspace.lecture());
  if (now.place) now.place->own_panes = now.shown;  // The user's own panes stay private.
  const std::string text = write_workspace(now);
  const auto refuse_size = [] {
    refuse("This is too large for a link. Ctrl+S saves it as a workspace, to hand out as a file.");
  };
  if (text.size() > most_link_bytes) refuse_size();

  std::optional<Link> link;
  const Quiz* quiz = workspace.mode<Quiz>();
  const bool is_slides_own_quiz = now.place && quiz != nullptr && quiz->tally().answered.empty() &&
                                  workspace.lecture()->slide().practice == Exercise::predict;
  if (holds_alternative<std::monostate>(now.activity) || is_slides_own_quiz) {
    link = now.place                     ? link_to_slide(*workspace.lecture(), now.shown)
           : now.shown.panes.size() == 1 ? link_to_pane(now.shown)
                                         : std::nullopt;
  }
  if (!link) link = {std::string(workspace_kind), pack(text)};
  if (workspace.page() != (now.place ? workspace.lecture()->slide().page : Page::panes))
    link->flags["page"] = page_names.at(static_cast<std::size_t>(workspace.page()));
  if (workspace.no_spoilers) link->flags["no-spoilers"] = "";
  std::string fragment = write_link(*link);
  if (fragment.size() > longest_link) refuse_size();
  return fragment;
}

void open_link(Workspace& workspace, std::string_view fragment) {
  try {
    Link link = read_link(fragment);
    link.kind = lowercase(link.kind);
    if (link.kind == "colouring") link.kind = "coloring";
    const auto open = take_subject(link);
    const std::vector<Step> steps = take_steps(link);
    const auto page = take_choice<Page>(link, "page", page_names);
    const auto theme = take_choice<ThemeKind>(link, "theme", theme_names);
    const bool presents = take_flag(link, "present").has_value();
    const bool hides_totals = take_flag(link, "no-spoilers").has_value();
    if (!link.flags.empty())
      refuse("{} has no flag called {}", link.kind == workspace_kind ? "a workspace" : link.kind,
             in_quotes(link.flags.begin()->first));

    workspace.screen.dialog = Dialog::none;
    if (hides_totals) workspace.no_spoilers = true;
    open(workspace);
    if (steps.size() == 1) workspace.panes.go_to(steps.front());
    for (std::size_t i = 0; steps.size() > 1 && i < std::min(steps.size(), workspace.panes.size());
         ++i)
      workspace.panes[i].playhead().go_to(steps[i]);
    if (page && !workspace.practice()) workspace.show(*page);
    if (theme) workspace.preferences.theme = *theme;
    if (presents) workspace.screen.presenting = true;
  } catch (const InputError& error) {
    refuse("This link cannot be opened: {}", located("", error));
  }
}

std::optional<std::string_view> fragment_of(std::string_view text) {
  text = trimmed(text);
  const std::size_t mark = text.find('#');
  const bool is_address =
      text.starts_with("https://") || text.starts_with("http://") || text.starts_with("file://");
  if (!is_address || mark == std::string_view::npos || text.find('\n') != std::string_view::npos)
    return std::nullopt;
  return text.substr(mark + 1);
}

std::string link_base(const Workspace& workspace) {
  const std::string_view typed = trimmed(workspace.preferences.link_base);
  if (typed.empty()) return workspace.host.address;
  std::string base = typed.find("://") == std::string_view::npos ? "https://" : "";
  for (const char c : typed.substr(0, typed.find('#')))
    base += c == ' ' ? "%20" : std::string(1, c);
  return base;
}

}  // namespace backtrack
