// A recorded program as a problem, so that panes, files and commands take it like any other.
#pragma once

#include "core/problems/program/input/writer.hpp"

namespace backtrack::program {

/// Its reader takes a recording or a program's source. Source stays text until the user runs it.
Problem problem();
InstanceText write_text(const Recording& recording);
std::string summarise(const Recording& recording);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Recording>& recording,
                                     const Settings& settings);

/// Null for an instance of another problem.
const Recording* recording_of(const Instance& instance);
/// What was run, without the files that it imports.
Script script_of(const Recording& recording);
/// The same, as it is edited.
InstanceText editable_text(const Recording& recording);

}  // namespace backtrack::program
