target_sources(raywick_raywick PRIVATE
  batch.cpp error.cpp file.cpp line_reader.cpp parallel.cpp room.cpp text_blocks.cpp words.cpp)
