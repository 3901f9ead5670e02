#include "app/recorders/rewriting/objects.hpp"

namespace backtrack::compiled {
namespace {

constexpr int most_type_names_in_a_row = 10;

/// A type of C, with the names from `typedef` looked up.
struct Shape {
  int levels = 0;  ///< Of arrays and pointers.
  bool has_pointer = false;
  bool is_number = false;
  int class_index = none;
};

int class_named_by(const Outline& outline, Tokens type) {
  const std::size_t keyword = type.find("struct");
  for (int index = 1; keyword < type.size() && index < std::ssize(outline.classes); ++index) {
    const Class& it = outline.classes[index];
    if (type.has("{") ? &type[0] == &it.whole[0] : type[keyword + 1] == it.name) return index;
  }
  return none;
}

Shape shape_of(const Outline& outline, const Variable* variable) {
  Shape shape;
  for (int names = 0; names < most_type_names_in_a_row; ++names) {
    const Tokens type = variable->type;
    shape.levels += variable->brackets + variable->stars;
    shape.has_pointer |= variable->stars > 0 || variable->has_decayed;
    shape.is_number = type.has(number_types) || type.has("enum");
    shape.class_index = class_named_by(outline, type);
    const auto named = std::ranges::find_if(
        outline.type_names, [&](const TypeName& it) { return type.has(it.name()); });
    if (type.has("struct union enum") || named == outline.type_names.end()) break;
    variable = &*named;
  }
  return shape;
}

/// "struct Item". It is empty if the end of the first file cannot name the struct.
std::string name_in_c(const Outline& outline, int index) {
  const Class& it = outline.classes[index];
  if (it.fields.empty() || it.body[0].is_conditional ||
      (it.file > 0 && !outline.includes(0, it.file)))
    return "";
  if (!it.name.empty()) return fmt::format("struct {}", it.name);
  for (const TypeName& name : outline.type_names) {
    if (&name.type[0] == &it.whole[0] && name.stars + name.brackets == 0)
      return std::string(name.name());
  }
  return "";
}

std::string put_in_c(const Outline& outline, const Shape& shape, const std::string& name) {
  const bool is_struct =
      shape.class_index != none && !name_in_c(outline, shape.class_index).empty();
  if (shape.has_pointer && !shape.is_number && !is_struct) return "btl_put(0, BTL_NOTHING)";
  std::string type;
  std::string item = name;
  for (int level = 0; level < shape.levels; ++level, item += "[0]")
    type += fmt::format("BTL_ITEMS({}, ", item);
  type += is_struct ? fmt::format("BTL_STRUCT({}, btl_struct_{})", item, shape.class_index)
                    : fmt::format("BTL_NUMBER({})", item);
  return fmt::format("btl_put((const void*)&{}, {}{})", name, type, std::string(shape.levels, ')'));
}

/// The body of a function that puts an object.
std::string put_object(const Class& type, std::string_view name, const auto& put_field) {
  std::string puts;
  int count = 0;
  for (const auto& [field, file] : type.fields) {
    const bool has_no_address = field.value[0] == ":" || field.bounds.text() == "[]";
    if (field.is_static() || has_no_address) continue;
    puts += fmt::format("btl_put_word(\"{}\"); {}; ", field.name(), put_field(field));
    ++count;
  }
  return fmt::format(
      "const signed btl_opened = btl_open(); if (btl_opened < 0) return; btl_put_word(\"{}\"); "
      "{}btl_close(btl_opened, \"object\", {});",
      name.empty() ? "struct" : name, puts, count);
}

}  // namespace

void add_field_methods(const Outline& outline, Edits& edits) {
  for (const Class& it : outline.classes) {
    const bool is_part_of_outer = it.name.empty() && &it.whole.back() == &it.body.back() + 1;
    if (it.is_namespace || it.fields.empty() || is_part_of_outer) continue;
    const std::string body = put_object(it, it.name, [](const Variable& field) {
      return fmt::format("btl::put(this->{})", field.name());
    });
    edits.put_before(it.body.back(), fmt::format("public: void btl_fields() const {{ {} }}", body));
  }
}

std::string put_in_c(const Outline& outline, const Variable& variable, const std::string& name,
                     const Function& function) {
  Shape shape = shape_of(outline, &variable);
  if (shape.class_index != none) {
    const Class& type = outline.classes[shape.class_index];
    const bool is_defined_later = type.file == function.file && &type.body[0] > function.token;
    if (is_defined_later) shape.class_index = none;
  }
  return put_in_c(outline, shape, name);
}

std::string declarations_of_struct_readers(const Outline& outline) {
  std::string text;
  for (int index = 1; index < std::ssize(outline.classes); ++index)
    text += fmt::format("void btl_struct_{}(const void*);\n", index);
  return text;
}

std::string struct_readers(const Outline& outline) {
  std::string text;
  for (int index = 1; index < std::ssize(outline.classes); ++index) {
    const std::string name = name_in_c(outline, index);
    if (name.empty()) continue;
    const std::string body = put_object(outline.classes[index], name.substr(name.find(' ') + 1),
                                        [&](const Variable& field) {
                                          return put_in_c(outline, shape_of(outline, &field),
                                                          fmt::format("btl_it->{}", field.name()));
                                        });
    text += fmt::format(
        "\nvoid btl_struct_{}(const void* btl_address) {{ const {}* btl_it = btl_address; {} }}",
        index, name, body);
  }
  return text + "\n";
}

}  // namespace backtrack::compiled
