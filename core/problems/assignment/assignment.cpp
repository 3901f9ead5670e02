#include "core/problems/assignment/assignment.hpp"

#include "core/problems/assignment/narration.hpp"
#include "core/problems/costs/input/reader.hpp"
#include "core/reading/entry.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/search/frontier/frontier_engine.hpp"
#include "core/text/wording.hpp"

namespace backtrack::assignment {
namespace {

std::vector<Option> options() {
  return {
      search_option(Traversal::best),
      {.name = "bound",
       .title = "Bound",
       .values = {{"row-minima", "Row minima",
                   "Cut a node if each later row's least free column could not beat the best."},
                  {"none", "No bound", "Try every assignment."}},
       .plain = "none"},
  };
}

void read(ParseContext& context) {
  context.add(0, [&](Entry& entry) {
    costs::Grid grid = costs::read_grid(context);
    entry.has_form = grid.is_about_square();
    entry.loose = true;  // Any square of numbers would do.
    entry.instance = make_instance(
        Jobs{costs::Matrix(costs::read_table(context, grid, costs::Diagonal::counts, entry))});
  });
}

InstanceText random_jobs(Random& random, int size) {
  std::vector<std::string> rows(static_cast<std::size_t>(size));
  for (std::string& row : rows) {
    for (int column = 0; column < size; ++column)
      row += (column == 0 ? "" : ",") + std::to_string(random.between(1, 19));
  }
  return {joined(rows, "/")};
}

}  // namespace

Problem problem() {
  return {
      .name = "assignment",
      .title = "Assignment",
      .about = "Give each row of a matrix its own column, for the least cost, by branch and bound.",
      .inline_example = "9,2,7,8/6,4,3,7/5,8,1,8/7,6,9,4",
      .options = options(),
      .parameters = {read_parameter(
          "thousands|decimals|names|comments|totals|verbatim|header|costs")},
      .read = read,
      .generate = [](Random& random) { return random_jobs(random, random.between(4, 5)); },
      .mistakes = mistakes(),
      .ordering = {.fixed = "Rows are decided from the top, and columns are tried from the left."},
      .ladder = {{"bound: each row's minimum", "bound", "row-minima"},
                 {"best first", "search", "best"}},
      .homework = {3, 20, [](Random& random, const GeneratorRequest& wanted) {
                     return random_jobs(random, wanted.size);
                   }}};
}

InstanceText write_text(const Jobs& jobs) {
  return as_own_text(
      problem(), {costs::table_text(cells_of(jobs.prices), jobs.prices.rows, jobs.prices.columns)});
}

std::string summarise(const Jobs& jobs) { return fmt::format("{0}×{0} costs", jobs.prices.size); }

std::unique_ptr<Search> start_search(const std::shared_ptr<const Jobs>& jobs,
                                     const Settings& settings) {
  const BoundRule bound = settings.is("bound", "none") ? BoundRule::none : BoundRule::row_minima;
  const Rules rules({jobs, &jobs->prices}, bound);
  return traverse<Rules>(make_search<costs::hooks>(rules), traversal_of(settings));
}

}  // namespace backtrack::assignment
