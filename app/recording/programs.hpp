// What the rest of the app needs to know about users' programs. A program is an instance of a
// problem of its own, and only this folder knows which.
#pragma once

#include "app/files/input.hpp"
#include "core/problems/program/language.hpp"

namespace backtrack {

const Problem& program_problem();
inline bool is_program(const Problem& problem) { return &problem == &program_problem(); }

/// Whether this is a recording, or has the file name of a program.
bool is_surely_program(std::string_view path, std::string_view text);
/// Whether the text reads like a program. A workspace or a lesson that quotes one does too.
bool looks_like_program(std::string_view text);
/// By the name of its file, if that tells, and else by the look of its text.
program::Language language_of(std::string_view path, std::string_view text);
/// Reads a program or a recording, and runs nothing. If the file `stays_on_disk`, Run will read it
/// again. Throws `InputError` on a fault.
Input read_program(const std::string& path, const InstanceText& text, bool stays_on_disk);

/// If the text is a new version of the program on show, it gets that one's call, input and answer.
InstanceText as_new_version(std::string text, const Instance& shown);
/// If it is a recording of more bytes than that: only its program, which asks to be run again.
std::shared_ptr<const Instance> without_large_recording(std::shared_ptr<const Instance> instance,
                                                        std::size_t most_bytes);

/// What the editor holds when the user has no program yet.
InstanceText starter_program();
/// Whether it is a program that has not been run.
bool waits_for_run(const Instance& instance);

}  // namespace backtrack
