#include "app/files/recognition.hpp"

#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// How well a text fits a problem, best first. A slip is a fault in a text that still looks like
/// one of the problem's instances.
enum class Fit : std::uint8_t { own_form, own_form_with_slip, accepted, slip, doubtful, refused };

/// Whether the entry is plausible, and is an instance or lacks only a parameter.
bool is_sensible(const Entry& entry) {
  return (entry.instance || entry.needs(Need::missing)) && !entry.is_far_fetched;
}

Fit fit_of(const Input& input) {
  const Entry& first = input.entries.front();
  const bool is_curable = input.entries.size() == 1 &&
                          std::ranges::any_of(first.suggested_flags, [](const SuggestedFlag& flag) {
                            return flag.in_place_of.empty();
                          });
  if (first.is_far_fetched) return Fit::refused;
  if (2 * input.entries.valid() <= input.entries.size() && !is_curable) {
    if (!first.has_form) return Fit::refused;
    return first.loose ? Fit::slip : Fit::own_form_with_slip;
  }
  if (!first.loose) return Fit::own_form;
  return input.entries.valid() > 0 || first.needs(Need::missing) ? Fit::accepted : Fit::doubtful;
}

/// Whether a reading is worth offering beside the best one.
bool is_offered(Fit fit, const Input& input, Fit best) {
  if (fit == best || fit == Fit::refused) return fit != Fit::refused;
  // The text is in one problem's own format, but has a fault. Another problem's reading is then
  // offered only if it drops nothing and assumes nothing.
  const Entry& first = input.entries.front();
  if (best == Fit::own_form_with_slip) return first.instance && first.notes.empty();
  return best == Fit::accepted;
}

/// Adds the usual reading, and each other reading that an ambiguity in it allows.
void add_readings(Input usual, const Document& document, std::vector<Reading>& readings) {
  const auto input = std::make_shared<Input>(std::move(usual));
  const Entry& entry = input->entries.front();
  std::vector<Reading> others;
  std::vector<std::string> assumed;
  for (const SuggestedFlag& flag : entry.suggested_flags) {
    if (flag.need != Need::close) continue;
    Input other =
        parse_document(*input->problem, input->origin, document, {{flag.parameter, flag.value}});
    if (!is_sensible(other.entries.front())) continue;
    others.push_back({std::make_shared<Input>(std::move(other)), flag.reading});
    assumed.push_back(flag.in_place_of);
  }
  const bool is_undecided =
      std::ranges::any_of(entry.suggested_flags, [](const SuggestedFlag& flag) {
        return flag.need == Need::close && flag.in_place_of.empty();
      });
  if (!is_undecided || (others.empty() && entry.has_form))
    readings.push_back({input, joined(assumed, "; ")});
  readings.insert(readings.end(), others.begin(), others.end());
}

}  // namespace

std::vector<Reading> recognise(const std::string& origin, std::string_view text) {
  const Document document(text);
  std::multimap<Fit, Input> by_fit;
  for (const Problem& problem : problems()) {
    Input input = parse_document(problem, origin, document);
    by_fit.emplace(fit_of(input), std::move(input));
  }
  const Fit best = by_fit.begin()->first;
  std::vector<Reading> readings;
  for (auto& [fit, input] : by_fit) {
    if (is_offered(fit, input, best)) add_readings(std::move(input), document, readings);
  }
  // Enter takes the first, so those that still lack a number come last.
  std::ranges::stable_partition(readings, [](const Reading& reading) {
    return !reading.input->entries.front().needs(Need::missing);
  });
  return readings;
}

}  // namespace backtrack
