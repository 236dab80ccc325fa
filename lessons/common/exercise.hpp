// What every exercise includes. It is headers only, so checking one does not wait for the library.
#pragma once

#include <algorithm>
#include <iostream>
#include <vector>

#include "raywick/image/color.hpp"
#include "raywick/math.hpp"
#include "raywick/math/print.hpp"

/// What notStarted() throws.
struct cNotStarted {};

/// Stands in for the code that you have yet to write.
[[noreturn]] inline void notStarted() { throw cNotStarted{}; }
