#include "app/homework/homework.hpp"

#include <random>

#include "app/homework/key_file.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

constexpr int samples_per_size = 150;
constexpr int hits_enough = 3;
constexpr int counts_enough = 5;
constexpr int best_suitability = hits_enough + 2 * counts_enough;
constexpr int too_large_in_a_row = 50;
constexpr int misses_to_leave_a_size = 400;
constexpr std::size_t candidates_per_sheet = 3;
/// So many more are collected while too few of the solutions differ.
constexpr std::size_t most_extra_candidates = 60;
/// Rejections and forced moves are work by hand too, though they make no nodes.
constexpr Step most_steps_per_node = 5;

/// Equal for two instances whose answers could be copied from each other.
std::uint64_t fingerprint_of(Search& search, const RunSummary& result) {
  Random hash(static_cast<std::uint64_t>(result.counts.steps()));
  const auto stir = [&](std::string_view text) {
    for (const char c : text) hash.stir(static_cast<unsigned char>(c));
  };
  stir(result.answer.best.value_or(""));
  while (search.step() < 500 && search.advance(1) > 0) {
    const Event& event = search.event();
    stir(describe(event.kind).in_trace);
    if (event.move.var >= 0 && event.move.value >= 0) stir(search.state().move_name(event.move));
  }
  return hash.next();
}

/// Sorts from the middle length outwards, so that students get about as much work. A sheet asks for
/// its count of nodes too, so those with a count that a fifth of the class has already come last.
void put_fairest_first(std::vector<HomeworkSheet>& sheets, int wanted) {
  const auto steps = [](const HomeworkSheet& sheet) { return sheet.result.counts.steps(); };
  std::ranges::stable_sort(sheets, {}, steps);
  const Step middle = steps(sheets[sheets.size() / 2]);
  std::ranges::stable_sort(
      sheets, {}, [&](const HomeworkSheet& sheet) { return std::abs(steps(sheet) - middle); });
  std::map<Step, int> uses;
  std::vector<HomeworkSheet> first;
  std::vector<HomeworkSheet> last;
  for (HomeworkSheet& sheet : sheets) {
    const bool is_common = counts_enough * uses[sheet.result.counts.nodes()]++ >= wanted;
    (is_common ? last : first).push_back(std::move(sheet));
  }
  std::ranges::move(last, std::back_inserter(first));
  sheets = std::move(first);
}

void require_doable_by_hand(const Settings& settings) {
  for (const Option& option : settings.table()) {
    const OptionValue& value = settings.value(option.name);
    if (value.name == "random")
      refuse(
          "“{}” cannot be done on paper, since only the program can draw that order; choose "
          "another {}",
          value.label, lowercase(option.title));
    if (value.name == "exact-cover")
      refuse(
          "“{}” cannot be done on paper, since its matrix has hundreds of entries; search the "
          "board itself, or set exact cover",
          value.label);
  }
}

}  // namespace

std::uint64_t unguessable_seed() {
  std::random_device source;
  return std::uniform_int_distribution<std::uint64_t>(10'000'000'000, 99'999'999'999)(source);
}

void HomeworkOrder::set_nodes(std::string_view range) {
  const auto ends = split_words(range, "-– ");
  if (ends.empty() || ends.size() > 2 || range.starts_with('-') || range.ends_with('-'))
    refuse("the nodes are a range such as 8-30, not {}", in_quotes(range));
  low = require_integer(ends.front(), {"the least number of nodes", 1, most_nodes});
  high = require_integer(ends.back(), {"the greatest number of nodes", low, most_nodes});
}

void HomeworkOrder::set_class(std::string_view typed_count, std::vector<std::string> students) {
  names = std::move(students);
  if (std::ssize(names) > most_sheets)
    refuse("there are {} names, and the limit is {} sheets", with_commas(std::ssize(names)),
           most_sheets);
  if (typed_count.empty() && names.empty())
    refuse("say how many sheets you need, or give the names");
  count = require_int(
      typed_count.empty() ? std::to_string(names.size()) : std::string(trimmed(typed_count)),
      {"the number of sheets", 1, most_sheets});
  if (count < std::ssize(names))
    refuse("there are {} names, but only {}", names.size(), count_of(count, "sheet"));
}

