target_sources(raywick_raywick PRIVATE grid_ray.cpp paint.cpp ray_caster.cpp)
