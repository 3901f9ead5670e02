#include "visualizers/board/written_sum.hpp"

#include <fmt/format.h>

#include <ranges>

namespace backtrack {
namespace {

constexpr float sum_line_spacing = 1.38F;
constexpr float gap_before_numbers = 14;

struct SumRow {
  std::string names;
  std::string numbers;
};

/// Breaks one part of a sum into rows.
class PartWriter {
 public:
  PartWriter(const Scene& scene, const SumPart& part, float size, float room)
      : scene_(scene), part_(part), style_{size, {}}, room_(room) {}

  /// The fullest form that takes no more than `most` rows.
  std::vector<SumRow> rows(std::size_t most) const {
    std::vector<SumRow> rows = with_numbers(part_.is_supposed ? most : 1);
    // What is spent already is quoted as one number, so that must be on show.
    if (!rows.empty() && !part_.is_supposed && part_.addends.size() > 1)
      rows.back().numbers += " = " + part_.subtotal;
    return !rows.empty() && fits(rows.back()) ? rows : with_subtotal(most);
  }

 private:
  bool fits(const SumRow& row) const {
    return scene_.width(row.names + row.numbers, style_) + gap_before_numbers <= room_;
  }
  /// What comes before the name of the `i`th addend.
  std::string_view joint(std::size_t i) const {
    return i > 0 ? ", " : part_.heading.empty() ? "" : ": ";
  }

  /// Empty if they do not fit.
  std::vector<SumRow> with_numbers(std::size_t most) const {
    if (part_.unlisted > 0 || part_.addends.empty()) return {};
    std::vector<SumRow> rows{{part_.heading, ""}};
    for (std::size_t i = 0; i < part_.addends.size(); ++i) {
      const auto& [name, text] = part_.addends[i];
      const SumRow longer{fmt::format("{}{}{}", rows.back().names, joint(i), name),
                          rows.back().numbers + (i > 0 ? " + " : "") + text};
      if (fits(longer)) {
        rows.back() = longer;
        continue;
      }
      rows.push_back({"and " + name, text});
      if (i == 0 || rows.size() > most || !fits(rows.back())) return {};
    }
    return rows;
  }

  std::vector<SumRow> with_subtotal(std::size_t most) const {
    const std::size_t count = part_.addends.size() + static_cast<std::size_t>(part_.unlisted);
    const auto more = [&](std::size_t named) {
      return named < count ? fmt::format(" and {} more", count - named) : "";
    };
    std::vector<SumRow> rows{{part_.heading, ""}};
    std::size_t named = 0;
    for (; named < part_.addends.size(); ++named) {
      const std::string& name = part_.addends[named].name;
      const std::string longer = fmt::format("{}{}{}", rows.back().names, joint(named), name);
      const bool is_last_row = rows.size() >= most;
      if (named == 0 || fits({longer + (is_last_row ? more(named + 1) : ""), part_.subtotal})) {
        rows.back().names = longer;
      } else if (is_last_row) {
        break;
      } else {
        rows.push_back({"and " + name, ""});
      }
    }
    rows.back() = {rows.back().names + more(named), part_.subtotal};
    if (!fits(rows.back()) && !part_.heading.empty()) return {{part_.heading, part_.subtotal}};
    return rows;
  }

  const Scene& scene_;
  const SumPart& part_;
  TextStyle style_;
  float room_;
};

void draw_sum_row(Scene& scene, Rect line, const SumRow& row, TextStyle style) {
  style.align = Align::right;
  scene.label(line.take_right(scene.width(row.numbers, style) + 0.5F), row.numbers, style);
  line.take_right(gap_before_numbers / 2);
  style.align = Align::left;
  scene.label(line, row.names, style);
}

}  // namespace

std::string against_limit(const Term& total, const std::optional<Term>& limit) {
  if (!limit) return total.text;
  const char sign = total.text == limit->text ? '=' : total.value < limit->value ? '<' : '>';
  return fmt::format("{} {} {} {}", total.text, sign, limit->name, limit->text);
}

std::string beside_limit(const Term& total, const Term& limit) {
  return fmt::format("{} · {} {}", total.text, limit.name, limit.text);
}

Explanation why_at_node(const BoardInput& input) {
  Explanation why = input.why();
  const bool is_far_below =
      why.about == Explanation::About::failure && why.event.depth > input.search.depth() + 1;
  return is_far_below ? explain_latest(input.search) : why;
}

float written_sum_height(Rect board) {
  if (board.h < sum_height + 60) return board.h;
  return std::clamp(board.h * 0.33F, sum_height, 1.5F * sum_height);
}

Rect draw_sum_ground(Scene& scene, Rect area) {
  scene.box(area.inset(0, 1), 6).fill(scene.theme().well);
  return area.inset(7, 4);
}

float written_sum_text(Rect area) {
  return std::clamp(std::min(area.w / 27, area.h / 7.4F), least_text, 18.F);
}

void draw_written_sum(Scene& scene, Rect area, float size, const WrittenSum& sum,
                      const Explanation& why) {
  const Theme& theme = scene.theme();
  const bool fails = prunes.contains(why.event.kind);
  const Color verdict = fails                                   ? theme.prune.strong
                        : why.event.kind == EventKind::solution ? theme.solution.strong
                                                                : theme.ink;
  const float height = size * sum_line_spacing;
  const bool is_undone = why.about == Explanation::About::failure;
  draw_sum_row(scene, area.take_bottom(height),
               {is_undone ? "earlier " + sum.name : sum.name, sum.result},
               {size, verdict, Font::bold});
  const Rect rule = area.take_bottom(2);
  scene.line(rule.at(0, 0.5F), rule.at(1, 0.5F), verdict, 1.2F);

  // The later parts decide the step, so they have first claim on the spare rows.
  auto above = std::ssize(sum.parts);
  for (const SumPart& part : sum.parts | std::views::reverse) {
    const auto most = static_cast<std::ptrdiff_t>(area.h / height) - --above;
    if (most < 1) return;
    const std::vector<SumRow> rows =
        PartWriter(scene, part, size, area.w).rows(static_cast<std::size_t>(most));
    for (const SumRow& row : rows | std::views::reverse)
      draw_sum_row(scene, area.take_bottom(height), row, {size, theme.ink});
  }
}

}  // namespace backtrack
