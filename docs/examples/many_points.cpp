#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  std::vector<cVector> points(1000);
  transformPoints(cTransform::rotate('y', 0.5F), points, points);

  std::vector<float> x(1000), y(1000), z(1000);  // Separate arrays are quicker still.
  transformPoints(cTransform::scale(2), {x, y, z}, {x, y, z});
}
