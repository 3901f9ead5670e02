// Finds the files that a program in Java, C++ or C is made of.
#pragma once

#include "app/recorders/syntax/outline.hpp"
#include "app/recording/recorder.hpp"

namespace backtrack::compiled {

/// The user's file, under a name that its compiler accepts. Then those beside it that it needs: in
/// Java the classes that it names, and in C and C++ its headers, with the sources of their names.
std::vector<SourceText> files_of(const RecordingOrder& order);

}  // namespace backtrack::compiled