HomeworkDraw::HomeworkDraw(HomeworkOrder order) : order_(std::move(order)) {
  if (order_.problem->homework.make == nullptr)
    refuse("{} has no random instances; set homework on a built-in puzzle", order_.problem->name);
  require_doable_by_hand(order_.settings);
  order_.settings.set_seed(1);  // The pane's or the command's seed must not reach a sheet.
  sizes_.push_back({order_.problem->homework.smallest});
}

HomeworkSheet HomeworkDraw::draw(int size) {
  const Problem& problem = *order_.problem;
  InstanceText text = problem.homework.make(random_, {size, order_.settings, order_.parameters});
  for (const auto& [name, value] : order_.parameters) text.parameters[name] = value;
  const Setup setup{&problem, read_first(problem, text).instance, order_.settings, ""};
  const std::unique_ptr<Search> search = setup.start_on_screen();
  while (search->counts().nodes() <= order_.high && search->advance(order_.high + 200) > 0) {
  }
  const RunSummary result = summary_of(*search, search->at_end());
  const Step nodes = result.counts.nodes();
  fewest_seen_ = std::min(fewest_seen_, nodes);
  most_seen_ = std::max(most_seen_, nodes);
  const auto in_words = view_for(*search).solution_in_words;
  const bool is_named = in_words != nullptr && result.status == Status::solved;
  return {setup, std::move(text), result, is_named ? in_words(*search) : result.answer.picture};
}

bool HomeworkDraw::is_worth_doing(const RunSummary& result) const {
  const bool goes_back = result.counts.nodes() > result.max_depth() + 1;
  return goes_back && result.status == Status::solved &&
         result.counts.steps() <= most_steps_per_node * std::max<Step>(order_.high, 30);
}

bool HomeworkDraw::keep(HomeworkSheet sheet) {
  const Step nodes = sheet.result.counts.nodes();
  if (nodes < order_.low || nodes > order_.high) return false;
  // A result finds its sheet by this code, so no two sheets may share one.
  if (!run_codes_.insert(run_code(sheet.setup)).second) return false;
  const bool is_good = is_worth_doing(sheet.result) &&
                       searches_.insert(fingerprint_of(*sheet.setup.start(), sheet.result)).second;
  if (is_good) solutions_.insert(sheet.solution);
  if (is_good || std::ssize(spares_) < order_.count)
    (is_good ? sheets_ : spares_).push_back(std::move(sheet));
  return is_good;
}

/// The score stops rising once a size does well enough, so that ties go to the smallest, which is
/// the least to copy and to read. It also counts different node counts and solutions, since
/// a small size would give everybody the same answer.
int HomeworkDraw::Size::suitability(int wanted) const {
  wanted =
      std::min(wanted, std::max(hits, 8));  // Few hits are enough if their solutions all differ.
  return std::min(hits, hits_enough) +
         std::min(static_cast<int>(node_counts.size()), counts_enough) +
         std::min(counts_enough * static_cast<int>(solutions.size()) / wanted, counts_enough);
}

