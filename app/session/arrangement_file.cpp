#include "app/session/arrangement_file.hpp"

#include <climits>

#include "app/files/loading.hpp"
#include "app/files/toml.hpp"
#include "app/traces/trace_check.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"

namespace backtrack {
namespace {

constexpr std::array<std::string_view, 4> tree_mode_names{"tree", "icicle", "levels", "solutions"};
constexpr std::array<std::string_view, 3> grain_names{"step", "cover", "link"};
constexpr std::array<std::string_view, 2> lockstep_names{"step", "node"};

Settings read_settings(const Fields& fields, const Setup& setup) {
  Settings settings = setup.settings;
  // Older files leave these options out while they are off, so a bookmark must not inherit them.
  for (const Option& option : settings.table()) {
    if (!option.refines.empty() || (option.is_extra && !fields.has("example")))
      settings.set(option.name, option.plain);
  }
  fields.with_line_of("options", [&] {
    settings.set(fields.choices("options"));
    if (const auto objection = setup.objection_to(settings)) throw InputError(objection->why);
  });
  settings.set_seed(static_cast<std::uint64_t>(fields.integer("seed", 1)));
  return settings;
}

Arrangement::SavedPane read_pane(const Fields& pane, const std::set<Part>& opened) {
  pane.allow_only({"problem", "title", "input",    "example",    "parameters", "options", "seed",
                   "step",    "tree",  "heat",     "board_view", "grain",      "hide",    "mistake",
                   "trace",   "base",  "bookmark", "baseline",   "show",       "front",   "part"});
  Arrangement::SavedPane saved{read_setup(pane), pane.count("step", 0, no_limit)};
  saved.view.tree_mode = pane.choice<TreeMode>("tree", tree_mode_names);
  saved.view.heat = pane.flag("heat", false);
  saved.view.board_view = static_cast<int>(pane.count("board_view", 0, 9));
  saved.view.grain = pane.choice<Grain>("grain", grain_names);
  if (pane.has("part")) saved.detail = static_cast<int>(pane.count("part", 1, INT_MAX)) - 1;
  saved.view.hidden = read_parts(pane, "hide");
  saved.view.opened = pane.has("show") ? read_parts(pane, "show") : opened;
  saved.view.front = read_front(pane);
  for (const Fields& bookmark : pane.list("bookmark")) {
    bookmark.allow_only({"name", "step", "options", "seed"});
    saved.bookmarks.push_back({bookmark.text("name"), read_settings(bookmark, saved.setup),
                               bookmark.count("step", 0, no_limit)});
  }
  for (const Fields& baseline : pane.list("baseline")) {
    if (saved.pinned) refuse_line(baseline.line(), "a pane has one baseline");
    baseline.allow_only({"options", "seed"});
    saved.pinned = read_settings(baseline, saved.setup);
  }
  return saved;
}

/// Every option is written, so that a file keeps its meaning if a default ever changes.
std::string settings_entries(const Settings& settings) {
  NamedValues options;
  for (const Option& option : settings.table())
    options.emplace(option.name, settings.value(option.name).name);
  return table_entry("options", options) +
         fmt::format("seed = {}\n", static_cast<std::int64_t>(settings.seed()));
}

/// The keys that most panes have no need of. `show` is written even if it is empty, since a pane
/// without it takes that of its lesson.
std::string optional_entries(const Arrangement::SavedPane& pane) {
  std::string text = parts_entry("show", pane.view.opened);
  if (pane.view.grain != Grain::event) text += name_entry("grain", pane.view.grain, grain_names);
  if (!pane.view.hidden.empty()) text += parts_entry("hide", pane.view.hidden);
  if (pane.view.front) text += name_entry("front", *pane.view.front, part_names);
  if (pane.setup.mistake) text += text_entry("mistake", pane.setup.mistake->name);
  if (const auto& script = pane.setup.script; script && script->is_trace())
    text += text_entry("trace", script->source) + (script->base == 0 ? "" : "base = 1\n");
  return text;
}

std::string pane_entries(const Arrangement::SavedPane& pane, std::string_view table) {
  std::string text =
      fmt::format("\n[[{}]]\n", table) + setup_entries(pane.setup) +
      fmt::format("step = {}\n", pane.step) +
      name_entry("tree", pane.view.tree_mode, tree_mode_names) +
      fmt::format("heat = {}\nboard_view = {}\n", pane.view.heat, pane.view.board_view) +
      optional_entries(pane);
  if (pane.detail) text += fmt::format("part = {}\n", *pane.detail + 1);
  for (const Bookmark& bookmark : pane.bookmarks) {
    text += fmt::format("\n[[{}.bookmark]]\n", table) + text_entry("name", bookmark.name) +
            fmt::format("step = {}\n", bookmark.step) + settings_entries(bookmark.settings);
  }
  if (pane.pinned)
    text += fmt::format("\n[[{}.baseline]]\n", table) + settings_entries(*pane.pinned);
  return text;
}

}  // namespace

std::set<Part> read_parts(const Fields& table, std::string_view key) {
  std::set<Part> parts;
  for (const std::string& name : table.texts(key))
    parts.insert(static_cast<Part>(table.place_among(key, name, part_names)));
  return parts;
}

std::string parts_entry(std::string_view key, const std::set<Part>& parts) {
  std::vector<std::string> names;
  names.reserve(parts.size());
  for (const Part part : parts) names.emplace_back(part_names.at(static_cast<std::size_t>(part)));
  return list_entry(key, names);
}

std::optional<Part> read_front(const Fields& table) {
  if (!table.has("front")) return std::nullopt;
  constexpr std::array<std::string_view, 3> names{"board", "tree", "code"};
  return std::array{Part::board, Part::tree, Part::code}.at(
      table.choice<std::size_t>("front", names));
}

Input stored_input(const Problem& problem, const InstanceText& text) {
  Input input = parse_input(problem, "", as_own_text(problem, text));
  if (problem.refused == nullptr || input.entries.valid() > 0 ||
      parse_input(problem, "", {text.input}).entries.valid() > 0)
    return input;
  const Entry fault = input.entries.front();
  input.entries = Entries(problem);
  input.entries.add({problem.refused(text, located("", fault.line, fault.fault))});
  return input;
}

Setup read_setup(const Fields& pane) {
  const Problem* problem =
      pane.with_line_of("problem", [&] { return &require_problem(pane.text("problem")); });
  if (pane.has("example") && pane.has("input"))
    refuse_line(pane.line("example"), "a pane has 'input' or 'example', not both");
  Setup setup = pane.with_line_of(pane.has("example") ? "example" : "input", [&] {
    const NamedValues parameters = pane.choices("parameters");
    return setup_of(std::make_shared<const Input>(
                        pane.has("example")
                            ? load_input(*problem, "example:" + pane.text("example"), parameters)
                            : stored_input(*problem, {pane.text("input"), parameters})),
                    0);
  });
  setup.settings = read_settings(pane, setup);
  setup.title = pane.text("title", setup.title);
  if (pane.has("mistake") && pane.has("trace"))
    refuse_line(pane.line("trace"), "a pane has 'mistake' or 'trace', not both");
  if (pane.has("mistake"))
    setup.mistake = pane.with_line_of(
        "mistake", [&] { return &require_mistake(*problem, pane.text("mistake")); });
  if (!pane.has("trace")) return setup;
  const auto base = static_cast<int>(pane.count("base", 0, 1));
  if (!setup.instance->is_refused())
    return pane.with_line_of("trace", [&] { return with_trace(setup, pane.text("trace"), base); });
  // There is nothing to check the trace against, so it is only kept.
  const std::shared_ptr<const Search> start = setup.start();
  setup.script = std::make_shared<const Script>(Script{.start = start,
                                                       .events = {},
                                                       .ending = *start->narrator().ending(),
                                                       .source = pane.text("trace"),
                                                       .base = base});
  return setup;
}

std::string setup_entries(const Setup& setup) {
  const InstanceText instance = setup.instance->write();
  return text_entry("problem", setup.problem->name) + text_entry("title", setup.title) +
         text_entry("input", instance.input) + table_entry("parameters", instance.parameters) +
         settings_entries(setup.settings);
}

Arrangement read_panes(const Fields& table, const std::set<Part>& opened,
                       const Arrangement* inherited) {
  Arrangement saved;
  if (inherited && !table.has("pane")) saved = *inherited;
  const std::vector<Fields> panes = table.list("pane");
  if (saved.panes.empty() && (panes.empty() || panes.size() > Arrangement::max_panes))
    refuse_line(table.line("pane"), "a workspace has one to four [[pane]] tables");
  for (const Fields& pane : panes) saved.panes.push_back(read_pane(pane, opened));

  const auto pane_index = [&](std::string_view key, std::int64_t last) {
    return static_cast<std::size_t>(table.count(key, 1, last) - 1);
  };
  if (table.has("focus")) saved.focus = pane_index("focus", std::ssize(saved.panes));
  saved.enlarged = table.flag("enlarged", saved.enlarged);
  saved.linked = table.flag("linked", saved.linked);
  saved.skip_rejected = table.flag("skip_rejected", saved.skip_rejected);
  saved.speed = table.number("speed", saved.speed);
  if (table.has("lockstep")) saved.lockstep = table.choice<Lockstep>("lockstep", lockstep_names);
  if (table.has("compare")) {
    saved.compared = pane_index("compare", std::ssize(saved.panes) - 1);
    const Setup& one = saved.panes[*saved.compared].setup;
    Setup& other = saved.panes[*saved.compared + 1].setup;
    if (one.problem != other.problem || one.instance->write() != other.instance->write())
      refuse_line(table.line("compare"), "the two compared panes must have the same instance");
    if (one.is_altered() || other.is_altered())
      refuse_line(table.line("compare"), "a pane with a 'mistake' or a 'trace' cannot be compared");
    other.instance = one.instance;
  }
  return saved;
}

std::string write_panes(const Arrangement& saved, std::string_view table) {
  std::string text =
      fmt::format("focus = {}\nenlarged = {}\nlinked = {}\nskip_rejected = {}\nspeed = {}\n",
                  saved.focus + 1, saved.enlarged, saved.linked, saved.skip_rejected, saved.speed);
  if (saved.compared) {
    text += fmt::format("compare = {}\n", *saved.compared + 1) +
            name_entry("lockstep", saved.lockstep, lockstep_names);
  }
  for (const auto& pane : saved.panes) text += pane_entries(pane, table);
  return text;
}

void share_instances(Arrangement& shown, const Arrangement& slide) {
  if (shown.compared != slide.compared) return;
  for (std::size_t i = 0; i < std::min(shown.panes.size(), slide.panes.size()); ++i) {
    Setup& setup = shown.panes[i].setup;
    const Setup& original = slide.panes[i].setup;
    if (setup_entries(setup) == setup_entries(original) &&
        optional_entries(shown.panes[i]) == optional_entries(slide.panes[i]))
      setup = original;
  }
}

}  // namespace backtrack
