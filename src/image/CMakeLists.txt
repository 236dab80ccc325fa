target_sources(raywick_raywick PRIVATE color.cpp image.cpp image_file.cpp image_formats.cpp)
