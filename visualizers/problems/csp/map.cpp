// Draws the map of Australia, for any model whose variables are its seven states and territories.
#include "core/text/wording.hpp"
#include "visualizers/problems/csp/painter.hpp"

namespace backtrack::csp {
namespace {

// Pairs of longitude east and latitude south, in tenths of a degree.
constexpr auto wa_outline = std::to_array<short>(
    {1290, 149,  1281, 150,  1273, 139,  1260, 140,  1250, 151,  1243, 163,  1236, 173,  1229,
     164,  1222, 181,  1210, 196,  1188, 203,  1167, 207,  1146, 218,  1139, 219,  1135, 240,
     1142, 262,  1134, 262,  1149, 292,  1157, 317,  1156, 334,  1150, 336,  1151, 343,  1166,
     350,  1180, 351,  1199, 340,  1236, 339,  1242, 330,  1261, 322,  1290, 317});
constexpr auto nt_outline =
    std::to_array<short>({1290, 260, 1290, 149, 1297, 150, 1294, 144, 1303, 130, 1310, 122,
                          1326, 121, 1320, 112, 1335, 118, 1352, 122, 1365, 119, 1370, 123,
                          1360, 133, 1354, 148, 1369, 159, 1380, 166, 1380, 260});
constexpr auto sa_outline =
    std::to_array<short>({1290, 260, 1410, 260, 1410, 380, 1404, 379, 1396, 362, 1390, 356,
                          1381, 356, 1385, 348, 1381, 342, 1377, 351, 1369, 353, 1375, 342,
                          1379, 328, 1359, 349, 1352, 340, 1341, 325, 1312, 315, 1290, 317});
constexpr auto q_outline = std::to_array<short>(
    {1380, 260, 1380, 166, 1393, 174, 1406, 176, 1416, 152, 1416, 127, 1425, 107, 1435, 128,
     1438, 143, 1446, 142, 1454, 150, 1463, 189, 1488, 203, 1497, 224, 1507, 224, 1509, 235,
     1531, 253, 1536, 282, 1520, 286, 1513, 291, 1503, 286, 1490, 290, 1410, 290, 1410, 260});
constexpr auto nsw_outline =
    std::to_array<short>({1410, 290, 1490, 290, 1503, 286, 1513, 291, 1520, 286, 1536, 282,
                          1530, 312, 1525, 325, 1513, 338, 1502, 358, 1500, 375, 1482, 368,
                          1480, 360, 1447, 361, 1434, 352, 1423, 343, 1410, 340});
constexpr auto v_outline = std::to_array<short>(
    {1410, 340,  1423, 343,  1434, 352,  1447, 361,  1480, 360,  1482, 368,  1500,
     375,  1480, 379,  1464, 391,  1449, 383,  1435, 388,  1416, 384,  1410, 380});
constexpr auto t_outline = std::to_array<short>(
    {1447, 407, 1464, 412, 1482, 408, 1483, 421, 1479, 432, 1468, 436, 1460, 435, 1452, 423});

struct State {
  std::string_view name;
  std::string_view other_name;
  Point card;
  std::span<const short> outline;
};
constexpr auto states = std::to_array<State>({
    {"wa", "wa", {1215, 255}, wa_outline},
    {"nt", "nt", {1334, 192}, nt_outline},
    {"sa", "sa", {1346, 290}, sa_outline},
    {"q", "qld", {1448, 232}, q_outline},
    {"nsw", "nsw", {1472, 322}, nsw_outline},
    {"v", "vic", {1380, 406}, v_outline},
    {"t", "tas", {1528, 412}, t_outline},
});
constexpr Rect degrees{1128, 104, 445, 338};
constexpr float map_ratio = 0.9F * degrees.w / degrees.h;  // A degree of longitude is shorter.

const State* state_of(const Network& network, int var) {
  const std::string name = lowercase(network.name(var));
  for (const State& state : states) {
    if (name == state.name || name == state.other_name) return &state;
  }
  return nullptr;
}

Point share_of(Point place) {
  return {(place.x - degrees.x) / degrees.w, (place.y - degrees.y) / degrees.h};
}

float turn(Point a, Point b, Point c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// A scene has no polygons, so this cuts one into triangles by ear clipping.
void fill_polygon(Scene& scene, std::vector<Point> corners, Color color) {
  float area = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    area += turn(corners[0], corners[i - 1], corners[i]);
  if (area < 0) std::ranges::reverse(corners);
  for (std::size_t i = 0; corners.size() >= 3 && i < corners.size(); ++i) {
    const Point a = corners[(i + corners.size() - 1) % corners.size()];
    const Point b = corners[i];
    const Point c = corners[(i + 1) % corners.size()];
    const auto is_inside = [&](Point p) {
      return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
             turn(c, a, p) >= 0;
    };
    if (turn(a, b, c) < 0 || std::ranges::any_of(corners, is_inside)) continue;
    scene.triangle(a, b, c).fill(color);
    scene.line(a, c, color, 1.5F);  // Hides the seam.
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(std::exchange(i, SIZE_MAX)));
  }
}

}  // namespace

bool is_australia(const Network& network) {
  if (network.variables.size() != states.size()) return false;
  std::set<const State*> found{nullptr};
  for (int var = 0; var < network.size(); ++var) found.insert(state_of(network, var));
  return found.size() > states.size();
}

Point place_on_map(const Network& network, int var) {
  return share_of(state_of(network, var)->card);
}

void draw_map(const BoardPainter& painter, Rect area) {
  const Rect map = area.fitted(map_ratio);
  std::vector<std::vector<Point>> outlines(states.size());
  std::vector<Rect> cards;
  for (int var = 0; var < painter.network.size(); ++var) {
    const State& state = *state_of(painter.network, var);
    for (std::size_t i = 0; i < state.outline.size(); i += 2) {
      const Point share = share_of({real(state.outline[i]), real(state.outline[i + 1])});
      outlines[var].push_back(map.at(share.x, share.y));
    }
    const int value = painter.rules.value_of(var);
    const std::optional<Color> color =
        value == unassigned ? std::nullopt : painter.color_of({var, value});
    fill_polygon(painter.scene, outlines[var],
                 color ? mix(*color, painter.theme.card, 0.2F) : painter.theme.well);
    const Point card = share_of(state.card);
    constexpr Point size{0.22F, 0.2F};
    cards.push_back(
        Rect::around(map.at(std::min(card.x, 1 - size.x / 2), std::min(card.y, 1 - size.y / 2)),
                     map.w * size.x, map.h * size.y));
  }
  for (auto card = cards.begin(); const std::vector<Point>& outline : outlines) {
    // A small state's card lies off the coast, and a line joins the two.
    Point middle;
    for (const Point corner : outline) middle = middle + corner * (1 / real(outline.size()));
    if (std::ranges::min(outline, {}, &Point::y).y > map.at(0, 0.68F).y)
      painter.scene.line(middle, card->centre(), painter.theme.muted, 1.2F);
    ++card;
    for (std::size_t i = 0; i < outline.size(); ++i)
      painter.scene.line(outline[i], outline[(i + 1) % outline.size()], painter.theme.muted, 1.2F);
  }
  painter.draw_links(cards);
  for (int var = 0; var < painter.network.size(); ++var) painter.draw_card(cards[var], var);
}

}  // namespace backtrack::csp
