target_sources(raywick_raywick PRIVATE
  bins.cpp bvh_build.cpp bvh_query.cpp casters.cpp clustering.cpp eye.cpp eye_bins.cpp light_bins.cpp
  placing.cpp primitives.cpp shadow_walk.cpp shadows.cpp surface.cpp tracer.cpp world.cpp)
