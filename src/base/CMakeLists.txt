target_sources(raywick_raywick PRIVATE error.cpp parallel.cpp file.cpp line_reader.cpp words.cpp)