void HomeworkDraw::sample_size() {
  Size& tried = sizes_.back();
  const HomeworkSheet sheet = draw(tried.size);
  const RunSummary& result = sheet.result;
  const Step nodes = result.counts.nodes();
  if (nodes >= order_.low && nodes <= order_.high && is_worth_doing(result)) {
    ++tried.hits;
    tried.node_counts.insert(nodes);
    tried.solutions.insert(sheet.solution);
  }
  too_large_ = nodes > order_.high ? too_large_ + 1 : 0;
  const bool is_past_the_range = too_large_ >= too_large_in_a_row && draws_ >= too_large_in_a_row;
  if (++draws_ < samples_per_size && tried.suitability(solutions_wanted()) < best_suitability &&
      !is_past_the_range)
    return;
  draws_ = 0;
  const int size = tried.size;
  const int largest = order_.problem->homework.largest;
  has_sampled_ = tried.suitability(solutions_wanted()) == best_suitability ||
                 too_large_ >= 2 * too_large_in_a_row || size == largest;
  if (has_sampled_) {
    // A large class may need the next few sizes too.
    for (int next = size + 1;
         next <= std::min(size + 4, largest) && too_large_ < too_large_in_a_row; ++next)
      sizes_.push_back({next});
    std::ranges::stable_sort(sizes_, std::greater(), [&](const Size& each) {
      return each.suitability(solutions_wanted());
    });
  } else {
    sizes_.push_back({size + 1});
  }
}

void HomeworkDraw::collect() {
  const auto count = static_cast<std::size_t>(order_.count);
  draws_ = keep(draw(sizes_[size_index_].size)) ? 0 : draws_ + 1;
  const std::size_t wanted =
      candidates_per_sheet * count + (solutions_.size() < 2 * count ? most_extra_candidates : 0);
  if (draws_ < misses_to_leave_a_size && sheets_.size() < wanted) return;
  if (sheets_.size() >= count) return choose_sheets();
  draws_ = 0;
  size_index_ = (size_index_ + 1) % sizes_.size();
  if (size_index_ > 0 || std::exchange(found_before_round_, sheets_.size()) < sheets_.size())
    return;
  if (sheets_.size() + spares_.size() < count) give_up(sheets_.size() + spares_.size());
  sheets_.insert(sheets_.end(), spares_.begin(),
                 spares_.begin() + (order_.count - std::ssize(sheets_)));
  choose_sheets();
}

/// The first round takes only candidates whose solution and best value are new, and each later
/// round allows more repeats.
void HomeworkDraw::choose_sheets() {
  std::vector<HomeworkSheet> left = std::exchange(sheets_, {});
  put_fairest_first(left, order_.count);
  std::map<std::string, int> uses;
  for (int most = 1; std::ssize(sheets_) < order_.count; ++most) {
    std::erase_if(left, [&](const HomeworkSheet& sheet) {
      const std::string best = sheet.result.answer.best.value_or(sheet.solution);
      int& of_solution = uses["solution " + sheet.solution];
      int& of_best = uses["best " + best];
      int& of_both = uses[best + " by " + sheet.solution];
      if (std::ssize(sheets_) == order_.count || of_solution + of_best + 4 * of_both >= most)
        return false;
      for (int* count : {&of_solution, &of_best, &of_both}) ++*count;
      sheets_.push_back(sheet);
      return true;
    });
  }
  random_.shuffle(sheets_);
  is_done_ = true;
}

bool HomeworkDraw::advance() {
  if (is_done_) return true;
  const Clock::time_point began = Clock::now();
  has_sampled_ ? collect() : sample_size();
  spent_ += Clock::now() - began;
  if (is_done_) return true;
  // To fill up with spares here would let the machine's speed choose the sheets.
  if (spent_ > Seconds(4 + 0.02 * static_cast<double>(sheets_.size())))
    give_up(std::min<std::size_t>(sheets_.size(), order_.count - 1));
  return false;
}

void HomeworkDraw::give_up(std::size_t found) const {
  const std::string seen = most_seen_ < order_.low
                               ? fmt::format("; the largest search had {}", with_commas(most_seen_))
                           : fewest_seen_ > order_.high ? "; every search had more"
                                                        : "";
  refuse(
      "found {} of the {} different instances with {} to {} nodes{}. Widen the range, ask for "
      "fewer, or change the options",
      found, order_.count, with_commas(order_.low), with_commas(order_.high), seen);
}

}  // namespace backtrack
