target_sources(raywick_raywick PRIVATE color.cpp image.cpp)
