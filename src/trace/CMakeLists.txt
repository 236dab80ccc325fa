target_sources(raywick_raywick PRIVATE
  beam.cpp bins.cpp bvh_build.cpp bvh_refit.cpp bvh_split.cpp casters.cpp closest.cpp clustering.cpp copies.cpp eye.cpp eye_bins.cpp
  filing.cpp light_bins.cpp sectors.cpp shadow_sift.cpp parts.cpp placing.cpp primitives.cpp following.cpp queries.cpp searches.cpp shadow_walk.cpp shadows.cpp surface.cpp
  tracer.cpp tree_alone.cpp crowd.cpp world.cpp)
# Here the compiler's own vectors are wanted: they grow a box in two instructions.
set_source_files_properties(bvh_build.cpp bvh_split.cpp TARGET_DIRECTORY raywick_raywick PROPERTIES COMPILE_OPTIONS -ftree-slp-vectorize)
