#include "visualizers/export/page.hpp"

#include <fmt/format.h>

#include "core/text/escaping.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

constexpr std::string_view page_style = R"(
@page { margin: 11mm 14mm }
body { font: 10pt/1.3 Inter, Helvetica, Arial, sans-serif; color: #111; max-width: 185mm; margin: 0 auto; padding: 0 2mm; overflow-wrap: anywhere }
@media screen { body { font-size: 12pt; max-width: 62em; padding: 1.5em } }
h1 { font-size: 1.6em; margin: 0 0 .15em }
h2 { font-size: 1.15em; margin: 0 0 .2em }
p { margin: .25em 0 }
section { break-inside: avoid; margin-top: .9em }
code, pre { font-family: "JetBrains Mono", monospace; font-size: .92em }
pre { white-space: pre-wrap; margin: .4em 0 }
figure { margin: .3em 0 }
svg { display: block; max-width: 100%; height: auto; max-height: 200mm }
img { display: block; max-width: 100%; max-height: 100mm }
table { border-collapse: collapse }
th, td { border-bottom: 1px solid #999; padding: .15em 1.2em .15em 0; text-align: left }
th, td:not(:nth-child(2)) { white-space: nowrap }
.item { padding-left: 1.6em; text-indent: -1.2em }
.item span { display: inline-block; width: 1.2em; text-indent: 0 }
.question { font-weight: 600 }
.answer { border-left: 3px solid #111; padding-left: .6em }
.aside { color: #444 }
.line { border-bottom: 1px solid #777; height: 1.8em; margin: 0 }
.columns { display: flex; gap: 6mm } .columns > * { flex: 1; min-width: 0 }
.sheet { display: flex; flex-direction: column; min-height: 240mm }
.sheet pre { columns: 17em; orphans: 6 }
.worked svg { max-height: 100mm; width: auto }
.room { flex: 1; border: 1px solid #777; border-radius: 2mm; min-height: 60mm; margin-top: 2mm; padding: 1mm 2mm }
)";

}  // namespace

std::string html_page(std::string_view title, std::string_view body) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n<meta name=viewport "
      "content=\"width=device-width\">\n"
      "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}</h1>\n{2}</html>\n",
      xml_text(title), page_style, body);
}

std::string html_block(std::string_view text) {
  std::string html = "<pre>";
  for (const Line& line : split_lines(text)) html += xml_text(line.text) + '\n';
  return html + "</pre>\n";
}

std::string html_figure(std::string_view svg) {
  return fmt::format("<figure>{}</figure>\n", svg.substr(svg.find("<svg")));
}

}  // namespace backtrack
