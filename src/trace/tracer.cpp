#include "raywick/trace/tracer.hpp"

#include <algorithm>
#include <string>

#include "base/parallel.hpp"
#include "raywick/base/error.hpp"
#include "trace/queries.hpp"

namespace raywick {
namespace {

/// A thread takes this many rays of a batch at a time: about a tenth of a millisecond's work.
constexpr std::size_t raysPerRun = 4096;

/// The same for the queries that go one at a time even in a batch.
constexpr std::size_t searchesPerRun = 256;

/// Fewer rays than this are quicker one at a time than as a crowd.
constexpr std::size_t smallestCrowd = 16;

void requireOneEach(const char* what, std::size_t count, std::size_t rayCount) {
  if (count == rayCount) return;
  throw cError("a batch of " + std::to_string(rayCount) + " rays needs as many " + what + ", not " +
               std::to_string(count));
}

cRay rayThroughPixel(const cCamera2& camera, int width, int height, cPixelPlace pixel) {
  if (pixel.x < 0 || pixel.x >= width || pixel.y < 0 || pixel.y >= height) {
    throw cError("a picture of " + std::to_string(width) + "x" + std::to_string(height) + " has no pixel " +
                 std::to_string(pixel.x) + "," + std::to_string(pixel.y));
  }
  return camera.rayThrough(static_cast<float>((pixel.x + 0.5) / width),
                           static_cast<float>((pixel.y + 0.5) / height));
}

}  // namespace

struct cTracer::cState {
  cState(const cScene& scene, int threadLimit) : threads(threadLimit) {
    threads.run([&] { world = std::make_unique<cWorld>(scene, cPurpose::tree); });
  }

  /// The world, once its tree is built.
  const cWorld& ready() {
    if (!world->hasBvh()) threads.run([&] { world->bvh(); });
    return *world;
  }

  /// Calls `work(world, first, count)` on runs that cover a batch of `size`.
  template <class Work>
  void share(std::size_t size, std::size_t runLength, const Work& work) {
    const cWorld& built = ready();
    if (size <= runLength || threads.count() == 1) return work(built, std::size_t{0}, size);
    threads.run([&] {
      parallelForRuns(size, runLength,
                      [&](std::size_t begin, std::size_t end) { work(built, begin, end - begin); });
    });
  }

  /// `answer(world, question)` for each of `questions`.
  template <class Question, class Answer>
  auto answerEach(std::span<const Question> questions, const Answer& answer) {
    std::vector<decltype(answer(*world, questions[0]))> answers(questions.size());
    share(questions.size(), searchesPerRun, [&](const cWorld& built, std::size_t first, std::size_t count) {
      for (std::size_t index = first; index < first + count; ++index)
        answers[index] = answer(built, questions[index]);
    });
    return answers;
  }

  std::vector<bool> occluded(const cBatch& batch) {
    // Threads cannot share the bytes of a vector<bool>.
    std::vector<std::uint8_t> answers(batch.rays.size());
    if (answers.size() < smallestCrowd) {
      for (std::size_t index = 0; index < answers.size(); ++index) {
        const float reach = batch.reaches[batch.reaches.size() == 1 ? 0 : index];
        answers[index] = isOccluded(ready(), batch.rays[index], reach) ? 1 : 0;
      }
      return {answers.begin(), answers.end()};
    }
    share(answers.size(), raysPerRun, [&](const cWorld& built, std::size_t first, std::size_t count) {
      const auto reaches = batch.reaches.size() == 1 ? batch.reaches : batch.reaches.subspan(first, count);
      findOccluded(built, {batch.rays.subspan(first, count), reaches},
                   std::span{answers}.subspan(first, count));
    });
    return {answers.begin(), answers.end()};
  }

  cThreads threads;
  std::unique_ptr<cWorld> world;
};

cTracer::cTracer(const cScene& scene, int threads) : state(std::make_unique<cState>(scene, threads)) {}
cTracer::cTracer(cTracer&&) noexcept = default;
cTracer& cTracer::operator=(cTracer&&) noexcept = default;
cTracer::~cTracer() = default;

void cTracer::update(const cScene& scene) {
  state->threads.run([&] { state->world->update(scene); });
}

std::optional<cHit> cTracer::nearest(const cRay& ray, float reach) const {
  return nearestHit(state->ready(), ray, reach);
}

std::vector<cHit> cTracer::nearest(std::span<const cRay> rays, float reach) const {
  std::vector<cHit> hits(rays.size());
  nearest(rays, hits, reach);
  return hits;
}

void cTracer::nearest(std::span<const cRay> rays, std::span<cHit> hits, float reach) const {
  requireOneEach("hits", hits.size(), rays.size());
  if (rays.size() < smallestCrowd) {
    std::ranges::transform(rays, hits.begin(),
                           [&](const cRay& ray) { return nearest(ray, reach).value_or(cHit{}); });
    return;
  }
  state->share(rays.size(), raysPerRun, [&](const cWorld& world, std::size_t first, std::size_t count) {
    findNearestHits(world, {rays.subspan(first, count), {&reach, 1}}, hits.subspan(first, count));
  });
}

bool cTracer::occluded(const cRay& ray, float reach) const { return isOccluded(state->ready(), ray, reach); }

std::vector<bool> cTracer::occluded(std::span<const cRay> rays, float reach) const {
  return state->occluded({rays, {&reach, 1}});
}

std::vector<bool> cTracer::occluded(std::span<const cRay> rays, std::span<const float> reaches) const {
  requireOneEach("reaches", reaches.size(), rays.size());
  return state->occluded({rays, reaches});
}

std::vector<cHit> cTracer::allHits(const cRay& ray, float reach) const {
  return everyHit(state->ready(), ray, reach);
}

std::vector<std::vector<cHit>> cTracer::allHits(std::span<const cRay> rays, float reach) const {
  return state->answerEach(rays,
                           [&](const cWorld& world, const cRay& ray) { return everyHit(world, ray, reach); });
}

std::optional<cHit> cTracer::closestPoint(const cVector& point, float reach) const {
  return closestHit(state->ready(), point, reach);
}

std::vector<cHit> cTracer::closestPoint(std::span<const cVector> points, float reach) const {
  return state->answerEach(points, [&](const cWorld& world, const cVector& point) {
    return closestHit(world, point, reach).value_or(cHit{});
  });
}

std::optional<cHit> cTracer::pick(const cCamera2& camera, int width, int height, cPixelPlace pixel) const {
  return nearest(rayThroughPixel(camera, width, height, pixel));
}

std::vector<cHit> cTracer::pick(const cCamera2& camera, int width, int height,
                                std::span<const cPixelPlace> pixels) const {
  std::vector<cRay> rays;
  rays.reserve(pixels.size());
  for (const cPixelPlace& pixel : pixels) rays.push_back(rayThroughPixel(camera, width, height, pixel));
  return nearest(rays);
}

}  // namespace raywick
