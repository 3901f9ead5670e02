#include "core/replay/scheduler.hpp"

#include "core/analysis/estimator.hpp"
#include "core/analysis/measure_job.hpp"
#include "core/replay/timeline.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

/// Takes one turn for each of `total` steps.
class Countdown final : public Job {
 public:
  explicit Countdown(int total) : left_(total) {}
  Work work(Deadline /*deadline*/) override { return --left_ > 0 ? Work::more : Work::done; }
  int report() const { return left_; }

 private:
  int left_;
};

class Scheduling : public testing::TestWithParam<bool> {
 protected:
  void until(const std::function<bool()>& done) const {
    while (!done()) scheduler.work(Deadline::after(std::chrono::milliseconds(1)));
  }
  Scheduler scheduler = GetParam() ? Scheduler() : Scheduler::without_threads();
};

TEST_P(Scheduling, AnEndlessJobStarvesNoOther) {
  const Running endless(scheduler, std::make_unique<Countdown>(INT_MAX));
  const Running brief(scheduler, std::make_unique<Countdown>(100));
  until([&] { return brief.is_done(); });
  EXPECT_EQ(brief.report(), 0);
  EXPECT_FALSE(endless.is_done());
}

TEST_P(Scheduling, AStoppedTimelineGoesOnToTheSameCounts) {
  const auto search = start("queens", {"11"}, {{"find", "all"}});
  Timeline timeline(*search, {.head_start = {}}, scheduler);
  until([&] { return timeline.horizon() > 0; });
  timeline.stop();
  EXPECT_FALSE(scheduler.needs_turns());
  timeline.resume();
  timeline.wait();
  EXPECT_EQ(timeline.progress().counts, solve(*search).counts);
  EXPECT_EQ(timeline.progress().counts.solutions(), 2680);
}

TEST_P(Scheduling, AMeasureJobSolvesEachTrialOrStopsAtItsLimit) {
  const Problem& queens = require_problem("queens");
  Settings all(queens.options);
  all.set("find", "all");
  MeasureJob batch({trial_of(read_first(queens, {"20"}).instance, all),
                    trial_of(read_first(queens, {"8"}).instance, all)},
                   {.max_steps = 5'000'000});
  batch.start(scheduler);
  until([&] { return batch.finished().size() == 2; });
  EXPECT_EQ(batch.finished()[0].status, Status::stopped);
  EXPECT_EQ(batch.finished()[0].counts.steps(), 5'000'000);
  EXPECT_EQ(batch.finished()[1].counts.nodes(), 2057);
}

INSTANTIATE_TEST_SUITE_P(Threads, Scheduling, testing::Bool());

TEST(WithoutThreads, NothingHappensBetweenTurns) {
  const Scheduler scheduler = Scheduler::without_threads();
  const Running job(scheduler, std::make_unique<Countdown>(3));
  EXPECT_EQ(job.report(), 3);
  scheduler.work(Deadline::never());
  EXPECT_TRUE(job.is_done());
  EXPECT_FALSE(scheduler.needs_turns());
}

TEST(Probing, AProbeThatIsInterruptedEndsAsOneThatIsNot) {
  std::string numbers = "1";
  for (int i = 1; i < 400; ++i) numbers += ",1";
  const auto search = start("partition", {numbers, {{"groups", "4"}}});
  Estimator whole(*search, 7);
  Estimator sliced(*search, 7);
  int slices = 1;
  std::optional<Probe> probe;
  for (; !(probe = sliced.walk(Deadline::after({}))); ++slices) {
  }
  EXPECT_GT(slices, 10);
  EXPECT_TRUE(std::ranges::equal(probe->forks, whole.walk().forks, {}, &Probe::Fork::move,
                                 &Probe::Fork::move));
}

}  // namespace
}  // namespace backtrack
