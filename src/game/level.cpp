// Stored replays depend on each throw of the dice here, and on their order.
#include "raywick/game/level.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <limits>
#include <string>
#include <utility>

#include "base/checked.hpp"
#include "game/motion.hpp"
#include "raywick/base/error.hpp"
#include "raywick/game/rules.hpp"
#include "raywick/raycast/grid_ray.hpp"

namespace raywick {
namespace {

// The levels at which each stops growing.
constexpr int lastLevelOfWalls = 15;    // A third of the map is walls.
constexpr int lastLevelOfObjects = 10;  // Every third tile away from the border has one.
constexpr int lastLevelOfSpeed = 3;     // A monster is over twice as fast as the player.

constexpr int objectsPerKit = 8;
constexpr int borderWidth = 3;  // The ring of walls, and two tiles within it.
constexpr int elbowRoom = 2;    // No object starts within this many tiles of the player.

struct cTile {
  int column = 0;
  int row = 0;
};

/// Clockwise from north, so the even ones share a side with the middle.
constexpr std::array<cTile, 8> neighbors{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

cTile startOf(const cArena& arena) {
  return {arena.start.place.x / stepsPerTile, arena.start.place.z / stepsPerTile};
}

/// How many moves a king in chess needs from one to the other.
int movesBetween(const cTile& a, const cTile& b) {
  return std::max(abs(a.column - b.column), abs(a.row - b.row));
}

/// `count` is for the usual map. This is the same for `area` tiles.
int inProportion(int count, std::size_t area) {
  return static_cast<int>(count * static_cast<std::int64_t>(area) / (usualMapSize * usualMapSize));
}

/// std::shuffle() is not the same in every library.
void shuffle(std::vector<cTile>& tiles, cDice& dice) {
  for (std::size_t count = tiles.size(); count > 1; --count) {
    std::swap(tiles[count - 1], tiles[static_cast<std::size_t>(dice.below(static_cast<int>(count)))]);
  }
}

/// An empty room, and a start near its northwest corner.
cArena emptyArena(int size) {
  cArena arena{cGridMap(size + 2, size + 2, cGridMap::wall), {cSteps::middleOf(2, 2)}};
  for (int row = 1; row <= size; ++row) {
    for (int column = 1; column <= size; ++column) arena.map.set(column, row, cGridMap::open);
  }
  return arena;
}

/// The tiles that can be walked to from the start, which is the first.
std::vector<cTile> reachableTiles(const cArena& arena) {
  cGridMap unvisited = arena.map;
  std::vector<cTile> tiles;
  const auto visit = [&](const cTile& tile) {
    if (unvisited.isSolid(tile.column, tile.row)) return;
    unvisited.set(tile.column, tile.row, cGridMap::wall);
    tiles.push_back(tile);
  };
  visit(startOf(arena));
  for (std::size_t done = 0; done < tiles.size();) {  // The list grows as it is read.
    const cTile tile = tiles[done++];
    for (std::size_t side = 0; side < neighbors.size(); side += 2) {
      visit({tile.column + neighbors[side].column, tile.row + neighbors[side].row});
    }
  }
  return tiles;
}

/// Moves the tiles that suit an object to the front, and returns how many there are. A drawn map may be too
/// narrow to have any, and then all but the start will do.
std::size_t sortOutHomes(std::vector<cTile>& tiles, const cArena& arena) {
  const auto bringForward = [&](const auto& suits) {
    std::vector<cTile> others;  // std::partition() would leave the order to the library.
    std::ranges::remove_copy_if(tiles, std::back_inserter(others), suits);
    std::erase_if(tiles, std::not_fn(suits));
    tiles.insert(tiles.end(), others.begin(), others.end());
    return tiles.size() - others.size();
  };
  const std::size_t roomy = bringForward([&](const cTile& tile) {
    const int toEdge = std::min(
        {tile.column, tile.row, arena.map.columns() - 1 - tile.column, arena.map.rows() - 1 - tile.row});
    return toEdge >= borderWidth && movesBetween(tile, startOf(arena)) > elbowRoom;
  });
  if (roomy > 0) return roomy;
  return bringForward([&](const cTile& tile) { return movesBetween(tile, startOf(arena)) > 0; });
}

/// Adds walls to a map, but none that would cut it in two.
///
/// Walls that touch, if only at a corner, are one island. Open tiles are cut off only by a ring of walls, and
/// a new wall closes a ring only if it joins an island to itself. So there is no need to search the map.
class cMason {
 public:
  /// `room` has no walls yet but those around it, which are island 0.
  explicit cMason(cGridMap& room) : map(room), islands(room.cells().size()) {}

  /// Puts a wall on `tile` if that is safe, and says whether it was.
  bool build(const cTile& tile) {
    const auto neighbor = [&](std::size_t index) {
      const cTile& offset = neighbors[index % neighbors.size()];
      return cTile{tile.column + offset.column, tile.row + offset.row};
    };
    const auto isWall = [&](std::size_t index) {
      return map.isSolid(neighbor(index).column, neighbor(index).row);
    };
    std::vector<std::size_t> joined;  // The island of each run of walls between two open sides.
    for (std::size_t side = 0; side < neighbors.size(); side += 2) {
      if (isWall(side) || (!isWall(side + 1) && !isWall(side + 2))) continue;
      const std::size_t island = islandOf(neighbor(isWall(side + 1) ? side + 1 : side + 2));
      if (std::ranges::count(joined, island) > 0) return false;
      joined.push_back(island);
    }
    map.set(tile.column, tile.row, cGridMap::wall);
    for (const std::size_t island : joined) islands[island] = indexOf(tile);
    islands[indexOf(tile)] = indexOf(tile);
    return true;
  }

 private:
  std::size_t indexOf(const cTile& tile) const {
    return static_cast<std::size_t>(tile.row) * static_cast<std::size_t>(map.columns()) +
           static_cast<std::size_t>(tile.column);
  }

  std::size_t islandOf(const cTile& wall) {
    std::size_t index = indexOf(wall);
    while (islands[index] != index) {
      islands[index] = islands[islands[index]];  // A shortcut for the next time.
      index = islands[index];
    }
    return index;
  }

  cGridMap& map;
  std::vector<std::size_t> islands;  ///< Each wall leads to another of its island, and the last to itself.
};

/// Puts `count` walls on the first of `tiles` that can take one.
void placeWalls(cArena& arena, const std::vector<cTile>& tiles, int count) {
  cMason mason{arena.map};
  // A tile that is refused at first may be fine once what lay behind it has been filled.
  for (int before = 0; count != before;) {
    before = count;
    for (const cTile& tile : tiles) {
      if (count == 0) return;
      if (arena.map.isSolid(tile.column, tile.row) || movesBetween(tile, startOf(arena)) <= 1) continue;
      if (mason.build(tile)) --count;
    }
  }
}

/// How good a view is to open a level on: long, and with few monsters to strike before the player has moved.
int meritOf(const cStance& view, const cLevel& level) {
  constexpr int enoughTiles = 6;
  constexpr int tilesPerMonster = 2;
  const cSteps facing = facingOf(view.heading);
  const auto isOpenFor = [&](int tiles) {
    constexpr int perStep = facingLength / stepsPerTile;
    const cSteps end{view.place.x + tiles * facing.x / perStep, view.place.z + tiles * facing.z / perStep};
    return hasLineOfSight(level.arena.map, view.place.inTiles(), end.inTiles());
  };
  int merit = 0;
  while (merit < enoughTiles && isOpenFor(merit + 1)) ++merit;
  for (const cMonster& monster : level.monsters) {
    if (isInSight(level.arena.map, view, monster.place)) merit -= tilesPerMonster;
  }
  return merit;
}

/// The best view of those from across the room to along its sides. Of equals, it is the first.
cStance bestView(const cLevel& level) {
  std::vector<cStance> views;
  for (const int angle : {130, 140, 120, 150, 110, 160, 100, 170, 90, 180}) {
    views.push_back({level.arena.start.place, angle * fullTurn / 360});
  }
  return std::ranges::max(views, {}, [&](const cStance& view) { return meritOf(view, level); });
}

void placeObjects(cLevel& level, std::span<const cTile> homes, cDice& dice) {
  const int topSpeed = 16 * std::min(level.number, lastLevelOfSpeed) * stepsPerUnit;
  const auto speed = [&] { return dice.below(2 * topSpeed + 1) - topSpeed; };
  for (const cTile& home : homes) {
    const cSteps place = cSteps::middleOf(home.column, home.row);
    if (level.kits.size() < homes.size() / objectsPerKit) {
      level.kits.push_back(place);
    } else {
      // Within braces, the order of the two throws is fixed. Among a function's arguments, it would not be.
      level.monsters.push_back({.place = place, .velocity = {speed(), speed()}, .lastPlace = place});
    }
  }
}

}  // namespace

cArena cArena::startingAt(cGridMap map, const cGridEye& eye) {
  const auto quarters = static_cast<int>(std::lround(eye.heading / (pi / 2)) % 4 + 4) % 4;
  const cSteps place = cSteps::middleOf(static_cast<int>(eye.place.x), static_cast<int>(eye.place.z));
  return {std::move(map), {place, quarters * fullTurn / 4}};
}

cLevel makeLevel(const cGameSetup& setup, int number) {
  checkedRange("the first level", setup.level, 1, maxFirstLevel);
  checkedRange("the map size", setup.mapSize, minMapSize, maxMapSize);
  checkedRange("the level", number, 1, std::numeric_limits<int>::max());
  cDice dice = cDice{setup.seed}.branch(static_cast<std::uint64_t>(number));
  cLevel level{number, setup.arena ? *setup.arena : emptyArena(setup.mapSize)};
  const cTile start = startOf(level.arena);
  if (level.arena.map.isSolid(start.column, start.row) ||
      level.arena.start.place != cSteps::middleOf(start.column, start.row)) {
    throw cError("the start is not in the middle of an open tile");
  }
  checkedRange("the heading", level.arena.start.heading, 0, fullTurn - 1);
  if (setup.arena && setup.explores) return level;

  // The objects choose first, and the walls keep off their tiles.
  std::vector<cTile> tiles = reachableTiles(level.arena);
  const std::size_t area = tiles.size();
  if (area == 1) throw cError("the start is walled in, so there is no room for a monster");
  if (area > maxMapSize * maxMapSize) {
    throw cError("the map has " + std::to_string(area) + " tiles to walk on, and a game can have " +
                 std::to_string(maxMapSize * maxMapSize) + "; it can still be explored");
  }
  shuffle(tiles, dice);
  const auto wanted =
      static_cast<std::size_t>(inProportion(6 + 4 * std::min(number, lastLevelOfObjects), area));
  const std::size_t objects = std::clamp<std::size_t>(wanted, 1, sortOutHomes(tiles, level.arena));
  placeObjects(level, std::span{tiles}.first(objects), dice);

  if (!setup.arena) {
    tiles.erase(tiles.begin(), tiles.begin() + static_cast<std::ptrdiff_t>(objects));
    shuffle(tiles, dice);
    placeWalls(level.arena, tiles, inProportion(30 + 4 * std::min(number, lastLevelOfWalls), area));
    level.arena.start = bestView(level);
  }
  return setup.explores ? cLevel{number, std::move(level.arena)} : level;
}

}  // namespace raywick
