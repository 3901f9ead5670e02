// Fills "{nodes}", "{2.now.tried}" and "{1.nodes / 2.nodes}" in a lesson's text from the runs.
#pragma once

#include <span>
#include <string>

#include "core/analysis/estimator.hpp"

namespace backtrack {

/// The searches of one pane, from which its figures are read.
struct FigureSource {
  const Search& now;
  const Search& end;
  bool complete = true;  ///< Until the run is complete, its totals show as "…".
  Estimate estimate = {};
};

/// Throws `InputError` for a figure that these panes do not have.
std::string fill_figures(std::string_view text, std::span<const FigureSource> panes);

/// The names of one pane's figures that the text quotes. Panes count from 0.
std::vector<std::string> figures_quoted(std::string_view text, std::size_t pane);

/// Doubles each opening brace that `fill_figures` would refuse.
std::string with_plain_braces(std::string_view text, std::span<const FigureSource> panes);
/// The name of each figure of a search, and its text.
std::vector<std::pair<std::string, std::string>> figures_on_offer(const Search& search);

}  // namespace backtrack
