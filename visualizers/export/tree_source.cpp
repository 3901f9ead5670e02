#include "visualizers/export/tree_source.hpp"

#include <fmt/format.h>

#include "core/text/escaping.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"
#include "visualizers/tree/layout.hpp"

namespace backtrack {
namespace {

/// How one kind of node looks in Graphviz and in TikZ. Kinds differ in shape as well as in colour.
struct NodeStyle {
  std::string_view name;
  Tone Theme::*tone;
  std::string_view dot;
  std::string_view tikz;
};
constexpr std::array<NodeStyle, 7> node_styles{{
    {"guess", &Theme::guess, "style=\"rounded,filled,bold\"", "rounded corners=8pt, very thick"},
    {"undone", &Theme::undone, "style=\"rounded,filled\"", "rounded corners=8pt"},
    {"solution", &Theme::solution, "style=\"rounded,filled\", peripheries=2",
     "rounded corners=8pt, double"},
    {"cut", &Theme::prune, "style=filled", "sharp corners"},
    {"waiting", &Theme::accent, "style=\"rounded,filled,dashed\"",
     "rounded corners=8pt, densely dashed"},
    {"rejected", &Theme::prune, "style=dashed", "densely dashed, fill=white"},
    {"folded", &Theme::undone, "shape=trapezium, style=filled", "trapezium"},
}};

const NodeStyle& style_of(const OutlineNode& node) {
  const std::string_view name = node.form == NodeForm::rejected ? "rejected"
                                : node.form != NodeForm::node   ? "folded"
                                : node.solved                   ? "solution"
                                : node.reason != Reason::none   ? "cut"
                                : node.waiting > 0              ? "waiting"
                                : node.on_path                  ? "guess"
                                                                : "undone";
  return *std::ranges::find(node_styles, name, &NodeStyle::name);
}

/// A node's lines of text. On a worksheet, only folded subtrees have any.
std::vector<std::string> lines_of(const OutlineNode& node, const SheetInput& input) {
  std::vector<std::string> lines;
  const bool folded = node.form != NodeForm::node && node.form != NodeForm::rejected;
  if (!input.worksheet && node.id >= 0) {
    lines.push_back((node.number < 0 ? "" : fmt::format("{}: ", node.number)) +
                    (node.row == 0 ? "start" : input.grown.state().move_name(node.move)));
    const TreeLook look = tree_look(input.grown);
    if (look.pills && node.label.figures.empty()) lines.push_back(node.label.face);
    for (std::size_t i = 0; i < node.label.figures.size(); ++i) {
      if (!node.label.figures[i].empty())
        lines.push_back(fmt::format("{} {}", look.columns[i], node.label.figures[i]));
    }
    lines.push_back(node.label.note);
  }
  if (folded)
    lines.push_back(fmt::format("{}, {} tried", count_of(node.size.nodes, "node"),
                                with_commas(node.size.tried)));
  std::erase(lines, "");
  return lines;
}

std::string escaped_lines(std::vector<std::string> lines, std::string (*escape)(std::string_view),
                          std::string_view joint) {
  for (std::string& line : lines) line = escape(line);
  return joined(lines, joint);
}

std::string tikz_preamble(Point page) {
  std::string text = fmt::format(R"(\documentclass{{article}}
\usepackage[paperwidth={:.0f}pt, paperheight={:.0f}pt, margin=10pt]{{geometry}}
\usepackage{{tikz}}
\usetikzlibrary{{shapes.geometric}}
% pdflatex has few characters, and shows the code of the others. lualatex shows them as they are.
\ifdefined\Umathcode \newcommand\Unicode[2]{{#2}} \else \newcommand\Unicode[2]{{{{\tiny U+#1}}}} \fi
)",
                                 page.x, page.y);
  const Theme theme = Theme::of(ThemeKind::light);
  for (const NodeStyle& style : node_styles) {
    text += fmt::format(
        "\\definecolor{{{0}}}{{HTML}}{{{1}}}\n\\tikzset{{{0}/.style={{draw={0}, text={0}, "
        "fill={0}!10, {2}}}}}\n",
        style.name, hex_digits((theme.*style.tone).strong), style.tikz);
  }
  return text + "\\pagestyle{empty}\n\\begin{document}\\centering\n";
}

struct TikzPlan {
  std::vector<std::vector<std::string>> labels;
  std::vector<float> x;
  float row_gap;
  Rect bounds;
};

TikzPlan plan_tikz(const SheetInput& input, const Typefaces& fonts) {
  const std::vector<OutlineNode>& nodes = input.outline.nodes;
  std::vector<std::vector<std::string>> labels;
  std::vector<float> widths;  // In points. Inter is wider than TeX's sans, so the labels fit.
  for (const OutlineNode& node : nodes) {
    labels.push_back(lines_of(node, input));
    float width = input.worksheet ? 30 : 0;
    for (std::string& line : labels.back()) {
      line = fonts.shortened(line, Font::regular, 9, 140);
      width = std::max(width, fonts.width(line, Font::regular, 9));
    }
    widths.push_back(width + (style_of(node).name == "folded" ? 44.F : 14.F));
  }
  std::vector<float> x = tidy_layout(input.outline, widths);
  const float row_gap =
      34 + 11 * real(std::max<std::size_t>(
                    2, std::ranges::max(labels, {}, &std::vector<std::string>::size).size()));
  Rect bounds;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const float y = real(nodes[i].row - nodes.front().row) * row_gap;
    bounds = bounds.united(Rect::around({x[i], y}, widths[i], row_gap));
  }
  return {std::move(labels), std::move(x), row_gap, bounds};
}

}  // namespace

std::string encode_dot(const SheetInput& input) {
  const Theme theme = Theme::of(ThemeKind::light);
  std::string text = fmt::format(R"(digraph search {{
  graph [label="{}", labelloc=t, fontname=Helvetica, ordering=out, nodesep=0.12]
  node [shape=box, fontname=Helvetica, fontsize=11, height=0.35]
  edge [arrowhead=none, color="#{}"]
)",
                                 dot_text(input.title), hex_digits(theme.faint));
  for (int index = 0; const OutlineNode& node : input.outline.nodes) {
    const NodeStyle& style = style_of(node);
    const Tone tone = theme.*style.tone;
    text += fmt::format("  n{} [label=\"{}\", class={}, {}, color=\"#{}\", fillcolor=\"#{}\"]\n",
                        index, escaped_lines(lines_of(node, input), dot_text, "\\n"), style.name,
                        style.dot, hex_digits(tone.strong), hex_digits(tone.soft));
    if (node.parent >= 0) text += fmt::format("  n{} -> n{}\n", node.parent, index);
    ++index;
  }
  return text + "}\n";
}

