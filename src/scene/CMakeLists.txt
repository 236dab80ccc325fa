target_sources(raywick_raywick PRIVATE material.cpp view.cpp)
