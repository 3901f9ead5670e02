#include "visualizers/code/frames_view.hpp"

#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"
#include "visualizers/code/code_view.hpp"
#include "visualizers/code/facts.hpp"
#include "visualizers/story/story_view.hpp"

namespace backtrack {
namespace {

CallFrame listed_frame(const Search& search, Language language, std::span<const Move> path,
                       int depth) {
  const Event& event = search.event();
  const bool is_last = depth == std::ssize(path);
  const auto trying = !is_last                          ? std::optional(path[depth])
                      : event.kind == EventKind::reject ? std::optional(event.move)
                                                        : std::nullopt;
  const auto listing_call = view_for(search).listing_call;
  const ListingCall call = listing_call
                               ? listing_call(search, path.first(depth), trying.value_or(Move{}))
                               : ListingCall{};
  CallFrame frame{depth, 0, fmt::format("solve({})", call.arguments), trying ? call.locals : ""};
  const bool has_succeeded = event.kind == EventKind::solution && search.traits().stops_at_first;
  if (!is_last || (depth <= search.depth() && !has_succeeded)) return frame;
  const std::string truth = has_succeeded ? "true" : "false";
  frame.result = !search.traits().stops_at_first
                     ? "returns"
                     : "returns " + (language == Language::python ? capitalised(truth) : truth);
  return frame;
}

/// Shortens a list by dropping whole items, since "col=12" cut to "col=1" would mislead.
std::string whole_items(const Scene& scene, std::string list, const TextStyle& style, float room) {
  for (std::size_t end = list.size(); scene.width(list, style) > room;) {
    end = list.rfind(", ", end - 1);
    if (end == std::string::npos || end == 0) return "…";
    list = list.substr(0, end) + " …";
  }
  return list;
}

}  // namespace

std::vector<CallFrame> frames_of(const Search& search, std::optional<int> detail, Language language,
                                 int count) {
  if (const auto recorded = view_for(search).recorded.frames)
    return recorded(search, detail, count);
  std::vector<Move> path;
  for (int depth = 1; depth <= search.depth(); ++depth) path.push_back(search.node_at(depth).move);
  if (search.event().kind == EventKind::unchoose) path.push_back(search.event().move);
  const int deepest = static_cast<int>(path.size());
  std::vector<CallFrame> frames;
  for (int depth = std::max(0, deepest + 1 - count); depth <= deepest; ++depth) {
    frames.push_back(listed_frame(search, language, path, depth));
    frames.back().entered = depth <= search.depth() ? search.node_at(depth).entered : search.step();
  }
  return frames;
}

void draw_frames(Scene& scene, Rect area, std::span<const CallFrame> frames) {
  const Theme& theme = scene.theme();
  for (const CallFrame& frame : frames) {
    const bool is_current = &frame == &frames.back();
    const Tone tone = frame.result.empty() ? theme.guess : Tone{theme.ink, theme.undone.soft};
    Rect row = area.take_top(list_row_height);
    if (is_current) scene.box(row, 4).fill(tone.soft);
    scene.hotspot({row,
                   fmt::format("{}\n{}{}Click to go to step {}", frame.call, frame.locals,
                               frame.locals.empty() ? "" : "\n", with_commas(frame.entered)),
                   Hotspot::Action::go_to, frame.entered});
    row = row.inset(6, 0);
    scene.label(row.take_left(frames.back().depth < 100 ? 26 : 48), std::to_string(frame.depth),
                {least_text, theme.muted});
    const TextStyle result{least_text, theme.accent.strong, Font::bold, Align::right};
    if (!frame.result.empty())
      scene.label(row.take_right(std::min(scene.width(frame.result, result) + 8, row.w / 2)),
                  frame.result, result);
    const TextStyle call{least_text, is_current ? tone.strong : theme.ink,
                         is_current ? Font::bold : Font::medium};
    scene.label(row.take_left(scene.width(frame.call, call) + 10), frame.call, call);
    const TextStyle locals{least_text, theme.muted};
    if (row.w > 20) scene.label(row, whole_items(scene, frame.locals, locals, row.w), locals);
  }
}

std::vector<OutputRow> output_rows(const Scene& scene, float width,
                                   std::span<const std::string> lines, std::size_t most) {
  const auto columns = static_cast<std::size_t>(std::max(8.F, (width - 13) / code_column(scene)));
  std::vector<OutputRow> rows;
  for (auto number = std::ssize(lines) - 1; number >= 0 && rows.size() < most; --number) {
    std::vector<OutputRow> pieces{{"", number}};
    std::string_view rest = lines[number];
    for (std::size_t column = 0; !rest.empty() && pieces.size() <= most; ++column) {
      if (column > 0 && column % columns == 0) pieces.push_back({"", number});
      append_utf8(pieces.back().text, take_character(rest));
    }
    if (pieces.size() > most) {  // Keep the start of a very long line.
      pieces.resize(most);
      pieces.back().text = "…";
    }
    rows.insert(rows.begin(), pieces.begin(), pieces.end());
  }
  if (rows.size() > most) rows.erase(rows.begin(), rows.end() - static_cast<std::ptrdiff_t>(most));
  return rows;
}

Output output_of(const Search& search, std::optional<int> detail) {
  const auto output = view_for(search).recorded.output;
  return output ? output(search, detail) : Output{};
}

void draw_output(Scene& scene, Rect area, const Output& output) {
  std::string tip;
  for (const OutputRow& row : output_rows(scene, 420, output.so_far, 28))
    tip += (tip.empty() ? "" : "\n") + row.text;
  scene.hotspot({area, tip});
  const auto room = static_cast<std::size_t>(area.h / list_row_height + 0.01F);
  for (const auto& [text, line] : output_rows(scene, area.w, output.so_far, room)) {
    const Rect row = area.take_top(list_row_height);
    if (line >= output.earlier) scene.box(row).fill(scene.theme().guess.soft);
    scene.label(row.inset(6, 0), text, {code_text, scene.theme().ink, Font::mono});
  }
}

}  // namespace backtrack
