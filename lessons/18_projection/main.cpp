// Lesson 18: from the corners of a mesh to pixels, one step at a time.
#include <cstdio>

#include "09_moving_the_camera/steer.hpp"
#include "common/lesson.hpp"
#include "raywick/image/draw.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/math/projection.hpp"

using namespace raywick;

namespace {

/// What stays the same for all points of a frame.
struct cPipeline {
  cTransform toCamera;
  cViewVolume volume;
  float width;
  float height;
  cMatrix4 m = volume.matrix();

  cClipPoint toClip(const cVector& inWorld) const {
    const cVector p = toCamera.point(inWorld);
    return {m.x.times(p), m.y.times(p), m.z.times(p), m.w.times(p), -p.z};
  }

  cPicturePoint toPixels(const cClipPoint& point) const { return toPicture(divide(point), width, height); }
};

void drawObject(cImage& picture, const cPipeline& pipeline, const cObject& object, cPixel color, bool clips) {
  const cMesh& mesh = object.geometry()->mesh;
  std::vector<cClipPoint> corners;
  corners.reserve(mesh.vertices.size());
  for (const cVector& vertex : mesh.vertices) {
    corners.push_back(pipeline.toClip(object.transform.point(vertex)));
  }

  const auto stroke = [&](const cClipPoint& from, const cClipPoint& to) {
    drawStroke(picture, pipeline.toPixels(from), pipeline.toPixels(to), color, 1.5F);
  };
  for (const cMeshEdge& edge : mesh.edges()) {
    if (!clips) {
      stroke(corners[edge.from], corners[edge.to]);
    } else if (const auto seen = clip(corners[edge.from], corners[edge.to], pipeline.volume.depths)) {
      stroke(seen->from.point, seen->to.point);
    }
  }
}

/// Prints where @p vertex of @p object is after each step.
void follow(const cPipeline& pipeline, const cObject& object, const cVector& vertex) {
  const auto print = [](const char* space, std::initializer_list<float> numbers) {
    std::printf("%-7s", space);
    for (const float number : numbers) std::printf("%8.2f", number);
    std::printf("\n");
  };
  const cVector world = object.transform.point(vertex);
  const cVector seen = pipeline.toCamera.point(world);
  const cClipPoint projected = pipeline.toClip(world);
  const cVector device = divide(projected);
  print("model", {vertex.x, vertex.y, vertex.z});
  print("world", {world.x, world.y, world.z});
  print("camera", {seen.x, seen.y, seen.z});
  print("clip", {projected.x, projected.y, projected.z, projected.w});
  print("device", {device.x, device.y, device.z});
  print("pixels", {pipeline.toPixels(projected).x, pipeline.toPixels(projected).y});
}

}  // namespace

int main(int argc, char** argv) {
  cScene scene;
  cCamera2 camera;
  bool clips = true;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    cImage& picture = frame.picture;
    const bool isFirstFrame = scene.objects.empty();
    if (isFirstFrame) {
      scene = loadScene(RAYWICK_LESSON_DATA "/street.txt");
      camera = scene.view->camera(picture.width(), picture.height());
    }
    camera.setAspect(picture.aspect());
    steer(camera, input);
    if (input.wasPressed(cKey::c)) clips = !clips;

    const cDepthRange depths{scene.view->hither, scene.view->yon};
    const cPipeline pipeline{*worldToCamera(camera), cViewVolume::of(camera, depths),
                             static_cast<float>(picture.width()), static_cast<float>(picture.height())};
    picture.fill(packPixel(14, 20, 30));
    for (const cObject& object : scene.objects) {
      drawObject(picture, pipeline, object, toPixel(scene.materials[object.material].color), clips);
    }
    if (isFirstFrame) follow(pipeline, scene.objects.at(4), {0, 1, 0});  // The tip of the green spire.

    frame.status = clips ? "Clipped" : "Not clipped";
    frame.help = std::string{"C clipping   "} + steeringHelp;
    return cNextFrame::afterInput;
  });
}
