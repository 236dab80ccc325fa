target_sources(raywick_raywick PRIVATE error.cpp file.cpp words.cpp)
