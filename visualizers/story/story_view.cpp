#include "visualizers/story/story_view.hpp"

#include <fmt/format.h>

#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

/// "dead end at row 5"
std::string failure_text(const Explanation& why) {
  const int var = why.event.move.var;
  if (why.event.kind == EventKind::solution) return "after a solution";
  if (why.event.reason == Reason::wipeout && var >= 0)
    return "dead end at " + why.then->state().variable(var).name;
  if (why.event.reason == Reason::bound) return "cut by the bound";
  return why.event.reason == Reason::none
             ? "nothing left below"
             : fmt::format("last try: {}", why.then->traits().describe(why.event.reason).words);
}

/// The loop variables of the call at `depth`.
std::string locals_of(const Search& search, int depth) {
  const Event& event = search.event();
  const bool current = depth == search.depth();
  if (current && event.kind == EventKind::cut && search.traits().returns_values)
    return "skips the rest";
  if (current && event.kind != EventKind::reject && event.kind != EventKind::unchoose)
    return "just called";
  const Move move = current ? event.move : search.node_at(depth + 1).move;
  const ProblemView& view = view_for(search);
  return view.locals ? view.locals(search, depth, move) : search.state().move_name(move);
}

/// "weight = 3, value = 50", where nodes have figures.
std::string arguments_of(const Outline& outline, Step id, const TreeLook& look) {
  const auto node = std::ranges::find(outline.nodes, id, &OutlineNode::id);
  if (node == outline.nodes.end() || node->label.figures.size() < 2) return {};
  return fmt::format("{} = {}, {} = {}", look.columns[0], node->label.figures[0], look.columns[1],
                     node->label.figures[1]);
}

}  // namespace

std::string headline(const Search& search) {
  const ReasonEntry& reason = search.reason();
  if (!reason.headline.empty()) return std::string(reason.headline);
  if (search.event().kind == EventKind::forced) return "FORCED BY PROPAGATION";
  const std::string_view word = describe(search.event().kind).word;
  return uppercase(fmt::format("{}{}{}", word, reason.words.empty() ? "" : ": ", reason.words));
}

Caption caption_of(const Search& search) {
  if (const Ending* ending = search.narrator().ending())
    return {ending->headline, ending->text,
            ending->is_fault     ? EventKind::cut
            : ending->is_neutral ? EventKind::start
                                 : EventKind::solution};
  if (const auto own_headline = view_for(search).headline) {
    const bool is_repeat = search.narrator().label().is_repeat;
    return {own_headline(search), search.narrator().sentence(),
            is_repeat ? EventKind::forced : search.event().kind, is_repeat ? "=" : ""};
  }
  return {headline(search), search.narrator().sentence(), search.event().kind};
}

Caption caption_of(const Search& search, const Explanation& why) {
  Caption caption = caption_of(search);
  if (why.about == Explanation::About::failure && search.narrator().ending() == nullptr &&
      !search.traits().jumps && view_for(search).headline == nullptr)
    caption.headline += " · " + failure_text(why);
  return caption;
}

Caption caption_of(const Explanation& why) {
  if (why.event.kind == EventKind::start)
    return {"WHY? " + why.subject, why.text, EventKind::deepen, "?"};
  return {fmt::format("WHY? {} AT STEP {}", uppercase(std::string(describe(why.event.kind).word)),
                      with_commas(why.step)),
          why.text, why.event.kind};
}

Caption closing_caption(const Search& search, bool shows_answer) {
  Caption caption = caption_of(search);
  if (search.narrator().ending() != nullptr) return caption;
  const Answer answer = search.state().answer();
  const Step solutions = search.counts().solutions();
  const bool optimises = answer.best && !search.traits().deepens;
  const bool stopped = search.traits().stops_at_first;
  caption.headline = !answer.found()                         ? "FINISHED: NO SOLUTION"
                     : answer.best && (optimises || stopped) ? "FINISHED: BEST " + *answer.best
                     : stopped                               ? "STOPPED AT THE FIRST SOLUTION"
                               : "FINISHED: " + uppercase(count_of(solutions, "solution"));
  if (search.traits().returns_values) {
    caption.kind = EventKind::solution;
    caption.text = fmt::format("{}.", trimmed(answer.picture));
    return caption;
  }
  if (!shows_answer) {
    if (search.event().kind != EventKind::unchoose) return caption;
    caption.text = "Every branch has been tried or cut, so the search is over.";
    return caption;
  }
  caption.kind = EventKind::solution;
  caption.text = optimises       ? "Nothing better is left. The board is back at the best solution."
                 : solutions > 1 ? "The search is over. The board is back at the first solution."
                                 : "The search is over. The board is back at the only solution.";
  return caption;
}

