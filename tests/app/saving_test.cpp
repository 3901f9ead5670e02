// Whatever is on show, saving it and opening the file brings it back.
#include "app/files/disk.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/text/encoding.hpp"
#include "tests/app/support.hpp"
#include "tests/properties.hpp"

namespace backtrack {
namespace {

/// Of pieces that mean something to TOML or to the program, and of any characters at all, less the
/// odd spaces and minus that all text loses on its way in.
std::string any_name() {
  constexpr std::array pieces{"a",
                              " ",
                              "\t",
                              "\n",
                              "'",
                              "'''",
                              "\"",
                              R"(""")",
                              "\\",
                              "\\n",
                              "\\u00",
                              "#",
                              "=",
                              "{}",
                              "%s",
                              "[[pane]]",
                              "backtrack-lesson",
                              "choose 0 0",
                              "\x1b",
                              "\x7f",
                              "\u0085",
                              "é",
                              "e\u0301",
                              "中",
                              "\u05d0",
                              "\u200f",
                              "\u2029",
                              "\ufffd",
                              "\uffff",
                              "😀",
                              "\U0010ffff"};
  constexpr std::u32string_view folded = U"\u00a0\u2009\u200b\u2028\u202f\u2212\u3000\ufeff";
  std::string name;
  for (int length = 1 + any_below(6); length > 0; --length) {
    const auto character = static_cast<char32_t>(' ' + any_below(0x20 << any_below(16)));
    const bool is_surrogate = character >= 0xd800 && character < 0xe000;
    if (any_flag() && !is_surrogate && folded.find(character) == std::u32string_view::npos) {
      append_utf8(name, character);
    } else {
      name += any_in(pieces);
    }
  }
  return name;
}

Arrangement::SavedPane any_pane() {
  const Problem& problem = any_in(problems());
  Random random(any_below(1000));
  const auto instance = read_first(problem, problem.generate(random)).instance;
  Arrangement::SavedPane pane{{&problem, instance, any_settings(problem, *instance), any_name()},
                              any_below(200)};
  if (!problem.mistakes.empty() && any_below(4) == 0) {
    pane.setup.mistake = &any_in(problem.mistakes);
    pane.setup.settings.set(pane.setup.mistake->needs);
  }
  const auto search = pane.setup.start();
  pane.step = search->advance(pane.step);
  const ProblemView& board = view_for(*search);
  pane.view.tree_mode = static_cast<TreeMode>(any_below(4));
  pane.view.heat = any_flag();
  if (any_flag()) pane.pinned = any_settings(problem, *instance);
  if (!board.views.empty()) pane.view.board_view = any_below(board.views.size());
  if (!board.grains.empty()) pane.view.grain = static_cast<Grain>(any_below(3));
  for (int count = any_below(3); count > 0; --count)
    pane.view.hidden.insert(static_cast<Part>(any_below(part_names.size())));
  for (int count = any_below(3); count > 0; --count)
    pane.view.opened.insert(static_cast<Part>(any_below(part_names.size())));
  if (any_flag()) pane.view.front = any_in(std::array{Part::board, Part::tree, Part::code});
  for (int count = any_below(4); count > 0; --count) {
    pane.bookmarks.push_back(
        {any_name(), any_settings(problem, *instance), Step{any_below(1000)} << any_below(40)});
  }
  return pane;
}

Arrangement any_arrangement() {
  Arrangement shown{.panes = {any_pane()},
                    .enlarged = any_flag(),
                    .linked = any_flag(),
                    .skip_rejected = any_flag(),
                    .speed = any_in(Playback::speeds)};
  if (!shown.panes[0].setup.is_altered() && any_below(4) == 0) {
    shown.panes[0].step = 0;  // The one step at which any two runs are in lockstep.
    shown.panes.push_back({shown.panes[0].setup});
    shown.panes[1].setup.settings =
        any_settings(*shown.panes[0].setup.problem, *shown.panes[0].setup.instance);
    shown.compared = 0;
    shown.lockstep = static_cast<Lockstep>(any_below(2));
  }
  for (int more = any_below(5 - shown.panes.size()); more > 0; --more)
    shown.panes.push_back(any_pane());
  shown.focus = any_below(shown.compared ? 2 : shown.panes.size());
  return shown;
}

// RC_ASSERT would print both sides, and its printers for these types take long to compile.
#define SAME(one, other) RC_ASSERT(static_cast<bool>((one) == (other)))

void assert_same_pane(const Pane& opened, const Arrangement::SavedPane& saved) {
  const Setup& setup = opened.setup();
  RC_ASSERT(setup.title == decode_text(saved.setup.title));
  SAME(setup.problem, saved.setup.problem);
  SAME(setup.instance->write(), saved.setup.instance->write());
  SAME(setup.settings, saved.setup.settings);
  SAME(setup.mistake, saved.setup.mistake);

  const auto search = saved.setup.start_on_screen();
  search->advance(saved.step);
  RC_ASSERT(opened.step() == saved.step);
  RC_ASSERT(opened.search().narrator().sentence() == search->narrator().sentence());
  SAME(opened.search().played(), search->played());

  const auto kept = [](const PaneView& view) {
    return std::tie(view.tree_mode, view.heat, view.board_view, view.grain, view.hidden,
                    view.opened, view.front);
  };
  SAME(kept(opened.view), kept(saved.view));
  SAME(opened.bookmarks.size(), saved.bookmarks.size());
  for (std::size_t i = 0; const Bookmark& bookmark : opened.bookmarks) {
    const Bookmark& original = saved.bookmarks[i++];
    RC_ASSERT(bookmark.name == decode_text(original.name));
    RC_ASSERT(bookmark.step == original.step);
    SAME(bookmark.settings, original.settings);
  }
}

class SavingThenOpening : public WorkspaceTest {};

TEST_F(SavingThenOpening, BringsBackAnyWorkspace) {
  expect_property(100, [&] {
    const Arrangement saved = any_arrangement();
    workspace.restore(saved);
    const std::string path = to_text(folder / "saved.toml");
    save_workspace(workspace, path);
    RC_LOG() << read_file(path);

    Workspace other({example_setup("queens", "4")}, test_scheduler());
    open_file(other, path);
    while (other.panes.is_waiting()) other.update({});
    SAME(other.panes.size(), saved.panes.size());
    for (std::size_t i = 0; i < saved.panes.size(); ++i)
      assert_same_pane(other.panes[i], saved.panes[i]);
    const auto kept = [](const Arrangement& shown) {
      return std::tuple(shown.focus, shown.enlarged, shown.linked, shown.skip_rejected, shown.speed,
                        shown.compared, shown.lockstep);
    };
    SAME(kept(other.panes.arrangement()), kept(saved));
    RC_ASSERT(write_workspace(other) == read_file(path));
  });
}

#undef SAME

TEST_F(SavingThenOpening, KeepsATraceThatBeginsWithABlankLineOrHasThreeQuotes) {
  for (const std::string trace : {"\nchoose 0 0\nchoose 1 1\n", "'''\nchoose 0 0\nchoose 1 1\n"}) {
    workspace.reset({example_setup("queens", "4")});
    ASSERT_EQ(paste(trace), "");
    ASSERT_EQ(paste(write_workspace(workspace)), "");
    EXPECT_EQ(workspace.focused().setup().script->source, trace);
  }
}

}  // namespace
}  // namespace backtrack
