#include "visualizers/code/code_view.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/encoding.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

constexpr float code_margin = 22;
constexpr float tallest_code_row = 22;
constexpr float least_code_row = 18;

/// The sign in the margin of a line: ↓ as it makes the recursive call, ↑ as that call comes back,
/// and ↩ at the `return` statement that ended the call.
std::string_view call_mark(const CodeLine& line, const Event& event, const Explanation& why) {
  if (event.kind == EventKind::choose) return line.role == CodeLine::Role::calls ? "↓" : "";
  if (event.kind != EventKind::unchoose) return "";
  if (line.role == CodeLine::Role::calls) return "↑";
  // A call that is cut or solved at once returns at that line. Any other returns at the last line.
  const bool just_now =
      why.about == Explanation::About::failure && why.then->depth() == event.depth + 1;
  const EventKind last = just_now ? why.then->event().kind : EventKind::unchoose;
  const bool returned = last == EventKind::cut ? line.is_lit_by(why.then->event())
                        : last == EventKind::solution || last == EventKind::choose
                            ? line.lit_by.contains(EventKind::solution)
                            : line.role == CodeLine::Role::returns;
  return returned ? "↩" : "";
}

float margin_of(const Scene& scene, const CodePage& page) {
  if (!page.is_numbered) return code_margin;
  return code_margin + 9 +
         scene.width(std::to_string(page.rows.empty()
                                        ? 0
                                        : std::ranges::max(page.rows, {}, &CodeRow::number).number),
                     {least_text, {}});
}

/// Breaks a long line into pieces, of which the later ones are indented a little further.
std::vector<std::string> wrap_code(std::string_view text, std::size_t columns) {
  const std::size_t indent = std::min(text.find_first_not_of(' '), columns / 2) + 2;
  std::vector<std::string> pieces(1);
  for (std::size_t column = 0; !text.empty(); ++column) {
    const std::size_t next =
        text.starts_with(" #") ? text.size() : std::min(text.find(' ', 1), text.size());
    const std::size_t word = text.front() == ' ' && next <= 15 ? next : 0;
    if (column + word >= columns && column > indent && column + text.size() > columns) {
      pieces.emplace_back(column = indent, ' ');
      if (text.front() == ' ') text.remove_prefix(1);
    }
    if (!text.empty()) append_utf8(pieces.back(), take_character(text));
  }
  return pieces;
}

std::size_t columns_in(const Scene& scene, const CodePage& page, float width) {
  if (page.is_prose) return 1000;
  return static_cast<std::size_t>(
      std::max(16.F, (width - margin_of(scene, page)) / (code_column(scene) * page.scale)));
}

/// Code scrolls by rows, so the end of a row that is taller than its room could never be seen.
/// A very long line therefore becomes several rows.
CodePage with_short_rows(CodePage page) {
  constexpr std::size_t longest = 120;
  const std::vector<CodeRow> lines = std::exchange(page.rows, {});
  const int focus = page.focus;
  const int top = page.top;
  for (int line = 0; CodeRow row : lines) {
    if (line == focus) page.focus = static_cast<int>(page.rows.size());
    if (line++ == top) page.top = static_cast<int>(page.rows.size());
    while (row.text.size() > longest) {
      std::string_view rest = row.text;
      while (row.text.size() - rest.size() < longest) take_character(rest);
      row.text.remove_suffix(rest.size());
      page.rows.push_back(std::exchange(row, {rest}));
    }
    page.rows.push_back(std::move(row));
  }
  return page;
}

class CodePainter {
 public:
  CodePainter(Scene& scene, Rect area, const CodePage& page)
      : scene_(scene),
        area_(area),
        page_(page),
        margin_(margin_of(scene, page)),
        is_narrow_(page.is_prose && code_size(scene, page).x > area.w + 1),
        columns_(columns_in(scene, page, area.w)),
        room_(std::max(1, static_cast<int>(area.h / (least_code_row * page.scale)))) {}

  CodeWindow paint(std::optional<int> wanted) {
    const int count = static_cast<int>(page_.rows.size());
    if (count == 0) return {};
    const int first =
        std::clamp(wanted.value_or(first_for_focus()), 0, first_that_fits(count - 1, room_));
    const float height = std::min(tallest_code_row * page_.scale,
                                  area_.h / real(std::min(room_, lines_in(first, count - 1))));
    const Rect track{area_.x + area_.w + 2, area_.y, 4, area_.h};
    int end = first;
    for (; end < count && area_.h >= height - 0.1F; ++end) paint_row(end, height);
    if (end - first == count) return {};
    const float share = track.h / real(count);
    scene_
        .box({track.x, track.y + share * real(first), track.w,
              std::max(4.F, share * real(end - first))},
             2)
        .fill(scene_.theme().muted);
    return {first, false};
  }

