target_sources(raywick_raywick PRIVATE elements.cpp extent.cpp load_scene.cpp molecule.cpp nff.cpp pdb.cpp xyz.cpp)