void draw_caption(Scene& scene, Rect area, const Caption& caption) {
  const Tone tone = scene.theme().tone(caption.kind);
  scene.box(area, 8).fill(tone.soft);
  Rect inner = area.inset(10, 4);
  Rect top = inner.take_top(21);
  scene.label(top.take_left(19), caption.mark.empty() ? describe(caption.kind).mark : caption.mark,
              {least_text, tone.strong, Font::symbols});
  scene.label(top, caption.headline, {least_text, tone.strong, Font::bold});
  TextStyle style{area.w > 800 ? 21.F : 20.F, scene.theme().ink};
  while (style.size > least_text &&
         scene.paragraph_height(inner.w, caption.text, style) > inner.h + 1)
    style.size -= 1;
  scene.paragraph(inner, caption.text, style);
}

void draw_call_stack(Scene& scene, Rect area, const Search& search, const Outline& outline) {
  const Theme& theme = scene.theme();
  const int rows = static_cast<int>(area.h / list_row_height + 0.01F);
  const int first = search.depth() < rows ? 0 : search.depth() - rows + (rows > 1 ? 2 : 1);
  if (first > 0 && rows > 1)
    scene.label(area.take_top(list_row_height).inset(6, 0),
                fmt::format("{} above", count_of(first, "call")), {least_text, theme.muted});
  for (int depth = first; depth <= search.depth() && rows > 0; ++depth) {
    const PathNode node = search.node_at(depth);
    const bool current = depth == search.depth();
    Rect row = area.take_top(list_row_height);
    if (current) scene.box(row, 4).fill(theme.guess.soft);
    scene.hotspot({row, "Click to go to step " + with_commas(node.entered), Hotspot::Action::go_to,
                   node.entered});
    row = row.inset(6, 0);
    scene.label(row.take_left(search.depth() < 100 ? 26 : 58), std::to_string(depth),
                {least_text, theme.muted});

    const std::string locals = locals_of(search, depth);
    // A call propagates before it enters its loop.
    if (search.counts().of(EventKind::forced) > 0) {
      scene.inscribe(row.take_left(92),
                     node.forced.empty() ? "" : fmt::format("+{} forced", node.forced.size()),
                     {least_text, theme.forced.strong});
    }
    const TextStyle style{least_text, current ? theme.guess.strong : theme.ink,
                          current ? Font::bold : Font::regular};
    scene.label(row.take_left(scene.width(locals, style) + 10), locals, style);

    scene.inscribe(row, arguments_of(outline, node.entered, view_for(search).tree),
                   {least_text, theme.muted, Font::regular, Align::right});
  }
}

LogLine log_line(const Search& search) {
  const Event& event = search.event();
  const auto own_word = view_for(search).word;
  const bool has_move = event.move.var >= 0 && event.kind != EventKind::cut;
  std::string subject = has_move ? search.state().move_name(event.move) : "";
  if (const int node = search.position().node; node >= 0)
    subject = has_move ? fmt::format("{}: {}", node, subject) : fmt::format("node {}", node);
  if (prunes.contains(event.kind) && own_word == nullptr)
    subject += fmt::format("{}{}", subject.empty() ? "" : " · ", search.reason().words);
  return {search.step(), event.kind, own_word ? own_word(event) : describe(event.kind).word,
          std::move(subject), search.narrator().sentence()};
}

void draw_log(Scene& scene, Rect area, std::span<const LogLine> lines, Step now) {
  const Theme& theme = scene.theme();
  if (lines.empty()) return;
  const TextStyle number{least_text, theme.muted, Font::regular, Align::right};
  const float number_width = std::max(
      22.F, scene.width(std::string(with_commas(lines.back().step).size(), '0'), number) + 4);
  for (const LogLine& line : lines) {
    const Tone tone = theme.tone(line.kind);
    const float opacity = line.step > now ? 0.5F : 1;
    Rect row = area.take_top(list_row_height);
    if (line.step == now) scene.box(row, 4).fill(tone.soft);
    scene.hotspot({row, line.sentence, Hotspot::Action::go_to, line.step});
    row = row.inset(6, 0);
    scene.label(row.take_left(number_width), with_commas(line.step), number);
    scene.label(row.take_left(26), describe(line.kind).mark,
                {least_text, tone.strong.faded(opacity), Font::symbols, Align::centre});
    scene.label(row.take_left(76), line.word,
                {least_text, tone.strong.faded(opacity), Font::medium});
    scene.label(row, line.subject, {least_text, theme.ink.faded(opacity)});
  }
}

}  // namespace backtrack
