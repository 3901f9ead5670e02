// What the tree writes for a call, as one would on a whiteboard: the choices so far in the node,
// what changed on the edge, and in the end what it returned.
#pragma once

#include "core/problems/program/recording.hpp"
#include "core/search/outline.hpp"

namespace backtrack::program {

/// The collection or string to which a call adds a choice before it calls again, or `none`.
int variable_of_choices(const Recording& recording);
NodeLabel label_of_call(const Recording& recording, int call);

}  // namespace backtrack::program
