// Escapes names for XML, Graphviz, LaTeX and CSV. Names come from users' files, so they must stay
// plain text, whatever they contain.
#pragma once

#include <string>
#include <string_view>

namespace backtrack {

std::string xml_text(std::string_view text);
/// For use between the quotes of a Graphviz label.
std::string dot_text(std::string_view text);
/// For LaTeX. A character that pdflatex may lack goes through the macro `\Unicode{hex}{itself}`.
std::string tex_text(std::string_view text);
/// A quoted cell that a spreadsheet will not take for a formula.
std::string csv_text(std::string_view text);
/// Excel takes a CSV for UTF-8 only if it starts with a byte-order mark. Plain ASCII gets none,
/// which suits scripts better.
std::string csv_file(std::string table);

}  // namespace backtrack
