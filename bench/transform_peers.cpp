/// @file
/// Each peer gets several forms, of which the quickest counts. This file is built with plain -O2.

#include "transform_peers.hpp"

#define GLM_FORCE_INTRINSICS
#include <Eigen/Geometry>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_aligned.hpp>
#include <memory>

#include "raywick/base/batch.hpp"

namespace raywick::bench {
namespace {

/// A transform is checked by where it takes this point.
constexpr cVector probe{0.5F, -0.25F, 1};

Eigen::Vector3f toEigen(const cVector& v) { return {v.x, v.y, v.z}; }
glm::vec3 toGlm(const cVector& v) { return {v.x, v.y, v.z}; }

template <class Affine = Eigen::Affine3f>
Affine affineOf(const cTransform& t) {
  Affine affine = Affine::Identity();
  affine.affine() << toEigen(t.xAxis), toEigen(t.yAxis), toEigen(t.zAxis), toEigen(t.offset);
  return affine;
}

glm::aligned_mat4 matrixOf(const cTransform& t) {
  return glm::mat4{glm::mat4x3{toGlm(t.xAxis), toGlm(t.yAxis), toGlm(t.zAxis), toGlm(t.offset)}};
}

template <class Vector>
cVector pointOf(const Vector& v) {
  return {v[0], v[1], v[2]};
}
cVector pointOf(const cTransform& t) { return t.point(probe); }
cVector pointOf(const glm::aligned_mat4& m) { return pointOf(m * glm::aligned_vec4{toGlm(probe), 1}); }
template <int Mode>
cVector pointOf(const Eigen::Transform<float, 3, Mode>& t) {
  return pointOf(Eigen::Vector3f{t * toEigen(probe)});
}

// The copies below let a peer keep its transform in registers.
// NOLINTBEGIN(performance-unnecessary-value-param,performance-unnecessary-copy-initialization)

/// The way that calls `work(from, to)` on two arrays of what @p convert makes of @p items.
template <class Item, class Convert, class Work>
cWay onArrays(const char* library, const std::vector<Item>& items, Convert convert, Work work) {
  using Array = std::vector<decltype(convert(items[0]))>;
  const auto from = std::make_shared<Array>();
  for (const Item& item : items) from->push_back(convert(item));
  const auto to = std::make_shared<Array>(*from);
  return {library, [=] { work(*from, *to); }, [to](std::size_t index) { return pointOf((*to)[index]); }};
}

/// The way that calls @p step on one item after another.
template <class Item, class Convert, class Step>
cWay oneByOne(const char* library, const std::vector<Item>& items, Convert convert, Step step) {
  return onArrays(library, items, convert, [step](const auto& from, auto& to) {
    const Step local = step;
    auto* next = to.data();
    for (const auto& item : from) *next++ = local(item);
  });
}

/// The way that calls `work(from, to)` on two matrices, with a column for each of x, y and z.
template <class Work>
cWay onColumns(const char* library, const std::vector<cVector>& points, Work work) {
  const auto from = std::make_shared<Eigen::MatrixX3f>(std::ssize(points), 3);
  for (std::size_t index = 0; index < points.size(); ++index)
    from->row(Eigen::Index(index)) = toEigen(points[index]);
  const auto to = std::make_shared<Eigen::MatrixX3f>(*from);
  return {library, [=] { work(*from, *to); },
          [to](std::size_t index) { return pointOf(to->row(Eigen::Index(index))); }};
}

// NOLINTEND(performance-unnecessary-value-param,performance-unnecessary-copy-initialization)

std::vector<cWay> separateWays(const cTransform& transform, const std::vector<cVector>& points) {
  const auto ours = [transform, count = points.size()](const Eigen::MatrixX3f& from, Eigen::MatrixX3f& to) {
    const auto column = [count](auto& matrix, int axis) { return std::span{matrix.col(axis).data(), count}; };
    transformPoints(transform, {column(from, 0), column(from, 1), column(from, 2)},
                    {column(to, 0), column(to, 1), column(to, 2)});
  };
  const auto byColumn = [m = affineOf(transform)](const Eigen::MatrixX3f& from, Eigen::MatrixX3f& to) {
    for (int axis = 0; axis < 3; ++axis) {
      to.col(axis).array() = from.col(0).array() * m(axis, 0) + from.col(1).array() * m(axis, 1) +
                             from.col(2).array() * m(axis, 2) + m(axis, 3);
    }
  };
  return {onColumns("raywick", points, ours), onColumns("Eigen", points, byColumn)};
}

}  // namespace

std::vector<cWay> pointWays(const cTransform& transform, const std::vector<cVector>& points,
                            bool areSeparate) {
  const Eigen::Affine3f affine = affineOf(transform);
  const glm::aligned_mat4 matrix = matrixOf(transform);
  const auto same = [](const cVector& v) { return v; };
  std::vector<cWay> ways =
      areSeparate ? separateWays(transform, points)
                  : std::vector{onArrays("raywick", points, same, [transform](const auto& from, auto& to) {
                      transformPoints(transform, from, to);
                    })};
  ways.push_back(oneByOne("Eigen", points, toEigen,
                          [affine](const Eigen::Vector3f& v) -> Eigen::Vector3f { return affine * v; }));
  ways.push_back(oneByOne("GLM", points, toGlm,
                          [m = glm::mat4x3{matrix}](const glm::vec3& v) { return m * glm::vec4{v, 1}; }));
  // With a fourth number, a point fills an SSE register.
  ways.push_back(oneByOne(
      "Eigen", points, [](const cVector& v) { return Eigen::Vector4f{v.x, v.y, v.z, 1}; },
      [affine](const Eigen::Vector4f& v) -> Eigen::Vector4f { return affine.matrix() * v; }));
  ways.push_back(oneByOne(
      "GLM", points, [](const cVector& v) { return glm::aligned_vec4{toGlm(v), 1}; },
      [matrix](const glm::aligned_vec4& v) { return matrix * v; }));
  return ways;
}

std::vector<cWay> composeWays(const std::vector<cTransform>& transforms) {
  const auto with = [&](const char* library, auto convert) {
    return oneByOne(library, transforms, convert,
                    [first = convert(transforms[0])](const auto& t) { return first * t; });
  };
  return {with("raywick", [](const cTransform& t) { return t; }), with("Eigen", affineOf<>),
          with("Eigen", affineOf<Eigen::AffineCompact3f>), with("GLM", matrixOf)};
}

std::vector<cWay> inverseWays(const std::vector<cTransform>& transforms) {
  const auto invert = [](const auto& t) { return t.inverse(); };
  return {oneByOne(
              "raywick", transforms, [](const cTransform& t) { return t; },
              [](const cTransform& t) { return t.inverse().value_or(t); }),
          oneByOne("Eigen", transforms, affineOf<>, invert),
          oneByOne("Eigen", transforms, affineOf<Eigen::AffineCompact3f>, invert),
          oneByOne("GLM", transforms, matrixOf, [](const glm::aligned_mat4& m) { return glm::inverse(m); }),
          oneByOne("GLM", transforms, matrixOf,
                   [](const glm::aligned_mat4& m) { return glm::affineInverse(m); })};
}

}  // namespace raywick::bench
