#include "app/recording/review.hpp"

#include "app/recording/programs.hpp"
#include "core/input/row.hpp"
#include "core/problems/program/answer/leads.hpp"
#include "core/problems/program/narration.hpp"
#include "core/problems/program/program.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::size_t most_results_offered = 12;

const program::Recording* recording_in(const Pane& pane) {
  return program::recording_of(*pane.setup().instance);
}

void follow(Session& session, const program::Lead& lead) {
  Pane& pane = session.focused();
  session.panes.playback.pause();
  pane.set_option("memoise", "off");  // Then each moment is one step.
  if (lead.part > 0) pane.set_grain(Grain::major);
  pane.playhead().go_to(lead.moment + 1, lead.part > 0 ? std::optional(lead.part) : std::nullopt);
  if (!lead.words.empty()) session.notify(lead.words);
}

void show_edit(Session& session) {
  Panes& panes = session.panes;
  const std::string mended = recording_in(panes.focused())->mended;
  const auto show_tree = [](Pane& pane) {
    pane.view.bring_forward(Part::tree);
    pane.view.hidden.insert(Part::board);
    pane.set_grain(Grain::event);
    pane.playhead().go_to(no_limit);
  };
  Setup setup = setup_of(std::make_shared<Input>(read_program("", {mended}, false)), 0);
  setup.title = "with the edit";
  const std::size_t own = panes.focus();
  const bool is_shown =
      own + 1 < panes.size() && panes[own + 1].setup().instance->write().input == mended;
  if (!is_shown) panes.add(std::move(setup));
  panes.set_focus(own);
  panes.set_enlarged(false);
  for (const std::size_t i : {own, own + 1}) show_tree(panes[i]);
}

/// It opens the editor at that field.
std::function<void(Session&)> ask_for(std::string_view parameter) {
  return [parameter](Session& session) {
    session.edit(program_problem(), session.focused().setup().instance->editable(),
                 Editor::Origin::pane);
    session.mode<Editor>()->wanted_field = parameter;
  };
}

/// For each pair of places, how many lines the rest of the two versions have in common.
std::vector<std::vector<int>> common_lines(std::span<const std::string> old,
                                           std::span<const std::string> now) {
  std::vector common(old.size() + 1, std::vector(now.size() + 1, 0));
  for (std::size_t was = old.size(); was-- > 0;) {
    for (std::size_t is = now.size(); is-- > 0;)
      common[was][is] = old[was] == now[is] ? common[was + 1][is + 1] + 1
                                            : std::max(common[was + 1][is], common[was][is + 1]);
  }
  return common;
}

ReviewButton button_for(const program::Difference& difference) {
  constexpr std::array words{"Missing", "Extra", "Twice"};
  constexpr std::array tips{"Go to the call that came nearest to it", "Go to where it was made",
                            "Go to where it was made again"};
  const auto kind = static_cast<std::size_t>(difference.kind);
  return {fmt::format("{} {}", words.at(kind), trimmed(in_quotes(difference.text), "'")),
          tips.at(kind), [difference](Session& session) {
            follow(session, program::cause_of(*recording_in(session.focused()), difference));
          }};
}

std::string summary_of_differences(std::span<const program::Difference> differences) {
  using enum program::Difference::Kind;
  std::vector<std::string> counts;
  for (const auto& [kind, word] :
       {std::pair(missing, "missing"), {extra, "extra"}, {repeated, "repeated"}}) {
    if (const auto count = std::ranges::count(differences, kind, &program::Difference::kind);
        count > 0)
      counts.push_back(fmt::format("{} {}", with_commas(count), word));
  }
  return counts.empty() ? "Not the expected answer." : joined(counts, ", ") + ".";
}

std::string summary_of_run(const program::Recording& recording) {
  if (!recording.verdict) return recording.findings.empty() ? "This run alone shows no bug." : "";
  if (recording.verdict->matches) return "It gives the expected answer.";
  return recording.verdict->is_reordered ? "Right results, in another order."
                                         : summary_of_differences(recording.verdict->differences);
}

}  // namespace

