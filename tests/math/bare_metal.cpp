// All of raywick::math, built as for a microcontroller. A test then reads which symbols the object needs.
#include "raywick/math.hpp"

#if defined(__cpp_exceptions) || defined(__cpp_rtti)
#error "This file must be built without exceptions and RTTI."
#endif
#if defined(_GLIBCXX_OSTREAM) || defined(_GLIBCXX_ISTREAM)
#error "math.hpp must not bring in iostream."
#endif

template struct raywick::tVector<float>;
template struct raywick::tTransform<float>;
template struct raywick::tRay<float>;
template class raywick::tCamera2<float>;
template struct raywick::tSphere<float>;
template struct raywick::tTriangle<float>;
template struct raywick::tCone<float>;
template struct raywick::tPlane<float>;
template struct raywick::tBox<float>;
template struct raywick::tViewVolume<float>;
template struct raywick::tProjector<float>;
template class raywick::tWireModel<std::uint16_t>;
