#include "app/lessons/figures.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view not_known_yet = "…";

struct RunFigure {
  std::string text;
  std::optional<double> number = {};
};

RunFigure counted(Step count) { return {with_commas(count), static_cast<double>(count)}; }

std::string solution_text(Answer answer) {
  if (auto* numbers = std::get_if<std::vector<std::int64_t>>(&answer.solution)) {
    for (std::int64_t& number : *numbers) number += answer.base;
    return joined(*numbers, ", ");
  }
  const auto* text = std::get_if<std::string>(&answer.solution);
  return text ? *text : "none";
}

std::map<std::string, RunFigure> figures_of(const Search& search, Estimate estimate) {
  std::map<std::string, RunFigure> figures;
  for (const CountField& field : count_fields)
    figures.emplace(field.name, counted(field.of(search.counts())));
  for (const Measure& measure : search.narrator().measures())
    figures[measure.name] = counted(measure.value);
  for (const Gauge& gauge : search.narrator().gauges())
    figures.emplace(gauge.name, RunFigure{fmt::format("{:g}", gauge.value), gauge.value});
  figures["depth"] = counted(search.depth());
  figures["max_depth"] = counted(std::max<Step>(0, std::ssize(search.node_levels()) - 1));
  figures["iterations"] = counted(search.counts().of(EventKind::deepen) + 1);
  figures["levels"] = {joined(search.node_levels(), " + ")};

  const Answer answer = search.state().answer();
  figures["solution"] = {solution_text(answer)};
  figures["best"] = {answer.best.value_or("none"),
                     to_double(parse_decimal(answer.best.value_or("")).value_or(Decimal{}))};
  const Move move = search.event().move;
  figures["move"] = {move.var >= 0 && move.value >= 0 ? search.state().move_name(move) : "no move"};

  figures["probes"] = counted(estimate.probes);
  figures["estimate"] = estimate.probes > 0 ? RunFigure{abbreviated(estimate.mean), estimate.mean}
                                            : RunFigure{std::string(not_known_yet), 0};
  return figures;
}

RunFigure look_up(std::string_view reference, std::span<const FigureSource> panes) {
  auto parts = split_words(reference, ".");
  std::size_t pane = 0;
  if (parts.size() > 1 && parse_integer(parts.front())) {
    pane = require_int(parts.front(), {"the pane of a figure", 1, std::ssize(panes)}) - 1;
    parts.erase(parts.begin());
  }
  const bool now = parts.size() == 2 && parts.front() == "now";
  const FigureSource& source = panes[pane];
  const auto figures = figures_of(now ? source.now : source.end, source.estimate);
  const auto found =
      parts.size() == 1 || now ? figures.find(std::string(parts.back())) : figures.end();
  if (found == figures.end()) {
    std::vector<std::string> names;
    for (const auto& figure : figures) names.push_back(figure.first);
    refuse("there is no figure {}; write {{{{ for a plain brace, or choose from {}",
           in_quotes(reference), listed(names, "and", 30));
  }
  RunFigure figure = found->second;
  const bool of_the_run = found->first != "probes" && found->first != "estimate";
  if (!now && of_the_run && !source.complete) figure.text = not_known_yet;
  return figure;
}

std::string evaluate(std::string_view expression, std::span<const FigureSource> panes) {
  const auto words = split_words(expression);
  if (words.size() == 1) return look_up(words[0], panes).text;
  if (words.size() != 3 || (words[1] != "/" && words[1] != "-")) {
    refuse(
        "braces hold a figure, or two with ' / ' or ' - ' between them, not {}; write {{{{ and "
        "}}}} for plain braces",
        in_quotes(expression));
  }
  const RunFigure left = look_up(words[0], panes);
  const RunFigure right = look_up(words[2], panes);
  if (!left.number || !right.number) refuse("{} needs two numbers", in_quotes(expression));
  const double value =
      words[1] == "/" ? *left.number / *right.number : *left.number - *right.number;
  if (left.text == not_known_yet || right.text == not_known_yet || !(std::abs(value) < 1e18))
    return std::string(not_known_yet);
  if (words[1] == "/" && value < 10) return fmt::format("{:.2g}", value);
  const bool whole = words[1] == "/" || value == std::round(value);
  return whole ? with_commas(std::llround(value)) : fmt::format("{:g}", value);
}

}  // namespace

std::vector<std::pair<std::string, std::string>> figures_on_offer(const Search& search) {
  std::vector<std::pair<std::string, std::string>> offers;
  for (const auto& [name, figure] : figures_of(search, {})) {
    if (figure.text != not_known_yet && name != "probes") offers.emplace_back(name, figure.text);
  }
  return offers;
}

std::vector<std::string> figures_quoted(std::string_view text, std::size_t pane) {
  std::vector<std::string> names;
  for (std::size_t open = text.find('{'); open != std::string_view::npos;) {
    const std::size_t close = text.substr(open).starts_with("{{") ? open + 1 : text.find('}', open);
    for (const std::string_view reference : split_words(text.substr(open, close - open), "{ /-")) {
      const auto parts = split_words(reference, ".");
      if (!parts.empty() && std::cmp_equal(parse_integer(parts.front()).value_or(1), pane + 1))
        names.emplace_back(parts.back());
    }
    open = close == std::string_view::npos ? close : text.find('{', close + 1);
  }
  return names;
}

std::string with_plain_braces(std::string_view text, std::span<const FigureSource> panes) {
  std::string safe;
  while (!text.empty()) {
    const bool is_doubled = text.starts_with("{{");
    const std::size_t end =
        text.front() == '{' && !is_doubled ? text.find('}') : std::string_view::npos;
    const std::string_view piece = text.substr(0, end != std::string_view::npos ? end + 1
                                                  : is_doubled                  ? 2
                                                                                : 1);
    try {
      fill_figures(piece, panes);
      safe += piece;
      text.remove_prefix(piece.size());
    } catch (const InputError&) {
      safe += "{{";
      text.remove_prefix(1);
    }
  }
  return safe;
}

std::string fill_figures(std::string_view text, std::span<const FigureSource> panes) {
  std::string filled;
  while (!text.empty()) {
    if (text.starts_with("{{") || text.starts_with("}}")) {
      filled += text.front();
      text.remove_prefix(2);
    } else if (text.front() == '{') {
      const std::size_t close = text.find('}');
      if (close == std::string_view::npos)
        refuse("a {{ is never closed; write {{{{ for a plain one");
      filled += evaluate(text.substr(1, close - 1), panes);
      text.remove_prefix(close + 1);
    } else {
      filled += text.front();
      text.remove_prefix(1);
    }
  }
  return filled;
}

}  // namespace backtrack
