target_sources(raywick_raywick PRIVATE ear_clipper.cpp geometry.cpp material.cpp showcase.cpp mesh.cpp scene.cpp staging.cpp view.cpp)
target_sources(raywick_raywick PRIVATE edges.cpp globe_map.cpp height_map.cpp texture.cpp)
target_sources(raywick_raywick PRIVATE grid_look.cpp grid_map.cpp)
