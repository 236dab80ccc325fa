target_sources(raywick_raywick PRIVATE
  aiming.cpp alias_table.cpp bounces.cpp explanation.cpp frame.cpp lighting.cpp looks.cpp path.cpp path_scene.cpp
  renderer.cpp shading.cpp)
