target_sources(raywick_raywick PRIVATE course_scene.cpp elements.cpp extent.cpp fdf.cpp load_scene.cpp molecule.cpp
                                       nff.cpp obj.cpp pdb.cpp sff.cpp stl.cpp values.cpp weld.cpp xyz.cpp)
target_sources(raywick_raywick PRIVATE cub.cpp cub_grid.cpp cub_scene.cpp)
target_sources(raywick_raywick PRIVATE bonds.cpp mtl.cpp named_files.cpp obj_materials.cpp smoothing.cpp strays.cpp)
target_sources(raywick_raywick PRIVATE file_watch.cpp toml_looks.cpp toml_parse.cpp toml_scene.cpp toml_shapes.cpp
                                       toml_value.cpp)
