// A recorded program's variables: one as a picture, the collections as rows of boxes, and the rest
// as names with values. What the step has changed is amber, and what it has taken away is dashed.
#include "core/problems/program/narration.hpp"
#include "core/problems/program/program.hpp"
#include "core/text/wording.hpp"
#include "visualizers/problems/program/view.hpp"

namespace backtrack::program {
namespace {

struct Item {
  enum class Change : std::uint8_t { same, fresh, gone };
  std::string text;
  Change change = Change::same;
};

/// The items that are there, and after them those that have just gone.
std::vector<Item> items_of(const State& state, const VariableState& shown) {
  const Recording& recording = state.recording;
  const Value& value = recording.values[shown.now];
  const auto texts = [&](ValueId id) {
    std::vector<std::string> all;
    const std::span items = recording.items(id);
    const std::size_t stride = recording.values[id].kind == Value::Kind::dict ? 2 : 1;
    for (std::size_t i = 0; i < items.size(); i += stride)
      all.push_back(state.text(items[i]) + (stride == 2 ? ": " + state.text(items[i + 1]) : ""));
    return all;
  };
  const std::vector<std::string> now = texts(shown.now);
  const std::vector<std::string> before = texts(shown.before);
  const bool is_whole = std::ssize(now) == value.length &&
                        std::ssize(before) == recording.values[shown.before].length;
  const bool by_place =
      is_whole && (value.kind == Value::Kind::list || value.kind == Value::Kind::tuple);
  std::vector<Item> items;
  for (std::size_t i = 0; i < now.size(); ++i) {
    const bool was_there = by_place ? i < before.size() && before[i] == now[i]
                                    : std::ranges::count(before, now[i]) > 0;
    items.push_back({now[i], was_there ? Item::Change::same : Item::Change::fresh});
  }
  for (std::size_t i = 0; is_whole && now.size() <= before.size() && i < before.size(); ++i) {
    if (by_place ? i >= now.size()
                 : value.kind == Value::Kind::set && std::ranges::count(now, before[i]) == 0)
      items.push_back({before[i], Item::Change::gone});
  }
  return items;
}

class VariablesPainter {
 public:
  VariablesPainter(Scene& scene, const State& state, const Picture* pictured)
      : scene_(scene), theme_(scene.theme()), state_(state) {
    for (const VariableState& shown : state.variables) {
      const std::string& name = shown.variable->name;
      const bool is_constant = !shown.variable->changes && name == uppercase(name);
      if (is_constant ||
          (pictured != nullptr && (&shown == pictured->shown || &shown == pictured->marks)))
        continue;
      (state.recording.is_atom(shown.now) ? scalars_ : collections_).push_back(&shown);
    }
    std::erase_if(scalars_,
                  // The call stack shows local scalars.
                  [](const VariableState* it) { return it->is_local; });
    for (auto* list : {&scalars_, &collections_})
      std::ranges::stable_partition(
          *list, [](const VariableState* it) { return it->variable->changes && !it->is_local; });
  }

  /// The number of rows that it needs. Locals are not counted, and get only rows that are left
  /// over.
  int rows_wanted() const {
    return (scalars_.empty() ? 0 : 1) +
           static_cast<int>(std::ranges::count(collections_, false, &VariableState::is_local));
  }

  void paint(Rect area) {
    area_ = area;
    row_ = std::clamp(area.h / real(rows_wanted() + 1), 27.F, area.w > 330 ? 46.F : 36.F);
    text_ = std::max(least_text, row_ * 0.46F);
    paint_scalars();
    for (const VariableState* shown : collections_)
      names_ = std::max(
          names_,
          std::min(scene_.width(name_of(*shown), {text_, {}, Font::medium}) + 10, area.w * 0.36F));
    for (auto left = std::ssize(collections_); const VariableState* shown : collections_) {
      const int rows = static_cast<int>(area_.h / row_ + 0.01F);
      if (rows > 0) paint_collection(*shown, std::clamp(rows - static_cast<int>(--left), 1, 8));
    }
  }

