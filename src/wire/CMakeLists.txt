target_sources(raywick_raywick PRIVATE
  coloring.cpp draw_wires.cpp flat_wires.cpp pose.cpp sight.cpp wire_renderer.cpp wire_runs.cpp wires.cpp
  box_tree.cpp curves.cpp depth_test.cpp facets.cpp features.cpp line_cutter.cpp occluders.cpp
  round.cpp seams.cpp segments.cpp solids.cpp
  drawing.cpp join.cpp layers.cpp overlaps.cpp pen_order.cpp svg.cpp
  mesh_header.cpp wire_model.cpp)
