# Writes the C++ source that holds the embedded files.
#   cmake -DOUTPUT=file.cpp -DFILES="name=path|name=path" -P embed.cmake
string(REPLACE "|" ";" files "${FILES}")
set(data "")
set(table "")
set(index 0)
foreach(file IN LISTS files)
  string(REGEX MATCH "^([^=]+)=(.*)$" _ "${file}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  # A string literal compiles many times faster than a list of numbers.
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND data "const char file${index}[] = \"${escaped}\";\n")
  string(APPEND table "    {\"${name}\", {file${index}, sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"assets/assets.hpp\"
namespace backtrack::assets {
namespace {
${data}
const File table[] = {
${table}};
}
std::span<const File> files() { return table; }
}
")