 private:
  static std::string name_of(const VariableState& shown) {
    const std::string& name = shown.variable->name;
    return name.starts_with("self.") ? name.substr(4) : name;
  }

  void paint_scalars() {
    if (scalars_.empty() || area_.h < row_) return;
    Rect row = area_.take_top(row_);
    for (const VariableState* shown : scalars_) {
      const std::string text =
          fmt::format("{} = {}", name_of(*shown), value_text(state_.recording, shown->now, 14));
      const TextStyle style{text_,
                            shown->now != shown->before ? theme_.forced.strong
                            : shown->variable->changes  ? theme_.ink
                                                        : theme_.muted,
                            Font::medium};
      if (scene_.width(text, style) <= row.w)
        scene_.label(row.take_left(scene_.width(text, style) + 18), text, style);
    }
  }

  float width_of(const Item& item) const {
    return std::min(std::max(row_ - 4, scene_.width(item.text, {text_, {}, Font::medium}) + 14),
                    area_.w - names_ - 4) +
           3;
  }

  /// How many of the last items fit in so many rows.
  std::size_t fitting(std::span<const Item> items, int rows) const {
    const auto rows_for = [&](std::span<const Item> some) {
      int used = 1;
      for (float x = some.size() < items.size() ? counter_width : 0; const Item& item : some) {
        if (x += width_of(item); x > area_.w - names_) x = width_of(item), ++used;
      }
      return used;
    };
    std::size_t count = items.size();
    while (count > 0 && rows_for(items.last(count)) > rows) --count;
    return count;
  }

  void paint_collection(const VariableState& shown, int rows) {
    const Value& value = state_.recording.values[shown.now];
    const Point corner = area_.at(0, 0);
    if (!shown.variable->changes) scene_.add_to_key({"", "never changes", theme_.muted});
    scene_.label({corner.x, corner.y, names_ - 4, row_}, name_of(shown),
                 {text_,
                  shown.is_at_fault         ? theme_.prune.strong
                  : shown.variable->changes ? theme_.ink
                                            : theme_.muted,
                  Font::medium});
    scene_.hotspot({{corner.x, corner.y, area_.w, row_},
                    fmt::format("{} = {}\n{}", shown.variable->name,
                                value_text(state_.recording, shown.now, 300),
                                count_of(value.length, "item"))});
    const auto next_row = [&] {
      Rect row = area_.take_top(row_);
      row.take_left(names_);
      return row;
    };
    if (const auto picture = plain_picture(state_, shown);
        picture && real(picture->now.rows) * 18 <= real(rows) * row_) {
      const float side = std::min({real(rows) * row_ / real(picture->now.rows), 26.F,
                                   (area_.w - names_) / real(picture->now.columns)});
      Rect place = area_.take_top(std::max(row_, side * real(picture->now.rows)));
      place = {place.x + names_, place.y + 2, side * real(picture->now.columns),
               side * real(picture->now.rows) - 4};
      return draw_picture(scene_, place, state_, *picture, false);
    }
    const std::vector<Item> items = items_of(state_, shown);
    const std::span last = std::span(items).last(fitting(items, rows));
    const auto hidden = value.length - std::ranges::count_if(last, [](const Item& it) {
                          return it.change != Item::Change::gone;
                        });
    Rect row = next_row();
    if (items.empty()) scene_.inscribe(row, "empty", {least_text, theme_.muted});
    if (hidden > 0) {
      scene_.inscribe(row.take_left(counter_width), abbreviated(static_cast<double>(hidden)) + " …",
                      {least_text, theme_.muted});
      scene_.add_to_key({"…", "so many items not shown", theme_.muted});
    }
    for (const Item& item : last) {
      if (width_of(item) > row.w + 0.01F && --rows == 0) break;
      if (width_of(item) > row.w + 0.01F) row = next_row();
      paint_item(row.take_left(width_of(item)).inset(1.5F, 2), item, shown);
    }
  }

