target_sources(raywick_raywick PRIVATE color.cpp image.cpp image_file.cpp image_formats.cpp netpbm.cpp read_image.cpp)
target_sources(raywick_raywick PRIVATE draw_line.cpp draw_stroke.cpp draw_text.cpp)
