target_sources(raywick_raywick PRIVATE error.cpp)
