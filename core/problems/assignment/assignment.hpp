// The assignment problem: the instance, and the problem's entry in the catalog.
#pragma once

#include "core/catalog/problem.hpp"
#include "core/problems/costs/matrix.hpp"

namespace backtrack::assignment {

struct Jobs {
  costs::Matrix prices;
};

Problem problem();
std::vector<Mistake> mistakes();
InstanceText write_text(const Jobs& jobs);
std::string summarise(const Jobs& jobs);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Jobs>& jobs,
                                     const Settings& settings);

}  // namespace backtrack::assignment
