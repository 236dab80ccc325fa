target_sources(raywick_raywick PRIVATE ear_clipper.cpp geometry.cpp material.cpp showcase.cpp mesh.cpp scene.cpp staging.cpp view.cpp)
target_sources(raywick_raywick PRIVATE globe_map.cpp texture.cpp)
