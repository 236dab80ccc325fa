#include "render/path_scene.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace raywick {
namespace {

/// Fine enough to find a sun, and small enough to stay in the cache.
constexpr int mostSkyColumns = 512;

/// Floats cannot tell a blur finer than this from a sharp mirror.
constexpr float leastSlope = 1e-3F;

/// Cool, and with the key light not quite enough to burn out light gray.
constexpr cColor chosenSurround{0.30F, 0.33F, 0.38F};

cColor positive(const cColor& color) {
  return {maximum(color.r, 0), maximum(color.g, 0), maximum(color.b, 0)};
}

float coatOf(const tMaterialRow<float>& row) {
  return positive(row.mirror) + positive(row.transmission) == cColor{} ? limited(2 * row.highlight, 0, 1) : 0;
}

tPathMaterial<float> forPaths(const tMaterialRow<float>& row) {
  const cColor matte = positive(row.color);
  const cColor mirror = positive(row.mirror);
  const cColor clear = positive(row.transmission);
  const float fit = 1 / maximum(brightest(matte + mirror + clear), 1);
  // Facets with this slope glint as widely as the highlight does. Squaring makes roughness look even.
  const float slope = coatOf(row) > 0 ? sqrt(2 / (4 * row.shine + 2)) : row.roughness * row.roughness;
  return {.matte = matte * fit,
          .texture = row.texture,
          .mirror = mirror * fit,
          .slope = slope < leastSlope ? 0 : minimum(slope, 1),
          .clear = clear * fit,
          .refractiveIndex = row.fresnel > 0 ? row.refractiveIndex : -row.refractiveIndex};
}

/// The mean brightness of the pixels that show in a cell. Blending reaches one pixel past its sides.
double brightnessOf(const cSkyCells& cells, std::size_t column, std::size_t row) {
  const cFloatImage& picture = *cells.panorama;
  const auto edge = [](std::size_t cell, int pixels, std::size_t count) {
    return static_cast<int>(cell * static_cast<std::size_t>(pixels) / count);
  };
  double sum = 0;
  int count = 0;
  for (int y = edge(row, picture.height(), cells.rows) - 1; y <= edge(row + 1, picture.height(), cells.rows);
       ++y) {
    for (int x = edge(column, picture.width(), cells.columns) - 1;
         x <= edge(column + 1, picture.width(), cells.columns); ++x) {
      const float light = brightest(
          picture.at((x + picture.width()) % picture.width(), std::clamp(y, 0, picture.height() - 1)));
      if (light > 0 && light < infinity) sum += light;
      ++count;
    }
  }
  return sum / count;
}

double areaOf(const cPrimitives& primitives, cId id) {
  if (id >= primitives.firstTriangle())
    return primitives.triangles[id - primitives.firstTriangle()].as<double>().area();
  const double radius = primitives.spheres[id].radius;
  return 4 * std::numbers::pi * radius * radius;
}

}  // namespace

cSkyCells::cSkyCells(std::shared_ptr<const cFloatImage> from)
    : panorama(std::move(from)),
      columns(static_cast<std::size_t>(std::min(panorama->width(), mostSkyColumns))),
      rows(static_cast<std::size_t>(std::min(panorama->height(), mostSkyColumns / 2))),
      densities(columns * rows) {
  for (std::size_t row = 0; row <= rows; ++row) {
    rises.push_back(std::cos(pi * static_cast<float>(row) / static_cast<float>(rows)));
  }
  std::vector<double> weights(densities.size());
  parallelFor(rows, [&](std::size_t row) {
    // As Archimedes found, a band of a sphere has the area of the cylinder around it.
    const double solidAngle =
        (rises[row] - rises[row + 1]) * 2 * std::numbers::pi / static_cast<double>(columns);
    for (std::size_t cell = row * columns; cell < (row + 1) * columns; ++cell) {
      densities[cell] = static_cast<float>(brightnessOf(*this, cell % columns, row));
      weights[cell] = densities[cell] * solidAngle;
    }
  });
  table = cAliasTable{weights};
  for (float& density : densities) density = static_cast<float>(density / table.total());
}

cPathScene::cPathScene(const cPrimitives& primitives, const cLighting& lighting,
                       std::shared_ptr<const cSkyCells> earlier) {
  for (const tMaterialRow<float>& row : lighting.materials.rows) {
    materials.push_back(forPaths(row));
    finishes.push_back({positive(row.glow), row.glowsOnBack, coatOf(row)});
    hasFinishes = hasFinishes || brightest(row.glow) > 0 || coatOf(row) > 0;
  }

  bool hasGlow = false;
  std::vector<double> weights;
  for (cId id = 0; lighting.materials.hasGlow && id < primitives.count(); ++id) {
    if (primitives.isInModel(id)) continue;
    const float glow = brightest(finishes[primitives.materials[id]].glow);
    hasGlow = hasGlow || glow > 0;
    if (glow == 0 || id >= primitives.firstCone()) continue;
    glowing.push_back(id);
    weights.push_back(glow * maximum(areaOf(primitives, id), 0));
  }
  hasGlow = hasGlow || (lighting.materials.hasGlow && !primitives.copies.empty());
  glowTable = cAliasTable{weights};

  const cSky& sky = lighting.sky;
  const bool skyShines = !sky.isBackdrop && (sky.environment || brightest(sky.horizon + sky.zenith) > 0);
  if (skyShines && sky.environment) {
    skyCells = earlier && earlier->panorama == sky.environment
                   ? std::move(earlier)
                   : std::make_shared<const cSkyCells>(sky.environment);
    if (skyCells->table.empty()) skyCells.reset();
  }

  if (!skyShines) surround = cColor{};
  if (!lighting.lightsAreChosen) {
    lamps = lighting.lights;
  } else if (!skyShines && !hasGlow) {
    // The chosen lights that cast no shadows stand in for light from all round, which paths can really have.
    std::ranges::copy_if(lighting.lights, std::back_inserter(lamps), &cLight::castsShadows);
    surround = chosenSurround;
  }
  weights.clear();
  for (cLight& lamp : lamps) {
    lamp.color = positive(lamp.color);
    weights.push_back(brightest(lamp.color));
  }
  lampTable = cAliasTable{weights};
}

}  // namespace raywick
