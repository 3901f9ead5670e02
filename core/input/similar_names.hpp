// Finds names that are probably the same name written in two ways, such as "Rome" and "rome".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace backtrack {

/// In lower case and without spaces: "New  York" and "new york" give the same.
std::string plain_name(std::string_view name);
/// Whether they differ only in spaces, in the case of A to Z, or in how their accents are encoded.
bool are_one_name(std::string_view one, std::string_view other);
/// Whether they differ only in case, spacing, punctuation or accents. Such names may still be two.
bool look_alike(std::string_view one, std::string_view other);
/// Whether it has characters that are common in code and markup, but rare in names.
bool looks_like_code(std::string_view name);
/// What is left of a name without its last words or its first: "B" and "5" for "B 5". A long name
/// has none.
std::vector<std::string_view> parts_of_name(std::string_view name);
/// Whether the text may have put this name in double quotes. An escape can hide a name that it has.
bool may_be_quoted(const std::string& name, std::string_view text);
/// The places of the first two names that look alike.
std::optional<std::pair<std::size_t, std::size_t>> find_look_alikes(
    std::span<const std::string> names);

}  // namespace backtrack
