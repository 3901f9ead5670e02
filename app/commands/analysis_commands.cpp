// The commands that set one run against another.
#include "app/commands/command_groups.hpp"

namespace backtrack {
namespace {

Action with_comparison(const std::function<void(Workspace&, Comparison&)>& action) {
  return [action](Workspace& w) {
    if (!w.panes.comparison())
      return w.notify("Compare two strategies first: press C, or use Compare.");
    action(w, *w.panes.comparison());
  };
}

Action toggle_page(Page page) {
  return [page](Workspace& w) { w.show(w.page() == page ? Page::panes : page); };
}

/// Starts or ends a comparison. The copy has the last active heuristic switched off, or if none is
/// active, the first switched on.
void toggle_comparison(Session& session) {
  if (session.panes.comparison()) {
    session.watch();
    session.panes.close_comparison();
    return;
  }
  const Settings& settings = session.focused().setup().settings;
  const Option* chosen = nullptr;
  for (const Option& option : settings.table()) {
    if (option.featured && option.is_heuristic && settings.has_effect(option) &&
        (chosen == nullptr || !settings.is_plain(option)))
      chosen = &option;
  }
  if (chosen == nullptr) chosen = &settings.table().front();
  session.compare(chosen->name, settings.is_plain(*chosen)
                                    ? session.focused().toggles().on_value(*chosen).name
                                    : chosen->plain);
}

/// Opens a pane for each value of `--search`.
void compare_traversals(Session& session) {
  session.require_no_practice();
  Setup setup = session.focused().setup().unaltered();
  if (std::ranges::count(setup.problem->options, "search", &Option::name) == 0)
    refuse("Only a knapsack, an assignment or a tour can be searched in these three ways.");
  std::vector<Setup> setups;
  for (const std::string_view traversal : {"depth", "best", "breadth"}) {
    setup.settings.set("search", traversal);
    setup.title = setup.settings.value("search").label;
    setups.push_back(setup);
  }
  session.reset(setups);
}

void toggle_pin(Session& session) {
  Pane& pane = session.focused();
  if (pane.setup().is_altered()) refuse("Only the program's own, unbroken search can be pinned.");
  std::optional<Settings>& pinned = pane.baseline.pinned;
  pinned = pinned ? std::nullopt : std::optional(pane.setup().settings);
  session.notify(pinned ? "Pinned. Flip a switch to measure another run against this one."
                        : "The baseline is the run with no heuristics again.");
}

void toggle_gallery(Session& session) {
  if (!session.practice()) session.show(Page::panes);
  PaneView& view = session.focused().view;
  view.tree_mode = view.tree_mode == TreeMode::solutions ? TreeMode::tree : TreeMode::solutions;
  view.bring_forward(Part::tree);
}

void toggle_spoilers(Session& session) {
  session.no_spoilers = !session.hides_outcome();
  if (auto* ladder = session.mode<Ladder>()) ladder->show(session.first_rungs());
  if (session.no_spoilers)
    session.notify("Totals, and all that lies ahead, are hidden. Q shows them.");
  if (!session.no_spoilers && session.hides_outcome())
    session.notify("The totals stay hidden while the question is open.");
}

}  // namespace

std::vector<Command> analysis_commands() {
  const std::string_view group = "Compare and predict";
  return {
      {"ladder", group, "What each heuristic saves", "U", toggle_page(Page::ladder)},
      {"pin", group, "Pin this run as the baseline", "=", toggle_pin},
      {"spoilers", group, "No spoilers: hide the totals", "Q", toggle_spoilers},
      {"gallery", group, "Solutions gallery", "Shift+V", toggle_gallery},
      {"compare", group, "Start or end a comparison", "C", toggle_comparison},
      {"traversals", group, "Depth, best, breadth in a row", "/", compare_traversals},
      {"lockstep", group, "Lockstep by step or by node", "K",
       with_comparison([](Workspace& w, Comparison& pair) {
         cycle(pair.lockstep, 2);
         w.panes.go_to(w.focused().step());
       })},
      {"first-difference", group, "Go to the first difference", "Shift+C",
       with_comparison([](Workspace& w, Comparison& pair) {
         w.panes.playback.pause();
         pair.go_to_first_difference();
       })},
      {"strategies", group, "Strategy table", "F2", toggle_page(Page::strategies)},
      {"charts", group, "Charts", "F3", toggle_page(Page::charts)},
      {"estimate", group, "Estimate by random probes", "F4", toggle_page(Page::estimate)},
      {"many-probes", group, "Run many probes", "A",
       [](Workspace& w) {
         if (w.page() != Page::estimate) w.show(Page::estimate);
         w.mode<ProbeLab>()->toggle(ProbeLab::Mode::sampling);
       }},
  };
}

}  // namespace backtrack
