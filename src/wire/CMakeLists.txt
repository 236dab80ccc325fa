target_sources(raywick_raywick PRIVATE
  coloring.cpp draw_wires.cpp pose.cpp svg.cpp wire_renderer.cpp wire_runs.cpp wires.cpp
  mesh_header.cpp wire_model.cpp)
