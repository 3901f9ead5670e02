// A page of HTML that needs no other file, and prints on A4 or Letter.
#pragma once

#include <string>
#include <string_view>

namespace backtrack {

/// `title` is plain text, and `body` is HTML.
std::string html_page(std::string_view title, std::string_view body);
/// Plain text that keeps its lines.
std::string html_block(std::string_view text);
/// The content of an SVG file, to go into a page.
std::string html_figure(std::string_view svg);

}  // namespace backtrack
