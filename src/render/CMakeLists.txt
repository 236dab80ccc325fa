target_sources(raywick_raywick PRIVATE bounces.cpp frame.cpp lighting.cpp renderer.cpp shading.cpp)