  void paint_item(Rect box, const Item& item, const VariableState& shown) {
    const bool is_set = state_.recording.values[shown.now].kind == Value::Kind::set;
    const Tone tone = item.change == Item::Change::fresh
                          ? (shown.is_at_fault ? theme_.prune : theme_.forced)
                      : item.change == Item::Change::gone ? Tone{theme_.muted, theme_.card}
                      : shown.variable->changes           ? theme_.guess
                                                          : Tone{theme_.muted, theme_.well};
    scene_.box(box, is_set ? box.h / 2 : 4)
        .toned(tone, item.change == Item::Change::fresh ? 2.5F : 1)
        .dashed(item.change == Item::Change::gone ? 3 : 0);
    scene_.label(box.inset(3, 0), item.text, {text_, tone.strong, Font::medium, Align::centre});
  }

  static constexpr float counter_width = 56;
  Scene& scene_;
  const Theme& theme_;
  Rect area_;
  const State& state_;
  std::vector<const VariableState*> scalars_;
  std::vector<const VariableState*> collections_;
  float row_ = 0;
  float text_ = 0;
  float names_ = 0;
};

void draw(Scene& scene, const BoardInput& input) {
  const State state(*input.search.rules_as<Replay>(), input.detail);
  Rect area = input.area.inset(2);
  scene.add_to_key({"▢", "just changed", scene.theme().forced.strong,
                    "The program has changed it since the step before."});
  scene.add_to_key({"┅", "just removed", scene.theme().muted});
  if (std::ranges::any_of(state.variables, &VariableState::is_at_fault))
    scene.add_to_key({"▢", "at fault", scene.theme().prune.strong});
  const std::optional<Picture> picture = picture_of(state, static_cast<View>(input.view));
  VariablesPainter variables(scene, state, picture ? &*picture : nullptr);
  if (picture) {
    const float ratio = real(picture->now.columns) / real(picture->now.rows);
    const bool is_wide = area.w - area.h * ratio > 200;
    Rect place =
        is_wide ? area.take_left(area.h * ratio)
                : area.take_top(std::min(
                      area.w / ratio,
                      std::max(area.h - 28 * real(variables.rows_wanted()) - 4, area.h * 0.68F)));
    is_wide ? area.take_left(14) : area.take_top(4);
    place = place.fitted(ratio);
    scene.hotspot({place, picture->shown->variable->name});
    scene.add_to_key({"▦", in_quotes(picture->shown->variable->name), scene.theme().ink,
                      "The board shows this variable."});
    draw_picture(scene, place, state, *picture, true);
  }
  variables.paint(area);
}

bool offers(const Search& search, int view) {
  const Recording& recording = search.rules_as<Replay>()->recording();
  const State typical(recording);
  // Plain arguments alone need no board, since the tree and the call stack show them.
  if (static_cast<View>(view) == View::picture) {
    return std::ranges::any_of(recording.variables,
                               [](const auto& it) { return it.longest > 0; }) ||
           std::ranges::any_of(typical.variables, [](const VariableState& it) {
             return it.variable->changes && !it.is_argument && !it.is_local;
           });
  }
  const auto kind_in = [&](View look) {
    const std::optional<Picture> picture = picture_of(typical, look);
    return picture ? picture->kind : Picture::Kind::grid;
  };
  const Picture::Kind usual = kind_in(View::picture);
  if (static_cast<View>(view) == View::data) return usual != Picture::Kind::grid;
  return usual == Picture::Kind::grid && kind_in(View::queens) == Picture::Kind::queens;
}

/// A program is edited only as text.
std::unique_ptr<Draft> make_draft(const Instance& /*instance*/) { return nullptr; }

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Recording>,
          .owns_search = has_rules<Replay>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"repeats", "solutions"},
          .tree = {.pills = true, .legend = "choices → result", .names_path = false},
          .least_height = [](const Search&) { return 150.F; },
          .views = {"Picture", "Data", "As queens"},
          .offers = offers,
          .grains = {"By line"},
          .details_follow = true,
          .headline = [](const Search& search) { return headline(*search.rules_as<Replay>()); },
          .word = word_for,
          .recorded = recorded_code()};
}

}  // namespace backtrack::program