 private:
  int lines_in(int first, int last) const {
    std::size_t lines = 0;
    for (int i = first; i <= last && std::cmp_less_equal(lines, room_); ++i)
      lines += wrap_code(page_.rows[i].text, columns_).size();
    return static_cast<int>(lines);
  }
  /// The earliest row from which those up to `last` take at most so many lines.
  int first_that_fits(int last, int lines) const {
    int first = last;
    for (lines -= lines_in(last, last);
         first > 0 && (lines -= lines_in(first - 1, first - 1)) >= 0;)
      --first;
    return first;
  }
  /// The code holds still for as long as the focus stays in view.
  int first_for_focus() const {
    const int after = std::min(page_.focus + 1, static_cast<int>(page_.rows.size()) - 1);
    return lines_in(page_.top, after) <= room_ ? page_.top
                                               : first_that_fits(page_.focus, (2 * room_ + 2) / 3);
  }

  void paint_row(int i, float height) {
    const Theme& theme = scene_.theme();
    const CodeRow& row = page_.rows[i];
    std::vector<std::string> pieces = wrap_code(row.text, columns_);
    pieces.resize(std::min(pieces.size(), static_cast<std::size_t>(area_.h / height + 0.01F)));
    Rect box = area_.take_top(height * real(pieces.size()));
    const Tone tone = row.lit ? theme.tone(*row.lit) : row.has_bug ? theme.prune : theme.accent;
    if (row.lit) scene_.box(box, 4).fill(tone.soft).tag("lit line");
    if (!row.lit && row.has_bug) scene_.box(box, 4).fill(tone.soft);
    if (!row.lit && !row.mark.empty())
      scene_.box(box.inset(0.5F), 4).stroke(tone.strong, 1.2F).tag(row.mark);
    if (!row.tip.empty())
      scene_.box({box.x, box.y, 3, box.h})
          .fill(row.has_bug ? theme.prune.strong : theme.forced.strong);
    if (!row.tip.empty() || row.statement_line > 0)
      scene_.hotspot({box, row.tip,
                      row.statement_line > 0 ? Hotspot::Action::open : Hotspot::Action::none,
                      row.statement_line});
    const Color color = row.lit == EventKind::unchoose                ? theme.ink
                        : row.lit || row.has_bug || !row.mark.empty() ? tone.strong
                                                                      : theme.ink;
    Rect margin = box.take_left(margin_).take_top(height);
    scene_.label(margin.take_left(code_margin), row.mark,
                 {least_text, color, Font::symbols, Align::centre});
    if (row.number > 0)
      scene_.text(margin.at(1, 0.5F) - Point{10, 0}, std::to_string(row.number),
                  {least_text, theme.muted, Font::regular, Align::right});
    for (const std::string& piece : pieces)
      scene_.label(box.take_top(height), piece,
                   {(is_narrow_ ? least_text : code_text) * page_.scale, color,
                    is_narrow_ ? Font::regular : Font::mono});
  }

  Scene& scene_;
  Rect area_;
  const CodePage& page_;
  float margin_;
  bool is_narrow_;
  std::size_t columns_;
  int room_;  ///< The number of lines that fit.
};

}  // namespace

CodePage page_of(const Listing& listing, const Event& event, const Explanation& why) {
  CodePage page{.rows = {}, .is_prose = listing.language == Language::pseudocode};
  bool is_lit = false;
  for (const auto& [code, added_by] : listing.lines) {
    CodeRow& row = page.rows.emplace_back(CodeRow{code.text, {}, call_mark(code, event, why)});
    if (!added_by.empty()) row.tip = fmt::format("Added by “{}”", added_by);
    if (!code.is_lit_by(event) || std::exchange(is_lit, true)) continue;
    row.lit = event.kind;
    row.mark = describe(event.kind).mark;
    page.focus = static_cast<int>(page.rows.size()) - 1;
  }
  return page;
}

CodePage source_page(const Search& search, std::optional<int> detail, bool with_bugs) {
  return with_short_rows(view_for(search).recorded.source_page(search, detail, with_bugs));
}

CodePage call_page(const Search& search) {
  const auto page = view_for(search).recorded.call_page;
  return page ? with_short_rows(page(search)) : CodePage{};
}

Point code_size(const Scene& scene, const CodePage& page, std::optional<float> width) {
  std::size_t longest = 0;
  std::size_t lines = 0;
  const std::size_t columns = width ? columns_in(scene, page, *width) : SIZE_MAX;
  for (const CodeRow& row : page.rows) {
    longest = std::max(longest, row.text.size());
    lines += row.text.size() > columns && lines < 200 ? wrap_code(row.text, columns).size() : 1;
  }
  return {real(longest) * code_column(scene) * page.scale + margin_of(scene, page) + 1,
          real(lines) * page.scale * (page.is_prose ? tallest_code_row : least_code_row + 1)};
}

CodeWindow draw_code(Scene& scene, Rect area, const CodePage& page, std::optional<int> first) {
  return CodePainter(scene, area, page).paint(first);
}

}  // namespace backtrack
