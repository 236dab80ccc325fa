target_sources(raywick_raywick PRIVATE batch.cpp error.cpp parallel.cpp file.cpp line_reader.cpp text_blocks.cpp words.cpp)