std::optional<Review> review_of(const Pane& pane) {
  const program::Recording* recording = recording_in(pane);
  if (recording == nullptr || recording->edited ||
      (pane.setup().source && pane.setup().source->is_example) ||
      recording->outcome == program::Outcome::not_run ||
      recording->outcome == program::Outcome::invalid)
    return std::nullopt;
  if (const std::string_view missing = missing_parameter(*recording); !missing.empty())
    return Review{"",
                  {{missing == "call" ? "Give a call" : "Give it input",
                    "Type it in, and press Run again", ask_for(missing)}}};
  Review review{summary_of_run(*recording), {}};
  if ((recording->outcome != program::Outcome::finished || recording->calls.empty()) &&
      !recording->verdict)
    review.summary.clear();
  for (const program::Finding& finding : recording->findings) {
    review.buttons.push_back(
        {"Bug on " + recording->line_name(finding.line), finding_text(*recording, finding),
         [moment = finding.moment](Session& session) { follow(session, {moment}); }, true});
  }
  if (!recording->mended.empty())
    review.buttons.push_back(
        {"Show the edit", "Set the program with the edit beside this one. Your own stays as it is.",
         show_edit});
  if (!recording->verdict)
    review.buttons.push_back(
        {"What should it give?",
         recording->language == program::Language::python
             ? "Paste the expected answer. Run then tests small edits against it."
             : "Paste the expected answer. Run then lists the results that differ.",
         ask_for("expect")});
  if (!recording->questions.empty()) {
    const program::Finding& question = recording->questions.front();
    const program::Lead lead{question.moment, 0,
                             finding_text(*recording, question) + " Is that meant?"};
    review.buttons.push_back({fmt::format("Check {}", recording->line_name(question.line)),
                              lead.words, [lead](Session& session) { follow(session, lead); }});
  }
  if (!recording->verdict) return review;
  for (const program::Difference& difference :
       first_few(recording->verdict->differences, most_results_offered))
    review.buttons.push_back(button_for(difference));
  return review;
}

CodePage edit_page(const Pane& pane) {
  const program::Recording* recording = recording_in(pane);
  if (recording == nullptr || !recording->edited || recording->edited->first == 0) return {};
  constexpr std::size_t most_lines = 200;
  const auto& [first, last, replaced] = *recording->edited;
  const std::span old = first_few(replaced, most_lines);
  const std::span now =
      std::span(recording->source)
          .subspan(first - 1, std::min<std::size_t>(std::max(last - first + 1, 0), most_lines));
  CodePage page{.rows = {}, .is_numbered = true};
  const std::vector common = common_lines(old, now);
  for (std::size_t was = 0, is = 0; was < old.size() || is < now.size();) {
    const bool is_kept = was < old.size() && is < now.size() && old[was] == now[is];
    if (!is_kept && was < old.size() && common[was + 1][is] == common[was][is]) {
      page.rows.push_back({.text = old[was++], .lit = EventKind::cut, .mark = "−"});
      continue;
    }
    page.rows.push_back({.text = now[is],
                         .lit = is_kept ? std::nullopt : std::optional(EventKind::solution),
                         .mark = is_kept ? "" : "+",
                         .number = recording->place_of(first + static_cast<int>(is)).second});
    ++is;
    was += is_kept ? 1 : 0;
  }
  // Two lines before the first change are enough to place it.
  const auto change =
      std::ranges::find_if(page.rows, [](const CodeRow& row) { return row.lit.has_value(); });
  page.rows.erase(page.rows.begin(),
                  change - std::min<std::ptrdiff_t>(change - page.rows.begin(), 2));
  return page;
}

Reminder reminder_of_run(const Pane& pane, const InstanceText& text) {
  const program::Recording* recording = recording_in(pane);
  if (recording == nullptr || recording->outcome == program::Outcome::not_run) return {};
  if (const std::string_view missing = missing_parameter(*recording); !missing.empty())
    return {0, text.parameters.contains(missing) ? "" : recording->message};
  const bool has_bug = !recording->findings.empty();
  const int line = has_bug ? recording->findings.front().line : recording->last_line;
  const std::vector<Line> lines = split_lines(text.input);
  if (line < 1 || line > std::ssize(lines) || lines[line - 1].text != recording->source[line - 1])
    return {};
  return {line,
          has_bug ? finding_text(*recording, recording->findings.front()) : recording->remark()};
}

void go_to_line(Session& session, int line) {
  const Pane& pane = session.focused();
  const auto& replay = *pane.search().rules_as<program::Replay>();
  const program::Recording& recording = replay.recording();
  const int moment = replay.moment() == nullptr
                         ? program::none
                         : static_cast<int>(replay.moment() - recording.moments.data());
  if (const auto lead =
          program::next_run_of(recording, line, {moment, pane.playhead().detail().value_or(0)}))
    return follow(session, *lead);
  session.notify(recording.lines.empty() ? "This recording has no lines. Run makes one that has."
                 : !recording.has_skipped
                     ? capitalised(recording.line_name(line)) + " never runs."
                     : "That line does not run in the first calls, whose lines are recorded.");
}

}  // namespace backtrack