float tikz_width(const SheetInput& input, const Typefaces& fonts) {
  return plan_tikz(input, fonts).bounds.w;
}

std::string encode_tikz(const SheetInput& input, const Typefaces& fonts) {
  const std::vector<OutlineNode>& nodes = input.outline.nodes;
  const auto [labels, x, row_gap, bounds] = plan_tikz(input, fonts);
  // TeX cannot measure more than 16,383 pt.
  const float scale = std::min(1.F, 14000 / std::max(bounds.w, bounds.h));
  const std::string title = fonts.shortened(input.title, Font::regular, 10, 400);
  const float width = std::max(bounds.w * scale, fonts.width(title, Font::regular, 10));

  std::string text = tikz_preamble({width + 60, bounds.h * scale + 70});
  text += fmt::format(
      "\\textsf{{{}}}\\par\\medskip\n\\begin{{tikzpicture}}[x={:.4f}pt, y=-{:.4f}pt, every "
      "node/.style={{"
      "scale={:.4f}, font=\\sffamily\\small, align=center, minimum height=16pt, minimum "
      "width={}pt}}]\n",
      tex_text(title), scale, scale, scale, input.worksheet ? 36 : 16);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    // \relax keeps a "[" or "*" at the start of a line from being taken for an argument of \\.
    text += fmt::format("  \\node[{}] (n{}) at ({:.1f}, {:.0f}) {{{}}};\n", style_of(nodes[i]).name,
                        i, x[i], real(nodes[i].row - nodes.front().row) * row_gap,
                        escaped_lines(labels[i], tex_text, R"(\\\relax )"));
    if (nodes[i].parent >= 0)
      text += fmt::format("  \\draw[gray] (n{}.south) -- (n{}.north);\n", nodes[i].parent, i);
  }
  return text + "\\end{tikzpicture}\n\\end{document}\n";
}

}  // namespace backtrack
