// Panes as TOML. Workspaces, slides and results all store them this way.
#pragma once

#include "app/runs/arrangement.hpp"

namespace backtrack {

class Fields;

/// The keys that `read_panes` takes from its table.
inline constexpr std::array<std::string_view, 8> arrangement_keys{
    "focus", "enlarged", "linked", "skip_rejected", "speed", "compare", "lockstep", "pane"};

/// A pane with no `show` of its own opens the parts `opened`. A table with no panes of its own
/// takes those of `inherited`, if there is one.
Arrangement read_panes(const Fields& table, const std::set<Part>& opened = {},
                       const Arrangement* inherited = nullptr);
/// `table` is the name of the panes' tables, such as "slide.pane".
std::string write_panes(const Arrangement& saved, std::string_view table);

/// A list of parts by name, such as `hide = ["tree", "counts"]`.
std::set<Part> read_parts(const Fields& table, std::string_view key);
std::string parts_entry(std::string_view key, const std::set<Part>& parts);
/// The key `front`, if the table has it.
std::optional<Part> read_front(const Fields& table);

/// Reads the keys of a pane that say which run it is.
Setup read_setup(const Fields& pane);
std::string setup_entries(const Setup& setup);
/// Reads the instance in a stored pane or a link. An older version may have accepted a model that
/// is refused now. That must not cost the user the rest, so it becomes an instance that
/// `is_refused`.
Input stored_input(const Problem& problem, const InstanceText& text);

/// A file holds the panes on show and those of the slide as separate texts. This makes equal panes
/// share their instance again, so that the view does not count as changed.
void share_instances(Arrangement& shown, const Arrangement& slide);

}  // namespace backtrack
