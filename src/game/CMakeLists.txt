target_sources(raywick_raywick PRIVATE art_monsters.cpp art_things.cpp art_walls.cpp level.cpp motion.cpp overlay.cpp
  painter.cpp relief.cpp replay.cpp rules.cpp steering.cpp)
