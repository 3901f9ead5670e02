// How the nodes grow with the size of the instance.
#pragma once

#include "app/runs/setup.hpp"
#include "core/analysis/survey.hpp"

namespace backtrack {

/// Each strategy on each size of a problem that has sizes: the given one, or else the first such.
/// The sizes go on to that of the given instance.
class Growth {
 public:
  struct Curve {
    std::string name;
    std::vector<std::pair<int, double>> nodes = {};  ///< By size.
    int last_exact = 0;  ///< Past this size they are estimates, or the curve ends.
  };

  Growth(const Setup& preferred, Scheduler scheduler);
  [[nodiscard]] const std::string& title() const { return title_; }
  /// That of the instance; 0 if it is of another problem.
  [[nodiscard]] int own_size() const { return own_size_; }
  /// The first call starts the searches.
  std::vector<Curve> curves();
  [[nodiscard]] bool is_busy() const { return busy_; }

 private:
  class Series final : public Job {
   public:
    Series(const Problem& problem, const Settings& base, std::vector<int> sizes);
    Work work(Deadline deadline) override;
    [[nodiscard]] std::vector<Curve> report() const { return curves_; }

   private:
    const Problem& problem_;
    std::vector<int> sizes_;
    std::vector<Settings> strategies_;
    std::vector<Curve> curves_;
    std::size_t done_ = 0;
    std::optional<Survey> survey_;
  };

  std::string title_;
  int own_size_ = 0;
  Scheduler scheduler_;
  std::unique_ptr<Series> planned_;
  std::unique_ptr<Running<Series>> series_;
  bool busy_ = false;
};

}  // namespace backtrack
