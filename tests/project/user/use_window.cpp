#include <raywick/window/window.hpp>

// The test runs it on a video driver that shows nothing.
int main() { return raywick::hasDisplay() ? 1 : 0; }
